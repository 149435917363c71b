#include "canvas/annotation_item.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "canvas/display.h"
#include "canvas/text_block.h"
#include "canvas/theme.h"

namespace scalelab::canvas {

QRectF toRect(const Area& area) {
    return {area.corner.x, area.corner.y, area.size.width, area.size.height};
}

Area toArea(const QRectF& rect) {
    return {{std::round(rect.x()), std::round(rect.y())}, {std::round(rect.width()), std::round(rect.height())}};
}

AnnotationItem::AnnotationItem(Annotation annotation, std::size_t place)
    : m_annotation(std::move(annotation)), m_place(place), m_size(toRect(m_annotation.area).size()) {
    setFlag(ItemIsSelectable);
    setZValue(isFrame() ? -3 : 1);
    setPos(toRect(m_annotation.area).topLeft());
}

QRectF AnnotationItem::textArea() const {
    return {pos(), QSizeF(m_size.width(), isFrame() ? kTitleHeight * m_stretch : m_size.height())};
}

void AnnotationItem::setSize(QSizeF size) {
    prepareGeometryChange();
    m_size = size;
}

void AnnotationItem::setZoom(Zoom zoom) {
    m_zoom = zoom;
    update();
}

void AnnotationItem::setStretch(double stretch) {
    m_stretch = stretch;
    const QRectF area = QTransform::fromScale(1, stretch).mapRect(toRect(m_annotation.area));
    setPos(area.topLeft());
    setSize(area.size());
}

QPainterPath AnnotationItem::shape() const {
    QPainterPath path;
    path.addRect(boundingRect());
    if (!isFrame()) return path;
    QPainterPath inside;
    inside.addRect(QRectF({}, m_size).adjusted(8, kTitleHeight, -8, -8));
    QPainterPath corner;
    corner.addRect(grip());
    return path.subtracted(inside.subtracted(corner));
}

void AnnotationItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    using namespace theme;
    const QRectF whole({}, m_size);
    const QPen border = isFrame() ? QPen(kFaint, 2, Qt::DashLine) : QPen(kWarningMid, 1.5);
    painter->setPen(isSelected() ? QPen(kAccent, 3) : border);
    painter->setBrush(isFrame() ? translucent(kLine, 0.3) : kWarningSoft);
    painter->drawRoundedRect(whole, 10, 10);
    if (isSelected()) {
        for (const double reach : {10.0, 18.0})
            painter->drawLine(whole.bottomRight() - QPointF(reach + 3, 5), whole.bottomRight() - QPointF(5, reach + 3));
    }

    constexpr int kMostLinesOfANote = 1'000;
    const double scale = m_zoom.layoutScale();
    const QRectF area = textArea().translated(-pos()).adjusted(14, 0, -14, 0);
    const double margin = isFrame() ? 0 : 8 * scale;
    const QRectF room = QRectF(area.topLeft() * scale, area.size() * scale).adjusted(0, margin, 0, -margin);
    const TextStyle style{std::max(kSmallestText, static_cast<int>((isFrame() ? 22 : 20) * scale)),
                          m_zoom.smallestFont(), isFrame() ? QFont::Bold : QFont::Normal};
    const std::optional<TextBlock> text =
        fitText(displayProse(m_annotation.text), room.size(), style, kMostLinesOfANote);
    if (!text) return;
    const QPointF corner = room.topLeft() + QPointF(0, isFrame() ? (room.height() - text->rect.height()) / 2 : 0);
    painter->save();
    painter->scale(1 / scale, 1 / scale);
    TextPainter(m_zoom, pos(), m_obstacles).paint(*painter, text->at(corner), isFrame() ? kMuted : kInk);
    painter->restore();
}

}  // namespace scalelab::canvas
