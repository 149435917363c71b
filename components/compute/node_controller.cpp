#include "components/compute/node_controller.h"

#include <utility>
#include "components/compute/lifecycle_settings.h"

namespace scalelab::compute {

NodeController::NodeController(Component& component, Actions actions)
    : m_component(component), m_actions(std::move(actions)) {
    component.addObserver(*this);
}

bool NodeController::knowsZoneIsDown(int zone) const {
    if (!m_component.world().isZoneDown(zone)) return false;
    const auto down = m_zonesDownSince.find(zone);
    return down == m_zonesDownSince.end() ||
           m_component.now() - down->second >= m_component.node().settings().get(kLostAfter);
}

// A replica that is placed in a lost zone is on a machine that has been silent for as long as the rest.
void NodeController::memberChanged(Member& member) {
    Instant since = m_component.now();
    if (m_component.world().isZoneDown(member.zone())) {
        since = m_zonesDownSince.try_emplace(member.zone(), since).first->second;
    } else {
        m_zonesDownSince.erase(member.zone());
    }
    if (!member.faults().isPoweredOff || member.state() == MemberState::Retired) {
        m_silentMachines.erase(member.index());
        return;
    }
    m_silentMachines.try_emplace(member.index(), SilentMachine{since});
    if (!m_check.isPending()) m_component.world().simulator.schedule(m_check, kCheckPeriod);
}

void NodeController::checkMachines() {
    World& world = m_component.world();
    std::erase_if(m_zonesDownSince, [&](const auto& each) { return !world.isZoneDown(each.first); });
    if (m_silentMachines.empty() && m_zonesDownSince.empty()) return;
    world.simulator.schedule(m_check, kCheckPeriod);
    // Evicting a replica removes its entry from the map, and may add one for its replacement.
    for (auto next = m_silentMachines.begin(); next != m_silentMachines.end();) {
        const std::size_t index = next->first;
        withdrawOrEvict(*m_component.members()[index], next->second);
        next = m_silentMachines.upper_bound(index);
    }
}

// A cell has a controller of its own, which is lost with it.
void NodeController::withdrawOrEvict(Member& member, SilentMachine& machine) {
    if (const Member* cell = m_component.ingress(); cell != nullptr && cell->faults().isPoweredOff) {
        machine.since = m_component.now();
        return;
    }
    const Settings& settings = m_component.node().settings();
    const Duration lostFor = m_component.now() - machine.since - settings.get(kLostAfter);
    if (lostFor < 0s) return;
    if (!std::exchange(machine.isMarkedNotReady, true)) {
        member.logEvent(SL_TEXT("{member} is marked as not ready, since its machine is silent"));
        if (m_actions.withdraw) m_actions.withdraw(member);
    }
    const std::optional<Duration> toleration = settings.get(kEvictAfter);
    if (!toleration || lostFor < *toleration || m_component.world().isZoneDown(m_component.zoneForNewMember())) return;
    member.logEvent(SL_TEXT("{member} is evicted, and replaced on another machine"));
    m_actions.replace(member);
}

}  // namespace scalelab::compute
