#include "components/cells/placement.h"

#include <algorithm>

#include "components/kinds.h"
#include "engine/kernel/random.h"

namespace scalelab {
namespace {

// The load is worked out at every edit. Past this many hashes the cells are so evenly filled that it can be assumed.
constexpr std::size_t kMostHashesForShares = 1'000'000;

bool isRouter(const PlanNode& node) {
    return node.kind().key == kCellRouterKey;
}

std::vector<CellSlot> slotsOf(const PlanNode& router) {
    std::vector<CellSlot> all;
    for (std::size_t wire = 0; wire < router.wires.size(); ++wire) {
        const auto copies = static_cast<std::size_t>(router.wires[wire].to->node->size());
        for (std::size_t copy = 0; copy < copies; ++copy) all.push_back({wire, copy});
    }
    return all;
}

std::vector<CellSlot> routingTable(const PlanNode& router, const Stadium& stadium) {
    const std::vector<CellSlot> all = slotsOf(router);
    if (all.empty()) return {};
    std::vector<RandomKey> names;
    names.reserve(all.size());
    for (const CellSlot& slot : all) names.push_back(RandomKey() / router.wires[slot.wire].to->path / slot.copy);

    const Routing routing = router.settings().get(kRouting);
    std::vector<CellSlot> table;
    table.reserve(stadium.tenants);
    for (std::uint32_t tenant = 0; tenant < stadium.tenants; ++tenant) {
        std::size_t chosen = tenant % all.size();
        if (routing == Routing::Rendezvous) {
            const auto highest =
                std::ranges::max_element(names, {}, [&](RandomKey name) { return (name / tenant).bits(); });
            chosen = static_cast<std::size_t>(highest - names.begin());
        }
        table.push_back(all[chosen]);
    }
    return table;
}

}  // namespace

bool isPartitioned(const PlanNode& cell) {
    return !cell.callers.empty() &&
           std::ranges::all_of(cell.callers, [](const PlanNode* caller) { return isRouter(*caller); });
}

std::vector<std::vector<double>> seatShares(const PlanNode& router, const Stadium& stadium) {
    const std::size_t cells = slotsOf(router).size();
    const bool isEven = cells * stadium.tenants > kMostHashesForShares;
    std::vector<std::vector<double>> shares;
    shares.reserve(router.wires.size());
    for (const PlanWire& wire : router.wires)
        shares.emplace_back(wire.to->node->size(), isEven ? 1 / static_cast<double>(cells) : 0);
    if (isEven) return shares;

    std::uint32_t tenant = 0;
    for (const CellSlot& slot : routingTable(router, stadium)) {
        const Tenant resident{tenant++};
        shares[slot.wire][slot.copy] +=
            static_cast<double>(stadium.endSeat(resident) - stadium.firstSeat(resident)) / stadium.seats;
    }
    return shares;
}

Placement::Placement(const Plan& plan, const Stadium& stadium) {
    for (const PlanNode& node : plan.nodes()) {
        if (isRouter(node)) m_tables.emplace(node.index, routingTable(node, stadium));
        // A cell that nothing calls yet needs no seats either.
        if (node.kind().isContainer() && (isPartitioned(node) || node.callers.empty())) {
            m_residents[node.index].resize(static_cast<std::size_t>(node.node->size()));
        }
    }
    for (std::uint32_t number = 0; number < stadium.tenants; ++number) {
        const Tenant tenant{number};
        m_everyTenant.push_back(tenant);
        for (const auto& [router, table] : m_tables) {
            if (table.empty()) continue;
            const auto cell = m_residents.find(plan.nodes()[router].wires[table[number].wire].to->index);
            if (cell == m_residents.end()) continue;
            std::vector<Tenant>& residents = cell->second[table[number].copy];
            if (residents.empty() || residents.back() != tenant) residents.push_back(tenant);
        }
    }
}

const std::vector<Tenant>& Placement::tenantsOf(const PlanNode& database) const {
    const auto cell = database.cell != nullptr ? m_residents.find(database.cell->index) : m_residents.end();
    return cell != m_residents.end() ? cell->second[database.copy] : m_everyTenant;
}

}  // namespace scalelab
