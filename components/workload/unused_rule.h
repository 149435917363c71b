#pragma once

#include <algorithm>
#include <concepts>
#include <vector>

#include "components/workload/roles.h"

namespace scalelab {

/// A node, and the design around it.
struct NodeInDesign {
    const Plan& plan;
    const LoadEstimate& estimate;
    const PlanNode& node;

    template <class T>
    T get(const Setting<T>& setting) const {
        return node.settings().get(setting);
    }
    /// For a setting that only its kind's own file declares.
    std::int64_t count(std::string_view key) const {
        return std::get<std::int64_t>(
            node.settings().valueOf(*std::ranges::find(node.kind().settings, key, &SettingSpec::key)));
    }

    bool gets(const PlanNode& at, std::same_as<Route> auto... routes) const {
        return ((rateOf(estimate.at(at).load, routes) > 0) || ...);
    }
    /// False for a node that gets nothing at all, which has a warning of its own.
    bool lacks(std::same_as<Route> auto... routes) const {
        return estimate.at(node).load.total() > 0 && !gets(node, routes...);
    }
    /// The same, counting only the requests whose handlers run here.
    bool neverRuns(std::same_as<Route> auto... routes) const {
        return estimate.at(node).load.total() > 0 && !((gets(node, routes) && runsHandlerOf(node, routes)) || ...);
    }
    bool noNode(auto predicate) const { return std::ranges::none_of(plan.scenario().nodes, predicate); }
    bool hasDatabase() const { return node.calls(Protocol::Statement); }
};

/// A reason why settings that are not at their defaults do nothing.
struct UnusedRule {
    /// The keys of the kinds that it holds for. With none, it holds for each that has such a setting.
    std::vector<std::string_view> kinds;
    std::vector<std::string_view> settings;
    Phrase reason;
    bool (*holds)(const NodeInDesign&);
};

/// The catalog's `whyUnused`: the reason of the first rule that holds, among the general ones and the workload's.
std::optional<Phrase> whySettingIsUnused(const Plan& plan, const LoadEstimate& estimate, const PlanNode& node,
                                         std::string_view key);

}  // namespace scalelab
