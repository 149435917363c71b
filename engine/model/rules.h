#pragma once

#include <optional>

#include "engine/model/scenario.h"

// What a scenario may not contain. The file reader and the canvas ask the same questions, so they give the same
// reasons. Each function returns the reason for a refusal, or nothing.

namespace scalelab {

using Refusal = std::optional<Message>;

inline constexpr std::size_t kMaxNodes = 2'000;
inline constexpr std::int64_t kMaxMembers = 100'000;
inline constexpr double kMaxLoad = 1'000'000;

/// The keys at the top of a file, none of which can be a node's id.
std::vector<std::string> topLevelKeys(const Catalog& catalog);

/// For a node that is about to be added.
Refusal refuseNode(const Scenario& scenario, const NodeId& id, const Kind& kind);

/// For a wire that is about to be added.
Refusal refuseWire(const Scenario& scenario, const WireId& wire);

bool canBeEntry(const Kind& kind);
Refusal refuseEntry(const Scenario& scenario, const Node& cell);

Refusal refuseByKind(const Scenario& scenario, const Node& node);
Refusal refuseTenant(const Scenario& scenario, std::uint32_t tenant);
Refusal refuseTotals(const Scenario& scenario);
Refusal refuseWarmup(const Scenario& scenario);

/// Those above, and the domain's own objections: whatever a change of one setting can break.
Refusal refuseSettings(const Scenario& scenario);

Refusal refuseChoices(const LessonStep& step);
/// For an edit that makes `after` of `before`, whose lesson has the locks.
Refusal refuseLocked(const Scenario& before, const Scenario& after);

/// For an action on `inForce`, the scenario as the actions before it have left it. A change is tried on it and undone.
Refusal refuseAction(Scenario& inForce, const Action& action);
/// The same, but an accepted change stays.
Refusal refuseOrApply(Scenario& inForce, const Action& action);
/// Why the first entry of its timeline that cannot be done at its time cannot.
Refusal refuseTimeline(const Scenario& scenario);

}  // namespace scalelab
