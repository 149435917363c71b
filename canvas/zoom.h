#pragma once

#include <algorithm>
#include <cmath>

namespace scalelab::canvas {

/// No text on the canvas is smaller than this on the screen, in pixels.
inline constexpr int kSmallestText = 12;

/// How large the scene is shown. Text is laid out in layout units, which are the screen's pixels up to `kFullDetail`.
/// From there on the layout stays as it is, and is magnified.
struct Zoom {
    static constexpr double kFullDetail = 0.8;
    /// Below this there is no room for a word on a card.
    static constexpr double kLeastForText = 0.13;

    /// Pixels to a unit of the scene. A picture can be enlarged by its reader, so without a view it is large.
    double factor = 2;

    /// Layout units to a unit of the scene.
    double layoutScale() const { return std::min(factor, kFullDetail); }
    /// In layout units.
    int smallestFont() const {
        return std::max(5, static_cast<int>(std::ceil(kSmallestText * layoutScale() / factor - 1e-9)));
    }
    /// What to enlarge a mark by, so that it looks no smaller than it does at the zoom `least`.
    double enlargement(double least) const { return std::max(1.0, least / factor); }

    bool operator==(const Zoom&) const = default;
};

}  // namespace scalelab::canvas
