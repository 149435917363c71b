#pragma once

#include <vector>

#include "engine/model/common_settings.h"
#include "engine/runtime/snapshot.h"

namespace scalelab::runtime {

/// A live run as a file can hold it: its starting scenario, and the log of what was done to it.
class Recording {
public:
    explicit Recording(Scenario start) : m_start(std::move(start)) {}

    const Scenario& start() const { return m_start; }
    void follow(const Snapshot& snapshot) {
        for (const PerformedAction& action : snapshot.events.actions) {
            if (action.cause != Cause::Autoscaler) m_log.push_back(action.entry);
        }
        m_end = std::max(m_end, std::min(snapshot.now, snapshot.arrivalsEnd));
    }

    Duration elapsed() const { return m_end - kStart; }

    /// The scenario that replays the run so far. Its labels, positions and expectations, which make no
    /// difference to a run, are those of `document`. A lesson is left out, and so is a warm-up that is not over.
    Scenario toScenario(const Scenario& document) const {
        Scenario scenario = m_start;
        scenario.timeline = m_log;
        scenario.settings.set(kDuration, elapsed());
        if (scenario.settings.get(kWarmup) >= elapsed()) scenario.settings.erase(kWarmup.key);

        for (const std::string_view label : {kTitle.key, kDescription.key}) {
            scenario.settings.erase(label);
            if (const Value* text = document.settings.find(label)) scenario.settings.set(label, *text);
        }
        for (Node& node : scenario.nodes) {
            const Node* current = document.findNode(node.id);
            if (current == nullptr) continue;
            node.position = current->position;
            node.label = current->label;
            for (const SettingSpec& spec : node.kind->settings) {
                if (!spec.isLabel()) continue;
                std::vector<SettingPath> paths{{node.id, std::string(spec.key)}};
                for (const auto& [number, own] : current->overrides)
                    paths.push_back({node.id, std::string(spec.key), number});
                for (const SettingPath& path : paths) {
                    if (scenario.valueOf(path) != document.valueOf(path))
                        scenario.apply({path, document.valueOf(path)});
                }
            }
        }
        scenario.expectations = document.expectations;
        scenario.annotations = document.annotations;
        scenario.views = document.views;
        scenario.lesson = {};
        return scenario;
    }

private:
    Scenario m_start;
    std::vector<TimelineEntry> m_log;
    Instant m_end;
};

}  // namespace scalelab::runtime
