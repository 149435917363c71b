#pragma once

#include "components/tracing/draft.h"

namespace scalelab::tracing {

/// To a draft that has its requests' steps, adds what befell its lanes meanwhile: replication and its losses, deaths
/// and recoveries, health checks and failovers.
void addFailureSteps(Draft& draft);

}  // namespace scalelab::tracing
