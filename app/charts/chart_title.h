#pragma once

#include <QString>

class QPainter;

namespace scalelab::app {

/// The line along the top of a chart.
struct ChartTitle {
    static constexpr int kHeight = 24;

    QString text;
    /// What a reader must know to read the chart rightly, such as that its scale is logarithmic.
    QString note{};

    void paint(QPainter& painter, int width) const;
};

}  // namespace scalelab::app
