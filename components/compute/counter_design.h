#pragma once

#include <vector>
#include "engine/model/kind.h"

namespace scalelab {

// What apps and functions share before a run.

Wiring counterWiring();
std::vector<Message> reviewCounter(const Flow& flow, const PlanNode& node);

}  // namespace scalelab
