#pragma once

#include <QWidget>

#include <QAction>
#include <vector>
#include "app/charts/redraw_pacer.h"
#include "app/session/session.h"
#include "app/widgets/widgets.h"

class QLineSeries;

namespace scalelab::app {

class TimePlot;
struct Seconds;

/// Latency, load, errors and ready replicas, second by second, with faults and changes marked.
/// While a cell is open they are those of its ingress.
class TimePanel final : public QWidget {
    Q_OBJECT

public:
    /// What a presentation shows of it.
    struct Staging {
        bool hasLatency = true;
        bool hasLoad = true;
        /// The time axis reaches this far from the first, so that it stays still while the run plays.
        std::optional<Duration> length{};
    };

    explicit TimePanel(Session& session);

    /// With none, it has its controls and all its plots, as in the window.
    void setStaging(const std::optional<Staging>& staging);

    /// Whose ready replicas to show.
    void followNode(const NodeId& node);

private:
    void showRun(const runtime::Snapshot& snapshot);
    void showMoment(std::optional<Instant> instant);
    /// The seconds of the open cell, or else of the run.
    const SharedLog<Second>& seconds() const;
    /// The run's completions. Null if a cell is open, or if no queue answers a request on acceptance.
    const SharedLog<CompletionSecond>* completions() const;
    void resizeEvent(QResizeEvent*) override { redraw(); }
    void redraw();
    void choosePlots(bool haveReplicasChanged);
    void drawLatency(const Seconds& shown);
    void drawLoad(const Seconds& shown);
    /// False if their number never changes, so that there is nothing to see.
    bool drawReady(const Seconds& shown, std::size_t firstSecond);

    Session& m_session;
    QLabel* m_heading = makeLabel("heading", tr("Over time"));
    QAction* m_wholeRun = new QAction(tr("Whole run"), this);
    QAction* m_preferReplicas = new QAction(tr("Replicas"), this);
    QToolButton* m_replicasButton = makeButton(*m_preferReplicas);
    QWidget* m_header = new QWidget;
    TimePlot* m_latency;
    TimePlot* m_load;
    TimePlot* m_replicas;
    QLineSeries* m_p50;
    /// The p95, or beside the times to completion the p99 of the answers.
    QLineSeries* m_secondary;
    QLineSeries* m_p99;
    QLineSeries* m_offered;
    QLineSeries* m_served;
    QLineSeries* m_failed;
    QLineSeries* m_ready;

    std::optional<Staging> m_staging;
    NodeId m_node;
    bool m_isScrubbing = false;
    std::optional<MemberPath> m_cell;
    /// These two outlast a run that breaks down.
    Series m_series;
    Instant m_arrivalsEnd;
    std::vector<LogEvent> m_marks;
    RedrawPacer m_pacer{370ms};
};

}  // namespace scalelab::app
