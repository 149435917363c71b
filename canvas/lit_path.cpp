#include "canvas/lit_path.h"

#include <QPainter>
#include <algorithm>

#include "canvas/design_scene.h"
#include "canvas/theme.h"

namespace scalelab::canvas {
namespace {

QColor colourOf(LitHop::Tone tone) {
    if (tone == LitHop::Tone::Normal) return theme::kAccent;
    return tone == LitHop::Tone::Warning ? theme::kWarning : theme::kDanger;
}

/// A call to a node inside a cell goes to the cell first, and from there to its entry.
QPainterPath courseOfCall(const DesignScene& scene, const NodeId& caller, const NodeId& callee) {
    if (const WireItem* wire = scene.wireItem({caller, callee})) return wire->path();
    const WireItem* toCell = callee.isInner() ? scene.wireItem({caller, callee.enclosingCell()}) : nullptr;
    if (toCell == nullptr) return {};
    QPainterPath course = toCell->path();
    if (const WireItem* toEntry = scene.wireItem({callee.enclosingCell(), callee})) course.connectPath(toEntry->path());
    return course;
}

std::optional<QRectF> frameOfCopy(const DesignScene& scene, const MemberPath& end) {
    const NodeItem* cell = scene.nodeItem(end.node.isInner() ? end.node.enclosingCell() : end.node);
    const std::optional<int> number = end.node.isInner() ? end.cellNumber : end.number;
    if (cell == nullptr || !cell->isCell() || !number) return std::nullopt;
    const std::vector<QRectF> frames = cell->framesOfMembers({cell->id(), std::nullopt, number});
    return frames.empty() ? std::nullopt : std::optional(frames.front());
}

QPainterPath courseOf(const DesignScene& scene, const LitHop& hop, double pixel) {
    const std::optional<QRectF> fromCopy = frameOfCopy(scene, hop.from);
    const std::optional<QRectF> toCopy = frameOfCopy(scene, hop.to);
    if (fromCopy && toCopy && fromCopy != toCopy) {
        // No wire joins two copies of a cell.
        const QPointF dip(0, 22 * pixel);
        const QPointF start(fromCopy->center().x(), fromCopy->bottom());
        const QPointF end(toCopy->center().x(), toCopy->bottom() + 10 * pixel);
        QPainterPath arc(start);
        arc.cubicTo(start + dip, end + dip / 2, end);
        return arc;
    }
    const QPainterPath call = courseOfCall(scene, hop.from.node, hop.to.node);
    return call.isEmpty() ? courseOfCall(scene, hop.to.node, hop.from.node).toReversed() : call;
}

void paintLitArrow(QPainter& painter, const QPainterPath& course, const QColor& colour, double pixel) {
    if (course.isEmpty()) return;
    painter.strokePath(course, QPen(theme::translucent(colour, 0.22), 11 * pixel, Qt::SolidLine, Qt::FlatCap));
    painter.strokePath(course, QPen(colour, 4 * pixel, Qt::SolidLine, Qt::FlatCap));
    painter.save();
    painter.translate(course.currentPosition());
    painter.rotate(-course.angleAtPercent(0.99));
    painter.scale(pixel, pixel);
    theme::setFill(painter, colour);
    painter.drawPolygon(QPolygonF{{-6, -8}, {7, 0}, {-6, 8}});
    painter.restore();
}

void paintLitEnd(QPainter& painter, const DesignScene& scene, const MemberPath& end, const QColor& colour,
                 double pixel) {
    const NodeItem* item = scene.nodeItem(end.node);
    if (item == nullptr) return;
    std::vector<QRectF> members = end.number ? item->framesOfMembers(end) : std::vector<QRectF>();
    if (const std::optional<QRectF> copy = end.node.isInner() ? frameOfCopy(scene, end) : std::nullopt)
        members.push_back(*copy);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(colour, 3 * pixel));
    painter.drawRoundedRect(item->frame(), 12, 12);
    const double gap = 2 * pixel;
    for (const QRectF& member : members)
        painter.drawRoundedRect(member.adjusted(-gap, -gap, gap, gap), 2 * gap, 2 * gap);
}

}  // namespace

void paintLitPath(QPainter& painter, const DesignScene& scene, const LitPath& path, double zoom) {
    const double pixel = 1 / std::min(zoom, 1.0);
    for (const LitHop& hop : path) {
        paintLitArrow(painter, courseOf(scene, hop, pixel), colourOf(hop.tone), pixel);
        for (const MemberPath* end : {&hop.from, &hop.to}) paintLitEnd(painter, scene, *end, colourOf(hop.tone), pixel);
    }
}

}  // namespace scalelab::canvas
