#pragma once

#include "engine/metrics/wire_counts.h"
#include "engine/network/call.h"
#include "engine/network/circuit_breaker.h"
#include "engine/network/component.h"
#include "engine/network/outliers.h"

#include <deque>

namespace scalelab {

/// The layers of one wire: their rules, their counts, and what each calling replica remembers for them.
class Safeguards final : MemberObserver, NonMovable {
public:
    /// What the layers remember for one calling replica.
    struct CallerState {
        explicit CallerState(const WireRules& rules) : outliers(rules) {
            if (rules.breaker) breaker.emplace(*rules.breaker);
        }

        std::uint64_t incarnation = 0;
        std::optional<CircuitBreaker> breaker;
        Outliers outliers;
        /// Calls under way, those among them that are being retried, and attempts on the wire.
        int calls = 0;
        int retrying = 0;
        int attempts = 0;
    };

    Safeguards(Component& from, const PlanNode& to, const WireRules& wireRules);

    /// A replica that has restarted remembers nothing.
    CallerState& stateOf(std::size_t caller);
    /// How many of the replicas that are up have their breaker in `state`.
    int countBreakers(BreakerState state) const;

    void count(WireEvent event, const Request& request) {
        m_counts[static_cast<std::size_t>(event)] += static_cast<std::int64_t>(request.measured);
    }
    const WireCounts& counts() const { return m_counts; }

    const WireRules rules;
    /// For the draws and the names that are this wire's own.
    const RandomKey stream;

private:
    void memberChanged(Member& member) override;

    Component& m_from;
    std::deque<CallerState> m_states;
    WireCounts m_counts{};
};

/// The layers of deadline and retry, for one call. On a bare wire it allows no retry.
class Attempts : NonMovable {
public:
    /// Brings the request's deadline forward to the wire's.
    Attempts(const Link& link, std::size_t caller, Request& request);
    ~Attempts();

    /// How long to pause before trying again, or nothing if `reply` stands.
    std::optional<Duration> pauseAfter(const Reply& reply, const Request& request);

private:
    Duration drawPause(const Request& request);

    const Link& m_link;
    Safeguards::CallerState* m_state = nullptr;
    int m_retries = 0;
    Duration m_lastPause{};
};

/// The layers of breaker and bulkhead, for one attempt. On a bare wire it is always granted.
class Permit : NonMovable {
public:
    /// `callee` is null where outlier ejection has no choice of replica to make.
    Permit(const Link& link, std::size_t caller, const Request& request, Member* callee = nullptr);
    ~Permit();

    bool isGranted() const { return m_isGranted; }
    /// Tells the breaker how the attempt went, and outlier ejection too unless the callee has been replaced since.
    void settle(const Reply& reply);

private:
    void tellBreaker(bool hasFailed);
    void note(Message text) const;

    const Link& m_link;
    std::size_t m_caller;
    const Request& m_request;
    Member* m_callee;
    std::uint32_t m_generation;
    Safeguards::CallerState* m_state = nullptr;
    std::uint64_t m_period = 0;
    bool m_isGranted = true;
};

/// Makes a call on a wire that is not bare, as a job of the caller's `process`. From the outside in, the layers are:
/// fallback, related items, deadline, retry, hedge, outlier ejection, breaker, bulkhead and API style.
/// `chooser` has chosen `target`. Its wire says how often to try, and each attempt's own wire says how.
Job callThroughLayers(Process& process, Chooser& chooser, Target target, Request request, Responder responder);

/// What the caller gets for `reply`, given the fallback of `link`, which may be null.
Reply fallBack(const Link* link, const Request& request, const Reply& reply);

}  // namespace scalelab
