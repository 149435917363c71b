#pragma once

#include <functional>
#include <variant>

#include "components/workload/workload_run.h"

namespace scalelab::tickets {

/// What the sale's own code has done. A ServiceEvent is what a component has.
enum class SaleEvent : std::uint8_t { HeldInMemory, SoldInMemory, HandedTicket, RefusedWebhook, Edited };

using AnyEvent = std::variant<SaleEvent, ServiceEvent>;
using EventListener = std::function<void(const Member& actor, const Request&, AnyEvent)>;

}  // namespace scalelab::tickets
