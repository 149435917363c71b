#pragma once

#include <algorithm>
#include <vector>

#include "engine/analysis/load_history.h"
#include "engine/analysis/measurements.h"
#include "engine/chaos/random_faults.h"
#include "engine/metrics/curve.h"
#include "engine/model/result.h"
#include "engine/model/rules.h"
#include "engine/runtime/member_readings.h"
#include "engine/runtime/pile_up.h"
#include "engine/runtime/resize_watch.h"
#include "engine/runtime/transient_watch.h"

namespace scalelab::runtime {

/// Follows a run. Nothing that it is told, or does, changes the run.
class RunObserver {
public:
    virtual ~RunObserver() = default;
    /// Just before the action takes effect.
    virtual void aboutToPerform(const Action& action, Cause cause) = 0;
    virtual void secondEnded() {}
};

/// All that it takes to make a run again.
struct ReplayLog {
    Scenario scenario;
    /// When arrivals stop if the scenario does not say.
    Duration openLength = kUnattendedLength;
    /// What was done to it from outside, in order.
    std::vector<TimelineEntry> byHand{};
};

/// One run of a scenario. Its result depends on the scenario and on the actions performed, and not on how the calls
/// to `advanceTo` divide up the time.
class Run : NonMovable {
public:
    enum class Phase : std::uint8_t { Arriving, Draining, Finished };

    /// The timeline begins with the first `advanceTo`.
    explicit Run(ReplayLog replayLog, RunObserver* observer = nullptr);
    explicit Run(Scenario scenario, Duration openLength = kUnattendedLength, RunObserver* observer = nullptr)
        : Run(ReplayLog{std::move(scenario), openLength}, observer) {}

    /// Runs everything up to and including `target`, or until the run has finished or the world's `pauseOn` event
    /// has come. Throws BadInput if work piles up beyond what memory can hold; the run is then of no further use.
    void advanceTo(Instant target);

    /// Does `action` now, after all else of this instant, just as a timeline entry would.
    /// A change of a setting takes the place of the later changes of that setting in the replay log.
    Refusal perform(const Action& action);

    /// Replaces what is still to come of the timeline with the entries of `timeline` that are later than now.
    void reschedule(const std::vector<TimelineEntry>& timeline);

    Instant now() const { return m_world.simulator.now(); }
    Phase phase() const { return m_phase; }
    Instant warmupEnd() const { return m_warmupEnd; }
    Instant arrivalsEnd() const { return m_arrivalsEnd; }

    /// The scenario as the actions so far have left it.
    const Scenario& scenario() const { return m_scenario; }
    /// With all that has been done to it, and all that is still to come.
    const ReplayLog& replayLog() const { return m_replayLog; }
    /// Drops what has been done by hand from the replay log, for an endless run that will never be replayed.
    void forgetReplayLog();
    World& world() { return m_world; }

    const Series& series() const { return m_world.recorder.series(); }
    std::vector<CurvePoint> curve() const {
        return m_curve.points(m_world.recorder.slice(), sliceTime(), sliceState());
    }
    /// Whether the curve's current point is not being measured yet, since its replicas have not all been ready.
    bool awaitsReplicas() const { return m_phase == Phase::Arriving && m_resizes.isWaiting(); }
    /// False once the current point has settled, or if no more time can count towards it.
    bool canSettle() const;

    /// From the warm-up until arrivals stopped, once they have.
    MemberLoad measuredLoadOf(const Member& member) const { return m_atArrivalsEnd.since(m_atWarmupEnd, member); }
    /// While requests still arrive it is provisional, and leaves out those that are in flight.
    Result result() const;

private:
    void runOn(Instant target);
    bool isDrained() const;
    Instant nextStop(Instant target) const;
    void closeInstant();
    void checkResizes();
    void closeSlice() { closeSlice(sliceState()); }
    void closeSlice(SliceState sliceState);
    void closeSecond();
    void stopArrivals();
    void finish();

    Refusal dispatch(const Action& action, Cause cause);
    void performOnNode(const NodeAction& action);
    void change(const ChangeSetting& change);
    void rescale();
    void applyChange(const SettingPath& path);
    void repeat(const SettingPath& path);
    analysis::NodeMeasurements measure(const Component& component, const MemberReadings& atEnd) const;

    SliceState sliceState() const;
    SliceState countedSliceState() const { return m_transient.isOver() ? SliceState::Steady : SliceState::Transient; }
    MeasuredTime sliceTime() const {
        return MeasuredTime::between(std::min(m_sliceStart, m_arrivalsEnd), std::min(now(), m_arrivalsEnd));
    }
    bool holdsRateAt(Instant instant) const;

    ReplayLog m_replayLog;
    Scenario m_scenario;
    Plan m_plan;
    PileUpGuard m_guard;
    World m_world;
    RunObserver* m_observer;
    chaos::FaultInjector m_faults{m_world};
    chaos::RandomFaults m_chaos{m_world, m_faults};
    std::vector<Source*> m_sources;

    Phase m_phase = Phase::Arriving;
    Instant m_warmupEnd = m_world.warmupEnd;
    Instant m_arrivalsEnd;
    Instant m_secondEnd = kStart + 1s;
    Instant m_sliceStart;
    std::size_t m_nextEntry = 0;
    std::size_t m_nextByHand = 0;

    CurveRecorder m_curve{m_world.recorder.completion()};
    /// The state when arrivals stopped. Requests that end later count under it, or a hang would not show on the curve.
    SliceState m_lastSliceState = SliceState::Uncounted;
    ResizeWatch m_resizes{m_world};
    TransientWatch m_transient{m_world};
    MemberReadings m_atWarmupEnd;
    MemberReadings m_atArrivalsEnd;
    analysis::LoadHistory m_load{m_world};
    /// Freed when memory runs out, so that the error message can be built.
    std::unique_ptr<std::array<char, 32'768>> m_spareMemory =
        std::make_unique_for_overwrite<std::array<char, 32'768>>();
};

/// Runs a scenario to its end, as fast as it can.
Result runToEnd(const Scenario& scenario);

}  // namespace scalelab::runtime
