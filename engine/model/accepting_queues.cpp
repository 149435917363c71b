#include "engine/model/accepting_queues.h"

#include <algorithm>

namespace scalelab {
namespace {

/// A node that chooses between a queue and its other wires forwards the request. One that publishes does not.
bool forwardsToQueues(const Kind& kind) {
    return kind.isContainer() || std::ranges::count(kind.wiring.weighs, Protocol::Publish) > 0;
}

struct AcceptingQueues {
    explicit AcceptingQueues(const Plan& plan) {
        std::vector<const PlanNode*> pending;
        std::vector<bool> isSeen(plan.nodes().size());
        for (const PlanNode& node : plan.nodes()) {
            if (node.kind().isSource()) pending.push_back(&node);
        }
        while (!pending.empty()) {
            const PlanNode& node = *pending.back();
            pending.pop_back();
            for (const PlanWire& wire : node.wires) {
                const bool isQueue = wire.to->serves(Protocol::Publish) && forwardsToQueues(node.kind());
                if (isSeen[wire.to->index] || (!isQueue && !wire.to->serves(Protocol::Request))) continue;
                isSeen[wire.to->index] = true;
                (isQueue ? queues : pending).push_back(wire.to);
            }
        }
    }

    std::vector<const PlanNode*> queues;
};

}  // namespace

const std::vector<const PlanNode*>& acceptingQueues(const Plan& plan) {
    return plan.analysis<AcceptingQueues>().queues;
}

}  // namespace scalelab
