#include "engine/model/loops.h"

#include <algorithm>
#include <set>
#include <utility>

namespace scalelab {

namespace {

// A wire from a node that nothing calls, or to one that calls nothing, is on no loop.
std::vector<bool> nodesInCycles(const Plan& plan, bool onlyRequests) {
    std::set<std::pair<std::size_t, std::size_t>> wires;
    for (const PlanNode& node : plan.nodes()) {
        for (const PlanWire& wire : node.wires) {
            if (!onlyRequests || (node.serves(Protocol::Request) && wire.to->serves(Protocol::Request)))
                wires.emplace(node.nodeIndex, wire.to->nodeIndex);
        }
    }
    for (;;) {
        std::vector<bool> calls(plan.scenario().nodes.size());
        std::vector<bool> isCalled(calls.size());
        for (const auto& [from, to] : wires) calls[from] = isCalled[to] = true;
        if (std::erase_if(wires, [&](const auto& wire) { return !isCalled[wire.first] || !calls[wire.second]; }) == 0)
            return calls;
    }
}

}  // namespace

std::vector<bool> nodesInLoops(const Plan& plan) {
    return nodesInCycles(plan, true);
}

bool wiresFormCycle(const Plan& plan) {
    return std::ranges::count(nodesInCycles(plan, false), true) > 0;
}

}  // namespace scalelab
