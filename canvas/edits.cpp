#include "canvas/edits.h"

#include <algorithm>

#include "canvas/display.h"
#include "canvas/wrapping.h"

namespace scalelab {
namespace {

void renameInTimeline(Scenario& scenario, const NodeId& from, const NodeId& to) {
    const auto rename = [&](MemberPath& target) {
        if (target.node == from) target = {to, std::nullopt, target.number};
    };
    const auto renameEnds = [&](FaultTarget& target) {
        rename(target);
        if (target.far) rename(*target.far);
    };
    for (TimelineEntry& entry : scenario.timeline) {
        std::visit(Overloaded{[&](Fault& fault) { renameEnds(fault.target); },
                              [&](Recover& recover) { renameEnds(recover.target); },
                              [&](ChangeSetting& change) {
                                  if (change.path.owner == from) change.path = {to, change.path.key};
                              },
                              [&](NodeAction& action) { rename(action.target); }, [](DomainAction&) {}},
                   entry.action);
    }
}

/// A request that came from outside for a node that is now in a cell goes to the cell's gateway instead.
Refusal rewire(Scenario& scenario) {
    for (Wire& wire : std::exchange(scenario.wires, {})) {
        const bool entersCell = wire.id.to.isInner() && wire.id.to.cell != wire.id.from.cell;
        if (entersCell && canBeEntry(*scenario.findNode(wire.id.to)->kind)) wire.id.to = wire.id.to.enclosingCell();
        if (scenario.findWire(wire.id) != nullptr) continue;
        if (Refusal refusal = refuseWire(scenario, wire.id)) return refusal;
        scenario.wires.push_back(std::move(wire));
    }
    return std::nullopt;
}

}  // namespace

Refusal moveNode(Scenario& scenario, const NodeId& id, const Place& place) {
    Node& node = *scenario.findNode(id);
    node.position = place.position;
    if (id.cell == place.cell) return std::nullopt;

    const NodeId moved = freeId(scenario, place.cell, id.name);
    if (Refusal refusal = refuseNode(scenario, moved, *node.kind)) return refusal;
    node.id = moved;
    node.overrides.clear();
    renameInTimeline(scenario, id, moved);
    for (Wire& wire : scenario.wires) {
        if (wire.id.from == id) wire.id.from = moved;
        if (wire.id.to == id) wire.id.to = moved;
    }
    return std::nullopt;
}

NodeId freeId(const Scenario& scenario, const std::string& cell, const std::string& name) {
    NodeId id{cell, name};
    for (int number = 2; scenario.findNode(id) != nullptr; ++number) id.name = name + std::to_string(number);
    return id;
}

Edit Edits::addNode(const NodeId& id, const Kind& kind, Position position) {
    return {tr("Add %1").arg(toQt(id.text())), [=, &kind](Scenario& scenario) {
                Refusal refusal = refuseNode(scenario, id, kind);
                scenario.nodes.push_back({id, &kind, kind.presets, position});
                return refusal;
            }};
}

Edit Edits::moveNodes(const std::vector<std::pair<NodeId, Place>>& moves) {
    return {tr("Move"), [=](Scenario& scenario) {
                bool changesCell = false;
                for (const auto& [id, place] : moves) {
                    if (Refusal refusal = moveNode(scenario, id, place)) return refusal;
                    changesCell = changesCell || id.cell != place.cell;
                }
                return changesCell ? rewire(scenario) : std::nullopt;
            }};
}

Edit Edits::wrap(const std::vector<NodeId>& nodes, const NodeId& cell) {
    return {tr("Wrap in Cell"), [=](Scenario& scenario) { return wrapInCell(scenario, nodes, cell); }};
}

Edit Edits::remove(const Selection& selection) {
    return {tr("Delete"), [=](Scenario& scenario) {
                const auto goes = [&](const NodeId& id) {
                    return std::ranges::any_of(selection.nodes,
                                               [&](const NodeId& gone) { return gone == id || gone.contains(id); });
                };
                std::erase_if(scenario.nodes, [&](const Node& node) { return goes(node.id); });
                std::erase_if(scenario.wires, [&](const Wire& wire) {
                    return goes(wire.id.from) || goes(wire.id.to) || std::ranges::count(selection.wires, wire.id) > 0;
                });
                return Refusal();
            }};
}

Edit Edits::addWire(const WireId& wire) {
    return {tr("Wire %1").arg(toQt(wire.text())), [=](Scenario& scenario) {
                Refusal refusal = refuseWire(scenario, wire);
                scenario.wires.push_back({wire});
                return refusal;
            }};
}

Edit Edits::changeTimeline(const std::vector<TimelineEntry>& timeline) {
    return {tr("Change Timeline"), [=](Scenario& scenario) {
                scenario.timeline = timeline;
                std::ranges::stable_sort(scenario.timeline, {}, &TimelineEntry::at);
                return refuseTimeline(scenario);
            }};
}

Edit Edits::changeSetting(const ChangeSetting& change) {
    const QString path = toQt(change.path.text());
    // A mix is changed by a slider, which would otherwise leave a step for each notch.
    return {tr("Change %1").arg(path),
            [=](Scenario& scenario) {
                if (scenario.valueOf(change.path) != change.value) scenario.apply(change);
                return Refusal();
            },
            std::holds_alternative<Mix>(change.value) ? path : QString()};
}

Edit Edits::changeWire(const WireId& wire, const SettingSpec& spec, const Value& value) {
    return {tr("Change %1").arg(toQt(wire.text())), [=](Scenario& scenario) {
                Settings& settings = scenario.findWire(wire)->settings;
                if (settings.valueOf(spec) != value) settings.set(spec.key, value);
                return Refusal();
            }};
}

}  // namespace scalelab
