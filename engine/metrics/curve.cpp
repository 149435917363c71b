#include "engine/metrics/curve.h"

#include <algorithm>
#include <utility>

namespace scalelab {
namespace {

constexpr std::size_t kFewestBatches = 5;
constexpr std::int64_t kFewestRequests = 100;  // With fewer, the p99 is just the maximum.

std::optional<double> p99Of(const Tally& tally) {
    return tally.percentileMs(0.99);
}

std::optional<double> completionP99Of(const Tally& tally) {
    return tally.completions().percentileMs(0.99);
}

}  // namespace

MeasuredTime& MeasuredTime::operator+=(const MeasuredTime& other) {
    if (other.length == 0s) return *this;
    if (length == 0s) return *this = other;
    return *this = {std::min(from, other.from), std::max(to, other.to), length + other.length};
}

void BatchedTally::add(const Tally& tally, const MeasuredTime& time) {
    m_total += tally;
    m_covered += time;
    m_filling += tally;
    m_filled += time.length;
    if (m_filled < m_batchLength) return;
    m_batches.push_back(std::exchange(m_filling, {}));
    m_filled = 0s;
    if (m_batches.size() < 2 * kFewestBatches) return;

    // Longer batches are closer to independent, and memory stays bounded.
    std::vector<Tally> merged(kFewestBatches);
    for (std::size_t i = 0; i < m_batches.size(); ++i) merged[i / 2] += m_batches[i];
    m_batches = std::move(merged);
    m_batchLength *= 2;
}

bool BatchedTally::isEnough() const {
    return m_batches.size() >= kFewestBatches && m_total.count() >= kFewestRequests;
}

std::optional<Interval> BatchedTally::interval(const std::function<std::optional<double>(const Tally&)>& figure) const {
    std::vector<double> sections;
    for (const Tally& batch : m_batches) {
        if (const std::optional<double> value = figure(batch)) sections.push_back(*value);
    }
    const std::optional<double> estimate = figure(m_total);
    if (!estimate || sections.size() < 2) return std::nullopt;
    return intervalAround(*estimate, sections);
}

void CurveRecorder::startCurve(const Scenario& scenario, bool stable) {
    m_sizes.clear();
    for (const Node& node : scenario.nodes) {
        if (node.kind->isCharted()) m_sizes.emplace_back(node.id, node.size());
    }
    m_earlier.assign(m_sizes.size(), {});
    m_steadyData.clear();
    m_current = {stable};
}

void CurveRecorder::resize(const Node& node, bool stable) {
    if (const std::optional<CurvePoint> point = currentPoint({}, {}, SliceState::Uncounted)) {
        for (std::size_t i = 0; i < m_sizes.size(); ++i) m_earlier[i].insert_or_assign(m_sizes[i].second, *point);
        m_steadyData.insert_or_assign(m_sizes, std::move(m_current.steady));
    }
    std::ranges::find(m_sizes, node.id, &Sizes::value_type::first)->second = node.size();
    m_current = {stable};
    if (const auto earlier = m_steadyData.find(m_sizes); earlier != m_steadyData.end())
        m_current.steady = earlier->second;
}

void CurveRecorder::add(const Tally& tally, const MeasuredTime& time, SliceState sliceState) {
    if (sliceState != SliceState::Uncounted) m_current.counted += time;
    if (sliceState == SliceState::Transient) {
        m_current.transient += tally;
        m_current.transientTime += time;
    } else if (sliceState == SliceState::Steady) {
        m_current.steady.add(tally, time);
        m_current.steadyTime += time.length;
    }
}

std::optional<CurvePoint> CurveRecorder::currentPoint(const Tally& open, const MeasuredTime& time,
                                                      SliceState sliceState) const {
    const BatchedTally& steady = m_current.steady;

    Tally tally = steady.total();
    MeasuredTime covered = steady.covered();
    if (!steady.isEnough()) {
        tally += m_current.transient;
        covered += m_current.transientTime;
    }
    if (sliceState == SliceState::Steady || (sliceState == SliceState::Transient && !steady.isEnough())) {
        tally += open;
        covered += time;
    }

    const std::optional<double> errorRate = tally.errorRate();
    if (!errorRate || covered.length == 0s) return std::nullopt;
    CurvePoint point{{}, 0, tally.okMeanMs(), p99Of(tally), *errorRate, m_current.stable, steady.isEnough()};
    point.covered = covered;
    if (point.settled) {
        point.meanInterval = steady.interval(&Tally::okMeanMs);
        point.p99Interval = steady.interval(p99Of);
    }
    if (tally.accepted() > 0) {
        const Instant countedFrom = m_current.counted.length > 0s ? m_current.counted.from : time.from;
        point.completion = completionOf(tally, std::max(covered.from, countedFrom), point.settled);
    }
    return point;
}

PointCompletion CurveRecorder::completionOf(const Tally& tally, Instant from, bool isSettled) const {
    const double shareAccepted = static_cast<double>(tally.accepted()) / static_cast<double>(tally.count());
    if (tally.completions().count() == 0) return {.shareNotDone = 1, .shareAccepted = shareAccepted};
    const Duration slowest = fromSeconds(*tally.completions().maxMs() / 1e3);
    return {completionP99Of(tally), isSettled ? m_current.steady.interval(completionP99Of) : std::nullopt,
            m_completion.shareNotDone(from, slowest), shareAccepted};
}

std::vector<CurvePoint> CurveRecorder::points(const Tally& open, const MeasuredTime& time,
                                              SliceState sliceState) const {
    const std::optional<CurvePoint> current = currentPoint(open, time, sliceState);
    std::vector<CurvePoint> points;
    for (std::size_t i = 0; i < m_sizes.size(); ++i) {
        const auto& [node, size] = m_sizes[i];
        std::map<int, CurvePoint> bySize = m_earlier[i];
        if (current) bySize.insert_or_assign(size, *current);
        for (auto& [replicas, point] : bySize) {
            point.node = node;
            point.replicas = replicas;
            points.push_back(std::move(point));
        }
    }
    return points;
}

}  // namespace scalelab
