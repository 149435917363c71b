#pragma once

#include "app/charts/curve_history.h"
#include "app/charts/plot.h"
#include "app/charts/swept_line.h"

namespace scalelab::app {

/// Replicas against p99, with the mean of the successes and the error rate. Where a queue answers the requests, it
/// shows the time to completion, the time to an answer, and the share that failed or was not done.
class CurveChart final : public Plot {
    Q_OBJECT

public:
    CurveChart();

    /// The last of `curves` is the current one, on which `replicas` is highlighted.
    /// `zoomed` leaves out the overloaded points, whose seconds would flatten the knee.
    void showCurves(std::vector<Curve> curves, int replicas, bool zoomed);
    /// The p99 of a sweep over the same replicas, for behind the curves. It shows at the next `showCurves`.
    void setSwept(SweptLine swept) { m_swept = std::move(swept); }
    const SweptLine& swept() const { return m_swept; }
    /// Whether the highlighted count waits for its replicas, and so is not being measured yet.
    void setAwaitingReplicas(bool isAwaiting) { m_awaitsReplicas = isAwaiting; }
    /// Whose replicas they are, for the title.
    void setNodeName(const QString& name) { m_nodeName = name; }
    /// On stage it shows p99 alone, with a question mark on a count that has no point yet.
    void setPresenting(bool presenting) { m_isPresenting = presenting; }
    /// Shown in place of an empty curve.
    void setAdvice(const QString& advice) { m_advice = advice; }

    /// The curves as they are drawn, with the figures of completion where there are any.
    const std::vector<Curve>& curves() const { return m_curves; }
    /// What is written beside the highlighted count.
    QString callout() const;
    /// One point is no curve.
    bool isEmpty() const override;

private:
    void rescale();
    void paintUnder(QPainter& painter) override;
    void paintOver(QPainter& painter) override;
    /// The highest count that is overloaded, if no lower one is stable.
    std::optional<int> lastOverloaded() const;
    void paintEarlier(QPainter& painter, LabelPlacer& placer) const;
    void paintPoint(QPainter& painter, LabelPlacer& placer, const CurvePoint& point) const;
    void paintCallout(QPainter& painter, LabelPlacer& placer) const;
    void paintFigures(QPainter& painter, LabelPlacer& placer) const;
    void paintNames(QPainter& painter, LabelPlacer& placer) const;
    void paintKey(QPainter& painter) const;
    bool viewportEvent(QEvent* event) override;

    bool isInView(int replicas) const;
    using Plot::pixelsOf;
    /// A latency beyond the scale is pinned to its edge.
    QPointF pixelsOf(double replicas, double milliseconds) const;
    QPointF pixelsOfErrors(double replicas, double rate) const;

    std::vector<QLineSeries*> m_earlier;
    QLineSeries* m_p99;
    QLineSeries* m_mean;
    QLineSeries* m_errors;
    std::vector<Curve> m_curves{1};
    SweptLine m_swept;
    /// The measured points of the current curve, and the swept ones at the other counts.
    std::map<int, CurvePoint> m_known;
    int m_replicas = 1;
    bool m_zoomed = false;
    bool m_showsCompletion = false;
    bool m_awaitsReplicas = false;
    bool m_isPresenting = false;
    QString m_nodeName;
    QString m_advice;
};

}  // namespace scalelab::app
