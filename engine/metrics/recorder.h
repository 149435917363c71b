#pragma once

#include <array>
#include <memory>
#include <vector>

#include "engine/metrics/tally.h"
#include "engine/network/request.h"

namespace scalelab {

/// Ready members of each node of the plan. Seconds share one list until a count changes.
using ReadyCounts = std::shared_ptr<const std::vector<int>>;

/// One simulated second. It keeps a few numbers and not its histogram, so that long runs stay small.
struct Second {
    std::int64_t endsAt = 0;
    std::int64_t offered = 0;
    std::int64_t ok = 0;
    std::int64_t failed = 0;
    std::optional<double> p50Ms{};
    std::optional<double> p95Ms{};
    std::optional<double> p99Ms{};
    ReadyCounts ready{};

    static Second of(const Tally& finished, std::int64_t endsAt, std::int64_t offered) {
        return {endsAt,
                offered,
                finished.ok(),
                finished.failed(),
                finished.percentileMs(0.5),
                finished.percentileMs(0.95),
                finished.percentileMs(0.99)};
    }
    /// By plan index. A node of a cell that was added later had none.
    int readyAt(std::size_t node) const { return node < ready->size() ? (*ready)[node] : 0; }
};

/// The requests that arrived after the warm-up.
struct Totals {
    /// By Outcome, apart from Ok.
    std::array<std::int64_t, kOutcomeCount> failures{};
    Histogram ok;
    Histogram failed;

    std::int64_t count(Outcome outcome) const { return failures[static_cast<std::size_t>(outcome)]; }
};

/// Records requests as the fans saw them.
class Recorder {
public:
    void arrived() { ++m_offered; }

    void finished(const Request& request, Outcome outcome, Instant now) {
        const Duration latency = now - request.arrival;
        if (request.measured && outcome == Outcome::Ok) return m_successes.record(latency);
        m_others.record(latency, outcome == Outcome::Ok);
        if (!request.measured) return;
        ++m_totals.failures[static_cast<std::size_t>(outcome)];
        m_totals.failed.record(latency);
    }

    /// What has finished since the last `closeSlice`. Slices end with each second and at each change.
    Tally slice() const;
    void closeSlice();

    /// The slice must be closed first.
    void closeSecond(ReadyCounts ready);
    bool isSecondEmpty() const { return m_second.count() == 0; }

    Totals totals() const;
    const std::vector<Second>& series() const { return m_series; }

private:
    /// The open slice. Its measured successes are kept apart, so that the usual request touches one histogram.
    Histogram m_successes;
    Tally m_others;
    Tally m_second;
    std::int64_t m_offered = 0;
    Totals m_totals;
    std::vector<Second> m_series;
};

}  // namespace scalelab
