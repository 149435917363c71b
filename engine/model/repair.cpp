#include "engine/model/repair.h"

#include <algorithm>

#include "engine/metrics/report.h"
#include "engine/model/rules.h"

namespace scalelab {
namespace {

void repairEntry(const Scenario& scenario, Node& cell) {
    if (!refuseEntry(scenario, cell)) return;
    const auto entry = std::ranges::find_if(
        scenario.nodes, [&](const Node& node) { return cell.id.contains(node.id) && canBeEntry(*node.kind); });
    if (entry != scenario.nodes.end()) {
        cell.settings.set(*cell.kind->entry, entry->id.name);
    } else {
        cell.settings.erase(cell.kind->entry->key);
    }
}

bool refersToNothing(const Result& shape, const Expectation& expectation) {
    try {
        shape.requireNumberAt(expectation.path);
        return false;
    } catch (const BadInput&) {
        return true;
    }
}

}  // namespace

std::vector<Message> repair(Scenario& scenario) {
    scenario.sortAsSaved();
    for (Node& node : scenario.nodes) {
        if (node.kind->isContainer()) repairEntry(scenario, node);
    }

    std::vector<Message> notes;
    if (!scenario.timeline.empty()) {
        Scenario inForce = scenario;
        std::vector<TimelineEntry> kept;
        for (const TimelineEntry& entry : scenario.timeline) {
            if (!refuseOrApply(inForce, entry.action)) kept.push_back(entry);
        }
        if (kept.size() < scenario.timeline.size())
            notes.emplace_back(SL_TEXT("Timeline entries that lost their target were removed."));
        scenario.timeline = std::move(kept);
    }
    if (!scenario.expectations.empty()) {
        const Result shape = resultShape(scenario);
        if (std::erase_if(scenario.expectations,
                          [&](const Expectation& line) { return refersToNothing(shape, line); }) > 0) {
            notes.emplace_back(SL_TEXT("Expectations about what is gone were removed."));
        }
    }
    return notes;
}

}  // namespace scalelab
