#pragma once

#include "app/window/actions.h"

namespace scalelab {

class CanvasView;

/// Makes the Edit menu, and the View menu's zooming, act on the canvas.
void connectEditing(const Actions& actions, CanvasView& canvas);

}  // namespace scalelab
