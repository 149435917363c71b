#include "engine/chaos/fault_injector.h"

#include <cmath>

#include "engine/model/quantities.h"

namespace scalelab {
namespace {

bool isPicked(std::optional<int> number, std::size_t index) {
    return !number || static_cast<std::size_t>(*number) == index + 1;
}

Message describe(const Fault& fault) {
    const std::string target = fault.target.text();
    if (!fault.length) return Message(SL_TEXT("{target} is killed")).with("target", target);
    const Duration shown =
        *fault.length < 10s ? *fault.length : std::chrono::round<std::chrono::seconds>(*fault.length);
    return Message(SL_TEXT("{target} is killed for {length}"))
        .with("target", target)
        .with("length", formatDuration(shown));
}

}  // namespace

std::vector<Member*> FaultInjector::membersAt(const MemberPath& target) const {
    std::vector<Member*> found;
    for (const PlanNode& copy : m_world.plan.copiesOf(*m_world.plan.scenario().findNode(target.node))) {
        if (!isPicked(target.cellNumber, copy.copy)) continue;
        for (const auto& member : m_world.component(copy).members()) {
            if (isPicked(target.number, member->index())) found.push_back(member.get());
        }
    }
    return found;
}

void FaultInjector::inject(const Fault& fault) {
    m_world.journal.note(Happening::Sort::Fault, describe(fault));
    std::vector<std::pair<Member*, std::uint32_t>> victims;
    for (Member* member : membersAt(fault.target)) victims.emplace_back(member, member->kill());
    if (!fault.length) return;

    m_endings.remove_if([](const Timer& ending) { return !ending.isPending(); });
    Timer& ending = m_endings.emplace_back([this, target = fault.target, victims = std::move(victims)] {
        bool anyRevived = false;
        for (const auto& [member, life] : victims) {
            const bool wasDead = member->state() == MemberState::Dead;
            member->endKill(life);
            anyRevived = anyRevived || (wasDead && member->state() != MemberState::Dead);
        }
        if (anyRevived) noteRecovery(target);
    });
    m_world.simulator.schedule(ending, *fault.length);
}

void FaultInjector::recover(const MemberPath& target) {
    noteRecovery(target);
    for (Member* member : membersAt(target)) member->recover();
}

void FaultInjector::noteRecovery(const MemberPath& target) {
    m_world.journal.note(Happening::Sort::Recovery,
                         Message(SL_TEXT("{target} restarts")).with("target", target.text()));
}

}  // namespace scalelab
