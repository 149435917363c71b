#pragma once

#include <QPainterPath>
#include <QRectF>
#include <vector>

#include "components/cells/federation_view.h"

namespace scalelab::app {

/// How much a picture of cells is magnified, so that it fills a large widget as it fills a stage.
double magnificationOfCells(QSize widget);

/// Where things go in a cell, from its top left corner. A part that has no room is empty.
struct CellParts {
    QRectF title;
    /// For the tags that have no room beside the title.
    QRectF tags;
    std::vector<QRectF> inside;
    QRectF outbox;
    QRectF tenants;
};

/// Cells of one size, in one row if they are few, and otherwise in a grid. The smaller they are, the fewer parts they
/// have.
class CellLayout {
public:
    CellLayout() = default;
    /// `room` begins just under the router, which is above its middle.
    CellLayout(const cells::FederationView& view, const QRectF& room);
    /// Cells that hold only their numbers and their tenants, and that go in groups of `group`.
    CellLayout(std::size_t count, std::size_t group, const QRectF& room);

    const std::vector<QRectF>& frames() const { return m_frames; }
    const CellParts& parts() const { return m_parts; }
    std::vector<QRectF> tenantRooms() const;
    /// Each cell then has a wire of its own from the router.
    bool isOneRow() const { return m_isOneRow; }
    /// Whether each pair of cells has room between them for its replication.
    bool isPaired() const { return m_isPaired; }
    /// The height at which the router's wire branches.
    double branchY() const { return m_branchY; }
    QPainterPath wireTo(std::size_t cell) const;

private:
    bool layOutRow(const cells::FederationView& view, const QRectF& room, bool isPaired);
    void layOutGrid(std::size_t count, std::size_t group, const QRectF& room);

    std::vector<QRectF> m_frames;
    CellParts m_parts;
    bool m_isOneRow = false;
    bool m_isPaired = false;
    QPointF m_routerPort;
    double m_branchY = 0;
    double m_gutter = 0;
};

}  // namespace scalelab::app
