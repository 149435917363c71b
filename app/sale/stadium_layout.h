#pragma once

#include <QRectF>
#include <numbers>
#include <optional>
#include <vector>

#include "workloads/tickets/stadium.h"

namespace scalelab::app {

/// Where each seat is in a picture of the stadium: in rings around the pitch, numbered from the front ring outwards.
class StadiumLayout {
public:
    StadiumLayout(const QRectF& area, std::uint32_t seats);

    /// The distance between neighbours, at least. In a large stadium it is less than a pixel.
    double spacing() const { return m_spacing; }
    QRectF pitch() const;
    QPointF centreOf(tickets::Seat seat) const;
    std::optional<tickets::Seat> seatAt(QPointF point) const;

private:
    double radiusOf(std::size_t ring) const { return m_inner + (static_cast<double>(ring) + 0.5) * m_spacing; }
    double lengthOf(std::size_t ring) const { return 4 * m_straight + 2 * std::numbers::pi * radiusOf(ring); }

    QPointF m_centre;
    double m_inner;
    /// Half the length of each straight side.
    double m_straight;
    double m_spacing = 0;
    /// The first seat of each ring, and last the number of seats.
    std::vector<std::uint32_t> m_firsts;
};

}  // namespace scalelab::app
