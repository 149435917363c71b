#include "engine/model/plan.h"

#include <algorithm>
#include <map>

namespace scalelab {

bool PlanNode::calls(Protocol protocol) const {
    return std::ranges::any_of(wires, [&](const PlanWire& wire) { return wire.to->serves(protocol); });
}

MemberPath PlanNode::memberPath(std::size_t member) const {
    MemberPath result{node->id};
    if (cell != nullptr) result.cellNumber = static_cast<int>(copy + 1);
    if (kind().size != nullptr) result.number = static_cast<int>(member + 1);
    return result;
}

Plan::Plan(const Scenario& scenario) : m_scenario(scenario) {
    addNodes();
    addWires();
    sortReachable();
}

std::span<const PlanNode> Plan::copiesOf(const Node& node) const {
    const auto index = static_cast<std::size_t>(&node - m_scenario.nodes.data());
    return std::span(m_nodes).subspan(m_firstCopies[index], m_firstCopies[index + 1] - m_firstCopies[index]);
}

void Plan::addNodes() {
    std::vector<const Node*> cells;
    for (const Node& node : m_scenario.nodes) {
        const Node* cell = node.id.isInner() ? m_scenario.findNode(node.id.enclosingCell()) : nullptr;
        m_firstCopies.push_back(m_nodes.size());
        for (int copy = 0; copy < (cell != nullptr ? cell->size() : 1); ++copy) {
            m_nodes.push_back(
                {.index = m_nodes.size(),
                 .nodeIndex = cells.size(),
                 .node = &node,
                 .copy = static_cast<std::size_t>(copy),
                 .path = MemberPath{node.id, cell != nullptr ? std::optional(copy + 1) : std::nullopt}.text()});
        }
        cells.push_back(cell);
    }
    m_firstCopies.push_back(m_nodes.size());
    for (PlanNode& node : m_nodes) {
        if (const Node* cell = cells[node.nodeIndex]) node.cell = &copiesOf(*cell).front();
    }
}

void Plan::addWires() {
    static const Settings kBareWire;
    std::map<NodeId, std::span<const PlanNode>> copies;
    for (const Node& node : m_scenario.nodes) copies[node.id] = copiesOf(node);

    for (const Wire& wire : m_scenario.wires) {
        const std::span<const PlanNode> targets = copies[wire.id.to];
        for (const PlanNode& from : copies[wire.id.from]) {
            connect(from, targets[wire.id.to.isInner() ? from.copy : 0], wire.settings);
        }
    }
    for (const PlanNode& cell : m_nodes) {
        if (!cell.kind().isContainer()) continue;
        const NodeId entry{cell.node->id.name, std::string(cell.settings().get(*cell.kind().entry))};
        for (const PlanNode& inside : copies[entry]) connect(cell, inside, kBareWire);
    }
}

void Plan::connect(const PlanNode& from, const PlanNode& to, const Settings& settings) {
    m_nodes[from.index].wires.push_back({&to, &settings});
    m_nodes[to.index].callers.push_back(&from);
}

// Reverse post-order of a depth-first walk from where work starts. The stack is explicit because chains can be long.
void Plan::sortReachable() {
    std::vector<bool> seen(m_nodes.size());
    std::vector<const PlanNode*> roots;
    for (const PlanNode& node : m_nodes) {
        if (!node.kind().wiring.serves) roots.push_back(&node);
    }
    std::vector<std::pair<const PlanNode*, std::size_t>> stack;
    const auto enter = [&](const PlanNode* node) {
        if (!seen[node->index]) stack.emplace_back(node, 0);
        seen[node->index] = true;
    };
    while (!stack.empty() || !roots.empty()) {
        if (stack.empty()) {
            enter(roots.back());
            roots.pop_back();
        } else if (auto& [node, nextWire] = stack.back(); nextWire == node->wires.size()) {
            m_reachable.push_back(node);
            stack.pop_back();
        } else if (node->kind().wiring.outflow == Outflow::Callbacks) {
            roots.push_back(node->wires[nextWire++].to);
        } else {
            enter(node->wires[nextWire++].to);
        }
    }
    std::ranges::reverse(m_reachable);
}

}  // namespace scalelab
