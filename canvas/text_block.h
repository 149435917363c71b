#pragma once

#include <QFont>
#include <QRectF>
#include <QStringList>
#include <optional>
#include <vector>

#include "canvas/zoom.h"

class QPainter;

namespace scalelab::canvas {

/// The sizes that a text may be set in.
struct TextStyle {
    int largest = kSmallestText;
    int smallest = kSmallestText;
    QFont::Weight weight = QFont::Normal;
};

/// A text that has been broken into lines, and measured.
struct TextBlock {
    QStringList lines;
    int pixels = kSmallestText;
    QFont::Weight weight = QFont::Normal;
    QRectF rect;
    bool isCentred = false;

    /// The same with its top left corner, or its centre, at `point`.
    TextBlock at(QPointF point) const;
    TextBlock centredOn(QPointF point) const;
    bool operator==(const TextBlock&) const = default;
};

double lineHeightOf(int pixels);
double widthOf(const QString& line, int pixels, QFont::Weight weight);

/// `text` in the largest size at which all of it fits in `room`, broken at spaces. It is never cut short.
std::optional<TextBlock> fitText(const QString& text, QSizeF room, const TextStyle& style, int mostLines = 1);

/// Paints the texts of one item, but for those that something else would hide a part of.
class TextPainter {
public:
    TextPainter() = default;
    /// `obstacles` are in the scene's coordinates, and so is `origin`, the corner from which layout units count.
    TextPainter(Zoom zoom, QPointF origin, const std::vector<QRectF>& obstacles);

    bool canShow(const TextBlock& text) const;
    void paint(QPainter& painter, const TextBlock& text, const QColor& colour) const;

private:
    std::vector<QRectF> m_obstacles;
};

}  // namespace scalelab::canvas
