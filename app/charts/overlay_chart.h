#pragma once

#include "app/charts/plot.h"
#include "app/results/pinned_run.h"

namespace scalelab::app {

/// One figure of several runs, second by second, on the same axes.
class OverlayChart final : public Plot {
    Q_OBJECT

public:
    enum class Shown : std::uint8_t { P99, Errors };
    static constexpr std::size_t kLines = 4;

    /// Each has its own dashes as well as its own colour.
    static QPen penOf(std::size_t line);

    explicit OverlayChart(Shown shown);
    /// Each line is labelled with its run's name, and a line of p99 also with the run's error rate.
    void showRuns(const std::vector<PinnedRun>& runs);
    /// For the chart of errors, also if there were none.
    bool isEmpty() const override;
    /// Puts it under `above`, on the same axis of time, while it is not hidden. They must share a parent.
    void standUnder(OverlayChart& above);

private:
    void rescale();
    void paintOver(QPainter& painter) override;

    Shown m_shown;
    std::vector<QLineSeries*> m_lines;
    /// By line, in milliseconds or in errors a second.
    std::vector<QList<QPointF>> m_values{kLines};
    double m_seconds = 0;
    /// The charts that share its margins, from the top.
    std::vector<Plot*> m_stack{this};
};

}  // namespace scalelab::app
