#pragma once

#include <array>
#include <variant>

#include "engine/kernel/time.h"
#include "engine/text/message.h"

namespace scalelab {

/// What the M/M/c formulas take for granted.
enum class Assumption : std::uint8_t {
    PoissonArrivals,
    RandomSplit,
    ExponentialWork,
    OneQueue,
    FixedServers,
    NoFaults,
    Stable,
    NoLosses
};
/// Their names in a sweep's result.
inline constexpr auto kAssumptions =
    std::to_array<std::string_view>({"poisson_arrivals", "random_split", "exponential_work", "one_queue",
                                     "fixed_servers", "no_faults", "stable", "no_losses"});

/// The part that one node plays in those formulas.
struct Queueing {
    struct Arrivals {
        Duration patience;
    };
    /// It takes no time, and gives each member behind it a random share by weight.
    struct Splitter {};
    /// Each of its members is this queue.
    struct Station {
        int servers;
        Duration meanWork;
        /// The most requests that it holds at once.
        std::int64_t room;
    };
    struct Unmet {
        Assumption assumption;
        /// It may name `{node}`.
        Phrase why;
    };

    using Role = std::variant<Arrivals, Splitter, Station, Unmet>;
};

}  // namespace scalelab
