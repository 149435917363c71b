#include "engine/model/changes.h"

#include <algorithm>

#include "engine/model/common_settings.h"

namespace scalelab {
namespace {

void compare(const NodeId& owner, const std::vector<SettingSpec>& specs, const Settings& before, const Settings& after,
             Changes& changes) {
    if (before == after) return;
    for (const SettingSpec& spec : specs) {
        if (spec.isLabel() || before.valueOf(spec) == after.valueOf(spec)) continue;
        (spec.live ? changes.live : changes.fixed).push_back({{owner, std::string(spec.key)}, after.valueOf(spec)});
    }
}

bool sameWire(const Wire& a, const Wire& b) {
    return a.id == b.id && std::ranges::all_of(wireSettings(), [&](const SettingSpec& spec) {
               return a.settings.valueOf(spec) == b.settings.valueOf(spec);
           });
}

}  // namespace

Changes changesBetween(const Scenario& before, const Scenario& after) {
    const auto sameNode = [](const Node& a, const Node& b) { return a.id == b.id && a.kind == b.kind; };
    const bool sameNodes = std::ranges::equal(before.nodes, after.nodes, sameNode);

    Changes changes;
    changes.structure = !sameNodes || !std::ranges::equal(before.wires, after.wires, sameWire);
    compare({}, scenarioSettings(), before.settings, after.settings, changes);
    compare(after.domainOwner(), after.catalog->domain.settings, before.domainSettings, after.domainSettings, changes);
    for (std::size_t i = 0; sameNodes && i < after.nodes.size(); ++i) {
        const Node& node = after.nodes[i];
        compare(node.id, node.kind->settings, before.nodes[i].settings, node.settings, changes);
    }
    return changes;
}

}  // namespace scalelab
