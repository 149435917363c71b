#include "canvas/card_shape.h"

#include <algorithm>

namespace scalelab::canvas {
namespace {

/// The narrowest gap between two cards that stand side by side.
double narrowestGapOf(std::span<const QRectF> cards) {
    double narrowest = editing::kNodeExtent.width;
    for (const QRectF& left : cards) {
        for (const QRectF& right : cards) {
            if (right.left() >= left.right() && right.top() < left.bottom() && left.top() < right.bottom())
                narrowest = std::min(narrowest, right.left() - left.right());
        }
    }
    return narrowest;
}

}  // namespace

CardShape shapeToFill(QSizeF room, const QRectF& area, std::span<const QRectF> cards, double largestZoom) {
    constexpr double kAmpleWidthInPixels = 130;
    constexpr double kTallestInPixels = 200;
    constexpr double kTallestForItsWidth = 1.75;
    /// Enough for an arrow and a few dots.
    constexpr double kNarrowestGap = 54;
    const auto zoomWith = [&](double widening) {
        return std::min({room.width() / (area.width() + widening), room.height() / area.height(), largestZoom});
    };
    CardShape shape;
    const double wanted = kAmpleWidthInPixels / zoomWith(0) - editing::kNodeExtent.width;
    shape.widening = std::max(0.0, std::min(wanted, narrowestGapOf(cards) - kNarrowestGap));
    const double zoom = zoomWith(shape.widening);
    const QSizeF card = shape.typicalSize() * zoom;
    const double tallest = std::min(kTallestInPixels, kTallestForItsWidth * card.width());
    shape.stretch = std::max(1.0, std::min(room.height() / (zoom * area.height()), tallest / card.height()));
    return shape;
}

}  // namespace scalelab::canvas
