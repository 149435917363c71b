#include "app/sale/stadium_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace scalelab::app {

StadiumLayout::StadiumLayout(const QRectF& area, std::uint32_t seats) : m_centre(area.center()) {
    constexpr double kInnerShare = 0.3;
    constexpr double kWidestSpacing = 30;
    const double outer = std::max(1.0, std::min(area.height() / 2, area.width() / 2.6));
    m_inner = kInnerShare * outer;
    m_straight = std::clamp(area.width() / 2 - outer, 0.0, 1.1 * outer);

    const double depth = outer - m_inner;
    const double meanLength = 4 * m_straight + std::numbers::pi * (outer + m_inner);
    const double rings = std::ceil(std::sqrt(seats * depth / meanLength));
    m_spacing = std::min(depth / rings, kWidestSpacing);

    std::vector<double> before{0};
    for (std::size_t ring = 0; ring < static_cast<std::size_t>(rings); ++ring)
        before.push_back(before.back() + lengthOf(ring));
    for (const double length : before)
        m_firsts.push_back(static_cast<std::uint32_t>(std::llround(seats * length / before.back())));
}

QRectF StadiumLayout::pitch() const {
    const QPointF corner(m_straight + 0.35 * m_inner, 0.72 * m_inner);
    return {m_centre - corner, m_centre + corner};
}

// A ring runs clockwise from the top left. Its second half is the first, turned about the centre.
QPointF StadiumLayout::centreOf(tickets::Seat seat) const {
    const auto ring =
        static_cast<std::size_t>(std::ranges::upper_bound(m_firsts, numberOf(seat)) - m_firsts.begin() - 1);
    const double radius = radiusOf(ring);
    const double half = lengthOf(ring) / 2;
    const double distance = 2 * half * (numberOf(seat) - m_firsts[ring] + 0.5) / (m_firsts[ring + 1] - m_firsts[ring]);
    const double along = std::fmod(distance, half);
    const double angle = std::max(0.0, along - 2 * m_straight) / radius;
    const QPointF offset(std::min(along, 2 * m_straight) - m_straight + radius * std::sin(angle),
                         -radius * std::cos(angle));
    return distance < half ? m_centre + offset : m_centre - offset;
}

std::optional<tickets::Seat> StadiumLayout::seatAt(QPointF point) const {
    QPointF offset = point - m_centre;
    const bool isSecondHalf = std::abs(offset.x()) > m_straight ? offset.x() < 0 : offset.y() > 0;
    if (isSecondHalf) offset = -offset;
    const double beyond = std::max(0.0, offset.x() - m_straight);
    const double rings = (std::hypot(beyond, offset.y()) - m_inner) / m_spacing;
    if (rings < 0 || rings >= static_cast<double>(m_firsts.size() - 1)) return std::nullopt;

    const auto ring = static_cast<std::size_t>(rings);
    const std::uint32_t count = m_firsts[ring + 1] - m_firsts[ring];
    if (count == 0) return std::nullopt;
    const double along = offset.x() - beyond + m_straight + radiusOf(ring) * std::atan2(beyond, -offset.y());
    const double share = along / lengthOf(ring) + (isSecondHalf ? 0.5 : 0);
    return tickets::Seat{m_firsts[ring] + std::min(count - 1, static_cast<std::uint32_t>(share * count))};
}

}  // namespace scalelab::app
