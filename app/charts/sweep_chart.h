#pragma once

#include "app/charts/plot.h"
#include "app/charts/scale.h"
#include "app/charts/swept_line.h"
#include "app/results/figures.h"

namespace scalelab::app {

/// One figure of a sweep over one setting. Its values are evenly spaced, in the order in which they were given.
class SweepChart final : public Plot {
    Q_OBJECT

public:
    SweepChart();

    /// `figure` is the sheet's `index`th.
    void showSweep(const experiments::SweepSheet& sheet, const Figure& figure, std::size_t index);
    const SweptLine& line() const { return m_line; }
    bool isEmpty() const override { return m_line.points().empty() && m_line.errors().empty(); }

private:
    void rescale();
    double heightOf(double value) const { return m_figure.unit == Unit::Milliseconds ? logPosition(value) : value; }
    void paintOver(QPainter& painter) override;

    SweptLine m_line;
    Figure m_figure{};
    QString m_setting;
    QStringList m_values;
};

}  // namespace scalelab::app
