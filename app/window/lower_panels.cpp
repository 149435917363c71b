#include "app/window/lower_panels.h"

#include <QSplitter>
#include <QTabBar>

#include "app/cells/blast_panel.h"
#include "app/charts/curve_panel.h"
#include "app/charts/time_panel.h"
#include "app/panels/widgets.h"
#include "app/sale/sale_panel.h"
#include "app/sale/sql_panel.h"
#include "app/timeline/timeline_panel.h"
#include "components/boxoffice/sale_review.h"

namespace scalelab {

LowerPanels::LowerPanels(Session& session, QAction& skip, QWidget* parent)
    : QTabWidget(parent), m_curve(new CurvePanel(session, skip)), m_sale(new SalePanel(session)) {
    auto* time = new TimePanel(session);
    connect(m_curve, &CurvePanel::nodeChanged, time, &TimePanel::followNode);
    time->followNode(m_curve->node());

    setTabPosition(West);
    tabBar()->setFocusPolicy(Qt::TabFocus);
    tabBar()->setUsesScrollButtons(false);
    const auto add = [this](QWidget* panel, const char* key, const QString& title) {
        panel->setObjectName(key);
        addTab(panel, title);
    };
    add(split(Qt::Horizontal, m_curve, 56, time, 44), "charts", tr("Charts"));
    add(m_sale, "seats", tr("Seats"));
    add(new BlastPanel(session), "cells", tr("Cells"));
    add(new SqlPanel(session), "sql", tr("SQL"));
    add(new TimelinePanel(session), "timeline", tr("Timeline"));

    const auto suitScenario = [this, &session] {
        const Scenario& scenario = session.document().scenario();
        const bool hasCells =
            std::ranges::any_of(scenario.nodes, [](const Node& node) { return node.kind->isContainer(); });
        showPanel(isAboutSeats(scenario) ? "seats" : hasCells ? "cells" : "charts");
    };
    connect(&session.document(), &Document::replaced, this, suitScenario);
    // An open cell shows its charts, and closing it brings back what they replaced.
    connect(&session, &Session::opened, this, [this, &session] {
        if (session.openCell()) {
            if (m_replaced == nullptr) m_replaced = currentWidget();
            showPanel("charts");
        } else if (QWidget* replaced = std::exchange(m_replaced, nullptr); replaced != nullptr && currentIndex() == 0) {
            setCurrentWidget(replaced);
        }
    });
    suitScenario();
}

void LowerPanels::showPanel(const QString& key) {
    showTab(*this, key);
}

void LowerPanels::explain(Mistake mistake) {
    setCurrentWidget(m_sale);
    m_sale->explain(mistake);
}

NodeId LowerPanels::chartedNode() const {
    return m_curve->node();
}

}  // namespace scalelab
