#include "app/cells/router_wires.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "app/cells/arrows.h"
#include "app/cells/fitted_text.h"
#include "canvas/theme.h"

namespace scalelab::app {

void paintPoisonPill(QPainter& painter, QPointF centre, double size) {
    painter.setPen(QPen(theme::kCard, 1.5));
    painter.setBrush(theme::kDanger);
    painter.drawEllipse(centre, size / 2, size / 2);
    const QPointF corner(size * 0.38, size * 0.38);
    theme::paintIcon(painter, {centre - corner, centre + corner}, "poison", theme::kCard);
}

void RouterWires::paintAll() const {
    const std::vector<QRectF>& frames = m_layout.frames();
    if (!m_layout.isOneRow()) {
        for (std::size_t cell = 0; cell < frames.size() && frames[cell].top() == frames.front().top(); ++cell)
            m_painter.strokePath(m_layout.wireTo(cell), QPen(theme::kOutline, 1.5));
        return;
    }
    // Wires share their first stretch, and there one that carries requests must cover one that does not.
    const auto isUsed = [this](std::size_t cell) {
        return m_view.cells[cell].sentTenants + m_view.cells[cell].retryingTenants > 0;
    };
    for (std::size_t cell = 0; cell < frames.size(); ++cell) {
        if (!isUsed(cell)) paintWire(cell, QPen(theme::kFaint, 1.5, Qt::DashLine));
    }
    for (std::size_t cell = 0; cell < frames.size(); ++cell) {
        if (isUsed(cell)) paintWire(cell, QPen(theme::kAccent, 2.2));
    }
    for (std::size_t cell = 0; cell < frames.size(); ++cell) {
        paintRequests(cell);
        paintLabel(cell);
    }
}

void RouterWires::paintWire(std::size_t cell, const QPen& pen) const {
    QPainterPath path = m_layout.wireTo(cell);
    QPen rounded = pen;
    rounded.setJoinStyle(Qt::RoundJoin);
    if (!m_layout.isOneRow()) return m_painter.strokePath(path, rounded);
    const QPointF tip = path.currentPosition() - QPointF(0, 1);
    path.setElementPositionAt(path.elementCount() - 1, tip.x(), m_layout.branchY() + 2);
    m_painter.strokePath(path, rounded);
    paintStraightArrow(m_painter, {tip.x(), m_layout.branchY() + 2}, tip, pen);
}

void RouterWires::paintRequests(std::size_t cell) const {
    constexpr double kSpacing = 46;
    constexpr double kSpeed = 80;
    if (!m_clock || m_view.cells[cell].calls == 0) return;
    const QPainterPath path = m_layout.wireTo(cell);
    const double first = std::fmod(*m_clock * kSpeed, kSpacing);
    theme::setFill(m_painter, theme::kAccent);
    for (int dot = 0; first + dot * kSpacing < path.length() - 6; ++dot)
        m_painter.drawEllipse(path.pointAtPercent(path.percentAtLength(first + dot * kSpacing)), 3.4, 3.4);
}

void RouterWires::paintLabel(std::size_t cell) const {
    const QRectF& frame = m_layout.frames()[cell];
    const QRectF room(QPointF(m_layout.wireTo(cell).currentPosition().x() + 10, m_layout.branchY() + 3),
                      frame.topRight() - QPointF(0, 2));
    const bool isNews = m_view.blast.cells[cell].isUnnoticed || !m_view.cells[cell].isInRotation;
    const FittedText style{m_view.blast.cells[cell].isUnnoticed ? theme::kWarning : theme::kMuted,
                           frame.width() >= 260 && room.height() >= 18 ? 14 : FittedText::kSmallest,
                           isNews ? QFont::DemiBold : QFont::Normal};
    style.draw(m_painter, room, m_words.trafficTo(cell));
}

void RouterWires::paintPathOf(Tenant tenant) const {
    constexpr std::size_t kMostSpareWires = 3;
    const cells::TenantPlace& place = m_view.tenants[numberOf(tenant)];
    const QColor colour = m_words.isPoisoned(tenant) ? theme::kDanger : theme::kInk;
    const double width = std::clamp(m_layout.frames().front().height() / 16, 1.5, 3.2);
    for (const std::uint32_t cell : m_view.shardOf(tenant)) {
        const bool isTried = cell == place.sentTo || cell == place.reaches;
        const QRectF& frame = m_layout.frames()[cell];
        const double radius = std::min(9.0, frame.height() / 8) + width / 2;
        m_painter.setPen(QPen(theme::kInk, isTried ? width : width * 0.7, isTried ? Qt::SolidLine : Qt::DashLine));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(frame.adjusted(-width / 2, -width / 2, width / 2, width / 2), radius, radius);
        if (!isTried && m_view.shardSize() <= kMostSpareWires + 1)
            paintWire(cell, QPen(theme::kInk, width * 0.6, Qt::DashLine));
    }
    for (const std::uint32_t cell : {place.sentTo, place.reaches}) paintWire(cell, QPen(colour, width));
}

void RouterWires::paintPill(const cells::PoisonPill& pill) const {
    constexpr QSizeF kBadge(44, 22);
    const QRectF& room = m_layout.parts().tenants;
    for (int order = 0; const std::uint32_t cell : pill.trail) {
        if (room.width() < kBadge.width() || room.height() < kBadge.height()) break;
        QRectF badge({}, kBadge);
        badge.moveBottomRight(m_layout.frames()[cell].topLeft() + room.bottomRight());
        m_painter.setPen(QPen(theme::kCard, 1.5));
        m_painter.setBrush(theme::kDanger);
        m_painter.drawRoundedRect(badge, kBadge.height() / 2, kBadge.height() / 2);
        theme::paintIcon(m_painter, {badge.topLeft() + QPointF(5, 3), QSizeF(16, 16)}, "poison", theme::kCard);
        FittedText{theme::kCard, 14, QFont::Bold}.draw(m_painter, badge.adjusted(21, 0, -3, 0),
                                                       {QString::number(++order)}, Qt::AlignHCenter);
    }
    if (!m_clock || pill.trail.empty()) return;
    const QPainterPath path = m_layout.wireTo(m_view.tenants[numberOf(pill.tenant)].sentTo);
    paintPoisonPill(m_painter, path.pointAtPercent(std::fmod(*m_clock, 1.0)), 22);
}

}  // namespace scalelab::app
