#pragma once

#include <optional>
#include <string>
#include <vector>

#include "components/population.h"
#include "engine/experiments/executor.h"

namespace scalelab::tracing {

/// A cell or a database server that has been replaced by another.
struct FoundFailover {
    std::string from;
    std::string to;
    /// For a cell: one of the tenants that left it for `to`.
    std::optional<Tenant> tenant{};
    /// The numbers of the last request that `from` answered, the first that it failed, and the first that `to` answered
    /// in its place. Any of them may be missing.
    std::vector<std::int64_t> requests{};
    /// From the first of those answers to the last.
    std::optional<Duration> gap{};
};

/// Replays the run to find its failover at `place`, from 0, among those up to `until`. All the tenants that leave a
/// cell in one outage make one failover.
std::optional<FoundFailover> findFailover(const runtime::ReplayLog& replayLog, std::size_t place, Instant until,
                                          const experiments::ExperimentExecutor& executor);

}  // namespace scalelab::tracing
