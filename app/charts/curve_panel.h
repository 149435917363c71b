#pragma once

#include <QAction>
#include <QComboBox>
#include <QWidget>

#include "app/charts/curve_chart.h"
#include "app/charts/curve_history.h"
#include "app/charts/redraw_pacer.h"
#include "app/charts/swept_line.h"
#include "app/session/session.h"
#include "app/session/sweep_runner.h"
#include "canvas/theme.h"

namespace scalelab::app {

/// The replicas-against-p99 chart with its controls.
class CurvePanel final : public QWidget {
    Q_OBJECT

public:
    CurvePanel(Session& session, SweepRunner& sweeps, QAction& skip, QAction& sweep);

    /// What a presentation withholds, so that the chart does not answer the class's question.
    enum class Withheld : std::uint8_t { Nothing, Forecast };

    /// With a value it is on stage, and has no controls.
    void setStaging(std::optional<Withheld> staging);
    /// Whose replicas are on the chart. It has no name if no node has replicas.
    NodeId node() const { return NodeId::parse(m_nodes->currentText().toStdString()); }

signals:
    void nodeChanged(const scalelab::NodeId& node);

private:
    void listNodes();
    void showRun(const runtime::Snapshot& snapshot);
    void takeSweep(const SweepRunner& sweeps);
    bool isSweepCurrent() const;
    void redraw();

    Session& m_session;
    QAction& m_skip;
    QAction* m_zoom = new QAction(theme::icon("zoom"), tr("Knee"), this);
    QWidget* m_header = new QWidget;
    std::optional<Withheld> m_staging;
    QComboBox* m_nodes = new QComboBox;
    CurveChart* m_chart = new CurveChart;
    CurveHistory m_history;
    /// The last sweep over one node's replicas.
    std::shared_ptr<const experiments::Sweep> m_sweep;
    SweptLine m_swept;
    RedrawPacer m_pacer{230ms};
};

}  // namespace scalelab::app
