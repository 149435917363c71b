#include "components/cells/federations.h"

#include <algorithm>

#include "components/cells/federation.h"
#include "components/cells/topology.h"

namespace scalelab {

Federations::Federations(World& world, const Stadium& stadium, History& history) {
    for (std::uint32_t number = 0; number < stadium.tenants; ++number) m_everyTenant.push_back(Tenant{number});
    for (const PlanNode& node : world.plan.nodes()) {
        if (isRouter(node.kind()) && !node.wires.empty() && &leaderOf(node) == &node)
            m_all.push_back(std::make_unique<Federation>(world, node, stadium, history));
    }
}

Federations::~Federations() = default;

Federation* Federations::of(const PlanNode& router) const {
    const auto found = std::ranges::find(m_all, &leaderOf(router), [](const auto& each) { return &each->router(); });
    return found != m_all.end() ? found->get() : nullptr;
}

std::span<const Tenant> Federations::foundersOf(const PlanNode& database) const {
    if (database.cell == nullptr) return m_everyTenant;
    if (const PlanNode* router = governorOf(*database.cell))
        return of(*router)->foundersOf(*database.cell, database.copy);
    // A cell that nothing calls yet needs no seats.
    return database.cell->callers.empty() ? std::span<const Tenant>() : m_everyTenant;
}

void Federations::followPlan() {
    for (const auto& each : m_all) each->followPlan();
}

void Federations::deliverAll() {
    for (const auto& each : m_all) each->deliverAll();
}

void Federations::noteFailure(const Request& request) {
    for (const auto& each : m_all) each->noteFailure(request);
}

Federations::TenantCounts Federations::countTenants() const {
    const auto count = [&](bool Residency::*flag) {
        return std::ranges::count_if(m_everyTenant, [&](Tenant tenant) {
            return std::ranges::any_of(m_all, [&](const auto& each) { return each->directory()[tenant].*flag; });
        });
    };
    return {count(&Residency::wasCutOff), count(&Residency::hasMoved), count(&Residency::hasFailedOver)};
}

std::vector<BlastRadius> Federations::blastRadii() const {
    std::vector<BlastRadius> all;
    all.reserve(m_all.size());
    for (const auto& each : m_all) all.push_back(each->blastRadius());
    return all;
}

}  // namespace scalelab
