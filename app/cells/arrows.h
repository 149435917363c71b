#pragma once

#include <QPainter>
#include <QPen>

namespace scalelab::app {

/// Its head is as large as suits the pen, and its tip is at `to`.
inline void paintStraightArrow(QPainter& painter, QPointF from, QPointF to, QPen pen) {
    const double length = 3.5 + 2 * pen.widthF();
    const QPointF along = (to - from) / QLineF(from, to).length() * length;
    const QPointF across = QPointF(along.y(), -along.x()) * 0.6;
    pen.setCapStyle(Qt::FlatCap);
    painter.setPen(pen);
    painter.drawLine(from, to - along * 0.9);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(QPolygonF{to, to - along + across, to - along - across});
}

}  // namespace scalelab::app
