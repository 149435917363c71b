#pragma once

#include <QPolygonF>
#include <QRectF>
#include <cstdint>
#include <vector>

namespace scalelab::canvas {

/// How far the dots reach on either side of a wire.
constexpr double kLaneWidth = 19;

/// What is in the way of a wire's label.
struct LabelObstacles {
    /// A label covers none of these.
    std::vector<QRectF> solid;
    /// It covers as little of these as it can.
    std::vector<QRectF> lanes;

    /// The wire itself is solid, and its dots have a lane.
    void addWire(const QPolygonF& track);
};

enum class Side : std::uint8_t { Above, Below };

/// The free place that is nearest to that side of the middle of `track`, and no further than `reach` from the wire's
/// lane. It is null if there is none.
QRectF placeBeside(const QPolygonF& track, QSizeF size, Side side, double reach, const LabelObstacles& obstacles);

}  // namespace scalelab::canvas
