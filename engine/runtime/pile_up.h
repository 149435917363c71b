#pragma once

#include "engine/network/world.h"

namespace scalelab {

/// A run with more jobs and messages than this at once is stopped, since each takes memory.
inline constexpr std::int64_t kMostUnfinished = 4'000'000;

/// Says that a run has run out of room, and at which node the work is.
Message describePileUp(const World& world);

}  // namespace scalelab
