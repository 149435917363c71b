#pragma once

#include <map>
#include <optional>

#include "engine/metrics/curve.h"

namespace scalelab::app {

/// The count at which the curve turns: one replica fewer has at least twice its p99, and no higher count that was
/// measured takes a third off it. Nothing unless the points show both.
std::optional<int> kneeOf(const std::map<int, CurvePoint>& points);

}  // namespace scalelab::app
