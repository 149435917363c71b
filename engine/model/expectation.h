#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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

    /// A figure with no value meets no expectation.
    bool isMetBy(std::optional<double> actual) const;

    bool operator==(const Expectation&) const = default;
};

}  // namespace scalelab
