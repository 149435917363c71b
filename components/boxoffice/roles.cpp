#include "components/boxoffice/roles.h"

#include <algorithm>
#include <set>

namespace scalelab {
namespace {

enum class Equipment : std::uint8_t { None, Queue, Database };

bool canSell(const PlanNode& node) {
    const std::vector<Protocol>& speaks = node.kind().wiring.calls;
    return node.serves(Protocol::Request) && std::ranges::find(speaks, Protocol::Statement) != speaks.end();
}

Equipment equipmentOf(const PlanNode& node) {
    if (!canSell(node)) return Equipment::None;
    if (node.calls(Protocol::Statement)) return Equipment::Database;
    return node.calls(Protocol::Publish) ? Equipment::Queue : Equipment::None;
}

Equipment bestFrom(const PlanNode& first, std::set<std::size_t>& seen) {
    Equipment best = Equipment::None;
    for (std::vector<const PlanNode*> pending{&first}; !pending.empty() && best != Equipment::Database;) {
        const PlanNode& node = *pending.back();
        pending.pop_back();
        if (!node.serves(Protocol::Request) || !seen.insert(node.index).second) continue;
        best = std::max(best, equipmentOf(node));
        for (const PlanWire& wire : node.wires) pending.push_back(wire.to);
    }
    return best;
}

}  // namespace

std::optional<std::size_t> delegationWire(const PlanNode& app) {
    std::optional<std::size_t> chosen;
    Equipment best = equipmentOf(app);
    std::set<std::size_t> seen{app.index};
    for (std::size_t wire = 0; wire < app.wires.size() && best != Equipment::Database; ++wire) {
        const Equipment behind = bestFrom(*app.wires[wire].to, seen);
        if (behind <= best) continue;
        best = behind;
        chosen = wire;
    }
    return chosen;
}

bool hasPublishingCaller(const PlanNode& app) {
    std::set<std::size_t> seen{app.index};
    for (std::vector<const PlanNode*> pending = app.callers; !pending.empty();) {
        const PlanNode& node = *pending.back();
        pending.pop_back();
        if (!node.serves(Protocol::Request) || !seen.insert(node.index).second) continue;
        if (equipmentOf(node) == Equipment::Queue) return true;
        pending.insert(pending.end(), node.callers.begin(), node.callers.end());
    }
    return false;
}

bool issuesTickets(const Plan& plan, const PlanNode& worker) {
    const auto writesTickets = [&](const Node& node) {
        const PlanNode& other = *plan.copiesOf(node).front();
        return other.serves(Protocol::Delivery) && other.calls(Protocol::Statement);
    };
    if (worker.calls(Protocol::Statement)) return true;
    return !worker.calls(Protocol::Publish) && std::ranges::none_of(plan.scenario().nodes, writesTickets);
}

bool sellsSeats(const PlanNode& node) {
    return canSell(node) && !delegationWire(node);
}

}  // namespace scalelab
