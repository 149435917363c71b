#include "engine/chaos/fault_injector.h"

#include "engine/model/quantities.h"

namespace scalelab {
namespace {

Message describeEffect(const Fault& fault) {
    switch (fault.kind) {
        case FaultKind::Hang: return SL_TEXT("hangs");
        case FaultKind::Slow:
            return Message(SL_TEXT("is {factor} times as slow")).with("factor", formatNumber(fault.amount));
        case FaultKind::Errors:
            return Message(SL_TEXT("fails {share} of its calls")).with("share", formatShare(fault.amount));
        case FaultKind::Flush: return SL_TEXT("is flushed");
        case FaultKind::Kill: break;
    }
    return SL_TEXT("is killed");
}

Message describe(const Fault& fault) {
    Message text = Message(fault.length ? SL_TEXT("{target} {effect} for {length}") : SL_TEXT("{target} {effect}"))
                       .with("target", fault.target.text())
                       .with("effect", describeEffect(fault));
    if (!fault.length) return text;
    const Duration shown =
        *fault.length < 10s ? *fault.length : std::chrono::round<std::chrono::seconds>(*fault.length);
    return std::move(text).with("length", formatDuration(shown));
}

void noteRecovery(Journal& journal, const MemberPath& target, bool restarts) {
    const Phrase news = restarts ? SL_TEXT("{target} restarts") : SL_TEXT("{target} recovers");
    journal.note(Happening::Sort::Recovery, Message(news).with("target", target.text()));
}

bool isDead(const Member* member) {
    return member->state() == MemberState::Dead;
}

}  // namespace

std::vector<Member*> FaultInjector::membersAt(const MemberPath& target) const {
    std::vector<Member*> found;
    for (const PlanNode& copy : m_world.plan.copiesOf(*m_world.plan.scenario().findNode(target.node))) {
        if (!target.picksCell(copy.copy)) continue;
        for (const auto& member : m_world.component(copy).members()) {
            if (target.picksMember(member->index())) found.push_back(member.get());
        }
    }
    return found;
}

void FaultInjector::inject(const Fault& fault) {
    m_world.journal.note(Happening::Sort::Fault, describe(fault));
    const FaultId id{++m_injected};
    std::vector<Member*> victims = membersAt(fault.target);
    for (Member* member : victims) lasts(fault.kind) ? member->afflict(id, fault.kind, fault.amount) : member->flush();
    if (!fault.length) return;

    m_endings.remove_if([](const Timer& ending) { return !ending.isPending(); });
    Timer& ending = m_endings.emplace_back([this, id, fault, victims = std::move(victims)] {
        bool anyBetter = false;
        for (Member* member : victims) anyBetter = (member->cure(id) && !isDead(member)) || anyBetter;
        if (anyBetter) noteRecovery(m_world.journal, fault.target, fault.kind == FaultKind::Kill);
    });
    m_world.simulator.schedule(ending, *fault.length);
}

void FaultInjector::recover(const MemberPath& target) {
    const std::vector<Member*> members = membersAt(target);
    noteRecovery(m_world.journal, target, std::ranges::any_of(members, isDead));
    for (Member* member : members) member->recover();
}

}  // namespace scalelab
