#pragma once

#include <string>

#include "engine/model/scenario.h"

namespace scalelab {

/// The canonical text of a scenario, which reads back equal to it. Settings that were not written stay unwritten.
std::string writeScenario(const Scenario& scenario);

}  // namespace scalelab
