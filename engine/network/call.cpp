#include "engine/network/call.h"

#include "engine/network/choosers.h"
#include "engine/network/component.h"

namespace scalelab {
namespace {

void trace(const Link& link, TraceId id, Hop::Move move) {
    link.from->world().tracer.note({id, move, link.from->node().nodeIndex, link.to->node().nodeIndex});
}

/// The latency layer: the call crosses the wire, is served at the far end, and the reply crosses back.
Job travel(Target target, Request request, Responder responder) {
    co_await Sleep(target.link->latency);
    FixedChooser farEnd({nullptr, target.member});
    const Reply reply = co_await Call(farEnd, request);
    co_await Sleep(target.link->latency);
    responder.send(reply);
}

}  // namespace

bool Call::send() {
    m_target = m_chooser.choose(m_request);
    if (m_target.member == nullptr) {
        m_reply.outcome = Outcome::Unreachable;
        return false;
    }
    if (m_lane != nullptr) m_lane->arm(m_deadline);

    const Link* link = m_target.link;
    if (link != nullptr && m_request.trace != kUntraced) trace(*link, m_request.trace, Hop::Move::Call);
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
