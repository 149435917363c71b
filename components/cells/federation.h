#pragma once

#include "components/cells/availability.h"
#include "components/cells/failover.h"
#include "components/cells/federation_view.h"
#include "components/cells/poison_trails.h"
#include "components/cells/tenant_migrator.h"
#include "components/cells/two_phase.h"

namespace scalelab::cells {

/// The cells behind one router, and behind any other that is wired to the same cells. It owns their directory, and the
/// replication, failover and migration that work on it.
class Federation final : MemberObserver, NonMovable {
public:
    /// The router is wired to at least one cell. No component exists yet.
    Federation(WorkloadRun& workload, const PlanNode& router, const sharding::Sharder& sharder);
    ~Federation() override;

    const PlanNode& router() const { return m_router; }
    Directory& directory() { return m_directory; }
    Failover& failover() { return m_failover; }
    Availability& availability() { return m_availability; }
    PoisonTrails& poisonTrails() { return m_poisonTrails; }

    /// The tenants that a copy of `cell` starts with. Empty once the run has begun.
    std::span<const Tenant> firstTenantsOf(const PlanNode& cell, std::size_t copy) const;
    /// Call it once every component has been built.
    void begin();
    void followPlan();
    /// Has Failover review the cells later in this instant.
    void reviewSoon();
    /// As `Placement::deliverAll`.
    void deliverAll() { m_replicator.deliverAll(); }
    bool hasWorkDue() const { return m_twoPhase.isBusy() || m_replicator.isBusy(); }

    static ResultFields<Federation> resultFields();
    std::vector<Message> status() const;
    FederationView view() const;

private:
    class DatabasePeers;
    class ShownCells;

    void addNewCells();
    void memberChanged(Member&) override { reviewSoon(); }
    void tick();
    BlastRadius blastRadius(const ShownCells& shown) const;
    void viewTenants(const ShownCells& shown, FederationView& view) const;

    World& m_world;
    const PlanNode& m_router;
    /// False if requests also reach the cells some other way, so that each has every row.
    bool m_dividesData;
    Directory m_directory;
    std::map<sharding::CellSlot, std::vector<Tenant>> m_firstTenants;
    std::vector<std::unique_ptr<DatabasePeers>> m_peers;
    AsyncReplicator m_replicator;
    TwoPhase m_twoPhase{m_world, m_router, m_directory};
    Failover m_failover{m_world, m_router, m_directory, m_replicator};
    TenantMigrator m_migrator;
    Availability m_availability{m_world, m_router, m_directory};
    PoisonTrails m_poisonTrails{m_world};
    Timer m_review{[this] { m_failover.review(); }};
    Timer m_tick{[this] { tick(); }};
    /// A cache, with the directory's version and the numbers of cells and of failures that it was made for.
    mutable std::pair<std::tuple<std::uint64_t, std::size_t, int>, CutOffStats> m_stats;
};

}  // namespace scalelab::cells
