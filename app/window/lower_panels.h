#pragma once

#include <QTabWidget>

#include "app/window/session.h"
#include "components/boxoffice/findings.h"

namespace scalelab {

class CurvePanel;
class SalePanel;

/// What lies under the canvas, one at a time: the charts, the seats, the blast radius, the SQL console and the
/// timeline.
class LowerPanels final : public QTabWidget {
    Q_OBJECT

public:
    LowerPanels(Session& session, QAction& skip, QWidget* parent = nullptr);

    /// "charts", "seats", "cells", "sql" or "timeline".
    void showPanel(const QString& key);
    void explain(Mistake mistake);
    /// The node whose replicas the curve counts.
    NodeId chartedNode() const;

private:
    CurvePanel* m_curve;
    SalePanel* m_sale;
    QWidget* m_replaced = nullptr;
};

}  // namespace scalelab
