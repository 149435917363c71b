#pragma once

#include <QAction>
#include <QTableWidget>
#include <QTimer>
#include <QWidget>

#include "app/charts/overlay_chart.h"
#include "app/experiments/comparison_summary.h"
#include "app/results/pinned_run.h"
#include "app/session/session.h"
#include "app/widgets/presentable.h"
#include "app/widgets/widgets.h"
#include "canvas/theme.h"

namespace scalelab::app {

/// Pinned runs beside the one under way: overlaid charts, and what differs in their settings and results.
class ComparePanel final : public QWidget, public Presentable {
    Q_OBJECT

public:
    ComparePanel(Session& session, QAction& pin);

    /// If there is no line left for it, it asks whether the oldest pin may make way.
    void pin();
    std::size_t pinCount() const { return m_pins.size(); }
    void setPresenting(bool presenting) override;
    void settle() override;

private:
    void resizeEvent(QResizeEvent*) override { arrange(); }
    void arrange();
    void refresh();
    void showCurrent(PinnedRun run);
    void redraw();
    void fillTable(const std::vector<PinnedRun>& runs);

    Session& m_session;
    std::vector<PinnedRun> m_pins;
    std::optional<PinnedRun> m_current;
    int m_pinned = 0;
    bool m_isStale = true;
    bool m_isPresenting = false;
    QTimer m_ticker;
    QWidget* m_side = makePanel();
    QWidget* m_controls = new QWidget;
    ComparisonSummary* m_summary = new ComparisonSummary;
    QAction* m_unpin = new QAction(theme::icon("clear"), tr("Unpin all"), this);
    QLabel* m_hint;
    QTableWidget* m_table = named("differences", new QTableWidget);
    OverlayChart* m_latency = new OverlayChart(OverlayChart::Shown::P99);
    OverlayChart* m_errors = new OverlayChart(OverlayChart::Shown::Errors);
};

}  // namespace scalelab::app
