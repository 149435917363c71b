#pragma once

#include <QCoreApplication>
#include <QPainter>
#include <functional>

#include "app/charts/label_placer.h"
#include "engine/experiments/sweep_sheet.h"

namespace scalelab::app {

/// One figure of a sweep along one axis: its means, their 95% band, and the exact values where there are any.
class SweptLine {
    Q_DECLARE_TR_FUNCTIONS(SweptLine)

public:
    struct Point {
        double x = 0;
        Estimate estimate;
        std::optional<double> exact;
        bool stable = true;
    };
    struct Errors {
        double x = 0;
        double rate = 0;
    };
    using ToPixels = std::function<QPointF(double x, double value)>;

    SweptLine() = default;
    /// `xOf` places the axis's values, by their position among them.
    SweptLine(const experiments::SweepSheet& sheet, std::size_t figure, const std::function<double(std::size_t)>& xOf);

    const std::vector<Point>& points() const { return m_points; }
    bool isOfCompletion() const { return m_isOfCompletion; }
    /// Whether it is of a latency, and no request failed or was left undone at any value.
    bool isFreeOfErrors() const { return (m_isLatency || m_isOfCompletion) && !m_points.empty() && m_errors.empty(); }
    /// For a latency, the error rate at every value, also where nothing succeeded. Empty if no request failed.
    /// For the time to completion, it includes what was not done.
    const std::vector<Errors>& errors() const { return m_errors; }
    /// Which assumption fails, where one other than stability does or no point has a formula. Otherwise empty.
    const QString& whyNotExact() const { return m_whyNotExact; }

    void paint(QPainter& painter, const ToPixels& toPixels) const;
    void paintErrors(QPainter& painter, const ToPixels& toPixels) const;
    /// Keeps other labels off its lines, and then names them.
    void reserve(LabelPlacer& placer, const ToPixels& toPixels, const ToPixels& errorsToPixels) const;
    void name(LabelPlacer& placer, const ToPixels& toPixels, const ToPixels& errorsToPixels) const;

private:
    QPolygonF meanLine(const ToPixels& toPixels) const;
    QPolygonF errorLine(const ToPixels& toPixels) const;

    std::vector<Point> m_points;
    std::vector<Errors> m_errors;
    bool m_isLatency = false;
    bool m_isOfCompletion = false;
    QString m_whyNotExact;
};

/// Solid once settled, and a triangle when overloaded.
void paintMarker(QPainter& painter, QPointF at, double radius, const QColor& colour, bool settled, bool stable);
/// The mark of an error rate.
void paintCross(QPainter& painter, QPointF at, double radius, const QColor& colour);

}  // namespace scalelab::app
