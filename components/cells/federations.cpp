#include "components/cells/federations.h"

#include <algorithm>

#include "components/cells/federation.h"
#include "components/sharding/topology.h"
#include "engine/text/lists.h"

namespace scalelab::cells {

Federations::Federations(WorkloadRun& workload) {
    for (std::uint32_t number = 0; number < workload.population.tenants; ++number)
        m_everyTenant.push_back(Tenant{number});
    for (const PlanNode& node : workload.world.plan.nodes()) {
        if (sharding::isRouter(node.kind()) && !node.wires.empty() && &sharding::leadRouterOf(node) == &node)
            m_all.push_back(std::make_unique<Federation>(workload, node, sharding::Sharder(node)));
    }
}

Federations::~Federations() = default;

Federation* Federations::behind(const PlanNode& router) const {
    const auto* found =
        findBy(m_all, &sharding::leadRouterOf(router), [](const auto& each) { return &each->router(); });
    return found != nullptr ? found->get() : nullptr;
}

std::span<const Tenant> Federations::firstTenantsOf(const PlanNode& database) const {
    if (database.cell == nullptr) return m_everyTenant;
    if (const PlanNode* router = sharding::shardingRouterOf(*database.cell))
        return behind(*router)->firstTenantsOf(*database.cell, database.copy);
    // A cell that nothing calls yet needs no rows.
    return database.cell->callers.empty() ? std::span<const Tenant>() : m_everyTenant;
}

std::function<bool(Tenant)> Federations::tenantsAnsweredBy(const Component& component) const {
    const PlanNode* router = sharding::shardingRouterAround(component.node());
    if (router == nullptr) return [](Tenant) { return true; };
    return [&availability = behind(*router)->availability(), ingress = component.ingress()](Tenant tenant) {
        return &availability.answeringCell(tenant).ingress == ingress;
    };
}

void Federations::noteChange(const Member* where) {
    for (const auto& each : m_all) each->availability().noteChange(where);
}

void Federations::followPlan() {
    for (const auto& each : m_all) each->followPlan();
}

void Federations::deliverAll() {
    for (const auto& each : m_all) each->deliverAll();
}

void Federations::noteFailure(const Request& request) {
    for (const auto& each : m_all) each->availability().noteFailure(request);
}

TenantCounts Federations::countTenants() const {
    const auto count = [&](auto holds) {
        return std::ranges::count_if(m_everyTenant, [&](Tenant tenant) {
            return std::ranges::any_of(m_all,
                                       [&](const auto& each) { return std::invoke(holds, each->directory()[tenant]); });
        });
    };
    TenantCounts counts{count(&TenantState::wasCutOff), count(&TenantState::hasMoved),
                        count(&TenantState::hasFailedOver),
                        count([](const TenantState& tenant) { return tenant.withoutCellSince != kNever; })};
    if (counts.withoutCell > 0) return counts;
    for (const auto& each : m_all)
        counts.timeToRecover = std::max(counts.timeToRecover, each->availability().timeToRecover());
    return counts;
}

std::vector<BlastRadius> Federations::blastRadii() const {
    return transformed(m_all, &Federation::blastRadius);
}

}  // namespace scalelab::cells
