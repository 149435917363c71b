#pragma once

#include <QWidget>
#include <memory>

#include "app/sale/stadium_layout.h"
#include "workloads/tickets/findings.h"

namespace scalelab::app {

/// The stadium from above, with a cross on each seat that has been sold twice.
class SeatMap final : public QWidget {
    Q_OBJECT

public:
    SeatMap();

    void showFindings(std::shared_ptr<const tickets::Findings> findings);
    /// There must be findings.
    StadiumLayout stadiumLayout() const;

signals:
    void crossClicked(scalelab::tickets::Seat seat);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent*) override { m_seatByPixel.clear(); }
    void mousePressEvent(QMouseEvent* event) override;
    bool event(QEvent* event) override;

    void paintSeats(QPainter& painter, const StadiumLayout& stadiumLayout) const;
    void paintPixels(QPainter& painter, const StadiumLayout& stadiumLayout);
    void paintLegend(QPainter& painter) const;
    std::optional<tickets::Seat> crossAt(QPointF point) const;

    std::shared_ptr<const tickets::Findings> m_findings;
    /// For seats that are too small to draw one by one: the seat under each pixel. Empty until it is needed.
    std::vector<std::optional<tickets::Seat>> m_seatByPixel;
};

}  // namespace scalelab::app
