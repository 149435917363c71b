#include "engine/analysis/bottlenecks.h"

#include <algorithm>
#include <set>

namespace scalelab::analysis {
namespace {

constexpr double kSaturated = 0.9;
/// A limit that fewer of a node's calls run into is no bottleneck.
constexpr double kNoticeable = 0.05;
constexpr double kFewestCalls = 3;
/// A limit that this many run into explains why callers are kept waiting.
constexpr double kMostCalls = 0.5;
/// One replica is singled out only if it was this many times as busy as its node.
constexpr double kUneven = 1.3;

/// Whether time spent waiting for callees uses up `limit`.
bool fillsByWaiting(Limit limit) {
    using enum Limit;
    return std::ranges::count(std::array{Backlog, Threads, Pool, Concurrency, Room, Behind, Bulkhead}, limit) > 0;
}

double shareOfTotals(const Usage& atStart, const Usage& atEnd) {
    const Usage between = atEnd - atStart;
    return between.busy > 0 ? between.busy / std::max(between.available, between.busy) : 0;
}

/// Adds the nodes that wait for `node`. A queue does, but its publishers do not.
void addWaiters(const PlanNode& node, std::set<const PlanNode*>& waiters) {
    for (std::vector pending{&node}; !pending.empty();) {
        const PlanNode& callee = *pending.back();
        pending.pop_back();
        for (const PlanNode* caller : callee.callers) {
            if (caller->kind().wiring.outflow == Outflow::Callbacks || !waiters.insert(caller).second) continue;
            if (!caller->serves(Protocol::Publish)) pending.push_back(caller);
        }
    }
}

/// The calls that the databases of `node` and their followers got, from whichever caller.
double statementsBehind(const PlanNode& node, std::span<const NodeWindow> nodes) {
    const auto callsAt = [&](const PlanNode* server) {
        const auto found = std::ranges::lower_bound(
            nodes, server->index, {}, [](const NodeWindow& each) { return each.component->node().index; });
        const bool isActive = found != nodes.end() && &found->component->node() == server;
        return isActive ? static_cast<double>(found->end->calls - found->start->calls) : 0;
    };
    double statements = 0;
    for (const PlanWire& wire : node.wires) {
        if (!wire.to->serves(Protocol::Statement)) continue;
        statements += callsAt(wire.to);
        for (const PlanWire& feed : wire.to->wires) statements += callsAt(feed.to);
    }
    return statements;
}

}  // namespace

struct BottleneckFinder::Finding {
    const NodeWindow* at;
    Limit limit;
    Usage atStart;
    Usage atEnd;
    /// Whether it is bad enough to use up what its callers hold while they wait.
    bool holdsUpCallers = true;
    std::optional<std::size_t> member{};
};

// Within one node, the limit that a call meets last is the cause: a row before a connection, and a pool before a
// thread.
std::optional<BottleneckFinder::Finding> BottleneckFinder::findingAt(const NodeWindow& node, double statements) {
    const NodeSample& start = *node.start;
    const NodeSample& end = *node.end;
    const auto calls = static_cast<double>(end.calls - start.calls);
    const auto met = [&](Limit limit) {
        const auto index = static_cast<std::size_t>(limit);
        return static_cast<double>(end.limits[index] - start.limits[index]);
    };
    const auto isNoticeable = [&](Limit limit) { return met(limit) >= std::max(kFewestCalls, kNoticeable * calls); };
    const auto ofLimit = [&](Limit limit, bool holdsUpCallers) {
        const auto totals = [&](const NodeSample& sample) {
            return Usage{static_cast<double>(sample.limits[static_cast<std::size_t>(limit)]),
                         static_cast<double>(sample.calls)};
        };
        return Finding{&node, limit, totals(start), totals(end), holdsUpCallers};
    };

    const double busy = (end.cores - start.cores).share();
    if (busy >= kSaturated) {
        return isNoticeable(Limit::Concurrency) ? ofLimit(Limit::Concurrency, true)
                                                : Finding{&node, Limit::Cores, start.cores, end.cores};
    }
    for (std::size_t member = 0; member < end.memberCores.size(); ++member) {
        const Usage before = member < start.memberCores.size() ? start.memberCores[member] : Usage{};
        const Usage cores = end.memberCores[member] - before;
        // A member that lived only for a moment says nothing about the node.
        const double wholeWindow = node.component->members()[member]->cores().capacity() * 1e9 *
                                   static_cast<double>(end.second - start.second);
        if (cores.share() >= std::max(kSaturated, kUneven * busy) && 2 * cores.available >= wholeWindow)
            return Finding{&node, Limit::Cores, before, end.memberCores[member], true, member};
    }
    if (end.limits == start.limits) return std::nullopt;
    if (isNoticeable(Limit::Locks)) return ofLimit(Limit::Locks, true);
    if (met(Limit::Pool) >= std::max(kFewestCalls, kMostCalls * std::min(calls, statements)))
        return ofLimit(Limit::Pool, true);
    Limit most = Limit::Cores;
    for (std::size_t index = 0; index < kLimits.size(); ++index) {
        if (met(static_cast<Limit>(index)) > met(most)) most = static_cast<Limit>(index);
    }
    return isNoticeable(most) ? std::optional(ofLimit(most, met(most) >= kMostCalls * calls)) : std::nullopt;
}

// A callee that is full or unresponsive uses up its caller's threads and pool too, and more of those would not help.
void BottleneckFinder::addWindow(std::span<const NodeWindow> nodes, double sent) {
    std::vector<Finding> findings;
    for (const NodeWindow& node : nodes) {
        const auto pool = static_cast<std::size_t>(Limit::Pool);
        const bool hasPoolWaits = node.end->limits[pool] > node.start->limits[pool];
        if (const auto found = findingAt(node, hasPoolWaits ? statementsBehind(node.component->node(), nodes) : 0))
            findings.push_back(*found);
    }
    if (findings.empty()) return;

    std::set<const PlanNode*> waiters;
    for (const Finding& finding : findings) {
        if (finding.holdsUpCallers) addWaiters(finding.at->component->node(), waiters);
    }
    std::set<const PlanNode*> stalled;
    for (const NodeWindow& node : nodes) {
        if (node.wasUnresponsive) addWaiters(node.component->node(), stalled);
    }
    for (const Finding& finding : findings) {
        const PlanNode* node = &finding.at->component->node();
        const bool isStalled = finding.at->wasUnresponsive || stalled.contains(node);
        // A commit that waits for an unresponsive standby keeps its connection and its locks.
        const bool isHeldByCommits = finding.limit == Limit::Connections || finding.limit == Limit::Locks;
        const bool isEffect =
            fillsByWaiting(finding.limit) ? isStalled || waiters.contains(node) : isStalled && isHeldByCommits;
        if (!isEffect) record(finding, sent);
    }
}

void BottleneckFinder::record(const Finding& finding, double sent) {
    const Component& component = *finding.at->component;
    Record& record = m_records[{component.node().index, finding.member, finding.limit}];
    const TimeWindow window{finding.at->start->second, finding.at->end->second};
    if (record.node == nullptr || record.current.window.to < window.from) record.current = {window, finding.atStart};
    record.node = &component.node();
    record.path = finding.member ? component.members()[*finding.member]->path() : component.node().path;

    const double weight = (1 + sent) * shareOfTotals(finding.atStart, finding.atEnd);
    record.weight += weight;
    record.current.weight += weight;
    record.current.window.to = window.to;
    record.current.atEnd = finding.atEnd;
    if (record.current.weight >= record.heaviest.weight) record.heaviest = record.current;
}

std::optional<Bottleneck> BottleneckFinder::worst() const {
    if (m_records.empty()) return std::nullopt;
    const auto& [key, record] =
        *std::ranges::max_element(m_records, {}, [](const auto& each) { return each.second.weight; });
    const Episode& episode = record.heaviest;
    return Bottleneck{record.node, record.path, std::get<Limit>(key), shareOfTotals(episode.atStart, episode.atEnd),
                      episode.window};
}

}  // namespace scalelab::analysis
