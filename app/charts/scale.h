#pragma once

#include <QList>
#include <QPointF>
#include <QString>
#include <utility>
#include <vector>

namespace scalelab::app {

/// An axis: its range and its labelled ticks, in the coordinates that are plotted.
struct Scale {
    double min = 0;
    double max = 1;
    std::vector<std::pair<double, QString>> ticks{};

    bool operator==(const Scale&) const = default;
};

/// Where a latency is plotted. Plotting logarithms on a plain axis allows any range, and no value can break it.
double logPosition(double milliseconds);

/// A logarithmic scale that holds both latencies, with at most `mostTicks`.
Scale latencyScale(double lowMs, double highMs, int mostTicks);
/// From zero to a round number at or above `high`, in `steps`. With `whole`, the ticks are whole numbers.
Scale amountScale(double high, int steps, bool whole = false);
/// From 0% to `top`, with a tick halfway.
Scale shareScale(double top);
Scale replicaScale(int low, int high, int mostTicks);
Scale clockScale(double fromSeconds, double toSeconds, int mostTicks);

/// The axis of a chart of latency over time. It is linear, which shows a climb best, unless the range is so wide that
/// the low stretches would lie flat on the floor.
struct LatencyAxis {
    /// `tails` has the lowest and the highest of the tail latencies, and `lowestMs` is that of any line. NaN is none.
    LatencyAxis(std::pair<double, double> tails, double lowestMs, int mostTicks);

    /// Turns the milliseconds of `line` into the coordinates that are plotted.
    QList<QPointF> plotted(QList<QPointF> line) const;

    bool isLogarithmic;
    Scale scale;
};

/// The lowest and the highest value on the lines. NaN for both if they have none.
std::pair<double, double> extremesOf(const std::vector<QList<QPointF>>& lines);

}  // namespace scalelab::app
