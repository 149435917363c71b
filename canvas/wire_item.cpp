#include "canvas/wire_item.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "canvas/theme.h"
#include "canvas/wire_path.h"
#include "engine/model/layout.h"

namespace scalelab {
namespace {

constexpr double kArrowLength = 12;

constexpr double kPortRadius = 7;
constexpr QSizeF kLabelSize{116, 130};

}  // namespace

WireItem::WireItem(const NodeItem& from, const NodeItem& to, const NodeItem* left, QString label)
    : m_from(from), m_to(to), m_left(left), m_label(std::move(label)) {
    setFlag(ItemIsSelectable, !from.isCell());
    setZValue(-1);
}

void WireItem::reroute(std::span<const QRectF> cards) {
    prepareGeometryChange();
    const QPointF start = m_from.centreOf(m_from.isCell() ? NodeItem::Part::InPort : NodeItem::Part::OutPort);
    const QPointF end = m_to.centreOf(NodeItem::Part::InPort) - QPointF(kPortRadius + kArrowLength, 0);
    if (m_left != nullptr) {
        m_path = wirePath(start, m_left->exit(), cards);
        m_path.connectPath(wirePath(m_left->exit(), end, cards));
        return;
    }
    if (!m_from.isCell()) {
        m_path = wirePath(start, end, cards);
        return;
    }
    // Down the cell's margin, clear of its header.
    const QPointF corner(start.x() + 14, end.y());
    m_path = QPainterPath(start);
    m_path.cubicTo({corner.x(), start.y()}, corner - QPointF(10, 0), end);
}

QRectF WireItem::boundingRect() const {
    return m_path.controlPointRect().adjusted(-kLabelSize.width() / 2, -kLabelSize.height() - 12,
                                              kLabelSize.width() / 2, 12);
}

QPainterPath WireItem::shape() const {
    return QPainterPathStroker(QPen(Qt::black, 18)).createStroke(m_path);
}

void WireItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    const QColor colour = isSelected() ? theme::kAccent : theme::kFaint;
    painter->strokePath(m_path, QPen(colour, isSelected() ? 4.5 : 2.5, m_from.isCell() ? Qt::DotLine : Qt::SolidLine));

    const QPointF base = m_path.currentPosition();
    painter->setPen(Qt::NoPen);
    painter->setBrush(colour);
    painter->drawPolygon(QPolygonF{base + QPointF(0, -7), base + QPointF(kArrowLength, 0), base + QPointF(0, 7)});

    if (m_left != nullptr) painter->drawRoundedRect(QRectF(m_left->exit() - QPointF(5, 11), QSizeF(10, 22)), 3, 3);

    QRectF label({}, kLabelSize);
    label.moveCenter(m_path.pointAtPercent(0.5) - QPointF(0, kLabelSize.height() / 2 + 10));
    painter->setFont(theme::font(15, QFont::Medium));
    painter->setPen(theme::kMuted);
    painter->drawText(label, Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, m_label);
}

}  // namespace scalelab
