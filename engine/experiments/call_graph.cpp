#include "engine/experiments/call_graph.h"

#include <algorithm>

#include "engine/model/wire_settings.h"

namespace scalelab::experiments {

CallGraph::CallGraph(const Scenario& scenario) : m_plan(scenario), m_estimate(m_plan) {
    for (const PlanNode* from : m_plan.reachable()) {
        m_reachable.insert(from->node);
        if (from->kind().isSource()) m_sources.insert(from->node);
        if (from->kind().wiring.outflow == Outflow::Callbacks) continue;
        for (const PlanWire& wire : from->wires) {
            m_callees[from->node].insert(wire.to->node);
            m_callers[wire.to->node].insert(from->node);
        }
    }
    for (const auto& [caller, callees] : m_callees) {
        for (const Node* callee : callees) {
            if (passesOn(*caller, *callee)) m_forwardsTo[caller].insert(callee);
        }
    }
}

double CallGraph::loadOn(const Node& node, std::optional<int> cell) const {
    double load = 0;
    const auto add = [&](const PlanNode& copy) {
        if (!cell || std::cmp_equal(copy.copy + 1, *cell)) load += m_estimate.at(copy).load.total();
    };
    for (const PlanNode* copy : m_plan.copiesOf(node)) {
        if (cell && node.kind->isContainer()) {
            for (const PlanWire& entry : copy->wires) add(*entry.to);
        } else {
            add(*copy);
        }
    }
    return load;
}

bool CallGraph::isAwaited(const Node& node) const {
    const auto answers = [](const Node* each) { return each->kind->wiring.serves == Protocol::Request; };
    return reachedFrom(m_sources, m_callees, answers).contains(&node);
}

bool CallGraph::leadsTo(const Node& node, const std::function<bool(const Node*)>& isWanted) const {
    return std::ranges::any_of(reachedFrom({&node}, m_callees), isWanted);
}

CallGraph::Nodes CallGraph::alternativesTo(const Node& node) const {
    const Nodes above = reachedFrom({&node}, m_callers);
    const Nodes below = reachedFrom({&node}, m_callees);
    const std::optional<Protocol> served = node.kind->wiring.serves;
    Nodes alternatives;
    for (const auto& [caller, callees] : m_callees) {
        if (caller == &node || (!above.contains(caller) && !m_sources.contains(caller))) continue;
        for (const Node* callee : callees) {
            const std::optional<Protocol> offered = callee->kind->wiring.serves;
            const bool takesItsCalls =
                offered == served || (served == Protocol::Request && offered == Protocol::Publish);
            if (takesItsCalls && !above.contains(callee) && loadOn(*callee) > 0 &&
                (!below.contains(callee) || offered == served) &&
                (caller->kind->isSource() || caller->kind->usesWireSetting(*callee->kind, kWeight.key)))
                alternatives.insert(callee);
        }
    }
    return alternatives;
}

CallGraph::Nodes CallGraph::substitutesFor(const Node& node,
                                           const std::function<bool(const Node*)>& doesItsWork) const {
    Nodes found;
    for (const Node* alternative : alternativesTo(node)) {
        for (const Node* each : reachedFrom({alternative}, m_forwardsTo)) {
            if (m_forwardsTo.contains(each)) continue;
            if (each->kind->wiring.serves != node.kind->wiring.serves || !reliesOn(*each, doesItsWork))
                found.insert(each);
        }
    }
    return found;
}

double CallGraph::shareOf(const Node& node) const {
    const double own = loadOn(node);
    double all = own;
    for (const Node* alternative : alternativesTo(node)) all += loadOn(*alternative);
    return own > 0 ? own / all : 0;
}

bool CallGraph::passesOn(const Node& caller, const Node& callee) const {
    if (caller.kind->isContainer() || callee.kind->isContainer()) return true;
    const std::optional<Protocol> offered = callee.kind->wiring.serves;
    return std::ranges::count(caller.kind->wiring.weighs, Protocol::Request) > 0 && loadOn(callee) > 0 &&
           (offered == Protocol::Request || offered == Protocol::Publish);
}

bool CallGraph::reliesOn(const Node& node, const std::function<bool(const Node*)>& isWanted) const {
    const Nodes below = reachedFrom({&node}, m_callees);
    Nodes relying;
    const auto relies = [&](const Node* each) { return relying.contains(each); };
    for (std::size_t known = below.size() + 1; std::exchange(known, relying.size()) != relying.size();) {
        for (const Node* each : below) {
            if (m_forwardsTo.contains(each)
                    ? std::ranges::all_of(m_forwardsTo.at(each), relies)
                    : isWanted(each) || (m_callees.contains(each) && std::ranges::any_of(m_callees.at(each), relies)))
                relying.insert(each);
        }
    }
    return relies(&node);
}

CallGraph::Nodes CallGraph::reachedFrom(Nodes found, const Links& links,
                                        const std::function<bool(const Node*)>& enters) {
    for (std::vector<const Node*> left(found.begin(), found.end()); !left.empty();) {
        const auto onwards = links.find(left.back());
        left.pop_back();
        if (onwards == links.end()) continue;
        for (const Node* next : onwards->second) {
            if ((!enters || enters(next)) && found.insert(next).second) left.push_back(next);
        }
    }
    return found;
}

}  // namespace scalelab::experiments
