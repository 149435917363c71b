#pragma once

#include <QPainter>
#include <QPolygonF>
#include <optional>
#include <vector>

namespace scalelab::app {

/// Writes labels beside what they name, in the painter's font, and never over each other.
class LabelPlacer {
public:
    /// An optional label is left out where it would cross a line.
    enum class Need : std::uint8_t { Optional, Required };

    LabelPlacer(QPainter& painter, const QRectF& bounds) : m_painter(painter), m_bounds(bounds) {}

    void reserve(const QRectF& box) { m_taken.push_back(box); }
    void reserveAround(QPointF centre, double radius);
    void avoid(const QPolygonF& line) { m_lines.push_back(line); }

    /// Wrapped, if it is wider than `widest`.
    QSizeF sizeOf(const QString& text, double widest) const;
    /// Reserves a box `gap` from the first of `anchors` that has room beside it.
    std::optional<QRectF> place(QSizeF size, const QPolygonF& anchors, Need need, double gap = 7);
    void write(const QString& text, const QColor& colour, const QPolygonF& anchors, Need need);
    /// Names a line near its end. A `sample` of its pen tells it from a line that runs along it.
    void name(const QPolygonF& line, const QString& text, const QColor& colour, const QPen& sample = Qt::NoPen);

private:
    bool crossesLine(const QRectF& box) const;
    void paint(const QRectF& box, const QString& text, const QColor& colour, double indent = 0);

    QPainter& m_painter;
    QRectF m_bounds;
    std::vector<QRectF> m_taken;
    std::vector<QPolygonF> m_lines;
};

/// The colour in which to write about a line, since the pale ones are too faint for text.
QColor textColourFor(const QColor& line);

}  // namespace scalelab::app
