#pragma once

#include <vector>

#include "engine/metrics/call_meter.h"
#include "engine/network/member.h"
#include "engine/runtime/run.h"

namespace scalelab {

/// What one member did in a stretch of time.
struct MemberLoad {
    Usage cores{};
    double callsPerSecond = 0;
    /// The share of its calls that failed, if it keeps count of them.
    double failing = 0;
};

/// Reads every member's running totals at the run's milestones. They are instants of simulated time, so no figure
/// depends on the playback speed or on when it was looked at.
class MemberMeters {
public:
    void read(const World& world, Milestone milestone);

    /// In the last whole second, or since the start while the first is under way.
    MemberLoad lastSecond(Member& member) const;
    /// From the warm-up until arrivals stopped.
    MemberLoad wholeRun(const Member& member) const;

private:
    struct Reading {
        Usage cores{};
        std::int64_t calls = 0;
        CallMeter::Counts outcomes{};

        static Reading of(Member& member);
        MemberLoad since(const Reading& earlier, Duration length) const;
    };
    struct Readings {
        Instant at;
        /// By plan index, and then by member.
        std::vector<std::vector<Reading>> members;

        void take(const World& world);
        /// All zero for a member that came later.
        Reading of(const Member& member) const;
    };

    Readings m_secondStart;
    Readings m_secondEnd;
    Readings m_warmupEnd{kNever, {}};
    Readings m_arrivalsEnd;
};

}  // namespace scalelab
