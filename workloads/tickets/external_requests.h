#pragma once

#include "components/traffic/request_injector.h"
#include "engine/model/rules.h"
#include "workloads/tickets/purchase.h"
#include "workloads/tickets/stadium.h"

// Real clients, whose requests come from outside the simulation.

namespace scalelab::runtime {
class Run;
}

namespace scalelab::tickets {

inline constexpr std::string_view kExternalBrowse = "browse";
inline constexpr std::string_view kExternalHold = "hold";
inline constexpr Setting<int> kExternalSeat{{"seat"}, {.max = kMaxSeats - 1}};

/// Makes one request as a fan of the run's first source would. It is an action like any other, so a replay repeats it.
/// On a refusal it drops `listener`.
Refusal sendExternalRequest(runtime::Run& run, std::string_view request, Seat seat, traffic::ReplyListener listener);

Refusal refuseExternalRequest(const Scenario& scenario, int seat);

}  // namespace scalelab::tickets
