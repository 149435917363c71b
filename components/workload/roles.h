#pragma once

#include <array>
#include <optional>
#include <set>
#include <vector>
#include "components/workload/workload.h"
#include "engine/model/plan.h"

namespace scalelab {

/// Visits the `pending` nodes and those that their wires lead to, each once. It follows a node's wires only if `visit`
/// returns true for that node.
void walkWires(std::vector<const PlanNode*> pending, auto visit) {
    for (std::set<std::size_t> seen; !pending.empty();) {
        const PlanNode& node = *pending.back();
        pending.pop_back();
        if (!seen.insert(node.index).second || !visit(node)) continue;
        for (const PlanWire& wire : node.wires) pending.push_back(wire.to);
    }
}

/// Whether it is of a kind that runs the workload's code: an app, a function, a worker or a scheduler.
bool runsHandlers(const PlanNode& node);

/// What an app or a function does with the requests of one route. Wires are given by their place among its own.
struct Role {
    bool isServed = true;
    /// A route's handler runs once along its path, in the first app whose access to data is as good as that of any
    /// behind it. This is the wire along which it is left to another, or nothing if it runs here.
    std::optional<std::size_t> delegate{};
    /// The services that it calls first.
    std::vector<std::size_t> dependencies{};
};

/// By Route.
using Roles = std::array<Role, kCallableRoutes>;
Roles rolesOf(const PlanNode& app);

/// The routes that are served at `node`, or by what it passes requests on to.
ChoiceSet routesAt(const PlanNode& node);

/// A warning for each route that is asked for, and is not among those `served`.
std::vector<Message> reviewRoutes(const LoadEstimate& estimate, const PlanNode& node, ChoiceSet served);

/// Whether a queue or a topic is wired to it.
bool isFedByQueue(const PlanNode& node);

/// Whether `node` runs the handler for the requests of this route that reach it.
bool runsHandlerOf(const PlanNode& node, Route route);

/// Whether an app that has a queue leaves its requests to `app`.
bool hasPublishingCaller(const PlanNode& app);

}  // namespace scalelab
