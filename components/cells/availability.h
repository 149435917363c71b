#pragma once

#include <unordered_map>
#include <unordered_set>

#include "components/cells/blast_radius.h"
#include "components/cells/directory.h"
#include "components/cells/grey_failures.h"
#include "engine/model/accepting_queues.h"

namespace scalelab::cells {

/// Measures which cells of a federation can truly serve, and what that means for its tenants. It decides nothing.
class Availability final : MemberObserver, FederationPart {
public:
    Availability(World& world, const PlanNode& router, Directory& directory);

    /// Call it once the directory has every cell of the plan.
    void followPlan();
    /// `where` is null if the change may be anywhere.
    void noteChange(const Member* where);

    /// A router has chosen `cell` for a request, or for its retry.
    void noteSent(const Request& request, const CellCopy& cell) {
        if (!m_servable.has(request.route)) return;
        if (!m_routes.has(request.route)) addRoute(routeOf(request));
        if (m_tenantsWithoutCell > 0) noteLastWriter(request, cell);
        if (!cell.canServe())
            m_causes.try_emplace(request.id, cell.isTrusted() ? TenantStatus::Unnoticed : TenantStatus::CutOff);
    }
    /// A cell has answered the request.
    void noteAnswered(const Request& request) {
        if (!m_causes.empty()) m_causes.erase(request.id);
    }
    /// The request has failed for its client.
    void noteFailure(const Request& request);

    GreyFailures& greyFailures() { return m_greyFailures; }
    TenantStatus statusOf(Tenant tenant) const;
    /// Where its requests end up: at a cell that answers, if need be by a retry, or else where they are sent first.
    const CellCopy& finalCellOf(Tenant tenant) const {
        const CellCopy* reached = cellReached(tenant, &CellCopy::Service::requests);
        return reached != nullptr ? *reached : m_directory.destinationOf(tenant);
    }
    /// The cell that would take the tenant's next write, also by a retry. While none would, the last that did.
    const CellCopy& answeringCell(Tenant tenant) const {
        return m_directory.cell(m_directory.shardOf(tenant)[m_directory[tenant].answering]);
    }

    /// The tenants that the routers would now send to no cell that can serve them.
    std::int64_t tenantsWithoutCell() const { return m_tenantsWithoutCell; }
    /// The cells that have tenants and cannot serve, and that the routers hold healthy.
    std::int64_t cellsUnnoticed() const { return m_cellsUnnoticed; }
    /// The longest that a tenant has been without a cell. Nothing while one is, or if no cell has ever failed one.
    std::optional<Duration> timeToRecover() const { return m_tenantsWithoutCell > 0 ? std::nullopt : m_longestOutage; }
    std::int64_t errorsCutOff() const { return m_errorsCutOff; }
    std::int64_t errorsUnnoticed() const { return m_errorsUnnoticed; }

private:
    /// How the routers call the copies of one cell node.
    struct RouterLinks {
        std::vector<const Link*> links;
        /// The other cells that a request can try after a refusal, and after silence.
        int triesAfterRefusal = 0;
        int triesAfterSilence = 0;
    };

    void memberChanged(Member& member) override { noteChange(&member); }
    void addRoute(Route route);
    void noteLastWriter(const Request& request, const CellCopy& cell);
    void findRouterLinks();
    void updateSoon();
    void update();
    bool updateCells();
    CellCopy::Service assess(const CellCopy& cell) const;
    void updateTenant(Tenant tenant);
    const CellCopy* cellReached(Tenant tenant, Health CellCopy::Service::*answer) const;
    bool cannotCommit(Tenant tenant) const;
    void announce(const std::vector<const CellCopy*>& cells, Phrase one, Phrase many) const;

    ChoiceSet m_servable = routesOf(m_router).servable();
    ChoiceSet m_writes = routesOf(m_router).firstWrites();
    bool m_isTwoPhase = sharding::replicationOf(settings()) == sharding::CellReplication::TwoPhase;
    bool m_answersOnAcceptance = answersOnAcceptance(m_world.plan);
    /// By the leading router's wire.
    std::vector<RouterLinks> m_routerLinks;
    /// The routes that clients have sent through the routers so far.
    ChoiceSet m_routes;
    std::size_t m_componentsObserved = 0;

    Timer m_update{[this] { update(); }};
    /// What the next update must look at. A null cell stands for them all.
    std::unordered_set<const Member*> m_changedCells;
    std::vector<Tenant> m_changedTenants;

    /// Why each request under way that met a failed cell would fail: Unnoticed or CutOff.
    std::unordered_map<RequestId, TenantStatus> m_causes;
    std::int64_t m_tenantsWithoutCell = 0;
    std::int64_t m_cellsUnnoticed = 0;
    std::optional<Duration> m_longestOutage;
    std::int64_t m_errorsCutOff = 0;
    std::int64_t m_errorsUnnoticed = 0;
    GreyFailures m_greyFailures{m_world};
};

}  // namespace scalelab::cells
