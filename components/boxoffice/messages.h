#pragma once

#include "components/boxoffice/stadium.h"
#include "engine/model/flow.h"
#include "engine/network/request.h"

// What the box office puts in the engine's requests and replies.

namespace scalelab {

/// The fans' routes come first, in the order of `kFanRoutes`.
enum class Route : std::uint8_t {
    Browse,
    Reserve,
    /// A call or a message that costs its callee work, and sells nothing.
    Dependency,
    Statement,
};

inline constexpr auto kFanRoutes =
    std::to_array<Choice>({{"browse", SL_TEXT("Browse")}, {"reserve", SL_TEXT("Reserve")}});

inline Route routeOf(const Request& request) {
    return static_cast<Route>(request.route);
}

/// A copy of `request` for the `number`th call made on its behalf.
inline Request followUp(const Request& request, std::uint32_t number, Route route) {
    Request call = request.next(number);
    call.route = static_cast<std::uint8_t>(route);
    return call;
}

inline double rateOf(const Load& load, Route route) {
    return load.rates[static_cast<std::size_t>(route)];
}

inline Load loadOf(Route route, double rate) {
    Load load;
    load.rates[static_cast<std::size_t>(route)] = rate;
    return load;
}

enum class Sql : std::uint8_t { ReadCatalog, IsSeatFree, HoldSeat, HoldSeatIfFree };

/// The payload of every request. The fan is its `client`, and the tenant its `routingKey`.
struct Ask {
    Seat seat{};
    /// For Route::Statement.
    Sql sql{};
};

/// The payload of every reply that is Ok.
struct Answer {
    /// Whether the statement returned or changed a row. To a `reserve`, whether the fan has the seat.
    bool yes = false;
    /// The hold's term, by the clock of whoever wrote it.
    Instant from{};
    Instant until{};
};

}  // namespace scalelab
