#pragma once

#include <algorithm>
#include <concepts>

#include "engine/model/load_estimate.h"
#include "engine/model/plan.h"
#include "engine/model/quantities.h"
#include "engine/network/component.h"

// What several kinds use for their results, their status lines and their warnings.

namespace scalelab {

/// The fields of a node's only member, a `T`, as those of the node.
template <std::derived_from<Member> T>
ResultFields<Component> fieldsOfOnlyMember() {
    return fieldsVia<Component>(
        T::resultFields(), [](const Component& node) { return static_cast<const T*>(node.members().front().get()); });
}

/// Fills in the phrase's `{count}`.
inline Message counted(Phrase phrase, std::int64_t count) {
    return Message(phrase).with("count", formatRounded(static_cast<double>(count)));
}

/// Logs `text` under the node's name.
inline void noteAt(const Component& component, LogEvent::Type type, Message text) {
    component.world().eventLog.note(
        type, Message(SL_TEXT("{place}: {cause}")).with("place", component.node().path).with("cause", std::move(text)));
}

inline constexpr Phrase kSharedByCells = SL_TEXT("the cells share it, so its failure takes them all down");

inline bool isSharedByCells(const PlanNode& node) {
    const auto isInCells = [](const PlanNode* caller) { return caller->cell != nullptr && caller->cell->size() > 1; };
    return node.cell == nullptr && std::ranges::any_of(node.callers, isInCells);
}

/// Whether it is offered nothing although something that is wired to it is busy.
inline bool isIdleDespiteCallers(const LoadEstimate& estimate, const PlanNode& node) {
    const auto isBusy = [&](const PlanNode* caller) { return estimate.at(*caller).offered > 0; };
    return estimate.at(node).load.total() == 0 && std::ranges::any_of(node.callers, isBusy);
}

}  // namespace scalelab
