#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "engine/metrics/shared_log.h"
#include "engine/metrics/tally.h"

namespace scalelab {

/// One simulated second. It keeps a few numbers and not its histogram, so that long runs stay small.
struct Second {
    std::int64_t endsAt = 0;
    std::int64_t offered = 0;
    std::int64_t ok = 0;
    std::int64_t failed = 0;
    std::optional<double> p50Ms{};
    std::optional<double> p95Ms{};
    std::optional<double> p99Ms{};

    static Second of(const Tally& finished, std::int64_t endsAt, std::int64_t offered);
    /// Of the requests that finished in it.
    std::optional<double> errorRate() const { return shareOf(failed, ok + failed); }
};

/// One second of the requests that are answered on acceptance.
struct CompletionSecond {
    std::int64_t accepted = 0;
    std::int64_t done = 0;
    /// Over those that were done in it.
    std::optional<double> p50Ms{};
    std::optional<double> p99Ms{};
    /// At its end: all that wait or have been dead-lettered, and the whole seconds that the oldest of them has waited.
    std::int64_t notDone = 0;
    std::int64_t longestWaitSeconds = 0;

    bool isEmpty() const { return accepted == 0 && done == 0 && notDone == 0; }
    /// Whether requests have waited for over a second, and none was done.
    bool isStalled() const { return done == 0 && longestWaitSeconds > 0; }
};

/// How many of `seconds` a chart shows: those of arrivals, and later ones up to the last in which a request failed.
/// While the rest of the work in flight finishes nothing is offered, and the lines would only dive.
std::size_t secondsToChart(const SharedLog<Second>& seconds, Instant arrivalsEnd);

/// Ready members of each node of the plan. It is the same list until a member changes its state.
using ReadyCounts = std::shared_ptr<const std::vector<int>>;

/// The ready members at the end of each second. It keeps their changes, so its size does not grow with seconds times
/// nodes. Seconds count from 0.
class ReadyHistory {
public:
    void append(ReadyCounts counts);

    /// By plan index. The nodes of cells that were added later are missing from its end.
    std::vector<int> at(std::size_t second) const { return replayTo(second).first; }
    /// Those of `nodes` together, for each second from `first` up to `end`.
    std::vector<int> totals(std::span<const std::size_t> nodes, std::size_t first, std::size_t end) const;

private:
    struct Change {
        std::uint32_t second;
        std::uint32_t node;
        int ready;
    };
    /// Every count, so that a reader need not go through all the changes before it.
    struct Checkpoint {
        std::size_t second;
        std::size_t nextChange;
        ReadyCounts counts;
    };

    /// The counts at `second`, and the first change after it.
    std::pair<std::vector<int>, std::size_t> replayTo(std::size_t second) const;

    SharedLog<Change> m_changes;
    SharedLog<Checkpoint> m_checkpoints;
    ReadyCounts m_latest;
    std::size_t m_seconds = 0;
};

/// A run second by second. A copy is cheap, however long the run.
struct Series {
    SharedLog<Second> seconds;
    ReadyHistory ready;
    /// One for each of `seconds` in a design that answers on acceptance, and otherwise none.
    SharedLog<CompletionSecond> completions;
};

}  // namespace scalelab
