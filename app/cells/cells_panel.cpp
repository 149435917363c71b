#include "app/cells/cells_panel.h"

#include <QAction>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QMenu>
#include <QSpinBox>
#include <algorithm>
#include <utility>

#include "app/cells/blast_figures.h"
#include "app/cells/cell_dials.h"
#include "app/cells/cell_picture.h"
#include "app/cells/shard_comparison.h"
#include "app/lessons/lesson_navigator.h"
#include "app/session/session.h"
#include "app/widgets/widgets.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "engine/model/step_fields.h"

namespace scalelab::app {
namespace {

constexpr QMargins kWindowMargins(8, 6, 8, 4);
constexpr int kNoTenant = -1;

QAction* makeToggle(const char* name, const QString& text, const QString& help, QWidget* owner) {
    auto* action = named(name, new QAction(text, owner));
    action->setToolTip(help);
    action->setCheckable(true);
    return action;
}

}  // namespace

CellsPanel::CellsPanel(Session& session, const LessonNavigator& navigator)
    : m_session(session),
      m_navigator(navigator),
      m_feed(session.run()),
      m_compares(makeToggle("compareShards", tr("Shuffled or fixed"),
                            tr("Compare shuffled shards with fixed ones, side by side"), this)),
      m_showsFormulas(
          makeToggle("showFormulas", tr("Formulas"), tr("Show the blast radius, as measured and by formula"), this)),
      m_controls(new QWidget),
      m_routers(new QComboBox),
      m_tenant(named("pickedTenant", theme::withRole(new QSpinBox, "large"))),
      m_dials(new CellDials(session)),
      m_picture(new CellPicture),
      m_comparison(new ShardComparison),
      m_figures(new BlastFigures),
      m_advice(
          makeParagraph("status", tr("To see cells, select a stack on the canvas and choose Edit, Wrap in Cell."))) {
    paintAsPanel(*this);
    m_routers->setAccessibleName(tr("Router"));
    m_routers->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_tenant->setAccessibleName(tr("Tenant"));
    m_tenant->setPrefix(tr("Tenant") + ' ');
    m_tenant->setSpecialValueText(tr("Tenant") + " –");
    m_tenant->setToolTip(plainToolTip(tr("The tenant whose shard and path are lit. Or click its dot.")));
    m_tenant->setRange(kNoTenant, kNoTenant);
    m_tenant->setKeyboardTracking(false);
    m_advice->setAlignment(Qt::AlignCenter);
    m_controls->setLayout(makeRow(
        {m_routers, m_dials, m_tenant, spacer(1), makeButton(*m_compares), makeButton(*m_showsFormulas)}, kNoMargins));
    QBoxLayout* body = makeRow({{m_picture, 1}, {m_comparison, 1}, m_figures, {m_advice, 1}});
    setLayout(makeColumn({m_controls, {body, 1}}, kWindowMargins, 4));

    connect(m_tenant, &QSpinBox::valueChanged, this, [this](int number) {
        pick(number != kNoTenant ? std::optional(static_cast<Tenant>(number)) : std::nullopt);
    });
    connect(m_picture, &CellPicture::tenantClicked, this, &CellsPanel::pick);
    connect(m_picture, &CellPicture::cellChosen, &session, &Session::open);
    connect(m_routers, &QComboBox::activated, this, &CellsPanel::refresh);
    connect(m_compares, &QAction::toggled, this, &CellsPanel::refresh);
    connect(m_showsFormulas, &QAction::toggled, this, &CellsPanel::refresh);
    connect(m_showsFormulas, &QAction::toggled, m_dials, &CellDials::showLetters);
    connect(&session.run(), &RunController::advanced, this, &CellsPanel::followRun);
    connect(&session.run(), &RunController::animated, m_picture, &CellPicture::animate);
    connect(&navigator, &LessonNavigator::pageTurned, this, &CellsPanel::followPage);
    followPage();
}

void CellsPanel::setPresenting(bool presenting) {
    m_isPresenting = presenting;
    layout()->setContentsMargins(presenting ? kNoMargins : kWindowMargins);
    m_compares->setChecked(false);
    m_showsFormulas->setChecked(false);
    refresh();
}

bool CellsPanel::showNext() {
    if (m_compares->isChecked() || !m_compares->isEnabled() || !tenantOfStep()) return false;
    m_compares->setChecked(true);
    return true;
}

bool CellsPanel::showPrevious() {
    const bool wasComparing = m_compares->isChecked();
    m_compares->setChecked(false);
    return wasComparing;
}

std::optional<Tenant> CellsPanel::tenantOfStep() const {
    const std::optional<std::uint32_t> number =
        m_navigator.step() != nullptr ? tenantOf(*m_navigator.step()) : std::nullopt;
    return number ? std::optional(Tenant{*number}) : std::nullopt;
}

// Either of the two views on demand could give away the answer to the new page's question.
void CellsPanel::followPage() {
    m_compares->setChecked(false);
    m_showsFormulas->setChecked(false);
    pick(tenantOfStep());
}

void CellsPanel::pick(std::optional<Tenant> tenant) {
    const int number = tenant ? static_cast<int>(numberOf(*tenant)) : kNoTenant;
    const QSignalBlocker blocker(m_tenant);
    m_tenant->setMaximum(std::max(number, m_tenant->maximum()));
    m_tenant->setValue(number);
    m_picture->pick(tenant);
    refresh();
}

void CellsPanel::followRun(const runtime::Snapshot& snapshot) {
    // A run that has broken down may have nothing to show.
    if (!snapshot.report) return;
    m_feed.follow(snapshot, m_picture->isVisible());
    if (!m_feed.views().empty()) m_picture->showNodes(snapshot.nodes);
    showRouters();
    refresh();
}

void CellsPanel::showRouters() {
    QStringList names;
    for (const auto& view : m_feed.views()) names << toQt(view->blast.router.text());
    if (m_routers->property("names") == names) return;
    m_routers->setProperty("names", names);
    m_routers->clear();
    m_routers->addItems(names);
}

void CellsPanel::refresh() {
    const runtime::Snapshot& snapshot = m_session.run().snapshot();
    const FederationFeed::Views& views = m_feed.views();
    const auto before =
        std::exchange(m_view, views.empty() ? nullptr : views[static_cast<std::size_t>(m_routers->currentIndex())]);
    const bool canCompare = m_view && ShardComparison::suits(*m_view);
    const bool isComparing = canCompare && m_compares->isChecked();
    const bool hasFormulas = m_view && m_showsFormulas->isChecked();
    // Where there is no room for both, the formulas replace the picture.
    const bool hasPicture = m_view && (!hasFormulas || width() >= m_figures->width() + 280);
    m_compares->setEnabled(canCompare);
    m_controls->setVisible(m_view && !m_isPresenting);
    m_routers->setVisible(views.size() > 1);
    m_advice->setVisible(!m_view);
    m_picture->setVisible(hasPicture && !isComparing);
    m_comparison->setVisible(hasPicture && isComparing);
    m_figures->setVisible(hasFormulas);
    m_picture->showView(m_view, snapshot.isMoving());
    lightPath();
    if (!m_view) return;

    m_dials->follow(m_view->blast.router);
    if (m_view != before) m_figures->showBlast(m_view->blast);
    if (const int last = static_cast<int>(m_view->tenants.size()) - 1; m_view != before && m_tenant->maximum() != last)
        m_tenant->setMaximum(last);
    // Between a restart and its first snapshot there is no design, and the view is still that of the old run.
    if (isComparing && snapshot.curve.design)
        m_comparison->compare(m_view, snapshot.curve.design, m_picture->litTenant());
}

void CellsPanel::lightPath() {
    canvas::LitPath path;
    if (const std::optional<Tenant> tenant = m_picture->litTenant(); tenant && isVisible()) {
        using Tone = canvas::LitHop::Tone;
        const cells::TenantPlace& place = m_view->tenants[numberOf(*tenant)];
        for (const std::uint32_t index : {place.sentTo, place.reaches}) {
            const cells::BlastRadius::Cell& cell = m_view->blast.cells[index];
            const canvas::LitHop hop{{m_view->blast.router},
                                     cell.path,
                                     cell.isKilled ? Tone::Danger
                                     : cell.isDown ? Tone::Warning
                                                   : Tone::Normal};
            if (path.empty() || path.back() != hop) path.push_back(hop);
        }
    }
    if (std::exchange(m_litPath, path) != path) emit pathLit(path);
}

void CellsPanel::showEvent(QShowEvent*) {
    lightPath();
}

void CellsPanel::hideEvent(QHideEvent*) {
    lightPath();
}

void CellsPanel::resizeEvent(QResizeEvent*) {
    m_tenant->setVisible(width() >= 860);
    refresh();
}

// On stage the controls are hidden, so the menu also has the two views on demand.
void CellsPanel::contextMenuEvent(QContextMenuEvent* event) {
    if (!m_view) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (m_picture->isVisible()) offerFaults(*menu, m_picture->mapFrom(this, event->pos()));
    menu->addSeparator();
    menu->addActions({m_compares, m_showsFormulas});
    menu->popup(event->globalPos());
}

void CellsPanel::offerFaults(QMenu& menu, QPointF pointInPicture) {
    const auto offer = [&](const QIcon& icon, QString text, const Action& action) {
        menu.addAction(icon, text.replace('&', "&&"), this, [this, action] { m_session.run().perform(action); });
    };
    if (const std::optional<std::size_t> cell = m_picture->cellAt(pointInPicture)) {
        const cells::BlastRadius::Cell& state = m_view->blast.cells[*cell];
        const QString name = toQt(state.path.text());
        if (state.isDown) offer(theme::icon("reset"), tr("Restart %1").arg(name), Recover{state.path});
        if (!state.isKilled) {
            offer(theme::icon("kill", theme::kDanger), tr("Kill %1").arg(name), Fault{FaultKind::Kill, state.path});
            offer(theme::icon("power_off", theme::kDanger), tr("Power %1 off").arg(name),
                  Fault{FaultKind::PowerOff, state.path});
        }
        const auto first = std::ranges::find(m_view->tenants, *cell, &cells::TenantPlace::reaches);
        if (first != m_view->tenants.end()) {
            const std::uint32_t tenant = numberOf(
                m_picture->tenantAt(pointInPicture).value_or(static_cast<Tenant>(first - m_view->tenants.begin())));
            offer(theme::icon("poison", theme::kWarning), tr("Poison the requests of tenant %1").arg(tenant),
                  Fault{.kind = FaultKind::Poison, .target = {}, .amount = static_cast<double>(tenant)});
        }
    }
    offer({}, tr("End every fault"), Recover{});
}

}  // namespace scalelab::app
