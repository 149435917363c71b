#include "engine/metrics/series.h"

#include <algorithm>
#include <ranges>

namespace scalelab {

Second Second::of(const Tally& finished, std::int64_t endsAt, std::int64_t offered) {
    return {endsAt,
            offered,
            finished.ok(),
            finished.failed(),
            finished.percentileMs(0.5),
            finished.percentileMs(0.95),
            finished.percentileMs(0.99)};
}

std::size_t secondsToChart(const SharedLog<Second>& seconds, Instant arrivalsEnd) {
    const auto isLeftOut = [&](const Second& second) {
        return kStart + second.endsAt * 1s > arrivalsEnd && second.failed == 0;
    };
    std::size_t count = seconds.size();
    while (count > 0 && isLeftOut(seconds[count - 1])) --count;
    return count;
}

void ReadyHistory::append(ReadyCounts counts) {
    constexpr std::size_t kFewestChangesBetweenCheckpoints = 64;
    const std::size_t second = m_seconds++;
    if (counts == m_latest) return;
    const ReadyCounts before = std::exchange(m_latest, std::move(counts));
    const std::vector<int>& ready = *m_latest;
    for (std::size_t node = 0; before && node < ready.size(); ++node) {
        if (ready[node] != (node < before->size() ? (*before)[node] : 0))
            m_changes.append({static_cast<std::uint32_t>(second), static_cast<std::uint32_t>(node), ready[node]});
    }
    if (!before || before->size() != ready.size() ||
        m_changes.size() - m_checkpoints.back().nextChange >= std::max(ready.size(), kFewestChangesBetweenCheckpoints))
        m_checkpoints.append({second, m_changes.size(), m_latest});
}

std::pair<std::vector<int>, std::size_t> ReadyHistory::replayTo(std::size_t second) const {
    const std::ranges::iota_view<std::uint32_t, std::uint32_t> places(0,
                                                                      static_cast<std::uint32_t>(m_checkpoints.size()));
    const auto later =
        std::ranges::partition_point(places, [&](std::size_t place) { return m_checkpoints[place].second <= second; });
    const Checkpoint& checkpoint = m_checkpoints[*(later - 1)];
    std::vector<int> ready = *checkpoint.counts;
    std::size_t next = checkpoint.nextChange;
    for (; next < m_changes.size() && m_changes[next].second <= second; ++next)
        ready[m_changes[next].node] = m_changes[next].ready;
    return {std::move(ready), next};
}

std::vector<int> ReadyHistory::totals(std::span<const std::size_t> nodes, std::size_t first, std::size_t end) const {
    if (first >= end) return {};
    auto [ready, next] = replayTo(first);
    ready.resize(m_latest->size());
    std::vector<bool> isCounted(ready.size());
    int total = 0;
    for (const std::size_t node : nodes) {
        if (node >= ready.size()) continue;
        isCounted[node] = true;
        total += ready[node];
    }
    std::vector<int> totals;
    for (std::size_t second = first; second < end; ++second) {
        for (; next < m_changes.size() && m_changes[next].second <= second; ++next) {
            const Change& change = m_changes[next];
            if (isCounted[change.node]) total += change.ready - std::exchange(ready[change.node], change.ready);
        }
        totals.push_back(total);
    }
    return totals;
}

}  // namespace scalelab
