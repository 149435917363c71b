#include "engine/runtime/pile_up.h"

#include "engine/model/quantities.h"
#include "engine/network/component.h"

namespace scalelab {

Message describePileUp(const World& world) {
    // Whoever called the node has just as many jobs, which are only waiting for its answers. The last in the chain has
    // the most once its queue is counted again; with no queue, the latest in the plan is the best guess.
    const Component* fullest = nullptr;
    std::int64_t most = 0;
    for (const auto& component : world.components) {
        std::int64_t held = 0;
        for (const auto& member : component->members())
            held += member->waiting() + static_cast<std::int64_t>(member->process().countJobs());
        if (component->node().kind().isSource()) held /= 4;
        if (held < most - most / 20) continue;
        most = std::max(most, held);
        fullest = component.get();
    }
    return Message(SL_TEXT("the run was stopped at {time}, before it used up the memory: work piles up at {node}; "
                           "give it more capacity or a limit, or lower the load"))
        .with("time", formatRoughly(world.simulator.now() - kStart))
        .with("node", fullest != nullptr ? fullest->node().path : "");
}

}  // namespace scalelab
