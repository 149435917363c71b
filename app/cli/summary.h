#pragma once

#include <string>

#include "engine/model/result.h"

namespace scalelab {

/// A run's main figures, for a terminal.
std::string summarize(const Result& result);

}  // namespace scalelab
