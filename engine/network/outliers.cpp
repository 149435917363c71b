#include "engine/network/outliers.h"

#include "engine/network/component.h"

namespace scalelab {

Outliers::Host::Host(Outliers& owner, Member& replica)
    : member(replica), generation(replica.generation()), readmission([&owner, &replica] {
          --owner.m_ejected;
          replica.markUp();
      }) {}

bool Outliers::isEjected(const Member& member) const {
    if (m_ejected == 0) return false;
    const auto found = m_hosts.find(member.index());
    return found != m_hosts.end() && found->second.readmission.isPending();
}

std::optional<Duration> Outliers::record(Member& member, bool hasFailed) {
    constexpr Duration kLongestEjection = 300s;
    // Each such time in rotation takes one off the multiplier.
    constexpr Duration kSweep = 10s;
    if (!hasFailed && !m_hosts.contains(member.index())) return std::nullopt;
    Host& host = m_hosts.try_emplace(member.index(), *this, member).first->second;
    if (host.readmission.isPending()) return std::nullopt;
    host.failures = hasFailed ? host.failures + 1 : 0;
    if (host.failures < m_rules.ejectAfter) return std::nullopt;

    host.failures = 0;
    Component& node = member.component();
    const auto listed = static_cast<double>(node.listed().size());
    // Members that have been removed use up none of the share that may be ejected.
    const auto ejected = static_cast<double>(std::ranges::count_if(m_hosts, [](const auto& each) {
        return each.second.readmission.isPending() && each.second.member.isListed();
    }));
    if (!member.isListed() || listed < 2 || (ejected > 0 && ejected + 1 > m_rules.maxEjected * listed + 1e-9))
        return std::nullopt;

    host.multiplier = 1 + std::max<std::int64_t>(0, host.multiplier - (node.now() - host.returnsAt) / kSweep);
    const Duration length =
        std::min(m_rules.ejectionTime * host.multiplier, std::max(kLongestEjection, m_rules.ejectionTime));
    host.returnsAt = node.now() + length;
    node.world().simulator.schedule(host.readmission, length);
    ++m_ejected;
    member.markDown();
    return length;
}

void Outliers::forget() {
    for (auto& [index, host] : m_hosts) {
        if (host.readmission.isPending()) host.readmission.fire();
    }
    m_hosts.clear();
}

void Outliers::forgetReplaced(const Member& member) {
    const auto found = m_hosts.find(member.index());
    if (found == m_hosts.end() || found->second.generation == member.generation()) return;
    if (found->second.readmission.isPending()) found->second.readmission.fire();
    m_hosts.erase(found);
}

}  // namespace scalelab
