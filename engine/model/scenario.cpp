#include "engine/model/scenario.h"

#include <algorithm>
#include <map>
#include <utility>

#include "engine/model/common_settings.h"
#include "engine/text/names.h"

namespace scalelab {

const Node* Scenario::findNode(const NodeId& id) const {
    const auto found = std::ranges::find(nodes, id, &Node::id);
    return found != nodes.end() ? &*found : nullptr;
}

Node* Scenario::findNode(const NodeId& id) {
    return const_cast<Node*>(std::as_const(*this).findNode(id));
}

const Wire* Scenario::findWire(const WireId& id) const {
    const auto found = std::ranges::find(wires, id, &Wire::id);
    return found != wires.end() ? &*found : nullptr;
}

Wire* Scenario::findWire(const WireId& id) {
    return const_cast<Wire*>(std::as_const(*this).findWire(id));
}

std::vector<std::string> Scenario::nodeNames() const {
    std::vector<std::string> names;
    names.reserve(nodes.size());
    for (const Node& node : nodes) names.push_back(node.id.text());
    return names;
}

const std::vector<SettingSpec>& Scenario::specsOf(const NodeId& owner) const {
    if (owner == NodeId{}) return scenarioSettings();
    if (owner == domainOwner()) return catalog->domain.settings;
    if (const Node* node = findNode(owner)) return node->kind->settings;
    throw BadInput(unknownName(SL_TEXT("node"), owner.text(), nodeNames()));
}

const SettingSpec& Scenario::specOf(const SettingPath& path) const {
    const std::vector<SettingSpec>& specs = specsOf(path.owner);
    if (const SettingSpec* spec = findByKey(specs, path.key)) return *spec;
    throw BadInput(unknownName(SL_TEXT("setting"), path.key, keysOf(specs)));
}

const Settings& Scenario::settingsOf(const NodeId& owner) const {
    if (const Node* node = findNode(owner)) return node->settings;
    return owner == domainOwner() ? domainSettings : settings;
}

const Value& Scenario::valueOf(const SettingPath& path) const {
    return settingsOf(path.owner).valueOf(specOf(path));
}

void Scenario::apply(const ChangeSetting& change) {
    const_cast<Settings&>(settingsOf(change.path.owner)).set(specOf(change.path).key, change.value);
}

bool Scenario::isReplicaCount(const SettingPath& path) const {
    const Node* node = findNode(path.owner);
    return node != nullptr && node->kind->hasReplicas() && path.key == node->kind->size->key;
}

std::optional<Duration> Scenario::length() const {
    std::optional<Duration> length = settings.get(kDuration);
    if (length) return length;
    for (const Node& node : nodes) {
        if (node.kind->loadLength != nullptr) length = std::max(length, node.kind->loadLength(node.settings));
    }
    return length;
}

void Scenario::sortAsSaved() {
    std::map<std::string, std::size_t> ranks;
    for (const Node& node : nodes) {
        if (!node.id.isInner()) ranks.emplace(node.id.name, ranks.size() + 1);
    }
    std::ranges::stable_sort(nodes, {}, [&](const Node& node) {
        return std::pair(ranks[node.id.isInner() ? node.id.cell : node.id.name], node.id.isInner());
    });
    std::ranges::stable_sort(wires, {}, [&](const Wire& wire) { return ranks[wire.id.from.cell]; });
    std::ranges::stable_sort(timeline, {}, &TimelineEntry::at);
}

}  // namespace scalelab
