#pragma once

#include <optional>

#include "workloads/tickets/purchase.h"

namespace scalelab::tickets {

/// One thing that went wrong: the hold that it is about, and the other one if two are involved.
struct Incident {
    Seat seat{};
    HoldId hold{};
    HoldId rival{};
    /// Set instead for a lost edit of the tenant's page.
    EditId edit{};
    Tenant tenant{};
    /// Set too for a fan who is over the limit.
    std::optional<Fan> fan{};

    bool operator==(const Incident&) const = default;
};

}  // namespace scalelab::tickets
