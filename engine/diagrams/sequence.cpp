#include "engine/diagrams/sequence.h"

#include <algorithm>

namespace scalelab::diagrams {

std::vector<LaneState> statesAfter(const Sequence& sequence, std::size_t steps) {
    std::vector<LaneState> states;
    states.reserve(sequence.lanes.size());
    for (const Lane& lane : sequence.lanes) states.push_back({lane.value});
    for (std::size_t i = 0; i < steps; ++i) {
        const Step& step = sequence.steps[i];
        for (const Step::ShownValue& shown : step.values) states[shown.lane].value = shown.value;
        for (const std::size_t lane : step.lanes) states[lane] = {states[lane].value, step.type == Step::Type::Down};
        if (step.type == Step::Type::Wait && step.until > sequence.steps[steps - 1].at)
            states[step.from].isWaiting = true;
    }
    return states;
}

void arrangeLanes(Sequence& sequence) {
    struct Use {
        bool byFirst = false;
        bool byOthers = false;
    };
    std::vector<Use> uses(sequence.lanes.size());
    std::vector<std::size_t> order;
    for (const Step& step : sequence.steps) {
        if (!step.isArrow() && !step.isOnOneLane()) continue;
        for (const std::size_t lane : {step.from, step.isArrow() ? step.to : step.from}) {
            if (std::ranges::count(order, lane) == 0) order.push_back(lane);
            uses[lane].byFirst = uses[lane].byFirst || step.party == Party{1};
            uses[lane].byOthers = uses[lane].byOthers || step.party > Party{1};
        }
    }
    const auto sideOf = [&](std::size_t lane) {
        return static_cast<int>(uses[lane].byOthers) - static_cast<int>(uses[lane].byFirst);
    };
    std::ranges::stable_sort(order, {}, sideOf);
    std::reverse(std::ranges::find(order, 1, sideOf), order.end());

    std::vector<std::optional<std::size_t>> places(sequence.lanes.size());
    std::vector<Lane> lanes;
    for (const std::size_t lane : order) {
        places[lane] = lanes.size();
        lanes.push_back(std::move(sequence.lanes[lane]));
    }
    sequence.lanes = std::move(lanes);
    const auto placeOf = [&](std::size_t lane) { return places[lane].value_or(0); };
    for (Step& step : sequence.steps) {
        std::erase_if(step.lanes, [&](std::size_t lane) { return !places[lane]; });
        std::erase_if(step.values, [&](const Step::ShownValue& shown) { return !places[shown.lane]; });
        for (std::size_t& lane : step.lanes) lane = placeOf(lane);
        for (Step::ShownValue& shown : step.values) shown.lane = placeOf(shown.lane);
        if (step.isArrow() || step.isOnOneLane()) step.from = placeOf(step.from);
        if (step.isArrow()) step.to = placeOf(step.to);
    }
}

}  // namespace scalelab::diagrams
