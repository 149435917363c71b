#pragma once

#include <QCoreApplication>
#include <vector>

#include "canvas/document.h"

namespace scalelab {

struct Selection {
    std::vector<NodeId> nodes;
    std::vector<WireId> wires;

    bool isEmpty() const { return nodes.empty() && wires.empty(); }
    bool operator==(const Selection&) const = default;
};

/// Where a node is put: in `cell`, or with no name at the top level.
struct Place {
    std::string cell;
    Position position;
};

/// `name` if it is free in `cell`, and otherwise `name2`, `name3` and so on.
NodeId freeId(const Scenario& scenario, const std::string& cell, const std::string& name);

/// Renames it in wires and the timeline if it changes cell. Its wires may then be ones that are not allowed.
Refusal moveNode(Scenario& scenario, const NodeId& id, const Place& place);

/// Every edit that the window can make.
class Edits {
    Q_DECLARE_TR_FUNCTIONS(Edits)

public:
    static Edit addNode(const NodeId& id, const Kind& kind, Position position);
    /// A node that enters or leaves a cell keeps its wires, and stays where it is if one of them cannot follow.
    static Edit moveNodes(const std::vector<std::pair<NodeId, Place>>& moves);
    static Edit wrap(const std::vector<NodeId>& nodes, const NodeId& cell);
    /// A cell takes its contents with it, and a node its wires.
    static Edit remove(const Selection& selection);
    static Edit addWire(const WireId& wire);
    /// In any order. It is refused if an entry then has no target at its time.
    static Edit changeTimeline(const std::vector<TimelineEntry>& timeline);
    static Edit changeSetting(const ChangeSetting& change);
    static Edit changeWire(const WireId& wire, const SettingSpec& spec, const Value& value);
};

}  // namespace scalelab
