#pragma once

#include <algorithm>
#include <deque>
#include <functional>

#include "engine/kernel/resource.h"
#include "engine/text/lists.h"

namespace scalelab::data {

/// A server's `connections`. Callers' pools keep some, and the pooler and direct connections share the rest.
class ConnectionSlots : NonMovable {
public:
    /// `onReclaimed` is called when keepalive has closed abandoned ones.
    ConnectionSlots(Simulator& simulator, std::function<void()> onReclaimed)
        : m_simulator(simulator),
          m_shared(simulator, Activity::QueuedForConnection),
          m_onReclaimed(std::move(onReclaimed)) {}

    void configure(int limit, Duration keepalive) {
        m_limit = limit;
        m_keepalive = keepalive;
        lend(0);
        closeAbandoned();
    }

    Resource& shared() { return m_shared; }
    const Resource& shared() const { return m_shared; }
    int limit() const { return m_limit; }
    /// Those that are abandoned count too.
    int pooled() const { return m_pooled; }
    int abandoned() const { return sumOf(m_abandoned, &Abandoned::count); }
    /// Whether no caller can get one, however light the load.
    bool areAllAbandoned() const { return !m_abandoned.empty() && abandoned() >= m_limit; }

    /// Gives a pool up to `wanted` and says how many, or with a negative number takes some back.
    int lend(int wanted) {
        const int lent = std::min(wanted, std::max(0, m_limit - m_pooled - m_shared.inUse()));
        m_pooled += lent;
        m_shared.setCapacity(std::max(0, m_limit - m_pooled));
        return lent;
    }

    /// A pool has gone without closing these. They stay taken until keepalive finds that out.
    void abandon(int count) {
        m_abandoned.push_back({m_simulator.now(), count});
        closeAbandoned();
    }

    void closePools() {
        m_abandoned.clear();
        m_nextKeepalive.cancel();
        lend(-m_pooled);
    }

private:
    struct Abandoned {
        Instant since;
        int count;
    };

    void closeAbandoned() {
        m_nextKeepalive.cancel();
        for (; !m_abandoned.empty(); m_abandoned.pop_front()) {
            const Duration left = m_abandoned.front().since + m_keepalive - m_simulator.now();
            if (left > 0s) return m_simulator.schedule(m_nextKeepalive, left);
            lend(-m_abandoned.front().count);
            m_onReclaimed();
        }
    }

    Simulator& m_simulator;
    Resource m_shared;
    std::function<void()> m_onReclaimed;
    int m_limit = 0;
    int m_pooled = 0;
    Duration m_keepalive{};
    /// The oldest first.
    std::deque<Abandoned> m_abandoned;
    Timer m_nextKeepalive{[this] { closeAbandoned(); }};
};

}  // namespace scalelab::data
