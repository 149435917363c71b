#pragma once

#include <algorithm>
#include <map>

#include "components/cells/directory.h"
#include "engine/kernel/signal.h"

namespace scalelab::cells {

/// Moves tenants, with their rows, to where the router's settings and the count of cells now want them. A tenant is
/// served where it was until its copy is complete, and stays there for as long as either end is down.
class TenantMigrator : FederationPart {
public:
    TenantMigrator(World& world, const PlanNode& router, Directory& directory, sharding::Sharder sharder)
        : FederationPart(world, router, directory), m_sharder(std::move(sharder)) {}

    void followPlan();

    bool mustMove(Tenant tenant) const {
        return m_left > 0 && !std::ranges::equal(targetOf(tenant), m_directory.shardOf(tenant));
    }
    std::int64_t tenantsLeft() const { return m_left; }
    std::int64_t rowsCopied() const { return m_rowsCopied; }
    /// From the last change until every tenant was in its place. Nothing until then.
    std::optional<Duration> timeTaken() const { return m_timeTaken; }

private:
    void startJobs();
    Job moveAll(std::deque<Tenant>* toMove);
    Task<bool> move(Tenant tenant);
    Task<bool> copy(Tenant tenant);
    void cutOver(Tenant tenant);
    bool canMove(Tenant tenant) const;
    bool isQuiet(Tenant tenant) const;
    std::vector<sharding::CellSlot> newCellsOf(Tenant tenant) const;
    sql::RowChanges rowsFor(Tenant tenant, const CellDatabase& receiver) const;
    std::span<const sharding::CellSlot> targetOf(Tenant tenant) const {
        return std::span(m_targets).subspan(numberOf(tenant) * m_directory.shardSize(), m_directory.shardSize());
    }

    sharding::Sharder m_sharder;
    int m_atOnce = 0;
    /// Each tenant's wanted shard in turn. Empty until the first change.
    std::vector<sharding::CellSlot> m_targets;
    /// The tenants still to move, by the cell that served them at the change.
    std::map<sharding::CellSlot, std::deque<Tenant>> m_toMove;
    std::int64_t m_left = 0;
    std::int64_t m_rowsCopied = 0;
    /// Numbers the copies, so that each has random draws of its own.
    std::uint64_t m_peerCalls = 0;
    Instant m_changedAt;
    std::optional<Duration> m_timeTaken;
    /// By cell, the tenants that are being copied into it.
    std::map<sharding::CellSlot, int> m_arriving;
    Signal m_roomFreed{m_world.simulator};
    Process m_jobs{m_world.simulator, m_world.unfinished};
};

}  // namespace scalelab::cells
