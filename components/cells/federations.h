#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "components/cells/federation.h"
#include "components/sharding/topology.h"
#include "components/workload/workload_run.h"
#include "engine/text/lists.h"

namespace scalelab::cells {

/// Every federation of one run.
class Federations final : public Placement {
public:
    explicit Federations(WorkloadRun& workload) {
        for (std::uint32_t number = 0; number < workload.population.tenants; ++number)
            m_everyTenant.push_back(Tenant{number});
        for (const PlanNode& node : workload.world.plan.nodes()) {
            if (sharding::isRouter(node.kind()) && !node.wires.empty() && &sharding::leadRouterOf(node) == &node)
                m_all.push_back(std::make_unique<Federation>(workload, node, sharding::Sharder(node)));
        }
    }

    static Federations& of(const World& world) { return static_cast<Federations&>(*WorkloadRun::of(world).placement); }

    /// Null if the router is wired to no cell.
    Federation* behind(const PlanNode& router) const {
        const auto* found =
            findBy(m_all, &sharding::leadRouterOf(router), [](const auto& each) { return &each->router(); });
        return found != nullptr ? found->get() : nullptr;
    }

    /// One for each router that leads. Making them changes nothing in the run.
    std::vector<std::shared_ptr<const FederationView>> views() const {
        return transformed(m_all,
                           [](const auto& each) { return std::make_shared<const FederationView>(each->view()); });
    }

    std::span<const Tenant> firstTenantsOf(const PlanNode& database) const override {
        if (database.cell == nullptr) return m_everyTenant;
        if (const PlanNode* router = sharding::shardingRouterOf(*database.cell))
            return behind(*router)->firstTenantsOf(*database.cell, database.copy);
        // A cell that nothing calls yet needs no rows.
        return database.cell->callers.empty() ? std::span<const Tenant>() : m_everyTenant;
    }

    std::function<bool(Tenant)> tenantsAnsweredBy(const Component& component) const override {
        const PlanNode* router = sharding::shardingRouterAround(component.node());
        if (router == nullptr) return [](Tenant) { return true; };
        return [&availability = behind(*router)->availability(), ingress = component.ingress()](Tenant tenant) {
            return &availability.answeringCell(tenant).ingress == ingress;
        };
    }

    void followPlan() override {
        for (const auto& each : m_all) each->followPlan();
    }

    void noteChange(const Member* where) override {
        for (const auto& each : m_all) each->availability().noteChange(where);
    }

    void noteFailure(const Request& request) override {
        for (const auto& each : m_all) each->availability().noteFailure(request);
    }

    void deliverAll() override {
        for (const auto& each : m_all) each->deliverAll();
    }

    TenantCounts countTenants() const override {
        const auto count = [&](auto holds) {
            return std::ranges::count_if(m_everyTenant, [&](Tenant tenant) {
                return std::ranges::any_of(
                    m_all, [&](const auto& each) { return std::invoke(holds, each->directory()[tenant]); });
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

private:
    std::vector<Tenant> m_everyTenant;
    std::vector<std::unique_ptr<Federation>> m_all;
};

}  // namespace scalelab::cells
