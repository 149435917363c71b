#include "engine/network/component.h"

#include <algorithm>

#include "engine/model/common_settings.h"

namespace scalelab {

std::vector<const Link*> Component::linksTo(Protocol protocol) const {
    std::vector<const Link*> found;
    for (const Link& each : m_links) {
        if (each.to->node().serves(protocol)) found.push_back(&each);
    }
    return found;
}

int Component::countMembers(MemberState state) const {
    return static_cast<int>(std::ranges::count(m_members, state, [](const auto& member) { return member->state(); }));
}

Member* Component::gateway() const {
    return m_node.cell != nullptr ? m_world.component(*m_node.cell).members()[m_node.copy].get() : nullptr;
}

Duration Component::startupTime() const {
    return m_node.kind().startup != nullptr ? m_node.settings().get(*m_node.kind().startup) : 0s;
}

Link Component::linkAlong(const PlanWire& wire) {
    const Settings& settings = *wire.settings;
    const std::optional<Duration> timeout = settings.get(kAttemptTimeout);
    return {.from = this,
            .to = &m_world.component(*wire.to),
            .latency = settings.get(kLatency),
            .weight = settings.get(kWeight),
            .timeout = timeout ? &m_world.timeouts.lane(*timeout) : nullptr,
            .retries = settings.get(kRetries),
            .backoff = settings.get(kBackoff),
            .keepsKey = settings.get(kIdempotencyKey)};
}

void Component::link() {
    for (const PlanWire& wire : m_node.wires) {
        if (!m_node.kind().isContainer()) m_links.push_back(linkAlong(wire));
    }
    connect();
    configure(m_node.settings());
}

void Component::start(Duration startup) {
    if (Member* cell = gateway()) cell->m_inside.push_back(this);
    for (Link& each : m_links) each.exit = each.to->node().cell == nullptr ? gateway() : nullptr;
    resize(startup);
}

void Component::strike(const Fault& fault) {
    for (const auto& member : m_members) {
        if (fault.target.picksMember(member->index())) member->flush();
    }
}

void Component::reconfigure() {
    configure(m_node.settings());
    for (const auto& member : m_members) member->configure();
    resize(startupTime());
}

void Component::resize(Duration startup) {
    const bool isShutDown = gateway() != nullptr && !gateway()->m_runsInside;
    const auto size = static_cast<std::size_t>(isShutDown ? 0 : m_node.size());
    while (m_members.size() < size) m_members.emplace_back(makeMember(m_members.size()))->configure();
    for (const auto& member : m_members) {
        const bool wanted = member->index() < size;
        const bool retired = member->state() == MemberState::Retired;
        if (wanted && retired) member->launch(startup);
        if (!wanted && !retired && mayRetire(*member)) member->retire();
    }
}

void Component::relist() {
    m_listed.clear();
    for (const auto& member : m_members) {
        if (member->isListed()) m_listed.push_back(member.get());
    }
    m_listedIsStale = false;
}

void Component::memberChanged(Member& member) {
    m_listedIsStale = true;
    m_world.knownReadyCounts.reset();
    for (MemberObserver* observer : m_observers) observer->memberChanged(member);
}

}  // namespace scalelab
