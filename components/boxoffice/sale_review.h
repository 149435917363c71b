#pragma once

#include "engine/model/flow.h"

namespace scalelab {

std::optional<Message> refuseSale(const Scenario& scenario);

/// Warns of designs that will sell seats twice because they keep them in more than one place.
std::vector<Message> reviewSale(const Plan& plan, const Flow& flow);

}  // namespace scalelab
