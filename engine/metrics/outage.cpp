#include "engine/metrics/outage.h"

#include <algorithm>
#include <utility>

namespace scalelab {

void Outage::addSecond(Instant start, bool isOut) {
    if (!isOngoing()) ongoingSince = start;
    if (!isOut) recoverySeconds = std::max<std::int64_t>(recoverySeconds, (start - ongoingSince) / 1s);
    ongoingSeconds = isOut ? ongoingSeconds + 1 : 0;
    totalSeconds += static_cast<std::int64_t>(isOut);
    longestSeconds = std::max(longestSeconds, ongoingSeconds);
}

std::optional<bool> OutageMeter::Arrivals::isOut() const {
    const auto isTooMany = [&](std::int64_t failures) {
        return static_cast<double>(failures) / static_cast<double>(arrived) > kOutageErrorRate;
    };
    if (isTooMany(failed)) return true;
    return isTooMany(arrived - ok) ? std::nullopt : std::optional(false);
}

void OutageMeter::beginSecond(Instant now) {
    if (std::exchange(m_countsLatest, true)) m_earlier.push_back(m_latest);
    m_latest = {std::chrono::floor<std::chrono::seconds>(now)};
    m_latestEnd = m_latest.start + 1s;
    while (!m_earlier.empty()) {
        const std::optional<bool> isOut = m_earlier.front().isOut();
        if (!isOut) break;
        m_decided.addSecond(m_earlier.front().start, *isOut);
        m_earlier.pop_front();
    }
}

OutageMeter::Arrivals* OutageMeter::findEarlier(Instant arrival) {
    const auto later = std::ranges::upper_bound(m_earlier, arrival, {}, &Arrivals::start);
    return later != m_earlier.begin() ? &*(later - 1) : nullptr;
}

void OutageMeter::stop(Instant now) {
    if (std::exchange(m_countsLatest, false)) m_earlier.push_back(m_latest);
    m_latest = {now + 1ns};
    m_latestEnd = kNever;
}

Outage OutageMeter::outage(Instant now) const {
    Outage outage = m_decided;
    const auto add = [&](const Arrivals& second) {
        if (const std::optional<bool> isOut = second.isOut()) outage.addSecond(second.start, *isOut);
    };
    std::ranges::for_each(m_earlier, add);
    if (m_countsLatest && now >= m_latestEnd) add(m_latest);
    return outage;
}

}  // namespace scalelab
