#pragma once

#include <span>
#include <vector>

#include "engine/model/scenario.h"

namespace scalelab {

struct PlanNode;

struct PlanWire {
    const PlanNode* to;
    const Settings* settings;
};

/// A node as it runs. A node inside a cell has one of these for each copy of the cell.
struct PlanNode {
    /// Its place in Plan::nodes().
    std::size_t index = 0;
    /// The place of `node` in the scenario.
    std::size_t nodeIndex = 0;
    const Node* node = nullptr;
    /// The cell that it is in, and which copy of it, from 0.
    const PlanNode* cell = nullptr;
    std::size_t copy = 0;
    /// `api`, or `shop#3/api`.
    std::string path{};
    /// A cell has one wire for each copy, from its gateway to that copy's entry.
    std::vector<PlanWire> wires{};
    std::vector<const PlanNode*> callers{};

    const Kind& kind() const { return *node->kind; }
    const Settings& settings() const { return node->settings; }
    bool serves(Protocol protocol) const { return kind().wiring.serves == protocol; }
    /// Whether it is wired to a node that serves `protocol`.
    bool calls(Protocol protocol) const;
    /// The path of the member with this index.
    MemberPath memberPath(std::size_t member) const;
};

/// A valid scenario with its cells expanded. It refers to the scenario, whose settings may change under it.
class Plan {
public:
    explicit Plan(const Scenario& scenario);
    Plan(const Scenario&&) = delete;
    Plan(const Plan&) = delete;
    Plan& operator=(const Plan&) = delete;

    const Scenario& scenario() const { return m_scenario; }
    const std::vector<PlanNode>& nodes() const { return m_nodes; }

    /// What runs for one of the scenario's nodes: itself, or its copy in each cell.
    std::span<const PlanNode> copiesOf(const Node& node) const;

    /// The nodes that work can reach, callers before those they call. A callback, or a wire that closes a loop, may
    /// point backwards.
    const std::vector<const PlanNode*>& reachable() const { return m_reachable; }

private:
    void addNodes();
    void addWires();
    void connect(const PlanNode& from, const PlanNode& to, const Settings& settings);
    void sortReachable();

    const Scenario& m_scenario;
    std::vector<PlanNode> m_nodes;
    std::vector<std::size_t> m_firstCopies;
    std::vector<const PlanNode*> m_reachable;
};

}  // namespace scalelab
