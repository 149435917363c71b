#pragma once

#include <QWidget>
#include <memory>
#include <optional>

#include "components/cells/blast_radius.h"
#include "engine/model/action.h"

namespace scalelab::app {

/// A tile for each cell, with a mark for each tenant whose first cell it is.
class TenantMap final : public QWidget {
    Q_OBJECT

public:
    TenantMap();

    /// `names` has one for each cell, which may be empty.
    void showBlast(std::shared_ptr<const cells::BlastRadius> blast, QStringList names);

    /// Tenants are given by their numbers, and cells by their places in the blast radius.
    QPointF centreOfTenant(std::uint32_t tenant) const;
    QRectF tile(std::size_t cell) const;

signals:
    void actionRequested(const scalelab::Action& action);
    void cellChosen(const scalelab::MemberPath& cell);

private:
    static constexpr double kSmallestPitch = 3;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { layOut(); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool event(QEvent* event) override;

    void layOut();
    QRectF body(std::size_t cell) const;
    QRectF mark(std::size_t cell, std::size_t place) const;
    bool hasMarks() const { return m_pitch >= kSmallestPitch; }
    std::span<const std::uint32_t> shardOf(std::uint32_t tenant) const;
    std::optional<std::size_t> cellAt(QPointF point) const;
    std::optional<std::uint32_t> tenantAt(QPointF point) const;
    QString toolTipAt(QPointF point) const;
    void paintTile(QPainter& painter, std::size_t cell) const;
    void paintBands(QPainter& painter, std::size_t cell) const;
    void paintLegend(QPainter& painter) const;

    std::shared_ptr<const cells::BlastRadius> m_blast;
    QStringList m_names;
    /// By cell.
    std::vector<std::vector<std::uint32_t>> m_tenants;
    std::size_t m_columns = 1;
    QSizeF m_tileSize;
    double m_pitch = 0;
    /// The cells of its shard are outlined.
    std::optional<std::uint32_t> m_pointedAt;
};

}  // namespace scalelab::app
