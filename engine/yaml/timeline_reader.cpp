#include "engine/yaml/timeline_reader.h"

#include <algorithm>
#include <set>

#include "engine/text/names.h"

namespace scalelab {
namespace {

constexpr Setting<FaultKind> kFault{.key = "fault", .choices = kFaultKinds};

FaultTarget readTarget(const YamlNode& entry) {
    return FaultTarget::parse(textOf(requiredField(entry, "target")));
}

std::vector<Action> readFault(const YamlNode& entry, Mistakes& mistakes) {
    const auto kind = fromValue<FaultKind>(readValue(kFault, requiredField(entry, kFault.key)));
    const SettingSpec* detail = detailOf(kind);
    if (!hasTarget(kind) && entry.find("target") != nullptr) {
        throw BadInput(Message(SL_TEXT("a {fault} has no target; name its {key}, as in {key}: 2"))
                           .with("fault", choiceOf(kind).key)
                           .with("key", detail->key));
    }
    std::vector<SettingSpec> specs;
    if (lasts(kind)) specs.emplace_back(kFor);
    if (detail != nullptr) specs.push_back(*detail);
    const Settings settings = readSettings(entry, specs, {"at", "fault", "target"}, mistakes);
    if (detail != nullptr) requiredField(entry, detail->key);

    Fault fault{kind, hasTarget(kind) ? readTarget(entry) : FaultTarget(), settings.get(kFor)};
    if (detail != nullptr) fault.setDetail(settings.valueOf(*detail));
    return {fault};
}

std::vector<Action> readChanges(const Scenario& scenario, const YamlNode& entry, Mistakes& mistakes) {
    readSettings(entry, {}, {"at", "set"}, mistakes);
    std::vector<Action> changes;
    std::set<SettingPath> seen;
    for (const YamlNode::Entry& assignment : entriesOf(requiredField(entry, "set"))) {
        mistakes.attempt(assignment.origin, [&] {
            SettingPath path = SettingPath::parse(assignment.key);
            if (cleanName(path.owner.text()) == scenario.catalog->domain.key) path.owner = scenario.domainOwner();
            if (!seen.insert(path).second) throw BadInput(repeatedKey(assignment.key));
            changes.emplace_back(ChangeSetting{path, readValue(scenario.specOf(path), *assignment.value)});
        });
    }
    return changes;
}

std::vector<Action> readNamedAction(const Catalog& catalog, const YamlNode& entry, Mistakes& mistakes) {
    const Domain& domain = catalog.domain;
    const std::string& name = textOf(requiredField(entry, "action"));
    if (cleanName(name) == Recover::kKey) {
        readSettings(entry, {}, {"at", "action", "target"}, mistakes);
        return {Recover{entry.find("target") != nullptr ? readTarget(entry) : FaultTarget()}};
    }
    if (const Choice* action = findByKey(domain.actions, name)) {
        readSettings(entry, {}, {"at", "action"}, mistakes);
        return {DomainAction{std::string(action->key)}};
    }
    std::vector<std::string> valid = keysOf(domain.actions);
    valid.emplace_back(Recover::kKey);
    for (const Kind& kind : catalog.kinds) {
        if (const Choice* action = findByKey(kind.actions, name)) {
            readSettings(entry, {}, {"at", "action", "target"}, mistakes);
            return {NodeAction{std::string(action->key), MemberPath::parse(textOf(requiredField(entry, "target")))}};
        }
        std::ranges::copy(keysOf(kind.actions), std::back_inserter(valid));
    }
    throw BadInput(unknownName(SL_TEXT("action"), name, valid));
}

std::vector<Action> readActions(const Scenario& scenario, const YamlNode& entry, Mistakes& mistakes) {
    if (entry.find("fault") != nullptr) return readFault(entry, mistakes);
    if (entry.find("set") != nullptr) return readChanges(scenario, entry, mistakes);
    if (entry.find("action") != nullptr) return readNamedAction(*scenario.catalog, entry, mistakes);
    readSettings(entry, {},
                 {"at", "fault", "set", "action", "target", "for", "factor", "share", "tenant", "by", "zone"},
                 mistakes);
    throw BadInput(SL_TEXT("a timeline entry needs a fault, a set or an action"));
}

}  // namespace

std::vector<TimelineEntry> readTimeline(const Scenario& scenario, const YamlNode& list, Mistakes& mistakes) {
    struct Written {
        Instant at;
        std::vector<Action> actions;
        Origin origin;
    };
    std::vector<Written> written;
    for (const Yaml& entry : itemsOf(list)) {
        mistakes.attempt(entry->origin, [&] {
            const Instant at = kStart + fromValue<Duration>(readValue(kAt, requiredField(*entry, kAt.key)));
            written.push_back({at, readActions(scenario, *entry, mistakes), entry->origin});
        });
    }
    std::ranges::stable_sort(written, {}, &Written::at);

    std::vector<TimelineEntry> timeline;
    Scenario inForce = scenario;
    for (Written& entry : written) {
        // Of the changes in one `set`, one that needs another goes after it.
        for (std::vector<Action>& left = entry.actions; !left.empty();) {
            auto next = std::ranges::find_if(
                left, [&](const Action& action) { return left.size() == 1 || !refuseAction(inForce, action); });
            if (next == left.end()) next = left.begin();
            mistakes.attempt(entry.origin, [&] {
                require(refuseOrApply(inForce, *next));
                timeline.push_back({entry.at, *next});
            });
            left.erase(next);
        }
    }
    return timeline;
}

}  // namespace scalelab
