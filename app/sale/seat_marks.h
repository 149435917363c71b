#pragma once

#include <QColor>
#include <QPointF>
#include <QString>

#include "workloads/tickets/findings.h"

class QPainter;

// How the seat map and its legend show a seat.

namespace scalelab::app {

const QColor& colourOf(tickets::SeatState state);
QString labelOf(tickets::SeatState state);
void paintSeat(QPainter& painter, QPointF centre, double size, tickets::SeatState state);
/// For a seat that has been sold twice.
void paintCross(QPainter& painter, QPointF centre, double radius);

}  // namespace scalelab::app
