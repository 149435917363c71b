#include <numeric>

#include "components/boxoffice/box_office.h"
#include "components/kinds.h"
#include "components/traffic/proxy.h"

namespace scalelab {
namespace {

class CellRouter final : public Proxy {
public:
    CellRouter(World& world, const PlanNode& node)
        : Proxy(world, node), m_table(BoxOffice::of(world).placement().tableOf(node)) {}

private:
    // A tenant's seats are in one cell only, so there is no other cell to try.
    Target choose(const Request& request) override {
        if (m_table.empty()) return {};
        const CellSlot slot = m_table[request.routingKey];
        const Backend& cell = backends().behind(slot.wire)[slot.copy];
        return cell.isUsable() ? cell.target : Target{};
    }

    const std::vector<CellSlot>& m_table;
};

FlowOutput flow(const FlowInput& in) {
    std::vector<double> weights;
    for (const std::vector<double>& shares : seatShares(in.node, Stadium(in.plan.scenario().domainSettings))) {
        weights.push_back(std::accumulate(shares.begin(), shares.end(), 0.0));
    }
    return {.onWires = splitLoad(in.load, weights)};
}

}  // namespace

Kind cellRouterKind() {
    return {.key = kCellRouterKey,
            .title = SL_TEXT("Cell router"),
            .category = kCellsCategory,
            .summary = SL_TEXT("Sends each tenant to the same cell every time."),
            .shortName = "edge",
            .settings = {kRouting, kCheckInterval, kCheckTimeout, kCheckFall, kCheckRise},
            .wiring = {.serves = Protocol::Request,
                       .calls = {Protocol::Request},
                       .accepts = [](const Kind& callee) { return callee.isContainer(); },
                       .readsKeys = true,
                       .rule = SL_TEXT("a cell router sends requests only to cells")},
            .fitsInCell = false,
            .faults = kRelayFaults,
            .flow = flow,
            .review = reviewProxy,
            .create = createComponent<CellRouter>};
}

}  // namespace scalelab
