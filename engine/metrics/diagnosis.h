#pragma once

#include "engine/metrics/report.h"

namespace scalelab {

/// The result's `diagnosis`: the bottleneck, the single points of failure, and the replicas that each node needs.
Result diagnose(const Plan& plan, const Measurements& measurements);

}  // namespace scalelab
