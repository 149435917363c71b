#pragma once

#include <cmath>
#include <optional>

#include "engine/metrics/outage.h"
#include "engine/model/result.h"

namespace scalelab::app {

/// How long a design took to get over its worst failure. That is the longest that a tenant had no cell to serve it,
/// unless no tenant lost its cell or the fans' longest outage lasted longer.
struct TimeToRecover {
    /// `figures` holds the domain's figures.
    static TimeToRecover of(const Outage& outage, const Result& figures) {
        if (outage.isOngoing() || figures.number("tenants.without_cell") > 0) return {.isPending = true};
        const std::optional<double> withoutCell = figures.number("tenants.time_to_recover_s");
        // An outage counts whole seconds, so it takes in a part of one at either end.
        if (withoutCell && static_cast<double>(outage.longestSeconds) <= std::ceil(*withoutCell) + 1)
            return {.seconds = withoutCell, .includesWarmup = figures.number("warmup_s") > 0};
        return {outage.totalSeconds > 0 ? std::optional<double>(outage.recoverySeconds) : std::nullopt};
    }

    static TimeToRecover of(const Result& result) {
        const auto whole = [&](const char* path) { return std::llround(result.number(path).value_or(0)); };
        return of(
            {whole("outage.total_s"), whole("outage.longest_s"), whole("outage.ongoing"), whole("outage.recovery_s")},
            result);
    }

    bool isOfAnyFailure() const { return seconds || isPending; }

    /// Nothing while it is pending, or if nothing failed.
    std::optional<double> seconds{};
    /// Whether the outage goes on, or some tenant still has no cell.
    bool isPending = false;
    /// A router measures from time 0, so its figure may be of a failure that the requests' figures leave out.
    bool includesWarmup = false;
};

}  // namespace scalelab::app
