#include "engine/yaml/scenario_writer.h"

#include "engine/model/common_settings.h"
#include "engine/model/quantities.h"
#include "engine/model/value_text.h"
#include "engine/model/wire_settings.h"
#include "engine/yaml/annotations.h"
#include "engine/yaml/cell_overrides.h"
#include "engine/yaml/lesson_writer.h"
#include "engine/yaml/writing.h"

namespace scalelab::yaml {
namespace {

class ScenarioWriter {
public:
    explicit ScenarioWriter(const Scenario& scenario) : m_scenario(scenario) {}

    YamlNode write() const {
        const Domain& domain = m_scenario.catalog->domain;
        YamlNode root = YamlNode::map();
        root.add("format", std::to_string(kFormatVersion));
        addSettings(root, scenarioSettings(), m_scenario.settings);
        YamlNode domainSettings = YamlNode::map(true);
        addSettings(domainSettings, domain.settings, m_scenario.domainSettings);
        root.addIfAny(domain.key, std::move(domainSettings));
        addDesign(root, {});
        root.addIfAny("timeline",
                      listOf(m_scenario.timeline, [&](const TimelineEntry& entry) { return entryOf(entry); }));
        root.addIfAny("expect", treeOf(m_scenario.expectations));
        addAnnotations(root, m_scenario);
        root.addIfAny("lesson", lessonTreeOf(m_scenario));
        return root;
    }

private:
    /// The nodes and wires of one cell, or with no name of the top level.
    void addDesign(YamlNode& map, const std::string& cell) const {
        YamlNode nodes = YamlNode::map();
        for (const Node& node : m_scenario.nodes) {
            if (node.id.cell != cell) continue;
            YamlNode fields = treeOf(node);
            if (node.kind->isContainer()) {
                fields.isFlow = false;
                addDesign(fields, node.id.name);
                fields.addIfAny(kOverridesKey, overridesOf(node.id));
            }
            nodes.add(node.id.name, std::move(fields));
        }
        YamlNode wires = YamlNode::list();
        for (const Wire& wire : m_scenario.wires) {
            if (wire.id.from.cell == cell) wires.append(wireOf(wire));
        }
        map.addIfAny("nodes", std::move(nodes));
        map.addIfAny("wires", std::move(wires));
    }

    YamlNode overridesOf(const NodeId& cell) const {
        std::map<int, YamlNode> copies;
        for (const Node& node : m_scenario.nodes) {
            if (node.id != cell && !cell.contains(node.id)) continue;
            for (const auto& [number, own] : node.overrides) {
                YamlNode& copy = copies.try_emplace(number, YamlNode::map(true)).first->second;
                for (const SettingSpec& spec : node.kind->settings) {
                    if (const Value* value = own.find(spec.key))
                        copy.add(overrideKey({node.id, std::string(spec.key)}), treeOf(spec, *value));
                }
            }
        }
        YamlNode map = YamlNode::map();
        for (auto& [number, copy] : copies) map.add(std::to_string(number), std::move(copy));
        return map;
    }

    YamlNode wireOf(const Wire& wire) const {
        const auto& [from, callee] = wire.id;
        const bool isHidden = callee.cell != from.cell && m_scenario.findNode({from.cell, callee.name}) != nullptr;
        const std::string to = (isHidden ? "/" : "") + callee.name;
        if (wire.settings.empty()) return YamlNode::scalar(from.name + " -> " + to);
        YamlNode map = YamlNode::map(true);
        map.add("from", from.name);
        map.add("to", to);
        addSettings(map, wireSettings(), wire.settings);
        return map;
    }

    YamlNode entryOf(const TimelineEntry& entry) const {
        YamlNode map = YamlNode::map(true);
        map.add("at", formatDuration(entry.at - kStart));
        std::visit([&](const auto& action) { addAction(map, action); }, entry.action);
        return map;
    }

    static void addAction(YamlNode& map, const Fault& fault) {
        map.add("fault", std::string(fault.spec().key));
        if (hasTarget(fault.kind)) map.add("target", fault.target.text());
        if (const SettingSpec* detail = detailOf(fault.kind))
            map.add(detail->key, formatValue(*detail, fault.detail()));
        if (fault.length) map.add("for", formatDuration(*fault.length));
    }

    static void addAction(YamlNode& map, const Recover& recover) {
        map.add("action", std::string(Recover::kKey));
        if (!recover.target.isEverywhere()) map.add("target", recover.target.text());
    }

    void addAction(YamlNode& map, const ChangeSetting& change) const {
        YamlNode set = YamlNode::map(true);
        set.add(change.path.text(), treeOf(m_scenario.specOf(change.path), change.value));
        map.add("set", std::move(set));
    }

    static void addAction(YamlNode& map, const NodeAction& action) {
        map.add("action", action.key);
        map.add("target", action.target.text());
    }

    void addAction(YamlNode& map, const DomainAction& action) const {
        map.add("action", action.key);
        if (action.subject) map.add(m_scenario.catalog->domain.subject->key, std::to_string(*action.subject));
    }

    const Scenario& m_scenario;
};

}  // namespace

YamlNode treeOf(const Scenario& scenario) {
    return ScenarioWriter(scenario).write();
}

std::string writeScenario(const Scenario& scenario) {
    return emitYaml(treeOf(scenario));
}

}  // namespace scalelab::yaml
