#pragma once

#include <optional>

#include "engine/experiments/executor.h"
#include "engine/model/race.h"

namespace scalelab::race {

inline constexpr std::int64_t kMostInterleavings = 500'000;

struct Exploration {
    std::int64_t tried = 0;
    /// Of those: how many break an invariant, have no serial order, or have too many orders to try.
    std::int64_t broken = 0;
    std::int64_t unexplained = 0;
    std::int64_t undecided = 0;
    /// With its steps in the order that goes wrong soonest, and none after that. A broken invariant comes first.
    std::optional<Race> shortest{};

    Message describe() const;
};

/// Plays every order of the steps that keeps each connection's own, and sends nothing for a connection that waits.
/// A BEGIN goes with the step after it, since alone it does nothing. Throws BadInput, also if there are too many.
Exploration explore(const Race& race, const experiments::ExperimentExecutor& executor);

}  // namespace scalelab::race
