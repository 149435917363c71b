#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace scalelab {

/// What a wire's layers can do to a call.
enum class WireEvent : std::uint8_t {
    Attempt,
    Retry,
    RetryDenied,
    Hedge,
    BulkheadFull,
    BreakerRefusal,
    BreakerOpening,
    Ejection,
    Fallback,
    Fetch,
    Poll
};

/// Their names in a result.
inline constexpr auto kWireFields =
    std::to_array<std::string_view>({"attempts", "retries", "over_budget", "hedges", "bulkhead_full", "short_circuited",
                                     "breaker_opened", "ejections", "fallbacks", "fetches", "polls"});

using WireCounts = std::array<std::int64_t, kWireFields.size()>;

}  // namespace scalelab
