#pragma once

#include "engine/model/kind.h"

namespace scalelab {

inline constexpr Phrase kTrafficCategory = SL_TEXT("Traffic");
inline constexpr Phrase kComputeCategory = SL_TEXT("Compute");
inline constexpr Phrase kDataCategory = SL_TEXT("Data");
inline constexpr Phrase kQueuesCategory = SL_TEXT("Queues");
inline constexpr Phrase kProvidersCategory = SL_TEXT("Providers");
inline constexpr Phrase kCellsCategory = SL_TEXT("Cells");

inline constexpr std::string_view kCellRouterKey = "cell_router";

/// The faults of a kind that does work, and of one that only passes things on.
inline const std::vector kWorkFaults{FaultKind::Kill, FaultKind::Hang, FaultKind::Slow, FaultKind::Errors};
inline const std::vector kRelayFaults{FaultKind::Kill, FaultKind::Hang, FaultKind::Errors};

Kind clientsKind();
Kind loadBalancerKind();
Kind appKind();
Kind schedulerKind();
Kind databaseKind();
Kind readReplicaKind();
Kind standbyKind();
Kind cacheKind();
Kind objectStoreKind();
Kind queueKind();
Kind topicKind();
Kind workerKind();
Kind paymentKind();
Kind emailKind();
Kind thirdPartyKind();
Kind cellRouterKind();
Kind cellKind();

}  // namespace scalelab
