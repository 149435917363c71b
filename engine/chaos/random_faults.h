#pragma once

#include "engine/chaos/fault_injector.h"
#include "engine/model/common_settings.h"

namespace scalelab::chaos {

/// The chaos levels: faults at random times, each with draws of its own.
class RandomFaults {
public:
    RandomFaults(World& world, FaultInjector& injector) : m_world(world), m_injector(injector) {}

    /// Faults that are under way run their course.
    void setLevel(ChaosLevel level);

private:
    void injectOne();
    std::vector<const Member*> victimsOf(FaultKind kind) const;
    Random rng(std::string_view purpose) const { return Random(m_world.seed / "chaos" / purpose / m_draws); }

    World& m_world;
    FaultInjector& m_injector;
    Timer m_next{[this] { injectOne(); }};
    double m_meanGapSeconds = 0;
    std::uint64_t m_draws = 0;
};

}  // namespace scalelab::chaos
