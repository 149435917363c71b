#include "engine/yaml/timeline_reader.h"

#include <algorithm>
#include <set>

#include "engine/text/names.h"

namespace scalelab {
namespace {

constexpr Setting<Duration> kAt{.key = "at", .max = kLongestRun};
constexpr Setting<std::optional<Duration>> kFor{.key = "for", .min = 1ns, .max = kLongestRun, .noneWord = "ever"};
constexpr Setting<FaultKind> kFault{.key = "fault", .choices = kFaultKinds};

MemberPath readTarget(const YamlNode& entry) {
    return MemberPath::parse(textOf(requiredField(entry, "target")));
}

Fault readPoison(const YamlNode& entry, Mistakes& mistakes) {
    if (entry.find("target") != nullptr)
        throw BadInput(SL_TEXT("a poison has no target; name its tenant, as in tenant: 7"));
    const Settings settings =
        readSettings(entry, std::vector<SettingSpec>{kFor, kPoisonedTenant}, {"at", "fault"}, mistakes);
    requiredField(entry, kPoisonedTenant.key);
    return {FaultKind::Poison, {}, settings.get(kFor), 0, static_cast<std::uint32_t>(settings.get(kPoisonedTenant))};
}

std::vector<Action> readFault(const YamlNode& entry, Mistakes& mistakes) {
    const auto kind = fromValue<FaultKind>(readValue(kFault, requiredField(entry, kFault.key)));
    if (kind == FaultKind::Poison) return {readPoison(entry, mistakes)};
    const Setting<double>* amount = amountOf(kind);
    std::vector<SettingSpec> specs;
    if (lasts(kind)) specs.emplace_back(kFor);
    if (amount != nullptr) specs.emplace_back(*amount);
    const Settings settings = readSettings(entry, specs, {"at", "fault", "target"}, mistakes);
    if (amount != nullptr) requiredField(entry, amount->key);
    return {Fault{kind, readTarget(entry), settings.get(kFor), amount != nullptr ? settings.get(*amount) : 0}};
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
        return {Recover{entry.find("target") != nullptr ? readTarget(entry) : MemberPath{}}};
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
            return {NodeAction{std::string(action->key), readTarget(entry)}};
        }
        std::ranges::copy(keysOf(kind.actions), std::back_inserter(valid));
    }
    throw BadInput(unknownName(SL_TEXT("action"), name, valid));
}

std::vector<Action> readActions(const Scenario& scenario, const YamlNode& entry, Mistakes& mistakes) {
    if (entry.find("fault") != nullptr) return readFault(entry, mistakes);
    if (entry.find("set") != nullptr) return readChanges(scenario, entry, mistakes);
    if (entry.find("action") != nullptr) return readNamedAction(*scenario.catalog, entry, mistakes);
    readSettings(entry, {}, {"at", "fault", "set", "action", "target", "for", "factor", "share", "tenant"}, mistakes);
    throw BadInput(SL_TEXT("a timeline entry needs a fault, a set or an action"));
}

}  // namespace

std::vector<TimelineEntry> readTimeline(const Scenario& scenario, const YamlNode& list, Mistakes& mistakes) {
    std::vector<std::pair<TimelineEntry, Origin>> written;
    for (const Yaml& entry : itemsOf(list)) {
        mistakes.attempt(entry->origin, [&] {
            const Instant at = kStart + fromValue<Duration>(readValue(kAt, requiredField(*entry, kAt.key)));
            for (Action& action : readActions(scenario, *entry, mistakes)) {
                written.push_back({{at, std::move(action)}, entry->origin});
            }
        });
    }
    std::ranges::stable_sort(written, {}, [](const auto& entry) { return entry.first.at; });

    std::vector<TimelineEntry> timeline;
    Scenario inForce = scenario;
    for (const auto& entry : written) {
        mistakes.attempt(entry.second, [&] {
            require(refuseOrApply(inForce, entry.first.action));
            timeline.push_back(entry.first);
        });
    }
    return timeline;
}

}  // namespace scalelab
