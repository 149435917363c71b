#pragma once

#include <QPointF>
#include <memory>

#include "canvas/design_scene.h"

namespace scalelab {

class CanvasView;

/// One drag, from a press to its release. Destroying it unfinished puts everything back.
/// Points are in the scene's coordinates.
class Gesture {
public:
    virtual ~Gesture() = default;

    virtual void moveTo(QPointF point) = 0;
    /// What letting go here asks for. The gesture is destroyed before the edit is made.
    virtual std::optional<Edit> finish(QPointF point) = 0;
    /// Draws over the scene.
    virtual void paint(QPainter&) const {}
    /// Why letting go now would be refused.
    virtual QString objection() const { return {}; }
};

std::unique_ptr<Gesture> makePanGesture(CanvasView& view, QPointF start);
/// Moves the selected nodes.
std::unique_ptr<Gesture> makeMoveGesture(DesignScene& scene, QPointF start);
std::unique_ptr<Gesture> makeWireGesture(DesignScene& scene, const Document& document, const NodeItem& node,
                                         NodeItem::Part port);

}  // namespace scalelab
