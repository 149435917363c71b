#include <algorithm>
#include <deque>

#include "components/cells/placement.h"
#include "components/kinds.h"
#include "components/relay.h"
#include "engine/model/flow.h"
#include "engine/network/choosers.h"

namespace scalelab {
namespace {

constexpr Setting<int> kCount{.key = "count",
                              .label = SL_TEXT("Cells"),
                              .help = SL_TEXT("Copies of what is inside, each with its own replicas, data and queues."),
                              .initial = 1,
                              .min = 1,
                              .max = 1'000};

constexpr Setting<std::string_view> kEntry{.key = "entry",
                                           .label = SL_TEXT("Entry"),
                                           .help = SL_TEXT("The node that the cell's gateway hands requests to."),
                                           .type = ValueType::InnerNode};

class Gateway final : public Relay {
public:
    Gateway(Component& cell, std::size_t copy, Chooser& toEntry) : Relay(cell, copy, toEntry) {}

    /// A gateway that is up in front of an entry that is not would only turn requests away.
    Health health() const override {
        if (Member::health() != Health::Passes) return Member::health();
        Health best = Health::Refuses;
        if (component().links().empty()) return best;
        for (const Member* entry : component().links()[index()].to->listed()) best = std::max(best, entry->health());
        return best;
    }
};

class Cell final : public Component {
public:
    using Component::Component;

private:
    std::unique_ptr<Member> makeMember(std::size_t copy) override {
        DirectChooser& toEntry = links().empty() ? m_toEntries.emplace_back() : m_toEntries.emplace_back(links()[copy]);
        return std::make_unique<Gateway>(*this, copy, toEntry);
    }

    std::deque<DirectChooser> m_toEntries;
};

FlowOutput flow(const FlowInput& in) {
    std::vector<double> shares(in.node.wires.size(), 1);
    if (!shares.empty() && in.node.callers.size() == 1 && isPartitioned(in.node)) {
        const PlanNode& router = *in.node.callers.front();
        const auto wire = std::ranges::find(router.wires, &in.node, &PlanWire::to) - router.wires.begin();
        shares = seatShares(router, Stadium(in.plan.scenario().domainSettings))[static_cast<std::size_t>(wire)];
    }
    return {.onWires = splitLoad(in.load, shares)};
}

std::vector<Message> review(const Flow&, const PlanNode& cell) {
    if (!cell.wires.empty()) return {};
    return {SL_TEXT("nothing inside it takes requests, so they all fail")};
}

}  // namespace

Kind cellKind() {
    return {.key = "cell",
            .title = SL_TEXT("Cell"),
            .category = kCellsCategory,
            .summary = SL_TEXT("Self-contained copies of a stack. Each serves its own tenants, and fails alone."),
            .shortName = "shop",
            .settings = {kCount, kEntry},
            .presets = Settings().set(kCount, 3),
            .size = &kCount,
            .entry = &kEntry,
            .wiring = {.serves = Protocol::Request,
                       .readsKeys = true,
                       .rule = SL_TEXT("a cell makes no calls itself; wire from a node inside it")},
            .fitsInCell = false,
            .faults = kWorkFaults,
            .flow = flow,
            .review = review,
            .create = createComponent<Cell>};
}

}  // namespace scalelab
