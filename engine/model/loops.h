#pragma once

#include <vector>
#include "engine/model/plan.h"

namespace scalelab {

/// By their place in the scenario: the nodes on a loop of calls that wait for each other, or between two such loops.
std::vector<bool> nodesInLoops(const Plan& plan);
/// Whether wires of any sort, through queues and callbacks too, lead from some node back to it.
bool wiresFormCycle(const Plan& plan);

}  // namespace scalelab
