#include "engine/metrics/diagnosis.h"

#include "engine/model/common_settings.h"
#include "engine/model/flow.h"
#include "engine/model/wire_rules.h"

#include <cmath>
#include <set>
#include "engine/model/wire_settings.h"

namespace scalelab {

namespace {

constexpr double kSaturated = 0.9;
/// A limit that fewer of a node's calls run into is no bottleneck.
constexpr double kNoticeable = 0.05;

struct Finding {
    std::string node;
    Limit limit;
    /// Of its cores that were busy, or else of its calls that met the limit.
    double share;
};

/// Callers first.
std::vector<const PlanNode*> workingNodes(const Plan& plan) {
    std::vector<const PlanNode*> nodes = plan.reachable();
    std::erase_if(nodes, [](const PlanNode* node) { return node->kind().isSource(); });
    return nodes;
}

/// The cores of a cell count where they are, inside it.
double busyShareOf(const PlanNode& node, const Measurements& measurements) {
    return node.kind().isContainer() ? 0 : measurements.nodes[node.index].total().cores.share();
}

std::optional<Finding> findingAt(const PlanNode& node, const Measurements& measurements) {
    const NodeMeasurements& measured = measurements.nodes[node.index];
    if (const double busy = busyShareOf(node, measurements); busy >= kSaturated)
        return Finding{node.path, Limit::Cores, busy};
    for (std::size_t i = 0; i < measured.members.size() && node.kind().hasReplicas(); ++i) {
        // One that lived only for a moment says nothing about the node.
        const Usage& cores = measured.members[i].cores;
        const bool hasLasted =
            2 * cores.available >= measured.coresEach * static_cast<double>(measurements.measured.count());
        if (hasLasted && cores.share() >= kSaturated)
            return Finding{node.memberPath(i).text(), Limit::Cores, cores.share()};
    }
    const auto most = std::ranges::max_element(measured.limits);
    const double share =
        static_cast<double>(*most) / static_cast<double>(std::max({measured.total().received, *most, std::int64_t{1}}));
    if (share < kNoticeable) return std::nullopt;
    return Finding{node.path, static_cast<Limit>(most - measured.limits.begin()), share};
}

// What is full behind a node fills that node's threads too, so the deepest finding counts, and cores before all.
std::optional<Finding> findBottleneck(const Plan& plan, const Measurements& measurements) {
    std::optional<Finding> worst;
    for (const PlanNode* node : workingNodes(plan)) {
        const std::optional<Finding> found = findingAt(*node, measurements);
        if (!found) continue;
        const bool isOutranked = worst && worst->limit == Limit::Cores &&
                                 (found->limit != Limit::Cores || found->share < worst->share - 0.01);
        if (!isOutranked) worst = found;
    }
    return worst;
}

Result findingReport(const std::optional<Finding>& finding) {
    Result group = Result::group();
    group.add("node", finding ? Result(finding->node) : Result());
    group.add("limit", finding ? Result(std::string(kLimits[static_cast<std::size_t>(finding->limit)].key)) : Result());
    group.add("share", finding ? Result(finding->share) : Result());
    return group;
}

std::optional<Finding> findBusiest(const Plan& plan, const Measurements& measurements) {
    std::optional<Finding> busiest;
    for (const PlanNode* node : workingNodes(plan)) {
        const double busy = busyShareOf(*node, measurements);
        if (busy > (busiest ? busiest->share : 0)) busiest = {node->path, Limit::Cores, busy};
    }
    return busiest;
}

/// Follows the calls that users wait for. A queue, a fallback, or one cell among several, ends the walk.
Result singlePointsOf(const Plan& plan, const Measurements& measurements) {
    std::vector<const PlanNode*> awaited;
    for (const PlanNode& node : plan.nodes()) {
        if (node.kind().isSource()) awaited.push_back(&node);
    }
    std::set<std::size_t> seen;
    std::set<std::size_t> found;
    for (std::size_t next = 0; next < awaited.size(); ++next) {
        const PlanNode& from = *awaited[next];
        if (from.kind().wiring.outflow != Outflow::Calls || from.serves(Protocol::Publish)) continue;
        if (from.kind().isContainer() && from.size() > 1) continue;
        for (const PlanWire& wire : from.wires) {
            const PlanNode& to = *wire.to;
            if (measurements.nodes[to.index].total().received == 0 || WireRules(from, wire).fallsBack) continue;
            const bool isAvoidable =
                from.kind().wiring.reroutes && std::ranges::count_if(from.wires, [](const PlanWire& each) {
                                                   return each.settings->get(kWeight) > 0;
                                               }) > 1;
            const bool isCovered = to.kind().isCovered != nullptr && to.kind().isCovered(to);
            if (to.size() == 1 && !isAvoidable && !isCovered) found.insert(to.index);
            if (seen.insert(to.index).second) awaited.push_back(&to);
        }
    }
    Result list = Result::list();
    for (const std::size_t index : found) list.append(plan.nodes()[index].path);
    return list;
}

// A node that is full hides how much more was asked of it, and a consumer is also kept busy by waiting for its calls.
// Then the load that it is offered counts.
double replicasKeptBusy(const PlanNode& node, const Flow& flow, const Measurements& measurements) {
    const NodeMeasurements& measured = measurements.nodes[node.index];
    if (measured.coresEach == 0 || measurements.measured <= 0s) return 0;
    const Usage cores = measured.total().cores;
    const double busy = cores.busy / measured.coresEach / static_cast<double>(measurements.measured.count());
    return findingAt(node, measurements) || node.serves(Protocol::Delivery)
               ? std::max(busy, flow.at(node).utilization() * node.size())
               : busy;
}

Result nodesInOneZone(const Plan& plan) {
    Result list = Result::list();
    for (const PlanNode* node : workingNodes(plan)) {
        const bool hasOne = node->kind().zones != nullptr && node->settings().get(*node->kind().zones) == 1;
        if (hasOne && node->size() > 1 && node->cell == nullptr) list.append(node->path);
    }
    return list;
}

Result sizingOf(const Plan& plan, const Measurements& measurements) {
    const Flow flow(plan);
    Result group = Result::group();
    for (const Node& node : plan.scenario().nodes) {
        if (!node.kind->isCharted()) continue;
        double busy = 0;
        for (const PlanNode* copy : plan.copiesOf(node))
            busy = std::max(busy, replicasKeptBusy(*copy, flow, measurements));
        const double target = node.settings.get(kTargetUtilization);
        Result& sizing = group.add(node.id.text(), Result::group());
        sizing.add("replicas", std::int64_t{node.size()});
        sizing.add("busy", busy);
        sizing.add("target", target);
        sizing.add("needed", static_cast<std::int64_t>(std::clamp(std::ceil(busy / target), 1.0, 1e9)) + 1);
    }
    return group;
}

}  // namespace

Result diagnose(const Plan& plan, const Measurements& measurements) {
    Result diagnosis = Result::group();
    diagnosis.add("bottleneck", findingReport(findBottleneck(plan, measurements)));
    diagnosis.add("busiest", findingReport(findBusiest(plan, measurements)));
    Result points = singlePointsOf(plan, measurements);
    diagnosis.add("single_point_count", static_cast<std::int64_t>(points.children().size()));
    diagnosis.add("single_points", std::move(points));
    diagnosis.add("in_one_zone", nodesInOneZone(plan));
    diagnosis.add("sizing", sizingOf(plan, measurements));
    return diagnosis;
}

}  // namespace scalelab
