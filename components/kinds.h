#pragma once

#include "engine/model/kind.h"

namespace scalelab {

inline constexpr Phrase kTrafficCategory = SL_TEXT("Traffic");
inline constexpr Phrase kComputeCategory = SL_TEXT("Compute");
inline constexpr Phrase kDataCategory = SL_TEXT("Data");
inline constexpr Phrase kQueuesCategory = SL_TEXT("Queues");
inline constexpr Phrase kCellsCategory = SL_TEXT("Cells");

Kind clientsKind();
Kind loadBalancerKind();
Kind appKind();
Kind workerKind();
Kind databaseKind();
Kind queueKind();
Kind cellRouterKind();
Kind cellKind();

}  // namespace scalelab
