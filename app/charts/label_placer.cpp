#include "app/charts/label_placer.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "canvas/theme.h"

namespace scalelab::app {
namespace {

/// Points along a line, from its end back to its start.
QPolygonF pointsAlong(const QPolygonF& line) {
    constexpr double kApart = 16;
    QPolygonF points;
    for (qsizetype i = line.size() - 1; i > 0; --i) {
        const QLineF segment(line[i], line[i - 1]);
        const int parts = 1 + static_cast<int>(segment.length() / kApart);
        for (int part = 0; part < parts; ++part) points << segment.pointAt(static_cast<double>(part) / parts);
    }
    return points << line.front();
}

}  // namespace

QColor textColourFor(const QColor& line) {
    if (line == theme::kAccentMid) return theme::kAccent;
    if (line == theme::kWarningMid) return theme::kWarning;
    return line == theme::kOutline || line == theme::kFaint ? theme::kMuted : line;
}

void LabelPlacer::reserveAround(QPointF centre, double radius) {
    reserve({centre - QPointF(radius, radius), 2 * QSizeF(radius, radius)});
}

QSizeF LabelPlacer::sizeOf(const QString& text, double widest) const {
    return m_painter.boundingRect(QRectF(0, 0, widest, 0), Qt::TextWordWrap, text).size() + QSizeF(4, 0);
}

bool LabelPlacer::crossesLine(const QRectF& box) const {
    const auto crosses = [&](QPointF from, QPointF to) {
        const auto meets = [&](const QLineF& diagonal) {
            return diagonal.intersects({from, to}) == QLineF::BoundedIntersection;
        };
        return box.contains(from) || box.contains(to) || meets({box.topLeft(), box.bottomRight()}) ||
               meets({box.topRight(), box.bottomLeft()});
    };
    return std::ranges::any_of(
        m_lines, [&](const QPolygonF& line) { return std::ranges::adjacent_find(line, crosses) != line.end(); });
}

std::optional<QRectF> LabelPlacer::place(QSizeF size, const QPolygonF& anchors, Need need, double gap) {
    constexpr std::array<QPointF, 8> kDirections{
        {{0, -1}, {1, -1}, {1, 0}, {0, 1}, {-1, 1}, {-1, -1}, {1, 1}, {-1, 0}}};
    std::optional<QRectF> overLine;
    for (const QPointF& anchor : anchors) {
        for (const QPointF& direction : kDirections) {
            QRectF box({}, size);
            box.moveCenter(anchor + QPointF(direction.x() * (size.width() / 2 + (direction.y() == 0 ? gap : 2)),
                                            direction.y() * (size.height() / 2 + gap)));
            if (direction.x() == 0)
                box.moveLeft(std::max(m_bounds.left(), std::min(box.left(), m_bounds.right() - size.width() - 1)));
            const auto overlaps = [&](const QRectF& other) { return other.intersects(box); };
            if (!m_bounds.contains(box) || std::ranges::any_of(m_taken, overlaps)) continue;
            if (!crossesLine(box)) return m_taken.emplace_back(box);
            if (!overLine) overLine = box;
        }
    }
    if (need == Need::Optional || !overLine) return std::nullopt;
    return m_taken.emplace_back(*overLine);
}

void LabelPlacer::paint(const QRectF& box, const QString& text, const QColor& colour, double indent) {
    if (crossesLine(box)) m_painter.fillRect(box, theme::translucent(theme::kCard, 0.8));
    m_painter.setPen(colour);
    m_painter.drawText(box.adjusted(indent, 0, 0, 0), Qt::AlignCenter | Qt::TextWordWrap | Qt::TextDontClip, text);
}

void LabelPlacer::write(const QString& text, const QColor& colour, const QPolygonF& anchors, Need need) {
    if (const std::optional<QRectF> box = place(sizeOf(text, m_bounds.width() * 0.6), anchors, need, 9))
        paint(*box, text, colour);
}

void LabelPlacer::name(const QPolygonF& line, const QString& text, const QColor& colour, const QPen& sample) {
    if (line.isEmpty() || text.isEmpty()) return;
    const double indent = sample.style() == Qt::NoPen ? 0 : 24;
    QPolygonF anchors = pointsAlong(line);
    // With a sample of its line, a name is understood anywhere.
    if (indent > 0) anchors << pointsAlong(QPolygonF({m_bounds.bottomRight(), m_bounds.topRight()}));
    const std::optional<QRectF> box =
        place(sizeOf(text, m_bounds.width() * 0.6) + QSizeF(indent, 0), anchors, Need::Required);
    if (!box) return;
    paint(*box, text, colour, indent);
    // With no pen, a painter would measure no further text.
    if (indent == 0) return;
    m_painter.setPen(sample);
    m_painter.drawLine(QLineF(box->left() + 2, box->center().y(), box->left() + indent - 4, box->center().y()));
}

}  // namespace scalelab::app
