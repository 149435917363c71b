#pragma once

#include <array>
#include <map>
#include <vector>

#include "engine/model/load_estimate.h"

// What fails for as long as one member is down, worked out from the design alone. Failures that end by themselves,
// once a health check or a failover has acted, do not count, and neither does a lack of capacity.

namespace scalelab {

/// Shares of some calls that fail.
struct Failures {
    /// Those that would fail again on every retry.
    double always = 0;
    /// Those that a retry draws again.
    double byChance = 0;
    /// Those whose work is done before they fail, so that any retry succeeds.
    double once = 0;

    double total() const { return always + byChance + once; }
    /// Adds `share` of `other`, up to all the calls.
    void add(const Failures& other, double share);
    /// Retries that leave under one call in a thousand failing count as a cure.
    Failures afterRetries(int retries) const;
    auto operator<=>(const Failures&) const = default;
};

/// By the class of Load.
using FailuresByRoute = std::array<Failures, kMaxRoutes>;

/// How callers can find out that a member does not serve. Each includes those before it.
enum class Detection : std::uint8_t {
    None,
    /// It passes its own health checks, but as a cell's entry it makes that cell fail them.
    AsEntry,
    ByChecks,
    /// Callers are no longer given its address.
    Unlisted
};

/// What the loss of one member, here or further on, does to a node.
struct Loss {
    /// How many of the node's members are affected.
    int members = 0;
    /// For a container, the share of its load that goes to those.
    double reach = 1;
    Detection detection = Detection::None;
    /// Whether a database that they use cannot commit.
    bool stopsCommits = false;
    /// Whether the calls that fail get no answer at all.
    bool hangs = false;
    /// Whether the lost member is in this container, or in the same one, and a check that goes inside asks it.
    bool failsDeepChecks = false;
    /// Of the calls that reach those members.
    FailuresByRoute calls{};

    static Loss ofEveryCall(int members, Detection detection);
    bool failsAnyCall() const { return calls != FailuresByRoute{}; }
    auto operator<=>(const Loss&) const = default;
};

/// The calls of one route that reach a node, and those that it makes for them. All are rates a second.
struct RouteCalls {
    std::size_t route = 0;
    double rate = 0;
    std::vector<Load> onWires;
};

inline bool isDownAltogether(const PlanNode& node, const Loss& loss) {
    return loss.members == node.size() && loss.detection >= Detection::ByChecks;
}

struct LossInput {
    const Domain& domain;
    const PlanNode& node;
    const std::vector<RouteCalls>& routes;
    /// By the index of the wire that leads to each. Those that are not affected are left out.
    std::map<std::size_t, Loss> callees;

    /// Whether that wire's fallback answers a failed call of `route`.
    bool fallsBack(std::size_t wire, std::size_t route) const;
    /// Whether calls along that wire wait for ever.
    bool hangsOn(std::size_t wire) const;
    /// What is left of a callee's failures for a caller that picks members at random, after its wire's safeguards.
    FailuresByRoute acrossWire(std::size_t wire) const;
};

/// For a node that needs every call that it makes.
Loss lossThroughCalls(const LossInput& in);

/// Finds the share of the sources' requests that fail while a member is down.
class LossAnalysis {
public:
    explicit LossAnalysis(const Plan& plan);

    /// For a container, it is the loss of its busiest copy.
    double shareLostWith(const PlanNode& node);
    std::size_t busiestCopyOf(const PlanNode& container) const;
    /// What the loss of one of its members does to `node` itself.
    Loss lossOfOne(const PlanNode& node) const;

private:
    void traceRoutes(const PlanNode& node, const Load& load, const std::vector<NodeEstimate>& noEarlierPass);
    double shareLostAbove(const PlanNode& lost, const Loss& loss);

    const Plan& m_plan;
    /// These two are by plan index. The rank is the place in Plan::reachable.
    std::vector<std::vector<RouteCalls>> m_routes;
    std::vector<std::size_t> m_ranks;
    double m_sent = 0;
    /// The outcome of a loss that only one node still feels, which keeps the cost of a long chain linear.
    std::map<std::pair<std::size_t, Loss>, double> m_known;
};

}  // namespace scalelab
