#pragma once

#include "engine/model/result.h"
#include "engine/text/message.h"

namespace scalelab {

/// A result's diagnosis and cost in plain words.
struct Advice {
    explicit Advice(const Result& result);

    Message bottleneck;
    Message singlePoints;
    /// One for each replicated node that did any work.
    std::vector<Message> sizing;
    Message cost;
};

/// "$4.32", "$0.023"
Numeral formatDollars(double dollars);

}  // namespace scalelab
