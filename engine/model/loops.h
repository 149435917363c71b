#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

#include "engine/model/plan.h"

namespace scalelab {

// A node that nothing calls, or that calls nothing, is on no loop, and taking it away may leave others so.
inline std::vector<bool> nodesInCycles(const Plan& plan, bool onlyRequests) {
    struct Vertex {
        std::vector<std::size_t> callees;
        std::vector<std::size_t> callers;
        std::size_t calleesLeft = 0;
        std::size_t callersLeft = 0;
    };
    std::vector<Vertex> vertices(plan.scenario().nodes.size());
    for (const PlanNode& node : plan.nodes()) {
        for (const PlanWire& wire : node.wires) {
            if (onlyRequests && !(node.serves(Protocol::Request) && wire.to->serves(Protocol::Request))) continue;
            vertices[node.nodeIndex].callees.push_back(wire.to->nodeIndex);
            ++vertices[node.nodeIndex].calleesLeft;
            vertices[wire.to->nodeIndex].callers.push_back(node.nodeIndex);
            ++vertices[wire.to->nodeIndex].callersLeft;
        }
    }
    std::vector<bool> remains(vertices.size(), true);
    std::vector<std::size_t> pending(vertices.size());
    std::iota(pending.begin(), pending.end(), 0);
    while (!pending.empty()) {
        const std::size_t place = pending.back();
        pending.pop_back();
        const Vertex& vertex = vertices[place];
        if (!remains[place] || (vertex.calleesLeft > 0 && vertex.callersLeft > 0)) continue;
        remains[place] = false;
        for (const std::size_t callee : vertex.callees) {
            if (--vertices[callee].callersLeft == 0) pending.push_back(callee);
        }
        for (const std::size_t caller : vertex.callers) {
            if (--vertices[caller].calleesLeft == 0) pending.push_back(caller);
        }
    }
    return remains;
}

/// By their place in the scenario: the nodes on a loop of calls that wait for each other, or between two such loops.
inline std::vector<bool> nodesInLoops(const Plan& plan) {
    return nodesInCycles(plan, true);
}

/// Whether wires of any sort, through queues and callbacks too, lead from some node back to it.
inline bool wiresFormCycle(const Plan& plan) {
    return std::ranges::count(nodesInCycles(plan, false), true) > 0;
}

}  // namespace scalelab
