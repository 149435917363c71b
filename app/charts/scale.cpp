#include "app/charts/scale.h"

#include <algorithm>
#include <cmath>

#include "canvas/display.h"

namespace scalelab::app {
namespace {

constexpr double kShortestMs = 0.01;
constexpr double kWidestLinearRange = 20;

/// The smallest 1, 2 or 5 times a power of ten that is at least `least`.
double roundStep(double least) {
    const double decade = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= least) return factor * decade;
    }
    return 10 * decade;
}

/// The values of `pattern`, repeated in each decade, from the last below `low` to the first above `high`.
std::vector<double> spanning(double low, double high, const std::vector<double>& pattern, int decadeStep) {
    std::vector<double> values;
    for (int decade = static_cast<int>(std::floor(std::log10(low))); values.size() < 2 || values.back() < high;
         decade += decadeStep) {
        for (const double factor : pattern) {
            const double value = factor * std::pow(10, decade);
            if (value <= low) values.clear();
            if (values.size() < 2 || values.back() < high) values.push_back(value);
        }
    }
    return values;
}

Scale linearLatencyScale(double highMs, int mostTicks) {
    const double step = roundStep(std::max(highMs, 1.0) / std::clamp(mostTicks - 1, 2, 7));
    const int steps = std::max(1, static_cast<int>(std::ceil(highMs / step)));
    Scale scale{0, step * steps, {{0, displayAmount(0)}}};
    for (int i = 1; i <= steps; ++i) scale.ticks.emplace_back(i * step, displayLatency(i * step));
    return scale;
}

}  // namespace

double logPosition(double milliseconds) {
    return std::log10(std::max(milliseconds, kShortestMs));
}

Scale latencyScale(double lowMs, double highMs, int mostTicks) {
    static const std::vector<std::vector<double>> kPatterns{{1, 1.5, 2, 3, 5, 7}, {1, 2, 5}, {1, 3}, {1}};
    lowMs = std::max(lowMs, kShortestMs);
    std::vector<double> values;
    for (int choice = 0; values.empty() || std::ssize(values) > std::max(mostTicks, 3); ++choice) {
        const int coarsest = static_cast<int>(kPatterns.size()) - 1;
        values = spanning(lowMs, highMs, kPatterns[static_cast<std::size_t>(std::min(choice, coarsest))],
                          1 + std::max(0, choice - coarsest));
    }
    Scale scale{logPosition(values.front()), logPosition(values.back())};
    for (const double value : values) scale.ticks.emplace_back(logPosition(value), displayLatency(value));
    return scale;
}

Scale amountScale(double high, int steps, bool whole) {
    const double least = std::max(high / steps, 1.0);
    // Finer than round steps, so that the lines fill the plot, but still one or two digits.
    const double decade = std::pow(10, std::floor(std::log10(least)));
    const double grain = std::max(1.0, decade / (whole ? 10 : least < 3 * decade ? 2 : 1));
    const double step = std::ceil(std::ceil(least / grain) * grain);
    Scale scale{0, step * steps};
    for (int i = 0; i <= steps; ++i) scale.ticks.emplace_back(i * step, displayAmount(i * step));
    return scale;
}

Scale shareScale(double top) {
    return {0, top, {{0, displayShare(0)}, {top / 2, displayShare(top / 2)}, {top, displayShare(top)}}};
}

Scale replicaScale(int low, int high, int mostTicks) {
    const int step = static_cast<int>(roundStep(std::max(1.0, (high - low + 1.0) / std::max(mostTicks, 2))));
    const double margin = std::max(0.5, (high - low) * 0.03);
    Scale scale{low - margin, high + margin};
    for (int count = (low + step - 1) / step * step; count <= high; count += step)
        scale.ticks.emplace_back(count, displayAmount(count));
    return scale;
}

Scale clockScale(double fromSeconds, double toSeconds, int mostTicks) {
    const double least = (toSeconds - fromSeconds) / std::max(mostTicks, 2);
    int step = 86'400 * 4;
    for (const int round : {86'400, 43'200, 21'600, 7'200, 3'600, 1'800, 600, 300, 120, 60, 30, 15, 10, 5}) {
        if (round >= least) step = round;
    }
    Scale scale{fromSeconds, toSeconds};
    for (int tick = static_cast<int>(std::ceil(fromSeconds / step)) * step; tick <= toSeconds; tick += step)
        scale.ticks.emplace_back(tick, displayClock(kStart + std::chrono::seconds(tick)));
    return scale;
}

LatencyAxis::LatencyAxis(std::pair<double, double> tails, double lowestMs, int mostTicks)
    : isLogarithmic(tails.second > tails.first * kWidestLinearRange) {
    const double top = std::isnan(tails.second) ? 100 : tails.second;
    // A request that a queue accepts takes no time at all, and would stretch the scale down to nothing.
    const double bottom = lowestMs > kShortestMs ? lowestMs : std::max(tails.first / 10, top / 10'000);
    scale = isLogarithmic ? latencyScale(bottom, top, mostTicks) : linearLatencyScale(top, mostTicks);
}

QList<QPointF> LatencyAxis::plotted(QList<QPointF> line) const {
    for (QPointF& point : line) {
        if (isLogarithmic && !std::isnan(point.y())) point.setY(logPosition(point.y()));
    }
    return line;
}

std::pair<double, double> extremesOf(const std::vector<QList<QPointF>>& lines) {
    std::pair extremes{std::nan(""), std::nan("")};
    for (const QList<QPointF>& line : lines) {
        for (const QPointF& point : line)
            extremes = {std::fmin(extremes.first, point.y()), std::fmax(extremes.second, point.y())};
    }
    return extremes;
}

}  // namespace scalelab::app
