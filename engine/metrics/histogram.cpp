#include "engine/metrics/histogram.h"

#include <algorithm>
#include <cmath>

namespace scalelab {

Histogram& Histogram::operator+=(const Histogram& other) {
    if (other.m_count == 0) return *this;
    const std::size_t last = bucketOf(other.m_max);
    if (last >= m_buckets.size()) m_buckets.resize(last + 1);
    for (std::size_t i = bucketOf(other.m_min); i <= last; ++i) m_buckets[i] += other.m_buckets[i];
    m_count += other.m_count;
    m_sum += other.m_sum;
    m_min = std::min(m_min, other.m_min);
    m_max = std::max(m_max, other.m_max);
    return *this;
}

void Histogram::clear() {
    if (m_count == 0) return;
    std::fill(&m_buckets[bucketOf(m_min)], &m_buckets[bucketOf(m_max)] + 1, 0);
    m_count = 0;
    m_sum = 0;
    m_min = Duration::max();
    m_max = {};
}

std::optional<double> Histogram::meanMs() const {
    return m_count > 0 ? std::optional(m_sum / static_cast<double>(m_count) / 1e6) : std::nullopt;
}

std::optional<double> Histogram::maxMs() const {
    return m_count > 0 ? std::optional(toMilliseconds(m_max)) : std::nullopt;
}

std::optional<double> Histogram::percentileMs(double share) const {
    if (m_count == 0) return std::nullopt;
    const auto rank = static_cast<std::int64_t>(std::ceil(share * static_cast<double>(m_count)));
    std::size_t bucket = bucketOf(m_max);
    for (std::int64_t below = m_count - m_buckets[bucket]; below >= std::max<std::int64_t>(rank, 1);)
        below -= m_buckets[--bucket];
    return toMilliseconds(std::clamp(middleOf(bucket), m_min, m_max));
}

Duration Histogram::middleOf(std::size_t bucket) {
    const std::size_t shift = std::max<std::size_t>(bucket >> kPrecisionBits, 1) - 1;
    const std::size_t lowest = (bucket - (shift << kPrecisionBits)) << shift;
    return Duration(lowest + (std::size_t{1} << shift) / 2);
}

}  // namespace scalelab
