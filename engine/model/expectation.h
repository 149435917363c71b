#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/model/result.h"

namespace scalelab {

/// A line of `expect`, such as "latency_ms.p99 < 150".
struct Expectation {
    enum class Comparison : std::uint8_t { AtMost, AtLeast, Equal, Below, Above };

    /// As it was written.
    std::string text;
    std::string path;
    Comparison comparison = Comparison::Equal;
    double bound = 0;

    /// Throws BadInput.
    static Expectation parse(std::string_view text);

    /// Whether it is an upper bound on a time that requests take.
    bool limitsLatency() const;
    /// Whether it is such a bound, and none of those requests succeeded.
    bool lacksSuccessIn(const Result& result) const;
    /// The figure that it is judged by. A latency that lacks a success has no value.
    std::optional<double> actualIn(const Result& result) const;
    /// A figure with no value meets no expectation.
    bool isMetBy(std::optional<double> actual) const;

    bool operator==(const Expectation&) const = default;
};

/// Whether `goals` limit a latency and not the errors, so that a design could meet them by refusing requests.
bool limitsLatencyAlone(const std::vector<Expectation>& goals);

}  // namespace scalelab
