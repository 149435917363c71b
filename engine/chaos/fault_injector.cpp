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
        case FaultKind::Poison: return SL_TEXT("sends poison");
        case FaultKind::Partition: return SL_TEXT("is cut off from the other cells");
        case FaultKind::BadVersion:
            return Message(SL_TEXT("is to get a version that fails {share} of its calls"))
                .with("share", formatShare(fault.amount));
        case FaultKind::Kill: break;
    }
    return SL_TEXT("is killed");
}

Message subjectOf(const Fault& fault) {
    if (fault.kind == FaultKind::Poison) return Message(SL_TEXT("tenant {number}")).with("number", fault.tenant);
    return Message(SL_TEXT("{name}")).with("name", fault.target.text());
}

Message describe(const Fault& fault) {
    Message text = Message(fault.length ? SL_TEXT("{target} {effect} for {length}") : SL_TEXT("{target} {effect}"))
                       .with("target", subjectOf(fault))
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

std::vector<Component*> FaultInjector::componentsAt(const MemberPath& target) const {
    std::vector<Component*> found;
    for (const Node& node : m_world.plan.scenario().nodes) {
        if (node.id != target.node && target != MemberPath{}) continue;
        for (const PlanNode* copy : m_world.plan.copiesOf(node)) {
            if (target.picksCell(copy->copy)) found.push_back(&m_world.component(*copy));
        }
    }
    return found;
}

std::vector<Member*> FaultInjector::membersAt(const MemberPath& target) const {
    std::vector<Member*> found;
    for (const Component* component : componentsAt(target)) {
        for (const auto& member : component->members()) {
            if (target.picksMember(member->index())) found.push_back(member.get());
        }
    }
    return found;
}

void FaultInjector::inject(const Fault& fault) {
    m_world.journal.note(Happening::Sort::Fault, describe(fault));
    const FaultId id{++m_injected};
    if (fault.kind == FaultKind::Poison) {
        m_world.poisons.emplace(id, fault.tenant);
        return scheduleEnd(fault, [this, id, fault] {
            if (m_world.poisons.erase(id) == 0) return;
            m_world.journal.note(Happening::Sort::Recovery,
                                 Message(SL_TEXT("{tenant} stops sending poison")).with("tenant", subjectOf(fault)));
        });
    }
    if (!lasts(fault.kind)) {
        for (Component* component : componentsAt(fault.target)) component->strike(fault);
        return;
    }
    std::vector<Member*> victims = membersAt(fault.target);
    for (Member* member : victims) member->afflict(id, fault.kind, fault.amount);
    scheduleEnd(fault, [this, id, fault, victims = std::move(victims)] {
        bool anyBetter = false;
        for (Member* member : victims) anyBetter = (member->cure(id) && !isDead(member)) || anyBetter;
        if (anyBetter) noteRecovery(m_world.journal, fault.target, fault.kind == FaultKind::Kill);
    });
}

void FaultInjector::scheduleEnd(const Fault& fault, std::function<void()> end) {
    if (!fault.length) return;
    m_endings.remove_if([](const Timer& ending) { return !ending.isPending(); });
    m_world.simulator.schedule(m_endings.emplace_back(std::move(end)), *fault.length);
}

void FaultInjector::recover(const MemberPath& target) {
    const std::vector<Member*> members = membersAt(target);
    if (target == MemberPath{}) {
        m_world.journal.note(Happening::Sort::Recovery, SL_TEXT("every fault ends"));
        m_world.poisons.clear();
    } else {
        noteRecovery(m_world.journal, target, std::ranges::any_of(members, isDead));
    }
    for (Member* member : members) member->recover();
}

}  // namespace scalelab
