#include <algorithm>

#include "components/compute/sessions.h"
#include "components/traffic/balancing.h"
#include "components/workload/workload.h"
#include "engine/model/wire_rules.h"
#include "engine/model/wire_settings.h"
#include "engine/text/lists.h"

namespace scalelab::traffic {
namespace {

/// The affected members behind one wire of a balancer, which it goes on sending to.
struct FailingBackends {
    std::size_t wire;
    const Loss* loss;
    int retries;
    double weight;
};

/// The chance that a call which has failed at one of `failing` backends, out of `usable`, fails on every retry too.
double chanceOfFailingAgain(double share, int failing, int usable, int retries) {
    double chance = 1;
    for (int tried = 1; tried <= retries && chance > 0; ++tried) chance *= share * (failing - tried) / (usable - tried);
    return chance;
}

/// The first step went to any of the other replicas, and only that one has the session.
double chanceOfMissingSession(int usable, int retries) {
    return std::max(0.0, 1 - 1.0 * retries / (usable - 1));
}

}  // namespace

Loss lossAtBalancer(const LossInput& in, Policy policy) {
    const bool checks = in.node.settings().get(kCheckInterval).has_value();
    Loss loss{.members = 1, .detection = Detection::AsEntry};
    std::vector<FailingBackends> groups;
    int usable = 0;
    double weights = 0;
    for (std::size_t wire = 0; wire < in.node.wires.size(); ++wire) {
        const PlanWire& way = in.node.wires[wire];
        const double weight = way.settings->get(kWeight);
        const auto found = in.callees.find(wire);
        int inRotation = way.to->size();
        if (found == in.callees.end() || !isDownAltogether(*way.to, found->second)) loss.detection = Detection::None;
        if (found != in.callees.end() && weight > 0) {
            const Loss& callee = found->second;
            const WireRules rules(in.node, way);
            const bool isEjected = rules.ejectAfter > 0 && callee.members == 1 && inRotation > 1;
            loss.stopsCommits = loss.stopsCommits || callee.stopsCommits;
            if (callee.detection >= (checks || isEjected ? Detection::ByChecks : Detection::Unlisted)) {
                inRotation -= callee.members;
            } else {
                groups.push_back({wire, &callee, in.hangsOn(wire) ? 0 : rules.retries, weight * callee.members});
                loss.hangs = loss.hangs || in.hangsOn(wire);
            }
        }
        usable += weight > 0 ? inRotation : 0;
        weights += weight * inRotation;
    }
    if (usable == 0) {
        loss.calls.fill({.always = 1});
        return loss;
    }

    // The calls that hang stay open, so those backends soon have the most connections.
    const auto hangs = [&](const FailingBackends& group) { return in.hangsOn(group.wire); };
    const auto membersOf = [](const FailingBackends& group) { return group.loss->members; };
    if (policy == Policy::LeastConnections && sumOf(groups, membersOf) < usable) std::erase_if(groups, hangs);

    for (const RouteCalls& each : in.routes) {
        int failing = 0;
        for (const FailingBackends& group : groups)
            failing += group.loss->calls[each.route].total() > 0 ? group.loss->members : 0;
        for (const FailingBackends& group : groups) {
            Failures failures = group.loss->calls[each.route];
            if (failures.total() == 0 || in.fallsBack(group.wire, each.route)) continue;
            if (failing == usable) {
                failures = failures.afterRetries(group.retries);
            } else {
                const bool needsItsReplica =
                    routesOf(in.node)[static_cast<Route>(each.route)].session == SessionUse::Needs &&
                    in.node.wires[group.wire].to->settings().get(compute::kSessions) == compute::SessionHome::Replica;
                const double again = needsItsReplica
                                         ? chanceOfMissingSession(usable, group.retries)
                                         : chanceOfFailingAgain(failures.total(), failing, usable, group.retries);
                const double share = (failures.always + failures.byChance) * again;
                const double once = group.retries == 0 ? failures.once : 0;
                failures = policy == Policy::Hash && group.retries == 0 ? Failures{.always = share, .once = once}
                                                                        : Failures{.byChance = share, .once = once};
            }
            loss.calls[each.route].add(failures, group.weight / weights);
        }
    }
    return loss;
}

}  // namespace scalelab::traffic
