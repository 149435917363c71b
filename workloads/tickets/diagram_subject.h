#pragma once

#include <optional>
#include <string_view>
#include <variant>

#include "workloads/tickets/findings.h"

namespace scalelab::tickets {

/// Places count from 0.
struct FindingSubject {
    Violation violation{};
    std::size_t place = 0;
    /// The latest finding at this seat, in place of `place`.
    std::optional<Seat> seat{};
};

struct FailoverSubject {
    std::size_t place = 0;
};

struct RequestSubject {
    /// Among the run's requests, from 1.
    std::int64_t number = 1;
};

/// The request at a percentile of the latencies.
struct PercentileSubject {
    double share = 0.99;
};

/// What a sequence diagram is of.
using DiagramSubject = std::variant<FindingSubject, FailoverSubject, RequestSubject, PercentileSubject>;

/// `double_sold`, `lost_writes 3`, `failover`, `request 120` or `request p99`. Throws BadInput.
DiagramSubject parseDiagramSubject(std::string_view text);

}  // namespace scalelab::tickets
