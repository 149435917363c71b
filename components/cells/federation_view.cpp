#include "components/cells/federation_view.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "components/cells/cell_state.h"
#include "components/cells/federation.h"
#include "components/workload/workload_run.h"

namespace scalelab::cells {
namespace {

constexpr Duration kFailingFor = 3s;

}  // namespace

/// The cells that the design has, and removed ones that still have tenants.
class Federation::ShownCells {
public:
    ShownCells(const PlanNode& router, const Directory& directory) : m_places(router.wires.size()) {
        for (std::size_t wire = 0; wire < m_places.size(); ++wire) {
            for (sharding::CellSlot slot{static_cast<std::uint16_t>(wire)}; directory.hasCell(slot); ++slot.copy) {
                const CellCopy& cell = directory.cell(slot);
                const bool isShown = slot.copy < router.wires[wire].to->size() || cell.ingress.tenants.resident > 0;
                m_places[wire].push_back(isShown ? static_cast<std::uint32_t>(m_cells.size()) : kHidden);
                if (isShown) m_cells.push_back(&cell);
            }
        }
    }

    const std::vector<const CellCopy*>& all() const { return m_cells; }
    bool has(sharding::CellSlot slot) const { return placeOf(slot) != kHidden; }
    std::uint32_t placeOf(sharding::CellSlot slot) const { return m_places[slot.wire][slot.copy]; }

private:
    static constexpr std::uint32_t kHidden = UINT32_MAX;

    std::vector<const CellCopy*> m_cells;
    std::vector<std::vector<std::uint32_t>> m_places;
};

BlastRadius Federation::blastRadius(const ShownCells& shown) const {
    BlastRadius blast;
    blast.router = m_router.node->id;
    blast.shardSize = static_cast<int>(m_directory.shardSize());
    blast.moving = m_migrator.tenantsLeft();
    blast.errorsCutOff = m_availability.errorsCutOff();
    blast.errorsUnnoticed = m_availability.errorsUnnoticed();

    for (const CellCopy* cell : shown.all()) {
        // A new cell that is still starting has failed nobody.
        const bool isDown = !cell->canServe() && (cell->isKilled() || cell->ingress.tenants.resident > 0);
        blast.cells.push_back({m_router.wires[cell->slot.wire].to->memberPath(cell->slot.copy), isDown,
                               cell->isKilled(), isDown && cell->isTrusted()});
        blast.down += static_cast<int>(isDown);
    }
    for (const Tenant tenant : m_directory.tenants()) {
        for (const sharding::CellSlot slot : m_directory.shardOf(tenant)) blast.shards.push_back(shown.placeOf(slot));
        if (m_directory[tenant].serving > 0)
            ++blast.cells[shown.placeOf(m_directory.servingCell(tenant).slot)].failedOver;
        TenantStatus status = m_availability.statusOf(tenant);
        if (status <= TenantStatus::FailedOver && m_directory[tenant].failedAt > m_world.simulator.now() - kFailingFor)
            status = TenantStatus::Failing;
        ++blast.tenants[static_cast<std::size_t>(blast.statuses.emplace_back(status))];
    }
    const std::tuple subject(m_directory.version(), blast.cells.size(), blast.down);
    if (m_stats.first != subject)
        m_stats = {subject,
                   CutOffStats::of(blast.shards, static_cast<int>(blast.cells.size()), blast.shardSize, blast.down)};
    blast.stats = m_stats.second;
    return blast;
}

void Federation::viewTenants(const ShownCells& shown, FederationView& view) const {
    view.tenants.reserve(m_directory.tenantCount());
    for (const Tenant tenant : m_directory.tenants()) {
        const TenantPlace place{shown.placeOf(m_directory.destinationOf(tenant).slot),
                                shown.placeOf(m_availability.finalCellOf(tenant).slot), m_migrator.mustMove(tenant),
                                m_directory[tenant].hasMoved};
        view.tenants.push_back(place);
        ++view.cells[view.shardOf(tenant).front()].homeTenants;
        ++view.cells[place.sentTo].sentTenants;
        if (place.reaches != place.sentTo) ++view.cells[place.reaches].retryingTenants;
    }
    for (const auto& [id, fault] : m_world.globalFaults) {
        if (fault.kind != FaultKind::Poison || fault.amount >= m_directory.tenantCount()) continue;
        PoisonPill pill{Tenant{static_cast<std::uint32_t>(fault.amount)}, {}};
        for (const sharding::CellSlot slot : m_poisonTrails.of(id)) {
            if (shown.has(slot)) pill.trail.push_back(shown.placeOf(slot));
        }
        view.pills.push_back(std::move(pill));
    }
}

FederationView Federation::view() const {
    const ShownCells shown(m_router, m_directory);
    FederationView view;
    view.at = m_world.simulator.now();
    view.blast = blastRadius(shown);
    for (const CellCopy* cell : shown.all()) {
        view.cells.push_back(readCell(*cell));
        view.cells.back().outbox = m_replicator.outboxOf(*cell);
    }
    viewTenants(shown, view);

    view.router = readNode(m_world.component(m_router));
    for (const PlanNode* caller : m_router.callers) {
        if (caller->isPullQueue() && caller->cell == nullptr)
            view.feeds.push_back(readNode(m_world.component(*caller)));
    }
    view.shared = readSharedNodes(m_world, m_router);

    view.sharding = m_router.settings().get(sharding::kSharding);
    if (!m_peers.empty()) view.replication = sharding::replicationOf(m_router.settings());
    view.lag = m_router.settings().get(sharding::kReplicationLag);
    view.population = WorkloadRun::of(m_world).population;
    return view;
}

}  // namespace scalelab::cells
