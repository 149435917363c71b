#pragma once

#include <QCoreApplication>
#include <QRectF>
#include <optional>
#include <variant>
#include <vector>

#include "workloads/tickets/findings.h"

class QPainter;

namespace scalelab::app {

/// The seat map's counts: beside the map if the panel is wide, and otherwise under it.
class SeatLegend {
    Q_DECLARE_TR_FUNCTIONS(SeatLegend)

public:
    /// With `listsAudit` it also has each other kind of finding that has occurred.
    SeatLegend(const tickets::Findings& findings, QSizeF panel, bool listsAudit);

    /// What it leaves of the panel.
    QRectF mapArea() const { return m_mapArea; }
    std::optional<tickets::Violation> violationAt(QPointF point) const;
    void paint(QPainter& painter) const;

private:
    struct Entry {
        std::variant<tickets::SeatState, tickets::Violation> subject;
        std::size_t count;
        QString label;
        QRectF rect{};
    };

    double widthOf(const Entry& entry) const;
    void placeBeside(QSizeF panel);
    void placeUnder(QSizeF panel);

    std::vector<Entry> m_entries;
    int m_countPixels = 20;
    QRectF m_mapArea;
};

}  // namespace scalelab::app
