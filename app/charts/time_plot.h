#pragma once

#include "app/charts/plot.h"
#include "engine/metrics/event_log.h"

namespace scalelab::app {

/// A plot against simulated seconds, with a line at each fault and each change.
class TimePlot final : public Plot {
    Q_OBJECT

public:
    /// `marks` is in order of time, and outlives the plot.
    explicit TimePlot(const std::vector<LogEvent>& marks) : Plot({}), m_marks(marks) {}

    /// Whether to write what each mark was, where there is room. A tool tip always says it.
    void setNamesMarks(bool names) { m_namesMarks = names; }

    /// Marks one moment with a few words, or none.
    void showCursor(std::optional<Instant> instant, const QString& text);
    /// Shades these stretches, in seconds, as those in which too many requests failed.
    void showFailing(std::vector<std::pair<double, double>> stretches);
    /// Shades the time before `end`, which the figures of the run leave out.
    void showWarmup(Instant end) { m_warmup.second = toSeconds(end); }
    const std::vector<std::pair<double, double>>& failing() const { return m_failing; }

private:
    void paintUnder(QPainter& painter) override;
    QRectF bandOf(const std::pair<double, double>& stretch) const;
    void paintMarks(QPainter& painter, LabelPlacer& placer) const;
    void paintCursor(QPainter& painter) const;
    void paintOver(QPainter& painter) override;
    bool viewportEvent(QEvent* event) override;
    double pixelOf(const LogEvent& mark) const { return toPixels({toSeconds(mark.at), 0}).x(); }

    const std::vector<LogEvent>& m_marks;
    bool m_namesMarks = false;
    std::optional<Instant> m_cursor;
    QString m_cursorText;
    std::vector<std::pair<double, double>> m_failing;
    std::pair<double, double> m_warmup;
};

}  // namespace scalelab::app
