#pragma once

#include <functional>
#include <map>
#include <vector>

#include "engine/metrics/completion.h"
#include "engine/metrics/interval.h"
#include "engine/metrics/tally.h"
#include "engine/model/scenario.h"

namespace scalelab {

/// The time that was measured: `length` in all, between `from` and `to`.
struct MeasuredTime {
    Instant from{};
    Instant to{};
    Duration length{};

    static MeasuredTime between(Instant from, Instant to) { return {from, to, to - from}; }
    MeasuredTime& operator+=(const MeasuredTime& other);
    bool operator==(const MeasuredTime&) const = default;
};

/// What became of a point's requests that were answered on acceptance.
struct PointCompletion {
    /// Nothing if none was done.
    std::optional<double> p99Ms{};
    std::optional<Interval> p99Interval{};
    /// While the run goes on, it counts only those that have waited longer than any that was done.
    double shareNotDone = 0;
    /// The share of all the point's requests that they are.
    double shareAccepted = 0;

    bool operator==(const PointCompletion&) const = default;
};

/// What the sources saw while `node` was set to `replicas`, once those had all been ready.
struct CurvePoint {
    NodeId node;
    int replicas = 0;
    std::optional<double> meanMs{};
    std::optional<double> p99Ms{};
    double errorRate = 0;
    /// False when some node is offered at least its capacity.
    bool stable = true;
    /// Whether it leaves out the transient and has enough data for its intervals.
    bool settled = false;
    std::optional<Interval> meanInterval{};
    std::optional<Interval> p99Interval{};
    MeasuredTime covered{};
    /// Nothing if none of its requests was answered on acceptance.
    std::optional<PointCompletion> completion{};

    bool operator==(const CurvePoint&) const = default;
};

/// Requests that finished in steady state, in a few consecutive batches that grow with the time measured.
class BatchedTally {
public:
    void add(const Tally& tally, const MeasuredTime& time);

    bool isEnough() const;
    const Tally& total() const { return m_total; }
    const MeasuredTime& covered() const { return m_covered; }
    std::optional<Interval> interval(const std::function<std::optional<double>(const Tally&)>& figure) const;

private:
    Tally m_total;
    MeasuredTime m_covered;
    std::vector<Tally> m_batches;
    Tally m_filling;
    Duration m_filled{};
    Duration m_batchLength = 2s;
};

/// How a slice of time counts towards the current point of the curve.
enum class SliceState : std::uint8_t { Uncounted, Transient, Steady };

/// Measures latency against replica count while a run's replica counts change.
class CurveRecorder {
public:
    explicit CurveRecorder(const CompletionMeter& completion) : m_completion(completion) {}

    /// Forgets every point, after a change of load, design or chaos level.
    void startCurve(const Scenario& scenario, bool stable);

    /// Moves on to the point for `node`'s new size. Every other node's current point is measured afresh.
    void resize(const Node& node, bool stable);

    /// Adds what finished in the latest slice, which covers `time`.
    void add(const Tally& tally, const MeasuredTime& time, SliceState sliceState);

    /// By node and then replica count, as if `open`, which has not been added yet, had been.
    std::vector<CurvePoint> points(const Tally& open, const MeasuredTime& time, SliceState sliceState) const;

    /// Whether the current sizes have had enough steady time since they were last set.
    bool isSettled() const { return m_current.steadyTime >= 1s && m_current.steady.isEnough(); }

private:
    struct CurrentPoint {
        bool stable = true;
        Tally transient{};
        MeasuredTime transientTime{};
        BatchedTally steady{};
        Duration steadyTime{};
        /// Unlike `steady`, it has nothing from earlier times at the same sizes.
        MeasuredTime counted{};
    };
    using Sizes = std::vector<std::pair<NodeId, int>>;

    std::optional<CurvePoint> currentPoint(const Tally& open, const MeasuredTime& time, SliceState sliceState) const;
    PointCompletion completionOf(const Tally& tally, Instant from, bool isSettled) const;

    const CompletionMeter& m_completion;
    Sizes m_sizes;
    CurrentPoint m_current;
    /// The last point measured for each size of each node, by the node's place in `m_sizes`.
    std::vector<std::map<int, CurvePoint>> m_earlier;
    /// So that coming back to the same sizes goes on with the data that they already have.
    std::map<Sizes, BatchedTally> m_steadyData;
};

}  // namespace scalelab
