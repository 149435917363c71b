#pragma once

#include "canvas/edits.h"

// Copy and paste. What is copied is a scenario file, so it can also be pasted into one, or from one.

namespace scalelab::canvas {

/// The selected nodes, the wires among them, and the selected notes and frames, as a scenario of their own.
Scenario copySelection(const Scenario& scenario, const Selection& selection);

/// Adds the design of `clip` under ids that are free, with its top-left corner at `corner`, and tells `added` what
/// it has become.
Edit pasteEdit(const QString& name, const Scenario& clip, Position corner, Selection& added);

}  // namespace scalelab::canvas
