#pragma once

#include "app/diagrams/sequence_layout.h"

class QPainter;

namespace scalelab::app {

/// How far a move to the current step has got.
struct SequenceMotion {
    /// The share of the current arrow that is drawn.
    double growth = 1;
    /// How far the rows still are below their places.
    double slide = 0;
};

/// On a background of theme::kCard.
void paintSequence(QPainter& painter, const diagrams::Sequence& sequence, const SequenceLayout& layout,
                   SequenceMotion motion = {});

}  // namespace scalelab::app
