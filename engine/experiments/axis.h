#pragma once

#include "engine/model/variable.h"

namespace scalelab::experiments {

inline constexpr std::size_t kMostRuns = 100'000;

/// One setting that a sweep varies.
struct Axis {
    Variable variable;
    std::vector<Value> values;

    /// `values` is a list of values and ranges: `8..16`, `random,two_choices`, `5ms,10ms..50ms:10ms`. Throws BadInput.
    static Axis parse(const Scenario& scenario, std::string_view setting, std::string_view values);
};

/// Whether values of this type are numbers, which a range can run through.
bool hasRanges(ValueType type);
Message tooManyRuns();

}  // namespace scalelab::experiments
