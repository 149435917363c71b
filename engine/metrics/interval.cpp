#include "engine/metrics/interval.h"

#include <algorithm>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <numeric>

namespace scalelab {

Estimate Estimate::of(std::span<const double> runs) {
    if (runs.empty()) return {};
    const double mean = std::accumulate(runs.begin(), runs.end(), 0.0) / static_cast<double>(runs.size());
    return {mean, runs.size() > 1 ? std::optional(intervalAround(mean, runs)) : std::nullopt};
}

Interval intervalAround(double estimate, std::span<const double> sections) {
    const auto count = static_cast<double>(sections.size());
    double squares = 0;
    for (const double section : sections) squares += (section - estimate) * (section - estimate);
    const double t = boost::math::quantile(boost::math::students_t(count - 1), 0.975);
    const double margin = t * std::sqrt(squares / (count - 1) / count);
    return {std::max(0.0, estimate - margin), estimate + margin};
}

}  // namespace scalelab
