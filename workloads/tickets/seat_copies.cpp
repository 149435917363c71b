#include <algorithm>
#include <cmath>
#include <map>

#include "components/protocols.h"
#include "components/sharding/router_settings.h"
#include "components/sharding/topology.h"
#include "engine/model/quantities.h"
#include "engine/text/lists.h"
#include "workloads/tickets/sale_design.h"
#include "workloads/tickets/stadium.h"

namespace scalelab::tickets {
namespace {

constexpr double kMostSeatRows = 30'000'000;

bool storesSeats(const Kind& kind) {
    return kind.wiring.serves == Protocol::Statement || kind.wiring.serves == kReplicationProtocol;
}

/// No fewer than the servers that store seats. It needs no plan, which is slow to make of many cells.
double mostServers(const Scenario& scenario) {
    double servers = 0;
    for (const Node& node : scenario.nodes) {
        if (!storesSeats(*node.kind)) continue;
        int size = node.size();
        for (const auto& [number, own] : node.overrides)
            size = std::max(size, node.kind->largestSizeWith(node.settingsIn(number)));
        servers += size * (node.id.isInner() ? scenario.findNode(node.id.enclosingCell())->size() : 1);
    }
    return servers;
}

/// The mean share of the seats that a database in one copy of `cell` starts with, as Federations::firstTenantsOf deals
/// them.
double shareOfSeatsIn(const PlanNode& cell) {
    const PlanNode* router = sharding::shardingRouterOf(cell);
    if (router == nullptr) return cell.callers.empty() ? 0 : 1;
    const double cells = sumOf(router->wires, [](const PlanWire& wire) { return wire.to->size(); });
    return std::min(1.0, router->settings().get(sharding::kShardSize) / cells);
}

double copiesOfSeats(const Plan& plan) {
    std::map<const PlanNode*, double> shares{{nullptr, 1}};
    double copies = 0;
    for (const PlanNode& node : plan.nodes()) {
        const bool isFollower = node.serves(kReplicationProtocol);
        if (!storesSeats(node.kind()) || (isFollower && node.callers.empty())) continue;
        const PlanNode* cell = isFollower ? node.callers.front()->cell : node.cell;
        if (!shares.contains(cell)) shares[cell] = shareOfSeatsIn(*cell);
        copies += node.size() * shares[cell];
    }
    return copies;
}

}  // namespace

Refusal refuseSeatCopies(const Scenario& scenario) {
    const double seats = scenario.domainSettings.get(kSeats);
    if (seats * mostServers(scenario) <= kMostSeatRows) return std::nullopt;
    const double copies = copiesOfSeats(Plan(scenario));
    const double rows = std::round(seats * copies);
    if (rows <= kMostSeatRows) return std::nullopt;
    return Message(SL_TEXT("{copies} copies of {seats} seats are {rows} rows, over the limit of {limit}; lower "
                           "sale.seats, or keep fewer copies: each database, standby and read replica has one, in each "
                           "cell of a shard, or in every cell if no cell router divides them"))
        .with("copies", formatRounded(copies))
        .with("seats", formatRounded(seats))
        .with("rows", formatRounded(rows))
        .with("limit", formatRounded(kMostSeatRows));
}

}  // namespace scalelab::tickets
