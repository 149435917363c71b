#include "engine/network/member.h"

#include "engine/network/component.h"

namespace scalelab {

Member::Member(Component& component, std::size_t index)
    : m_cores(component.world().simulator),
      m_component(component),
      m_index(index),
      m_mostHops(component.world().plan.scenario().nodes.size()),
      m_process(component.world().simulator, component.world().unfinished),
      m_startup([this] {
          becomeReady();
          m_component.world().journal.note(Happening::Sort::Observation,
                                           Message(SL_TEXT("{member} is ready")).with("member", path()));
      }) {}

std::string Member::path() const {
    return m_component.node().memberPath(m_index).text();
}

MemberState Member::state() const {
    if (!m_wanted) return MemberState::Retired;
    if (m_dead) return MemberState::Dead;
    return m_up ? MemberState::Ready : MemberState::Starting;
}

// The wiring rules keep calls away from kinds that serve none.
Job Member::serve(Request, Responder responder) {
    responder.send({Outcome::Error});
    co_return;
}

void Member::launch(Duration startup) {
    const Member* gateway = m_component.gateway();
    m_wanted = true;
    m_up = false;
    m_kills = 0;
    ++m_life;
    m_dead = gateway != nullptr && gateway->m_dead;
    boot(startup);
}

void Member::retire() {
    m_wanted = false;
    m_listed = false;
    m_startup.cancel();
    announce();
}

std::uint32_t Member::kill() {
    ++m_kills;
    updateDead();
    return m_life;
}

void Member::endKill(std::uint32_t life) {
    if (life != m_life) return;
    --m_kills;
    updateDead();
}

void Member::recover() {
    m_kills = 0;
    ++m_life;
    updateDead();
    for (Component* inner : m_inside) {
        for (const auto& member : inner->members()) member->recover();
    }
}

void Member::boot(Duration startup) {
    if (m_wanted && !m_dead) {
        if (startup == 0s) return becomeReady();
        m_process.simulator().schedule(m_startup, startup);
    }
    announce();
}

void Member::becomeReady() {
    m_up = true;
    m_listed = true;
    announce();
}

void Member::updateDead() {
    const Member* gateway = m_component.gateway();
    const bool dead = m_kills > 0 || (gateway != nullptr && gateway->m_dead);
    if (std::exchange(m_dead, dead) == dead) return;
    if (dead) {
        m_up = false;
        m_startup.cancel();
        m_process.killJobs();
        announce();
    } else {
        boot(m_component.startupTime());
    }
    for (Component* inner : m_inside) {
        for (const auto& member : inner->members()) member->updateDead();
    }
}

void Member::announce() {
    m_cores.setMetered(state() == MemberState::Ready);
    stateChanged();
    m_component.memberChanged(*this);
}

}  // namespace scalelab
