#pragma once

#include <cstdint>
#include <vector>

#include "engine/model/ids.h"

class QPainter;

namespace scalelab::canvas {

class DesignScene;

/// One step of a request, such as from `api#2` to `db`. It may go against its wire, as an answer does.
/// With the same path at both ends, it lights that node or member alone.
struct LitHop {
    enum class Tone : std::uint8_t { Normal, Warning, Danger };

    MemberPath from;
    MemberPath to;
    Tone tone = Tone::Normal;

    bool operator==(const LitHop&) const = default;
};

using LitPath = std::vector<LitHop>;

/// An arrow along each hop's wires, and a ring round its ends. What the scene does not have is passed over.
void paintLitPath(QPainter& painter, const DesignScene& scene, const LitPath& path, double zoom);

}  // namespace scalelab::canvas
