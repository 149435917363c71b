#include "engine/chaos/random_faults.h"

#include <algorithm>

namespace scalelab {
namespace {

constexpr std::array<double, 4> kMeanGapSeconds{0, 60, 20, 8};  // By ChaosLevel.
constexpr double kFirstWithinSeconds = 10;
constexpr double kShortestSeconds = 20;
constexpr double kLongestSeconds = 40;

}  // namespace

RandomFaults::RandomFaults(World& world, FaultInjector& injector)
    : m_world(world), m_injector(injector), m_next([this] { strike(); }) {}

void RandomFaults::setLevel(ChaosLevel level) {
    m_next.cancel();
    if (level == ChaosLevel::Off) return;
    m_meanGapSeconds = kMeanGapSeconds[static_cast<std::size_t>(level)];
    // A class should not have to wait a minute to see what the switch does.
    m_world.simulator.schedule(m_next, fromSeconds(luck("first").uniform() * kFirstWithinSeconds));
}

void RandomFaults::strike() {
    std::vector<const Member*> alive;
    for (const auto& component : m_world.components) {
        if (!component->node().kind().drawsChaos) continue;
        for (const auto& member : component->members()) {
            const MemberState state = member->state();
            if (state == MemberState::Ready || state == MemberState::Starting) alive.push_back(member.get());
        }
    }
    if (!alive.empty()) {
        const Member& victim = *alive[luck("victim").below(alive.size())];
        const double seconds = kShortestSeconds + luck("length").uniform() * (kLongestSeconds - kShortestSeconds);
        m_injector.inject(
            {FaultKind::Kill, victim.component().node().memberPath(victim.index()), fromSeconds(seconds)});
    }
    m_world.simulator.schedule(m_next, fromSeconds(luck("gap").exponential(m_meanGapSeconds)));
    ++m_strikes;
}

}  // namespace scalelab
