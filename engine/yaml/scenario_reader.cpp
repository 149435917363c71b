#include "engine/yaml/scenario_reader.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "engine/metrics/report.h"
#include "engine/model/common_settings.h"
#include "engine/model/quantities.h"
#include "engine/model/wire_settings.h"
#include "engine/text/names.h"
#include "engine/yaml/cell_overrides.h"
#include "engine/yaml/overrides.h"
#include "engine/yaml/timeline_reader.h"

namespace scalelab {
namespace {

void requireKnownFormat(const YamlNode& root) {
    constexpr Setting<int> kFormat{.key = "format", .min = 1, .max = 1'000'000};
    const YamlNode::Entry* entry = root.find(kFormat.key);
    if (entry == nullptr) return;
    Mistakes mistakes;
    mistakes.attempt(entry->origin, [&] {
        const int format = fromValue<int>(readValue(kFormat, *entry->value));
        if (format <= kFormatVersion) return;
        throw BadInput(Message(SL_TEXT("format {format} needs a newer ScaleLab; this one reads format {known}"))
                           .with("format", format)
                           .with("known", kFormatVersion));
    });
    mistakes.throwIfAny();
}

Position readPosition(const YamlNode& node) {
    constexpr double kFarthest = 1e7;
    if (node.items.size() == 2) {
        const Position position{parseNumber(textOf(*node.items[0])), parseNumber(textOf(*node.items[1]))};
        if (std::abs(position.x) <= kFarthest && std::abs(position.y) <= kFarthest) return position;
    }
    throw BadInput(SL_TEXT("a position is two numbers within 10,000,000, as in [480, 160]"));
}

/// "fans -> lb -> api" names three nodes.
std::vector<std::string_view> splitChain(std::string_view chain) {
    constexpr std::string_view kArrow = "->";
    std::vector<std::string_view> names;
    for (std::string_view rest = chain;; rest.remove_prefix(rest.find(kArrow) + kArrow.size())) {
        names.push_back(trimmed(rest.substr(0, rest.find(kArrow))));
        if (rest.find(kArrow) == std::string_view::npos) break;
    }
    if (names.size() >= 2 && std::ranges::none_of(names, &std::string_view::empty)) return names;
    throw BadInput(Message(SL_TEXT("'{text}' is not a wire; write one such as fans -> api")).with("text", chain));
}

class ScenarioReader {
public:
    ScenarioReader(const Catalog& catalog, const YamlNode& root) : m_scenario(catalog), m_root(root) {}

    Scenario read(const std::vector<std::string>& overrides) && {
        const Catalog& catalog = *m_scenario.catalog;
        std::vector<std::string> sections = topLevelKeys(catalog);
        std::erase_if(sections, [](const std::string& key) { return findByKey(scenarioSettings(), key) != nullptr; });
        m_scenario.settings = readSettings(m_root, scenarioSettings(), sections, m_mistakes);
        section(m_root, catalog.domain.key, [&](const YamlNode& map) {
            m_scenario.domainSettings = readSettings(map, catalog.domain.settings, {}, m_mistakes);
        });
        section(m_root, "nodes", [&](const YamlNode& map) { readNodes(map, {}); });
        section(m_root, "wires", [&](const YamlNode& list) { readWires(list, {}); });
        for (const auto& cell : m_cells) {
            section(*cell.second, "wires", [&](const YamlNode& list) { readWires(list, cell.first.name); });
            if (!m_unreadable.empty()) continue;
            section(*cell.second, kOverridesKey,
                    [&](const YamlNode& map) { readOverrides(m_scenario, cell.first.name, map, m_mistakes); });
        }
        m_scenario.sortAsSaved();
        for (const std::string& assignment : overrides) {
            if (overridesWire(assignment) && m_unreadable.empty())
                m_mistakes.attempt({}, [&] { overrideWire(m_scenario, assignment); });
        }

        // What follows refers to the design, and would only echo the mistakes in it.
        if (!m_mistakes.any()) checkAsWhole();
        m_mistakes.throwIfAny();
        section(m_root, "timeline",
                [&](const YamlNode& list) { m_scenario.timeline = readTimeline(m_scenario, list, m_mistakes); });
        section(m_root, "expect", [&](const YamlNode& list) { readExpectations(list); });
        m_mistakes.throwIfAny();
        return std::move(m_scenario);
    }

private:
    void section(const YamlNode& map, std::string_view key, const std::function<void(const YamlNode&)>& read) {
        if (const YamlNode::Entry* entry = map.find(key))
            m_mistakes.attempt(entry->origin, [&] { read(*entry->value); });
    }

    static const Origin& originOf(const YamlNode& map, std::string_view key) {
        const YamlNode::Entry* entry = map.find(key);
        return entry != nullptr ? entry->origin : map.origin;
    }

    void readNodes(const YamlNode& map, const std::string& cell) {
        for (const YamlNode::Entry& entry : entriesOf(map)) {
            const NodeId id{cell, std::string(trimmed(entry.key))};
            if (m_mistakes.attempt(entry.origin, [&] { readNode(id, *entry.value); })) continue;
            m_unreadable.insert(id.name);
            if (m_scenario.nodes.size() >= kMaxNodes) return;
        }
    }

