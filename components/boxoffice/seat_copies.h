#pragma once

#include "engine/model/rules.h"

namespace scalelab {

/// For a design whose databases and their followers would hold more rows of seats than fit in memory.
Refusal refuseSeatCopies(const Scenario& scenario);

}  // namespace scalelab
