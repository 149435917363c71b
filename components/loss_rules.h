#pragma once

#include "components/traffic/balancing.h"
#include "engine/model/member_loss.h"

// The `lossOfMember` and `lossThroughCallees` of the kinds that do not simply fail with what they call.

namespace scalelab {

Loss lossOfPod(const PlanNode& fleet);
Loss lossOfPrimary(const PlanNode& database);

/// For an app or a function.
Loss lossAtCounter(const LossInput& in);
Loss lossAtDatabase(const LossInput& in);
Loss lossAtBalancer(const LossInput& in, Policy policy);
Loss lossAtRouter(const LossInput& in);
/// `longestStay` is how long a message that keeps failing is kept.
Loss lossAtQueue(const LossInput& in, int maxDepth, Duration longestStay);

}  // namespace scalelab
