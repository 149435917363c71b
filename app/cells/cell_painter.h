#pragma once

#include <QCoreApplication>
#include <QRectF>
#include <vector>

#include "app/cells/cell_layout.h"
#include "app/cells/cell_words.h"
#include "engine/runtime/snapshot.h"

class QPainter;

namespace scalelab::app {

QColor colourOfCondition(CellCondition condition);
void paintCellFrame(QPainter& painter, const QRectF& frame, CellCondition condition);

/// Paints cells and the nodes in and around them, but not their tenants.
class CellPainter {
    Q_DECLARE_TR_FUNCTIONS(CellPainter)

public:
    /// `nodes` are a snapshot's, for the replicas.
    CellPainter(QPainter& painter, const cells::FederationView& view, const std::vector<runtime::NodeView>& nodes);

    void paintCell(const CellLayout& layout, std::size_t cell) const;
    /// A `note` follows the node's name where there is room.
    void paintNode(const QRectF& box, const cells::NodeState& node, const QString& note = {}) const;

private:
    struct Tag;

    std::vector<Tag> tagsOf(const CellLayout& layout, std::size_t cell) const;
    void paintHeading(const CellLayout& layout, std::size_t cell) const;
    /// Takes what it needs from one end of `room`, if that is enough.
    void paintTag(QRectF& room, const Tag& tag, int pixels, Qt::Alignment end) const;
    void paintInside(const CellLayout& layout, std::size_t cell) const;
    /// Returns the width that they took, which is none if they do not all fit.
    double paintReplicas(const QRectF& room, const cells::NodeState& node, Qt::Alignment end) const;

    QPainter& m_painter;
    const cells::FederationView& m_view;
    const std::vector<runtime::NodeView>& m_nodes;
    CellWords m_words;
    /// Whether there is a pilot, or has been a release.
    bool m_versionsMatter;
};

}  // namespace scalelab::app
