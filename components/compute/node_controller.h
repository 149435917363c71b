#pragma once

#include <functional>
#include <map>
#include "engine/network/component.h"

namespace scalelab::compute {

/// The node controller of Kubernetes, for the replicas of one component. It learns of a lost machine only from its
/// silence, withdraws the replica on it, and later has that replaced.
class NodeController final : public MemberObserver, NonMovable {
public:
    struct Actions {
        /// Stops callers from sending to the replica. Empty for replicas that nobody calls.
        std::function<void(Member&)> withdraw{};
        std::function<void(Member&)> replace{};
    };

    NodeController(Component& component, Actions actions);

    /// Until it knows that, new replicas are still placed in the zone.
    bool knowsZoneIsDown(int zone) const;

private:
    static constexpr Duration kCheckPeriod = 1s;

    struct SilentMachine {
        Instant since;
        bool isMarkedNotReady = false;
    };

    void memberChanged(Member& member) override;
    void checkMachines();
    void withdrawOrEvict(Member& member, SilentMachine& machine);

    Component& m_component;
    Actions m_actions;
    /// By a member's index.
    std::map<std::size_t, SilentMachine> m_silentMachines;
    std::map<int, Instant> m_zonesDownSince;
    Timer m_check{[this] { checkMachines(); }};
};

}  // namespace scalelab::compute
