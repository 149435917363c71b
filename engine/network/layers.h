#pragma once

#include "engine/network/call.h"

namespace scalelab {

/// Makes a call on a wire that is not bare, as a job of the caller's `process`. From the outside in, the layers are:
/// fallback, related items, deadline, retry, hedge, outlier ejection, breaker, bulkhead and API style.
/// `chooser` has chosen `target`. Its wire says how often to try, and each attempt's own wire says how.
Job callThroughLayers(Process& process, Chooser& chooser, Target target, Request request, Responder responder);

/// What the caller gets for `reply`, given the fallback of `link`, which may be null.
Reply fallBack(const Link* link, const Request& request, const Reply& reply);

}  // namespace scalelab
