#include "app/sale/seat_marks.h"

#include <QPainter>
#include <array>

#include "app/sale/seat_legend.h"
#include "canvas/theme.h"

namespace scalelab::app {

const QColor& colourOf(tickets::SeatState state) {
    const std::array colours{&theme::kLine, &theme::kWarning, &theme::kAccentMid, &theme::kAccentDeep};
    return *colours[static_cast<std::size_t>(state)];
}

QString labelOf(tickets::SeatState state) {
    const std::array labels{SeatLegend::tr("free"), SeatLegend::tr("expired"), SeatLegend::tr("held"),
                            SeatLegend::tr("sold")};
    return labels[static_cast<std::size_t>(state)];
}

// A seat that may yet come free is round, and one that is sold is square.
void paintSeat(QPainter& painter, QPointF centre, double size, tickets::SeatState state) {
    const double half = size * (state == tickets::SeatState::Free ? 0.3 : 0.42);
    theme::setFill(painter, colourOf(state));
    const double rounding = state == tickets::SeatState::Sold ? half / 3 : half;
    painter.drawRoundedRect(QRectF(centre - QPointF(half, half), centre + QPointF(half, half)), rounding, rounding);
}

void paintCross(QPainter& painter, QPointF centre, double radius) {
    painter.setPen(QPen(theme::kCard, radius / 5));
    painter.setBrush(theme::kDanger);
    painter.drawEllipse(centre, radius, radius);
    const double arm = radius * 0.38;
    painter.setPen(QPen(theme::kCard, radius / 4, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

}  // namespace scalelab::app
