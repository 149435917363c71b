#pragma once

#include <optional>
#include <span>

namespace scalelab {

struct Interval {
    double low = 0;
    double high = 0;

    bool operator==(const Interval&) const = default;
};

/// The mean of one figure over runs with different seeds. One run gives no interval.
struct Estimate {
    std::optional<double> mean;
    std::optional<Interval> interval;

    static Estimate of(std::span<const double> runs);
};

/// The 95% interval around `estimate`, from the same figure taken on two or more independent sections of the data.
Interval intervalAround(double estimate, std::span<const double> sections);

}  // namespace scalelab
