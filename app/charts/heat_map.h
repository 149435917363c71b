#pragma once

#include <QWidget>

#include "app/results/figures.h"
#include "engine/experiments/sweep_sheet.h"

namespace scalelab::app {

/// One figure of a sweep over two settings: the first runs across, and the second down. Darker is more.
class HeatMap final : public QWidget {
    Q_OBJECT

public:
    HeatMap() { setAccessibleName(tr("Heat map")); }

    /// `figure` is the sheet's `index`th.
    void showSweep(const experiments::SweepSheet& sheet, const Figure& figure, std::size_t index);
    std::size_t filledCells() const { return m_points.size(); }

private:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;
    void paintAxes(QPainter& painter) const;
    /// The error rate beside a latency, and otherwise zero.
    double errorsAt(const experiments::SweepPoint& point) const;
    /// A line for the figure, and one for its errors if it has any.
    QStringList linesOf(const experiments::SweepPoint& point) const;
    QRectF grid() const;
    QRectF cellAt(std::size_t across, std::size_t down) const;
    QString valueText(std::size_t axis, std::size_t place) const;

    std::vector<experiments::SweepSheet::Column> m_axes;
    std::vector<experiments::SweepPoint> m_points;
    Figure m_figure{};
    std::size_t m_index = 0;
    int m_labelWidth = 0;
};

}  // namespace scalelab::app
