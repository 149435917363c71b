#pragma once

#include <algorithm>
#include <utility>

#include "engine/kernel/time.h"

namespace scalelab {

/// A limit on calls a second, with a burst of one second's worth.
class TokenBucket {
public:
    /// Zero is no limit.
    void setRate(double perSecond) { m_rate = perSecond; }

    bool take(Instant now) {
        if (m_rate == 0) return true;
        m_spent = std::max(0.0, m_spent - m_rate * toSeconds(now - std::exchange(m_refilledAt, now)));
        if (m_spent + 1 > std::max(1.0, m_rate)) return false;
        ++m_spent;
        return true;
    }

private:
    double m_rate = 0;
    /// Tokens that are missing from the bucket.
    double m_spent = 0;
    Instant m_refilledAt;
};

}  // namespace scalelab
