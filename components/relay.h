#pragma once

#include "engine/network/component.h"

namespace scalelab {

/// A member that passes each call on to a target of its chooser's choice, and the reply back. It costs no time, but
/// the calls in flight through it fail if it is killed.
class Relay : public Member {
public:
    Relay(Component& component, std::size_t index, Chooser& chooser) : Member(component, index), m_chooser(chooser) {}

private:
    Job serve(Request request, Responder responder) final {
        const Reply reply = co_await Call(m_chooser, request);
        responder.send(reply);
    }

    Chooser& m_chooser;
};

}  // namespace scalelab
