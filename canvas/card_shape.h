#pragma once

#include <QRectF>
#include <span>

#include "engine/editing/layout.h"

namespace scalelab::canvas {

/// How a presentation departs from the document's layout, to use the room that the design's own proportions leave
/// empty.
struct CardShape {
    /// Cards grow to the right, into the gaps between them.
    double widening = 0;
    /// Every height and vertical distance is multiplied by this.
    double stretch = 1;

    /// That of a card with replicas.
    QSizeF typicalSize() const {
        return {editing::kNodeExtent.width + widening, editing::kNodeExtent.height * stretch};
    }
    bool operator==(const CardShape&) const = default;
};

/// The shape with which `area` best fills `room`, which is in pixels. `cards` and `area` are as the document has them.
CardShape shapeToFill(QSizeF room, const QRectF& area, std::span<const QRectF> cards, double largestZoom);

}  // namespace scalelab::canvas
