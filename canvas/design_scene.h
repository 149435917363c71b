#pragma once

#include <QGraphicsScene>
#include <map>

#include <set>
#include "canvas/dot_field.h"
#include "canvas/edits.h"
#include "canvas/wire_item.h"

namespace scalelab {

/// Shows a scenario and its run. It holds nothing that cannot be rebuilt from those two, but for the selection.
class DesignScene final : public QGraphicsScene {
    Q_OBJECT

public:
    explicit DesignScene(QObject* parent = nullptr);
    ~DesignScene() override;

    /// The nodes inside `openCell` are shown as they are in that one copy.
    void showDesign(const Scenario& scenario, const std::optional<MemberPath>& openCell = {});
    const std::optional<MemberPath>& openCell() const { return m_openCell; }
    /// The snapshot must be of a run of the design on show.
    void showRun(const Snapshot& snapshot);
    void clearRun();
    void advanceDots(double wallSeconds);
    const DotField& dots() const { return m_dots; }
    DotField::Geometry dotGeometry() const;
    const std::set<int>& zonesDown() const { return m_zonesDown; }

    const std::vector<NodeItem*>& nodeItems() const { return m_nodes; }
    NodeItem* nodeItem(const NodeId& id) const;
    WireItem* wireItem(const WireId& id) const;
    /// The topmost node, or the selectable wire, under a point.
    QGraphicsItem* itemUnder(QPointF point) const;
    NodeItem* nodeUnder(QPointF point) const;
    NodeItem* cellUnder(QPointF point) const;

    /// Where a node whose corner is at `corner` is, when it is let go with the pointer at `pointer`.
    Place placeFor(const Kind& kind, QPointF corner, QPointF pointer) const;
    /// For a node dropped at `pointer`. In a cell, which may be full, it goes to the right of what it would cover.
    Place placeForNew(const Kind& kind, QPointF pointer) const;
    QRectF contentRect() const;

    Selection selection() const;
    void select(const Selection& selection);
    void selectAll();

    void rerouteWires();
    /// Marks one node, or none, as the target of a drag.
    void hint(const NodeItem* target, NodeItem::Hint hint);

signals:
    /// Unlike `selectionChanged`, not for the passing states while the scene is rebuilt.
    void selected(const scalelab::Selection& selection);

private:
    void syncNodes(const Scenario& scenario);
    void placeNodes();
    void addWires(const Scenario& scenario);
    void announceSelection();

    /// In the scenario's order, which is how snapshots name nodes.
    std::vector<NodeItem*> m_nodes;
    std::map<NodeId, NodeItem*> m_nodesById;
    std::map<WireId, WireItem*> m_wires;
    DotField m_dots;
    std::set<int> m_zonesDown;
    std::optional<MemberPath> m_openCell;
    Selection m_announced;
    bool m_isRebuilding = false;
};

}  // namespace scalelab
