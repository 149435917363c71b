#pragma once

#include <optional>
#include "engine/model/scenario.h"

namespace scalelab {

// For a kind's `refuse`.

inline std::optional<Message> refuseAbove(const Settings& node, const Setting<int>& lower, const Setting<int>& upper) {
    if (node.get(lower) <= node.get(upper)) return std::nullopt;
    return Message(SL_TEXT("{lower} ({more}) cannot be above {upper} ({less})"))
        .with("lower", lower.key)
        .with("more", node.get(lower))
        .with("upper", upper.key)
        .with("less", node.get(upper));
}

/// Tries the node's own settings, and then those of each cell in which it differs.
template <std::optional<Message> (*kRefuse)(const Settings&)>
std::optional<Message> refuseInEveryCell(const Scenario&, const Node& node) {
    std::optional<Message> refusal = kRefuse(node.settings);
    for (const auto& [number, own] : node.overrides) {
        if (!refusal) refusal = kRefuse(node.settingsIn(number));
    }
    return refusal;
}

}  // namespace scalelab
