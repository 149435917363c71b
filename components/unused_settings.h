#pragma once

#include <optional>
#include <string_view>

#include "engine/model/flow.h"

namespace scalelab {

/// The catalog's `whyUnused`.
std::optional<Phrase> whySettingIsUnused(const Plan& plan, const Flow& flow, const PlanNode& node,
                                         std::string_view key);

}  // namespace scalelab
