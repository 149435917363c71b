#include "app/charts/curve_panel.h"

#include <QBoxLayout>

#include "app/widgets/widgets.h"
#include "canvas/display.h"
#include "engine/model/changes.h"

namespace scalelab::app {

CurvePanel::CurvePanel(Session& session, SweepRunner& sweeps, QAction& skip, QAction& sweep)
    : m_session(session), m_skip(skip) {
    paintAsPanel(*this);
    m_zoom->setCheckable(true);
    m_zoom->setToolTip(tr("Zoom onto the knee, leaving out the overloaded points"));
    m_nodes->setAccessibleName(tr("Node on the chart"));
    m_nodes->setFocusPolicy(Qt::TabFocus);
    m_nodes->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_nodes->setMaximumWidth(120);
    auto* clear = new QAction(theme::icon("clear"), tr("Clear earlier curves and runs"), this);

    m_header->setLayout(makeRow({makeLabel("heading", tr("Replicas vs p99")), m_nodes, spacer(), makeButton(skip),
                                 makeButton(sweep), makeIconButton(*m_zoom), makeIconButton(*clear)},
                                QMargins(12, 6, 6, 4), 6));
    setLayout(makeColumn({m_header, {m_chart, 1}}, kNoMargins, 0));

    connect(m_zoom, &QAction::toggled, this, &CurvePanel::redraw);
    connect(clear, &QAction::triggered, this, [this] {
        m_history.keepOnlyCurrent();
        m_sweep.reset();
        redraw();
    });
    connect(m_nodes, &QComboBox::currentIndexChanged, this, [this] {
        redraw();
        emit nodeChanged(node());
    });
    connect(&session, &Session::designChanged, this, &CurvePanel::listNodes);
    connect(&sweeps, &SweepRunner::changed, this, [this, &sweeps] { takeSweep(sweeps); });
    connect(&session.run(), &RunController::advanced, this, &CurvePanel::showRun);
    connect(&session.document(), &canvas::Document::replaced, this, [this] {
        m_history.clear();
        m_sweep.reset();
        redraw();
    });
    listNodes();
}

void CurvePanel::setStaging(std::optional<Withheld> staging) {
    m_staging = staging;
    m_header->setVisible(!staging);
    m_chart->setPresenting(staging.has_value());
    redraw();
}

void CurvePanel::listNodes() {
    QStringList names;
    for (const Node& each : m_session.inForce().nodes) {
        if (each.kind->isCharted()) names << toQt(each.id.text());
    }
    QStringList listed;
    for (int i = 0; i < m_nodes->count(); ++i) listed << m_nodes->itemText(i);
    if (names != listed) {
        const QSignalBlocker blocker(m_nodes);
        const QString chosen = m_nodes->currentText();
        m_nodes->clear();
        m_nodes->addItems(names);
        m_nodes->setCurrentText(chosen);
    }
    m_nodes->setEnabled(!names.isEmpty());
    m_skip.setEnabled(m_session.run().snapshot().canSettle || !m_session.run().isUpToDate());
    redraw();
    emit nodeChanged(node());
}

void CurvePanel::showRun(const runtime::Snapshot& snapshot) {
    m_history.follow(snapshot);
    // Until the run has caught up with a change, it may yet have something to settle.
    m_skip.setEnabled(snapshot.canSettle || !m_session.run().isUpToDate());
    if (m_pacer.isDue(snapshot)) redraw();
}

void CurvePanel::takeSweep(const SweepRunner& sweeps) {
    const experiments::Sweep& sweep = *sweeps.sweep();
    if (sweep.axes().size() != 1 || !sweep.axes().front().variable.isReplicaCountIn(sweep.base())) return;
    m_sweep = sweeps.sweep();
    m_swept = SweptLine(sweeps.sheet(), sweeps.sheet().tailFigure(),
                        [&](std::size_t place) { return fromValue<int>(sweep.axes().front().values[place]); });
    redraw();
}

// A sweep of another design, or of another node, says nothing about these points.
bool CurvePanel::isSweepCurrent() const {
    const Scenario& design = m_session.document().scenario();
    const Node* chosen = design.findNode(node());
    if (!m_sweep || chosen == nullptr) return false;
    const SettingPath replicas{chosen->id, std::string(chosen->kind->members.count->key)};
    const Changes changes = changesBetween(m_sweep->base(), design);
    // What the timeline sets is part of the sweep too, but a rewind can put earlier edits back in force.
    const auto isExpected = [&](const ChangeSetting& change) {
        return design.isReplicaCount(change.path) ||
               std::ranges::any_of(design.timeline, [&](const TimelineEntry& entry) {
                   const auto* planned = std::get_if<ChangeSetting>(&entry.action);
                   return planned != nullptr && planned->path == change.path;
               });
    };
    return m_sweep->axes().front().variable == Variable(replicas) && !changes.needsRestart() &&
           m_sweep->base().timeline == design.timeline &&
           std::ranges::all_of(changes.live, [&](const ChangeSetting& change) { return change.path == replicas; }) &&
           std::ranges::all_of(changesBetween(design, m_session.inForce()).live, isExpected);
}

void CurvePanel::redraw() {
    const bool withholds = m_staging == Withheld::Forecast;
    m_chart->setSwept(isSweepCurrent() && !withholds ? m_swept : SweptLine());
    const Node* chosen = m_session.inForce().findNode(node());
    if (chosen == nullptr) {
        m_chart->setAdvice(tr("Add an app or a worker to chart its replicas."));
    } else if (m_session.run().snapshot().now == kStart) {
        m_chart->setAdvice(tr("Press Space to play, then + to add replicas.\nEach count leaves a point here."));
    } else {
        m_chart->setAdvice(tr("Points count only requests after the warm-up, while the load holds at its rate."));
    }
    m_chart->setAwaitingReplicas(m_session.run().snapshot().awaitsReplicas);
    m_chart->setNodeName(m_nodes->currentText());
    const int replicas = chosen != nullptr ? chosen->size() : 1;
    std::vector<Curve> curves = m_history.curvesOf(node());
    // An earlier run of the same step has measured the answer already.
    if (withholds && m_session.run().snapshot().now == kStart) curves.back().points.erase(replicas);
    m_chart->showCurves(std::move(curves), replicas, m_zoom->isChecked());
}

}  // namespace scalelab::app
