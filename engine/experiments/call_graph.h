#pragma once

#include <functional>
#include <map>
#include <set>

#include "engine/model/load_estimate.h"

namespace scalelab::experiments {

/// Who calls whom in a design, and how often by its configured rates. The copies of a cell count as one.
class CallGraph {
public:
    /// In the order of the design, whose nodes are one array.
    using Nodes = std::set<const Node*>;

    explicit CallGraph(const Scenario& scenario);
    bool isReachable(const Node& node) const { return m_reachable.contains(&node); }

    /// With `cell`, of that copy alone.
    double loadOn(const Node& node, std::optional<int> cell = std::nullopt) const;
    /// Whether a source waits for its answers.
    bool isAwaited(const Node& node) const;
    bool leadsTo(const Node& node, const std::function<bool(const Node*)>& isWanted) const;
    /// The nodes that are given work in place of `node`, by a caller that chooses among its wires.
    Nodes alternativesTo(const Node& node) const;
    /// Those that answer in place of `node`, past any balancers, with no call to a node that `doesItsWork`.
    Nodes substitutesFor(const Node& node, const std::function<bool(const Node*)>& doesItsWork) const;
    double shareOf(const Node& node) const;

private:
    using Links = std::map<const Node*, Nodes>;

    bool passesOn(const Node& caller, const Node& callee) const;
    /// Whether every request that it answers is the work of a node that `isWanted`, be it itself or one further down.
    bool reliesOn(const Node& node, const std::function<bool(const Node*)>& isWanted) const;
    /// `found`, and all that `links` lead to from them by way of nodes that it `enters`.
    static Nodes reachedFrom(Nodes found, const Links& links, const std::function<bool(const Node*)>& enters = {});

    Plan m_plan;
    LoadEstimate m_estimate;
    Nodes m_reachable;
    Nodes m_sources;
    Links m_callees;
    Links m_callers;
    /// From each node that answers no request itself, such as a balancer, to those that it shares them among.
    Links m_forwardsTo;
};

}  // namespace scalelab::experiments
