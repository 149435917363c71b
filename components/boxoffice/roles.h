#pragma once

#include <optional>

#include "engine/model/plan.h"

namespace scalelab {

/// A route's box-office logic runs once along its path, in the first app that is as well equipped for it as any
/// behind it. This gives the wire along which `app` leaves the logic to another, or nothing if it runs it itself.
std::optional<std::size_t> delegationWire(const PlanNode& app);

/// Whether `node` runs the logic for the fans' requests that reach it.
bool sellsSeats(const PlanNode& node);

/// Whether an app that has a queue leaves its sales to `app`.
bool hasPublishingCaller(const PlanNode& app);

/// Whether `worker` is where a paid order's ticket comes from. One with no database hands it straight to the fan,
/// unless it passes the order on or another worker writes tickets down.
bool issuesTickets(const Plan& plan, const PlanNode& worker);

}  // namespace scalelab
