#pragma once

#include <QPointF>
#include <memory>

#include "canvas/design_scene.h"

namespace scalelab::canvas {

class CanvasView;

/// Positions that are snapped are multiples of this.
inline constexpr double kGrid = 10;

/// One drag, from a press to its release. Destroying it unfinished puts everything back.
/// Points are in the scene's coordinates.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void moveTo(QPointF point) = 0;
    /// What letting go here asks for. The gesture is destroyed before the edit is made.
    virtual std::optional<Edit> finish(QPointF) { return std::nullopt; }
    /// Draws over the scene.
    virtual void paint(QPainter&) const {}
    /// Why letting go now would be refused.
    virtual QString refusal() const { return {}; }
};

std::unique_ptr<Gesture> makePanGesture(CanvasView& view, QPointF start);
/// Selects what a rectangle takes in, besides `kept`.
std::unique_ptr<Gesture> makeBandGesture(DesignScene& scene, QPointF start, Selection kept);
/// Moves the selection, and what is inside its cells and frames. It snaps to other cards or the grid, unless Alt is
/// held.
std::unique_ptr<Gesture> makeMoveGesture(DesignScene& scene, const Document& document, QPointF start);
std::unique_ptr<Gesture> makeResizeGesture(AnnotationItem& item, QPointF start);
/// Draws a wire from a port. With `replaced`, it is that wire's other end that is being moved.
std::unique_ptr<Gesture> makeWireGesture(DesignScene& scene, const Document& document, const NodeItem& node,
                                         NodeItem::Part port, const std::optional<WireId>& replaced = {});

}  // namespace scalelab::canvas