    const Kind& readKind(const YamlNode& map) const {
        const std::vector<Kind>& kinds = m_scenario.catalog->kinds;
        const std::string& name = textOf(requiredField(map, "kind"));
        if (const Kind* kind = findByKey(kinds, name)) return *kind;
        throw BadInput(unknownName(SL_TEXT("kind"), name, keysOf(kinds)), originOf(map, "kind"));
    }

    void readNode(const NodeId& id, const YamlNode& map) {
        const Kind& kind = readKind(map);
        require(refuseNode(m_scenario, id, kind));
        std::vector<std::string> otherKeys{"kind", "position"};
        if (kind.isContainer()) otherKeys.insert(otherKeys.end(), {"nodes", "wires", std::string(kOverridesKey)});

        Node node{id, &kind, readSettings(map, kind.settings, otherKeys, m_mistakes)};
        section(map, "position", [&](const YamlNode& list) { node.position = readPosition(list); });
        m_scenario.nodes.push_back(std::move(node));
        m_maps.emplace(id, &map);
        if (!kind.isContainer()) return;
        m_cells.emplace_back(id, &map);
        section(map, "nodes", [&](const YamlNode& inner) { readNodes(inner, id.name); });
    }

    void readWires(const YamlNode& list, const std::string& cell) {
        for (const Yaml& item : itemsOf(list)) {
            m_mistakes.attempt(item->origin, [&] {
                if (item->type == YamlNode::Type::Map) {
                    const Settings settings = readSettings(*item, wireSettings(), {"from", "to"}, m_mistakes);
                    addWire(textOf(requiredField(*item, "from")), textOf(requiredField(*item, "to")), cell, settings);
                    return;
                }
                const std::vector<std::string_view> names = splitChain(textOf(*item));
                for (std::size_t i = 1; i < names.size(); ++i) addWire(names[i - 1], names[i], cell, {});
            });
        }
    }

    /// Inside a cell an inner id hides an outer one, which is then written `/db`.
    NodeId resolve(std::string_view name, const std::string& cell) const {
        NodeId inner{cell, std::string(trimmed(name))};
        return m_scenario.findNode(inner) != nullptr ? inner : NodeId::parse(name);
    }

    void addWire(std::string_view from, std::string_view to, const std::string& cell, const Settings& settings) {
        const Wire wire{{resolve(from, cell), resolve(to, cell)}, settings};
        if (m_unreadable.contains(wire.id.from.name) || m_unreadable.contains(wire.id.to.name)) return;
        // Chains that share a stretch, such as "a -> b -> c" and "a -> b -> d", name the same wire twice, and a
        // long form may give settings to a wire of a chain.
        if (Wire* known = m_scenario.findWire(wire.id);
            known != nullptr && (settings.empty() || known->settings.empty())) {
            if (!settings.empty()) known->settings = settings;
            return;
        }
        require(refuseWire(m_scenario, wire.id));
        m_scenario.wires.push_back(wire);
    }

    void checkAsWhole() {
        for (const auto& cell : m_cells) {
            m_mistakes.attempt(originOf(*cell.second, "entry"),
                               [&] { require(refuseEntry(m_scenario, *m_scenario.findNode(cell.first))); });
        }
        const Domain& domain = m_scenario.catalog->domain;
        m_mistakes.attempt(originOf(m_root, "nodes"), [&] { require(refuseTotals(m_scenario)); });
        m_mistakes.attempt(originOf(m_root, kWarmup.key), [&] { require(refuseWarmup(m_scenario)); });
        m_mistakes.attempt(originOf(m_root, domain.key), [&] { require(domain.refuse(m_scenario)); });
        for (const Node& node : m_scenario.nodes)
            m_mistakes.attempt(m_maps.at(node.id)->origin, [&] { require(refuseByKind(m_scenario, node)); });
    }

    void readExpectations(const YamlNode& list) {
        const Result shape = resultShape(m_scenario);
        for (const Yaml& item : itemsOf(list)) {
            m_mistakes.attempt(item->origin, [&] {
                Expectation expectation = Expectation::parse(textOf(*item));
                shape.requireNumberAt(expectation.path);
                m_scenario.expectations.push_back(std::move(expectation));
            });
        }
    }

    Scenario m_scenario;
    const YamlNode& m_root;
    Mistakes m_mistakes;
    std::vector<std::pair<NodeId, const YamlNode*>> m_cells;
    std::map<NodeId, const YamlNode*> m_maps;
    std::set<std::string> m_unreadable;
};

}  // namespace

Scenario readScenario(const Catalog& catalog, std::string_view bytes, const std::string& source,
                      const std::vector<std::string>& overrides) {
    Yaml root = parseYaml(bytes, source);
    if (root->type != YamlNode::Type::Map) {
        throw BadInput(SL_TEXT("this is not a scenario: it has no keys such as nodes and wires"), {source, 1});
    }
    for (const std::string& assignment : overrides) {
        if (!overridesWire(assignment)) root = withOverride(catalog, root, assignment);
    }
    requireKnownFormat(*root);
    return ScenarioReader(catalog, *root).read(overrides);
}

}  // namespace scalelab
