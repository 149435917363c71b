#pragma once

#include <string>

#include "engine/model/result.h"

namespace scalelab {

std::string toJson(const Result& result);

}  // namespace scalelab
