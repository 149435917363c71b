#include "engine/network/world.h"

#include "engine/model/common_settings.h"
#include "engine/network/component.h"

namespace scalelab {

World::World(const Plan& design)
    : plan(design),
      seed(static_cast<std::uint64_t>(design.scenario().settings.get(kSeed))),
      warmupEnd(kStart + design.scenario().settings.get(kWarmup)) {
    domain = plan.scenario().catalog->domain.start(*this);
    for (const PlanNode& node : plan.nodes()) components.push_back(node.kind().create(*this, node));
    for (const auto& each : components) each->link();
    for (const auto& each : components) each->start();
    for (const auto& each : components) each->begin();
}

// Jobs point into components other than their own, so they all end before any component does.
World::~World() {
    wires.killJobs();
    for (const auto& each : components) {
        for (const auto& member : each->members()) member->process().killJobs();
    }
}

ReadyCounts World::readyCounts() {
    if (knownReadyCounts) return knownReadyCounts;
    auto counts = std::make_shared<std::vector<int>>();
    for (const auto& each : components) counts->push_back(each->countMembers(MemberState::Ready));
    return knownReadyCounts = std::move(counts);
}

}  // namespace scalelab
