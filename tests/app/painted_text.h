#pragma once

#include <QRectF>
#include <QStringList>
#include <vector>

class QWidget;

// What a widget really writes on the screen. Text that it has first drawn into a pixmap of its own is not seen.

namespace scalelab::test {

/// A line of text, or the part of a line that has one font.
struct PaintedText {
    QString text;
    /// The size of its font, after any magnification.
    double pixels = 0;
    /// The bounds of its ink, in the coordinates of the widget that was painted.
    QRectF rect;
    bool isClipped = false;
    /// Whether an opaque shape was painted over part of it.
    bool isCovered = false;
};

/// In the order of painting. Text that lies wholly under an opaque shape is left out.
std::vector<PaintedText> paintedText(QWidget& widget);
QStringList textsOf(QWidget& widget);

/// A line for each fault, which begins with "small", "clipped", "elided", "covered" or "overlaps".
QStringList textFaults(QWidget& widget, double leastPixels);

}  // namespace scalelab::test
