#include "app/cells/tenant_marks.h"

#include <QLineF>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "canvas/theme.h"

namespace scalelab::app {
namespace {

constexpr double kLargestPitch = 18;
constexpr double kSmallestPitch = 3.5;
constexpr std::size_t kMostSingleMarks = 10'000;

QColor colourOfMark(TenantMark mark) {
    using namespace theme;
    const std::array colours{kAccentMid, kAccentDeep, kWarning, kWarning, kDanger, kMuted, kAccentDeep};
    return colours[static_cast<std::size_t>(mark)];
}

}  // namespace

void paintTenantMark(QPainter& painter, QPointF centre, double size, TenantMark mark) {
    const double half = size / 2;
    const QPointF across(half * 0.92, 0);
    const QPointF down = across.transposed();
    theme::setFill(painter, colourOfMark(mark));
    switch (mark) {
        case TenantMark::Served:
        case TenantMark::Moved: return painter.drawEllipse(centre, half * 0.7, half * 0.7);
        case TenantMark::FailedOver:
            return painter.drawPolygon(QPolygonF{centre - across, centre - down, centre + across, centre + down});
        case TenantMark::Failing:
            return painter.drawPolygon(
                QPolygonF{centre + 0.8 * down - across, centre - 0.9 * down, centre + 0.8 * down + across});
        case TenantMark::CutOff:
            return painter.drawRect(QRectF(centre - 0.9 * (across + down), centre + 0.9 * (across + down)));
        case TenantMark::Unnoticed:
        case TenantMark::ToMove: break;
    }
    painter.setPen(QPen(colourOfMark(mark), half / (mark == TenantMark::Unnoticed ? 2.4 : 4.5)));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, half * 0.62, half * 0.62);
}

void paintPickedTenant(QPainter& painter, QPointF centre, double size, TenantMark mark) {
    painter.setPen(QPen(theme::kInk, 2.5));
    painter.setBrush(theme::kCard);
    painter.drawEllipse(centre, size / 2, size / 2);
    paintTenantMark(painter, centre, size * 0.58, mark);
}

void TenantMarks::arrange(std::vector<Placed> tenants, std::vector<QRectF> rooms) {
    m_tenants = std::move(tenants);
    m_rooms = std::move(rooms);
    // Guests come after a cell's own tenants, so that those keep their places.
    std::vector<std::size_t> nextGuest(m_rooms.size());
    for (const Placed& tenant : m_tenants) ++nextGuest[tenant.home];
    std::vector<std::size_t> places = nextGuest;
    for (const Placed& tenant : m_tenants) places[tenant.cell] += static_cast<std::size_t>(tenant.cell != tenant.home);
    m_pitch = m_tenants.empty() || m_tenants.size() > kMostSingleMarks ? 0 : pitchFor(std::ranges::max(places));

    m_targets.clear();
    m_emptyPlaces.clear();
    std::vector<std::size_t> nextAtHome(m_rooms.size());
    for (std::size_t number = 0; areSingle() && number < m_tenants.size(); ++number) {
        const Placed& tenant = m_tenants[number];
        const QPointF atHome = slot(tenant.home, nextAtHome[tenant.home]++);
        if (tenant.cell != tenant.home) m_emptyPlaces.push_back(atHome);
        m_targets.push_back(tenant.cell == tenant.home ? atHome : slot(tenant.cell, nextGuest[tenant.cell]++));
    }
    if (m_positions.size() != m_targets.size()) settle();
}

double TenantMarks::pitchFor(std::size_t fullest) const {
    const QSizeF room = m_rooms.front().size();
    double pitch = kLargestPitch;
    const auto capacity = [&] { return std::floor(room.width() / pitch) * std::floor(room.height() / pitch); };
    while (pitch >= kSmallestPitch && capacity() < static_cast<double>(fullest)) pitch -= 0.25;
    return pitch >= kSmallestPitch && !room.isEmpty() ? pitch : 0;
}

QPointF TenantMarks::slot(std::size_t cell, std::size_t place) const {
    const QRectF& room = m_rooms[cell];
    const auto columns = static_cast<std::size_t>(m_rooms.front().width() / m_pitch);
    const std::size_t row = place / columns;
    const double left = room.center().x() - m_pitch * static_cast<double>(columns) / 2;
    return {left + m_pitch * (static_cast<double>(place % columns) + 0.5),
            room.top() + m_pitch * (static_cast<double>(row) + 0.5)};
}

// The speeds differ, so that tenants who leave together are seen as a stream.
void TenantMarks::glide(double wallSeconds) {
    for (std::size_t number = 0; number < m_positions.size(); ++number) {
        const double speed = 2.5 + static_cast<double>(number % 13) / 4;
        m_positions[number] += (m_targets[number] - m_positions[number]) * (1 - std::exp(-speed * wallSeconds));
    }
}

QPointF TenantMarks::centreOf(Tenant tenant) const {
    return areSingle() ? m_positions[numberOf(tenant)] : m_rooms[m_tenants[numberOf(tenant)].cell].center();
}

std::optional<Tenant> TenantMarks::tenantAt(QPointF point) const {
    const auto distance = [point](QPointF position) { return QLineF(position, point).length(); };
    const auto nearest = std::ranges::min_element(m_positions, {}, distance);
    if (nearest == m_positions.end() || distance(*nearest) > m_pitch * 0.75) return std::nullopt;
    return static_cast<Tenant>(nearest - m_positions.begin());
}

void TenantMarks::paint(QPainter& painter) const {
    if (!areSingle()) return paintBands(painter);
    theme::setFill(painter, theme::kOutline);
    for (const QPointF place : m_emptyPlaces) painter.drawEllipse(place, m_pitch / 7, m_pitch / 7);
    for (std::size_t number = 0; number < m_tenants.size(); ++number)
        paintTenantMark(painter, m_positions[number], m_pitch, m_tenants[number].mark);
}

// All cells have one scale. However few tenants share a fate, their band shows.
void TenantMarks::paintBands(QPainter& painter) const {
    std::vector<std::array<double, kTenantMarks>> counts(m_rooms.size());
    for (const Placed& tenant : m_tenants) ++counts[tenant.cell][static_cast<std::size_t>(tenant.mark)];
    double fullest = 1;
    for (const auto& ofCell : counts) fullest = std::max(fullest, std::accumulate(ofCell.begin(), ofCell.end(), 0.0));
    for (std::size_t cell = 0; cell < m_rooms.size(); ++cell) {
        QRectF rest = m_rooms[cell];
        const double heightOfOne = rest.height() / fullest;
        for (std::size_t mark = kTenantMarks; mark-- > 0;) {
            if (counts[cell][mark] == 0) continue;
            const double band = std::min(rest.height(), std::max(2.5, counts[cell][mark] * heightOfOne));
            painter.fillRect(rest.adjusted(0, rest.height() - band, 0, 0), colourOfMark(static_cast<TenantMark>(mark)));
            rest.setHeight(rest.height() - band);
        }
    }
}

}  // namespace scalelab::app
