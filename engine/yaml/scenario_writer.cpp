#include "engine/yaml/scenario_writer.h"

#include <yaml-cpp/yaml.h>
#include <algorithm>

#include "engine/model/assignments.h"
#include "engine/model/common_settings.h"
#include "engine/model/quantities.h"
#include "engine/model/value_text.h"
#include "engine/model/wire_settings.h"
#include "engine/yaml/cell_overrides.h"

namespace scalelab {
namespace {

class ScenarioWriter {
public:
    explicit ScenarioWriter(const Scenario& scenario) : m_scenario(scenario) {}

    std::string write() && {
        const Domain& domain = m_scenario.catalog->domain;
        m_out << YAML::BeginMap << "format" << kFormatVersion;
        writeSettings(scenarioSettings(), m_scenario.settings);
        if (!m_scenario.domainSettings.empty()) {
            m_out << std::string(domain.key) << YAML::Flow << YAML::BeginMap;
            writeSettings(domain.settings, m_scenario.domainSettings);
            m_out << YAML::EndMap;
        }
        writeNodes({});
        writeWires({});
        writeList("timeline", m_scenario.timeline, [&](const TimelineEntry& entry) { writeEntry(entry); });
        writeList("expect", m_scenario.expectations, [&](const Expectation& line) { m_out << line.text; });
        m_out << YAML::EndMap;
        return std::string(m_out.c_str()) + '\n';
    }

private:
    void writeList(const char* key, const auto& elements, const auto& writeElement) {
        if (elements.empty()) return;
        m_out << key << YAML::BeginSeq;
        for (const auto& element : elements) writeElement(element);
        m_out << YAML::EndSeq;
    }

    void writeValue(const SettingSpec& spec, const Value& value) {
        if (spec.type == ValueType::Table) {
            m_out << YAML::Flow << YAML::BeginMap;
            for (const Assignment& row : parseAssignments(std::get<std::string>(value)))
                m_out << row.tenantsText() << row.cellText();
            m_out << YAML::EndMap;
            return;
        }
        if (const auto* chosen = std::get_if<ChoiceSet>(&value)) {
            m_out << YAML::Flow << chosenKeys(spec, *chosen);
            return;
        }
        const Mix* mix = std::get_if<Mix>(&value);
        if (mix == nullptr) {
            m_out << formatValue(spec, value);
            return;
        }
        m_out << YAML::Flow << YAML::BeginMap;
        for (std::size_t i = 0; i < spec.choices.size(); ++i) {
            if (mix->weights[i] > 0) m_out << std::string(spec.choices[i].key) << formatShare(mix->weights[i]);
        }
        m_out << YAML::EndMap;
    }

    void writeSettings(const std::vector<SettingSpec>& specs, const Settings& settings) {
        for (const SettingSpec& spec : specs) {
            const Value* value = settings.find(spec.key);
            if (value == nullptr) continue;
            m_out << std::string(spec.key);
            writeValue(spec, *value);
        }
    }

    void writeNodes(const std::string& cell) {
        const auto isHere = [&](const Node& node) { return node.id.cell == cell; };
        if (std::ranges::none_of(m_scenario.nodes, isHere)) return;
        m_out << "nodes" << YAML::BeginMap;
        for (const Node& node : m_scenario.nodes) {
            if (isHere(node)) writeNode(node);
        }
        m_out << YAML::EndMap;
    }

    void writeNode(const Node& node) {
        m_out << node.id.name << (node.kind->isContainer() ? YAML::Block : YAML::Flow) << YAML::BeginMap;
        m_out << "kind" << std::string(node.kind->key);
        writeSettings(node.kind->settings, node.settings);
        if (node.position) {
            m_out << "position" << YAML::Flow << YAML::BeginSeq << formatNumber(node.position->x)
                  << formatNumber(node.position->y) << YAML::EndSeq;
        }
        if (node.kind->isContainer()) {
            writeNodes(node.id.name);
            writeWires(node.id.name);
            writeOverrides(node.id);
        }
        m_out << YAML::EndMap;
    }

    void writeOverrides(const NodeId& cell) {
        std::map<int, std::vector<const Node*>> differing;
        for (const Node& node : m_scenario.nodes) {
            if (node.id != cell && !cell.contains(node.id)) continue;
            for (const auto& [number, own] : node.overrides) differing[number].push_back(&node);
        }
        if (differing.empty()) return;
        m_out << std::string(kOverridesKey) << YAML::BeginMap;
        for (const auto& [number, nodes] : differing) {
            m_out << number << YAML::Flow << YAML::BeginMap;
            for (const Node* node : nodes) {
                for (const SettingSpec& spec : node->kind->settings) {
                    const Value* value = node->overrideOf(number, spec.key);
                    if (value == nullptr) continue;
                    m_out << overrideKey({node->id, std::string(spec.key)});
                    writeValue(spec, *value);
                }
            }
            m_out << YAML::EndMap;
        }
        m_out << YAML::EndMap;
    }

    void writeWires(const std::string& cell) {
        std::vector<Wire> wires = m_scenario.wires;
        std::erase_if(wires, [&](const Wire& wire) { return wire.id.from.cell != cell; });
        writeList("wires", wires, [&](const Wire& wire) {
            const bool isHidden = wire.id.to.cell != cell && m_scenario.findNode({cell, wire.id.to.name}) != nullptr;
            const std::string to = (isHidden ? "/" : "") + wire.id.to.name;
            if (wire.settings.empty()) {
                m_out << wire.id.from.name + " -> " + to;
                return;
            }
            m_out << YAML::Flow << YAML::BeginMap << "from" << wire.id.from.name << "to" << to;
            writeSettings(wireSettings(), wire.settings);
            m_out << YAML::EndMap;
        });
    }

    void writeEntry(const TimelineEntry& entry) {
        m_out << YAML::Flow << YAML::BeginMap << "at" << formatDuration(entry.at - kStart);
        std::visit([&](const auto& action) { writeAction(action); }, entry.action);
        m_out << YAML::EndMap;
    }

    void writeAction(const Fault& fault) {
        m_out << "fault" << std::string(choiceOf(fault.kind).key);
        if (hasTarget(fault.kind)) m_out << "target" << fault.target.text();
        if (const SettingSpec* detail = detailOf(fault.kind))
            m_out << std::string(detail->key) << formatValue(*detail, fault.detail());
        if (fault.length) m_out << "for" << formatDuration(*fault.length);
    }

    void writeAction(const Recover& recover) {
        m_out << "action" << std::string(Recover::kKey);
        if (!recover.target.isEverywhere()) m_out << "target" << recover.target.text();
    }

    void writeAction(const ChangeSetting& change) {
        m_out << "set" << YAML::BeginMap << change.path.text();
        writeValue(m_scenario.specOf(change.path), change.value);
        m_out << YAML::EndMap;
    }

    void writeAction(const NodeAction& action) { m_out << "action" << action.key << "target" << action.target.text(); }

    void writeAction(const DomainAction& action) { m_out << "action" << action.key; }

    const Scenario& m_scenario;
    YAML::Emitter m_out;
};

}  // namespace

std::string writeScenario(const Scenario& scenario) {
    return ScenarioWriter(scenario).write();
}

}  // namespace scalelab
