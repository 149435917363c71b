#pragma once

#include "engine/network/request.h"

namespace scalelab {

/// Tells a breakpoint test when to stop: after three seconds in a row with over 5% errors, or with a p99 over ten
/// times its goal.
class BreakingPoint {
public:
    void setGoal(Duration p99) { m_tooSlow = 10 * p99; }

    void record(Duration latency, bool ok) {
        ++m_finished;
        m_failed += static_cast<int>(!ok);
        m_slow += static_cast<int>(latency > m_tooSlow);
    }

    /// Ends a second, and says whether the system has now broken.
    bool closeSecond() {
        const bool isBad = m_failed * 20 > m_finished || m_slow * 100 > m_finished;
        m_badSeconds = isBad ? m_badSeconds + 1 : 0;
        m_finished = m_failed = m_slow = 0;
        return m_badSeconds >= 3;
    }

private:
    Duration m_tooSlow{};
    std::int64_t m_finished = 0;
    std::int64_t m_failed = 0;
    std::int64_t m_slow = 0;
    int m_badSeconds = 0;
};

}  // namespace scalelab
