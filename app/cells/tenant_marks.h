#pragma once

#include <QRectF>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "components/population.h"

class QPainter;

namespace scalelab::app {

/// The first five are those of cells::TenantStatus. The last two are for tenants that are served.
enum class TenantMark : std::uint8_t { Served, FailedOver, Failing, Unnoticed, CutOff, ToMove, Moved };
inline constexpr std::size_t kTenantMarks = 7;

/// Each has a shape of its own, as well as a colour.
void paintTenantMark(QPainter& painter, QPointF centre, double size, TenantMark mark);
/// The same inside a ring.
void paintPickedTenant(QPainter& painter, QPointF centre, double size, TenantMark mark);

/// A mark for each tenant, in the cell that its requests reach. One that is away leaves its place at home empty.
/// Where the tenants are too many, each cell has a band for each kind of mark instead.
class TenantMarks {
public:
    /// Cells are given by their places among the rooms.
    struct Placed {
        std::uint32_t home;
        std::uint32_t cell;
        TenantMark mark;
    };

    /// The marks stay where they are until they `glide` or `settle`.
    void arrange(std::vector<Placed> tenants, std::vector<QRectF> rooms);
    void glide(double wallSeconds);
    void settle() { m_positions = m_targets; }

    bool areSingle() const { return m_pitch > 0; }
    double pitch() const { return m_pitch; }
    /// The middle of its cell where there are bands.
    QPointF centreOf(Tenant tenant) const;
    TenantMark markOf(Tenant tenant) const { return m_tenants[numberOf(tenant)].mark; }
    std::optional<Tenant> tenantAt(QPointF point) const;
    void paint(QPainter& painter) const;

private:
    double pitchFor(std::size_t fullest) const;
    QPointF slot(std::size_t cell, std::size_t place) const;
    void paintBands(QPainter& painter) const;

    std::vector<Placed> m_tenants;
    std::vector<QRectF> m_rooms;
    double m_pitch = 0;
    /// By tenant.
    std::vector<QPointF> m_targets;
    std::vector<QPointF> m_positions;
    std::vector<QPointF> m_emptyPlaces;
};

}  // namespace scalelab::app
