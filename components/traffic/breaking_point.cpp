#include "components/traffic/breaking_point.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace scalelab {

void BreakingPoint::closeSecond(double rate, bool hasBacklog) {
    const Counts second = std::exchange(m_second, {});
    const bool isBad = second.failed * 20 > second.finished || second.slow * 100 > second.finished;
    m_badSeconds = isBad ? m_badSeconds + 1 : 0;
    m_recent[m_seconds++ % m_recent.size()] = second.served;
    if (isBad || hasBacklog) {
        m_servedBehind += second.served;
        ++m_secondsBehind;
        return;
    }
    m_rateKeptUpWith = rate;
    m_servedBehind = m_secondsBehind = 0;
    const double recent = std::accumulate(m_recent.begin(), m_recent.end(), 0.0);
    m_mostServed = std::max(m_mostServed, recent / static_cast<double>(std::min(m_seconds, m_recent.size())));
}

// A queue can be empty by chance a little past the capacity, and a steep ramp passes the capacity within one second.
// So the rate is no more than the design was seen to serve, before it fell behind or after.
double BreakingPoint::highestRateServed() const {
    const double servedBehind =
        static_cast<double>(m_servedBehind) / static_cast<double>(std::max<std::int64_t>(m_secondsBehind, 1));
    return std::min(m_rateKeptUpWith, std::max(m_mostServed, servedBehind));
}

}  // namespace scalelab
