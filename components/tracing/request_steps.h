#pragma once

#include "components/tracing/draft.h"

namespace scalelab::tracing {

/// Adds what the included requests did: calls, answers, waits, timeouts, retries, deliveries and remarks.
void addRequestSteps(Draft& draft);

}  // namespace scalelab::tracing
