#pragma once

#include <QPointF>
#include <QString>
#include <vector>

#include "app/cells/tenant_marks.h"
#include "components/cells/federation_view.h"

class QPainter;

namespace scalelab::app {

/// How many tenants have each mark, on as many lines as that takes.
class TenantLegend {
public:
    TenantLegend() = default;
    TenantLegend(const cells::FederationView& view, QSizeF picture);

    double height() const { return m_entries.empty() ? 0 : m_entries.back().place.y() + m_lineHeight; }
    void paint(QPainter& painter, QPointF corner) const;

private:
    struct Entry {
        TenantMark mark;
        QString count;
        QPointF place;
    };

    std::vector<Entry> m_entries;
    int m_countPixels = 0;
    int m_labelPixels = 0;
    double m_lineHeight = 0;
};

}  // namespace scalelab::app
