#include "engine/network/call.h"

#include <boost/container/small_vector.hpp>
#include <cmath>

#include "engine/network/component.h"

namespace scalelab {
namespace {

void trace(const Link& link, TraceId id, Hop::Move move) {
    link.from->world().tracer.note(id, move, link.from->node(), link.to->node());
}

/// The latency layer: the call crosses the wire, is served at the far end, and the reply crosses back.
Job travel(Target target, Request request, Responder responder) {
    co_await Sleep(target.link->latency);
    const Target farEnd{nullptr, target.member};
    const Reply reply = co_await Call(farEnd, request);
    co_await Sleep(target.link->latency);
    responder.send(reply);
}

/// The layers of retry, key and attempt timeout, as a job of the caller. The first wire chosen says how often to try,
/// and each attempt's own wire how long to wait.
Job makeAttempts(Chooser& chooser, Target target, Request request, Responder responder) {
    constexpr std::uint32_t kRetryStep = 0x7e771e5;
    const Link& first = *target.link;
    const IdempotencyKey key = request.key;
    boost::container::small_vector<const Member*, 4> tried;
    for (int attempt = 0;; ++attempt) {
        request.key = target.link->keepsKey ? key : first.from->world().newKey();
        const Reply reply = co_await Call(target, request, &chooser);
        if (reply.ok() || attempt == first.retries) {
            responder.send(reply);
            co_return;
        }
        tried.push_back(target.member);
        co_await Sleep(first.pauseAfter(attempt));
        if (!responder.isAwaited()) co_return;
        request = request.next(kRetryStep);
        target = chooser.chooseAgain(request, Tried(tried.data(), tried.size()));
        if (target.member == nullptr) {
            responder.send(reply);
            co_return;
        }
    }
}

}  // namespace

Duration Link::pauseAfter(int attempt) const {
    return fromNanoseconds(std::ldexp(static_cast<double>(backoff.count()), attempt));
}

bool Call::send() {
    const bool isOneAttempt = m_target.member != nullptr;
    if (!isOneAttempt && m_chooser != nullptr) m_target = m_chooser->choose(m_request);
    if (m_target.member == nullptr) {
        m_reply.outcome = Outcome::Unreachable;
        return false;
    }
    if (m_lane != nullptr) m_lane->arm(m_deadline);

    const Link* link = m_target.link;
    if (!isOneAttempt && link->hasAttemptLayers()) {
        process().spawn(makeAttempts(*m_chooser, std::exchange(m_target, {}), m_request, Responder(this)));
        return true;
    }
    if (link != nullptr && m_request.trace != kUntraced) trace(*link, m_request.trace, Hop::Move::Call);
    if (link != nullptr && link->exit != nullptr) link->exit->countCallOut(m_request);
    if (link != nullptr && link->latency > 0s) {
        link->from->world().wires.spawn(travel(m_target, m_request, Responder(this)));
    } else {
        m_target.member->accept(m_request, Responder(this));
    }
    return true;
}

void Call::traceReply() const {
    if (m_target.link == nullptr) return;
    trace(*m_target.link, m_request.trace, m_reply.ok() ? Hop::Move::Answer : Hop::Move::Failure);
}

}  // namespace scalelab
