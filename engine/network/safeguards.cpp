#include "engine/network/safeguards.h"

#include "engine/model/quantities.h"
#include "engine/network/component.h"

#include <cassert>
#include <cmath>

namespace scalelab {

Safeguards::Safeguards(Component& from, const PlanNode& to, const WireRules& wireRules)
    : rules(wireRules), stream(from.stream("wire to") / to.path), m_from(from) {
    if (rules.ejectAfter > 0) from.world().component(to).addObserver(*this);
}

void Safeguards::memberChanged(Member& member) {
    for (CallerState& state : m_states) state.outliers.forgetReplaced(member);
}

Safeguards::CallerState& Safeguards::stateOf(std::size_t caller) {
    while (m_states.size() <= caller) m_states.emplace_back(rules);
    CallerState& state = m_states[caller];
    const std::uint64_t incarnation = m_from.members()[caller]->incarnation();
    if (std::exchange(state.incarnation, incarnation) != incarnation) {
        if (state.breaker) state.breaker->enter(BreakerState::Closed, m_from.now());
        state.outliers.forget();
    }
    return state;
}

int Safeguards::countBreakers(BreakerState state) const {
    int count = 0;
    for (const auto& member : m_from.members()) {
        if (!rules.breaker || !member->isListening() || member->state() == MemberState::Retired) continue;
        const bool remembers =
            member->index() < m_states.size() && m_states[member->index()].incarnation == member->incarnation();
        const BreakerState own = remembers ? m_states[member->index()].breaker->state() : BreakerState::Closed;
        if (own == state) ++count;
    }
    return count;
}

Attempts::Attempts(const Link& link, std::size_t caller, Request& request) : m_link(link) {
    if (link.safeguards == nullptr) return;
    const WireRules& rules = link.safeguards->rules;
    m_state = &link.safeguards->stateOf(caller);
    ++m_state->calls;
    m_lastPause = rules.backoff;
    if (rules.deadline) request.deadline = std::min(request.deadline, link.from->now() + *rules.deadline);
}

Attempts::~Attempts() {
    if (m_state == nullptr) return;
    --m_state->calls;
    m_state->retrying -= static_cast<int>(m_retries > 0);
    assert(m_state->retrying >= 0 && m_state->retrying <= m_state->calls);
}

std::optional<Duration> Attempts::pauseAfter(const Reply& reply, const Request& request) {
    constexpr double kAlwaysAllowed = 3;  // As in Envoy.
    if (m_state == nullptr || reply.isSettled()) return std::nullopt;
    Safeguards& wire = *m_link.safeguards;
    if (m_retries == wire.rules.retries) return std::nullopt;

    const Duration pause = drawPause(request);
    if (m_link.from->now() + pause >= request.deadline) return std::nullopt;
    const int others = m_state->retrying - static_cast<int>(m_retries > 0);
    if (others + 1 > std::max(kAlwaysAllowed, wire.rules.retryBudget * m_state->calls)) {
        wire.count(WireEvent::RetryDenied, request);
        return std::nullopt;
    }
    m_state->retrying = others + 1;
    ++m_retries;
    wire.count(WireEvent::Retry, request);
    return pause;
}

Duration Attempts::drawPause(const Request& request) {
    const WireRules& rules = m_link.safeguards->rules;
    const auto base = static_cast<double>(rules.backoff.count());
    const auto cap = static_cast<double>(rules.maxBackoff.count());
    const double ceiling = std::min(cap, std::ldexp(base, m_retries));
    const double draw = request.rng(m_link.safeguards->stream).uniform();
    switch (rules.jitter) {
        case Jitter::Full: return fromNanoseconds(draw * ceiling);
        case Jitter::Equal: return fromNanoseconds((1 + draw) * ceiling / 2);
        case Jitter::Decorrelated:
            return m_lastPause = fromNanoseconds(
                       std::min(cap, std::lerp(base, 3 * static_cast<double>(m_lastPause.count()), draw)));
        case Jitter::None: break;
    }
    return fromNanoseconds(ceiling);
}

// The bulkhead is inside the breaker, as in Resilience4j, so its refusals count as failures.
Permit::Permit(const Link& link, std::size_t caller, const Request& request, Member* callee)
    : m_link(link),
      m_caller(caller),
      m_request(request),
      m_callee(callee),
      m_generation(callee != nullptr ? callee->generation() : 0) {
    if (link.safeguards == nullptr) return;
    Safeguards& wire = *link.safeguards;
    m_state = &wire.stateOf(caller);
    if (std::optional<CircuitBreaker>& breaker = m_state->breaker) {
        m_isGranted = breaker->admit(link.from->now());
        m_period = breaker->period();
        if (!m_isGranted) wire.count(WireEvent::BreakerRefusal, request);
    }
    if (m_isGranted && wire.rules.bulkhead > 0 && m_state->attempts >= wire.rules.bulkhead) {
        m_isGranted = false;
        wire.count(WireEvent::BulkheadFull, request);
        link.from->noteLimit(Limit::Bulkhead);
        tellBreaker(true);
    }
    if (!m_isGranted) return;
    ++m_state->attempts;
    wire.count(WireEvent::Attempt, request);
}

Permit::~Permit() {
    if (m_state != nullptr && m_isGranted) --m_state->attempts;
}

void Permit::settle(const Reply& reply) {
    if (m_state == nullptr) return;
    tellBreaker(!reply.isSettled());
    if (m_callee == nullptr || m_callee->generation() != m_generation || m_link.safeguards->rules.ejectAfter == 0)
        return;
    const std::optional<Duration> length = m_state->outliers.record(*m_callee, !reply.isSettled());
    if (!length) return;
    m_link.safeguards->count(WireEvent::Ejection, m_request);
    note(Message(SL_TEXT("{caller} ejects {member} for {length}"))
             .with("member", m_callee->path())
             .with("length", formatDuration(*length)));
}

void Permit::tellBreaker(bool hasFailed) {
    std::optional<CircuitBreaker>& breaker = m_state->breaker;
    if (!breaker || breaker->period() != m_period) return;
    breaker->record(hasFailed, m_link.from->now());
    if (breaker->period() == m_period) return;
    const bool hasOpened = breaker->state() == BreakerState::Open;
    if (hasOpened) m_link.safeguards->count(WireEvent::BreakerOpening, m_request);
    note(Message(hasOpened ? SL_TEXT("{caller} opens its breaker to {callee}")
                           : SL_TEXT("{caller} closes its breaker to {callee}"))
             .with("callee", m_link.to->node().path));
}

void Permit::note(Message text) const {
    m_link.from->world().eventLog.note(LogEvent::Type::Observation,
                                       std::move(text).with("caller", m_link.from->members()[m_caller]->path()));
}

}  // namespace scalelab
