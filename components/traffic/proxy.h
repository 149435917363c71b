#pragma once

#include "components/relay.h"
#include "components/traffic/backends.h"

namespace scalelab {

/// What balancers and routers share: they pass calls on to backends whose health they check, and differ in `choose`.
class Proxy : public Component, public Chooser, MemberObserver {
public:
    using Component::Component;

    std::vector<Message> status() override { return {m_backends.summary()}; }

protected:
    Backends& backends() { return m_backends; }
    void configure(const Settings& settings) override { m_backends.configure(settings); }

private:
    void connect() final {
        addObserver(*this);
        m_backends.connect();
    }
    std::unique_ptr<Member> makeMember(std::size_t index) final { return std::make_unique<Relay>(*this, index, *this); }
    void memberChanged(Member& self) final {
        m_backends.setRunning(self.state() == MemberState::Ready);
        m_backends.setFrozen(self.isHung());
    }

    Backends m_backends{*this};
};

inline std::vector<Message> reviewProxy(const Flow&, const PlanNode& proxy) {
    if (!proxy.wires.empty()) return {};
    return {SL_TEXT("it is wired to nothing, so every request fails")};
}

}  // namespace scalelab
