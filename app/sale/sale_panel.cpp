#include "app/sale/sale_panel.h"

#include <QBoxLayout>
#include <QPushButton>

#include "app/widgets/widgets.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {

SalePanel::SalePanel(Session& session) {
    paintAsPanel(*this);
    QBoxLayout* counters = makeColumn({makeLabel("heading", tr("Audit"))}, QMargins(12, 2, 4, 2), 0);
    for (std::size_t i = 0; i < tickets::kViolations.size(); ++i)
        counters->addWidget(m_buttons.emplace_back(makeButtonFor(static_cast<tickets::Violation>(i))).button, 1);
    m_buttons[static_cast<std::size_t>(tickets::Violation::OverLimit)].button->hide();
    counters->addStretch();
    m_counters->setLayout(counters);
    setLayout(makeRow({m_counters, {m_map, 1}}, kNoMargins));

    connect(m_map, &SeatMap::findingClicked, this, &SalePanel::findingChosen);
    connect(&session, &Session::restarted, this, [this] { showFindings(nullptr); });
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
    counter.button->setFocusPolicy(Qt::TabFocus);
    counter.button->setCursor(Qt::PointingHandCursor);
    counter.button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    counter.button->setFixedWidth(222);
    counter.button->setMaximumHeight(48);
    counter.button->setLayout(makeRow({{counter.count, 0, Qt::AlignRight}}, QMargins(0, 0, 10, 0)));
    connect(counter.button, &QPushButton::clicked, this, [this, violation] { emit findingChosen({violation}); });
    return counter;
}

void SalePanel::showFindings(std::shared_ptr<const tickets::Findings> findings) {
    if (findings == m_findings) return;
    m_findings = std::move(findings);
    m_map->showFindings(m_findings);
    m_buttons[static_cast<std::size_t>(tickets::Violation::OverLimit)].button->setVisible(m_findings &&
                                                                                          m_findings->hasSeatLimit);
    for (std::size_t i = 0; i < m_buttons.size(); ++i) {
        const std::size_t count = m_findings ? m_findings->incidents[i].size() : 0;
        m_buttons[i].count->setText(displayAmount(static_cast<double>(count)));
        theme::setFlag(*m_buttons[i].count, "alarm", count > 0);
        theme::setFlag(*m_buttons[i].button, "alarm", count > 0);
    }
}

void SalePanel::setPresenting(bool presenting) {
    m_counters->setVisible(!presenting);
    m_map->setListsAudit(presenting);
}

}  // namespace scalelab::app
