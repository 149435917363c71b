#include "app/sale/sale_panel.h"

#include <QBoxLayout>
#include <QPushButton>

#include "app/sale/incident_view.h"
#include "app/widgets/widgets.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {

SalePanel::SalePanel(Session& session) : m_incidentView(new IncidentView(session)) {
    paintAsPanel(*this);
    QBoxLayout* counters = makeColumn({makeLabel("heading", tr("Audit"))}, QMargins(12, 8, 4, 8), 2);
    for (std::size_t i = 0; i < tickets::kViolations.size(); ++i)
        counters->addWidget(m_buttons.emplace_back(makeButtonFor(static_cast<tickets::Violation>(i))).button, 1);
    counters->addStretch();
    m_pages->addWidget(m_map);
    m_pages->addWidget(m_incidentView);
    setLayout(makeRow({counters, {m_pages, 1}}, kNoMargins));

    connect(m_map, &SeatMap::crossClicked, this,
            [this](tickets::Seat seat) { explain(tickets::Violation::DoubleSold, seat); });
    connect(m_incidentView, &IncidentView::closed, this, &SalePanel::showMap);
    connect(&session, &Session::restarted, this, [this] {
        showFindings(nullptr);
        showMap();
    });
    connect(&session.run(), &RunController::advanced, this, [this](const runtime::Snapshot& snapshot) {
        showFindings(std::dynamic_pointer_cast<const tickets::Findings>(snapshot.report));
    });
}

SalePanel::ViolationButton SalePanel::makeButtonFor(tickets::Violation violation) {
    const tickets::ViolationName& name = tickets::kViolations[static_cast<std::size_t>(violation)];
    const ViolationButton counter{theme::withRole(new QPushButton(display(name.label)), "counter"),
                                  makeLabel("count", "0")};
    counter.button->setObjectName(toQt(name.field));
    counter.button->setToolTip(plainToolTip(display(name.meaning) + ' ' + tr("Click to see how one happened.")));
    counter.button->setCheckable(true);
    counter.button->setFocusPolicy(Qt::TabFocus);
    counter.button->setCursor(Qt::PointingHandCursor);
    counter.button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    counter.button->setFixedWidth(222);
    counter.button->setMaximumHeight(48);
    counter.button->setLayout(makeRow({{counter.count, 0, Qt::AlignRight}}, QMargins(0, 0, 10, 0)));
    connect(counter.button, &QPushButton::clicked, this,
            [this, violation](bool isOn) { isOn ? explain(violation) : showMap(); });
    return counter;
}

void SalePanel::showFindings(std::shared_ptr<const tickets::Findings> findings) {
    if (findings == m_findings) return;
    m_findings = std::move(findings);
    m_map->showFindings(m_findings);
    for (std::size_t i = 0; i < m_buttons.size(); ++i) {
        const std::size_t count = m_findings ? m_findings->incidents[i].size() : 0;
        m_buttons[i].count->setText(displayAmount(static_cast<double>(count)));
        theme::setFlag(*m_buttons[i].count, "alarm", count > 0);
        theme::setFlag(*m_buttons[i].button, "alarm", count > 0);
    }
}

void SalePanel::explain(tickets::Violation violation, std::optional<tickets::Seat> seat) {
    std::vector<tickets::Incident> incidents =
        m_findings ? m_findings->of(violation) : std::vector<tickets::Incident>();
    // After a restock a seat can be in the list again, and the map shows the latest.
    std::size_t place = 0;
    for (std::size_t i = 0; i < incidents.size(); ++i) {
        if (incidents[i].seat == seat) place = i;
    }
    m_incidentView->showIncidents(violation, std::move(incidents), place);
    m_pages->setCurrentWidget(m_incidentView);
    mark(violation);
}

void SalePanel::showMap() {
    m_pages->setCurrentWidget(m_map);
    mark(std::nullopt);
}

void SalePanel::mark(std::optional<tickets::Violation> chosen) {
    for (std::size_t i = 0; i < m_buttons.size(); ++i)
        m_buttons[i].button->setChecked(static_cast<tickets::Violation>(i) == chosen);
}

}  // namespace scalelab::app
