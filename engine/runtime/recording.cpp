#include "engine/runtime/recording.h"

#include "engine/model/common_settings.h"

namespace scalelab {

void Recording::follow(const Snapshot& snapshot) {
    for (const PerformedAction& action : snapshot.news.actions) m_log.push_back(action.entry);
    m_end = std::max(m_end, std::min(snapshot.now, snapshot.arrivalsEnd));
}

Scenario Recording::toScenario(const Scenario& document) const {
    Scenario scenario = m_start;
    scenario.timeline = m_log;
    scenario.settings.set(kDuration, elapsed());
    if (scenario.settings.get(kWarmup) >= elapsed()) scenario.settings.erase(kWarmup.key);

    for (const std::string_view label : {kTitle.key, kDescription.key}) {
        scenario.settings.erase(label);
        if (const Value* text = document.settings.find(label)) scenario.settings.set(label, *text);
    }
    for (Node& node : scenario.nodes) {
        if (const Node* current = document.findNode(node.id)) node.position = current->position;
    }
    scenario.expectations = document.expectations;
    return scenario;
}

}  // namespace scalelab
