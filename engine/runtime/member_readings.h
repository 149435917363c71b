#pragma once

#include <vector>

#include "engine/metrics/call_meter.h"
#include "engine/network/component.h"

namespace scalelab::runtime {

/// What one member did in a period.
struct MemberLoad {
    Usage cores{};
    double callsPerSecond = 0;
    /// The share of its calls that failed, if it keeps count of them.
    double failing = 0;
};

/// Every member's running totals at one instant of simulated time. They are all zero until they are taken.
class MemberReadings {
public:
    bool isTaken() const { return !m_members.empty(); }

    void take(const World& world) {
        m_takenAt = world.simulator.now();
        m_members.resize(world.components.size());
        for (std::size_t node = 0; node < m_members.size(); ++node) {
            m_members[node].clear();
            for (const auto& member : world.components[node]->members()) {
                const CallMeter* meter = member->meter();
                m_members[node].push_back({member->cores().usage(), member->calls().all,
                                           meter != nullptr ? meter->counts() : CallMeter::Counts{}});
            }
        }
    }

    MemberLoad since(const MemberReadings& earlier, const Member& member) const {
        if (m_takenAt <= earlier.m_takenAt) return {};
        const Reading start = earlier.of(member);
        const Reading end = of(member);
        const std::int64_t failed = end.outcomes.failed - start.outcomes.failed;
        return {end.cores - start.cores,
                static_cast<double>(end.calls - start.calls) / toSeconds(m_takenAt - earlier.m_takenAt),
                shareOf(failed, failed + end.outcomes.ok - start.outcomes.ok).value_or(0)};
    }

private:
    struct Reading {
        Usage cores{};
        std::int64_t calls = 0;
        CallMeter::Counts outcomes{};
    };

    /// All zero for a member that came later.
    Reading of(const Member& member) const {
        const std::size_t node = member.component().node().index;
        return node < m_members.size() && member.index() < m_members[node].size() ? m_members[node][member.index()]
                                                                                  : Reading{};
    }

    Instant m_takenAt;
    /// By plan index, and then by member.
    std::vector<std::vector<Reading>> m_members;
};

}  // namespace scalelab::runtime
