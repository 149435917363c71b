#pragma once

#include <QWidget>
#include <memory>
#include <optional>
#include <vector>

#include "app/cells/cell_layout.h"
#include "app/cells/tenant_legend.h"
#include "app/cells/tenant_marks.h"
#include "engine/runtime/snapshot.h"

namespace scalelab::app {

class CellPainter;

/// A router over its cells, with their insides, their replication and their tenants.
class CellPicture final : public QWidget {
    Q_OBJECT

public:
    CellPicture();

    /// While the run `isMoving`, tenants glide to their new places as `animate` is called.
    void showView(std::shared_ptr<const cells::FederationView> view, bool isMoving);
    /// A snapshot's nodes, for the replicas inside the cells.
    void showNodes(std::vector<runtime::NodeView> nodes);
    void animate(double wallSeconds);
    void pick(std::optional<Tenant> tenant);
    /// The one that was picked, or else one that sends poison.
    std::optional<Tenant> litTenant() const;

    // These are in the widget's coordinates, and give cells by their places in the view.
    QPointF centreOfTenant(Tenant tenant) const;
    QRectF frameOf(std::size_t cell) const;
    std::optional<Tenant> tenantAt(QPointF point) const;
    std::optional<std::size_t> cellAt(QPointF point) const;

signals:
    void tenantClicked(std::optional<scalelab::Tenant> tenant);
    void cellChosen(const scalelab::MemberPath& cell);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

    void layOut();
    void layOutTop(const QRectF& row);
    /// Takes the room that it needs from the bottom of `rest`.
    void layOutSentences(QRectF& rest);
    void paintSurroundings(QPainter& painter, const CellPainter& cellPainter) const;
    void paintSentences(QPainter& painter) const;
    void paintTenants(QPainter& painter) const;

    std::shared_ptr<const cells::FederationView> m_view;
    std::vector<runtime::NodeView> m_nodes;
    std::optional<Tenant> m_picked;
    bool m_isMoving = false;
    double m_clock = 0;

    // The geometry is in units of `m_magnification` pixels. A part that has no room is empty.
    double m_magnification = 1;
    QRectF m_router;
    QRectF m_feed;
    QRectF m_news;
    QRectF m_definition;
    QRectF m_story;
    QRectF m_shared;
    QPointF m_legendCorner;
    CellLayout m_layout;
    TenantLegend m_legend;
    TenantMarks m_marks;
};

}  // namespace scalelab::app
