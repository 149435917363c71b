#include "app/charts/swept_line.h"

#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {

namespace {

QPen meanPen() {
    return {theme::kAccentMid, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QPen errorsPen() {
    return {theme::kDanger, 1.5, Qt::DotLine, Qt::FlatCap, Qt::RoundJoin};
}

QPen exactPen() {
    return {theme::kInk, 2, Qt::DashLine, Qt::FlatCap, Qt::RoundJoin};
}

}  // namespace

void paintMarker(QPainter& painter, QPointF at, double radius, const QColor& colour, bool settled, bool stable) {
    painter.setPen(QPen(colour, radius / 2.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(settled ? colour : theme::kCard);
    if (stable) return painter.drawEllipse(at, radius, radius);
    painter.drawPolygon(QPolygonF{at + QPointF(0, -1.25) * radius, at + QPointF(1.15, 0.8) * radius,
                                  at + QPointF(-1.15, 0.8) * radius});
}

void paintCross(QPainter& painter, QPointF at, double radius, const QColor& colour) {
    theme::paintIcon(painter, QRectF(at - QPointF(radius, radius), 2 * QSizeF(radius, radius)), "kill", colour);
}

SweptLine::SweptLine(const experiments::SweepSheet& sheet, std::size_t figure,
                     const std::function<double(std::size_t)>& xOf) {
    const std::vector<experiments::SweepPoint> finished = sheet.finishedPoints();
    m_isLatency = figure <= experiments::SweepSheet::kP99;
    const std::optional<std::size_t> notDone = sheet.findFigure(experiments::SweepSheet::kNotDoneRate);
    m_isOfCompletion = notDone && figure == sheet.findFigure(experiments::SweepSheet::kCompletionP99);
    for (const experiments::SweepPoint& point : finished) {
        const std::optional<double> failed = point.figures[experiments::SweepSheet::kErrorRate].mean;
        if (failed && (m_isLatency || m_isOfCompletion)) {
            const double shareNotDone = m_isOfCompletion ? point.figures[*notDone].mean.value_or(0) : 0;
            m_errors.push_back({xOf(point.places.front()), *failed + (1 - *failed) * shareNotDone});
        }
        if (!point.figures[figure].mean) continue;
        m_points.push_back({xOf(point.places.front()), point.figures[figure], std::nullopt, point.stable});
        const std::optional<experiments::Theory::Latency>& exact = point.theory.exact;
        if (!m_isLatency) continue;
        if (exact) m_points.back().exact = figure == experiments::SweepSheet::kP99 ? exact->p99Ms : exact->meanMs;
        if (!exact && (point.theory.unmet != Assumption::Stable ||
                       (sheet.isComplete() && std::ranges::none_of(finished, &experiments::SweepPoint::stable))))
            m_whyNotExact = tr("No M/M/c formula where %1.").arg(display(point.theory.why));
    }
    std::ranges::stable_sort(m_points, {}, &Point::x);
    std::ranges::stable_sort(m_errors, {}, &Errors::x);
    if (std::ranges::all_of(m_errors, [](const Errors& each) { return each.rate == 0; })) m_errors.clear();
}

QPolygonF SweptLine::meanLine(const ToPixels& toPixels) const {
    QPolygonF line;
    for (const Point& point : m_points) line << toPixels(point.x, *point.estimate.mean);
    return line;
}

QPolygonF SweptLine::errorLine(const ToPixels& toPixels) const {
    QPolygonF line;
    for (const auto& [x, rate] : m_errors) line << toPixels(x, rate);
    return line;
}

void SweptLine::paintErrors(QPainter& painter, const ToPixels& toPixels) const {
    painter.setPen(errorsPen());
    painter.drawPolyline(errorLine(toPixels));
    for (const auto& [x, rate] : m_errors) {
        if (rate > 0) paintCross(painter, toPixels(x, rate), 6, theme::kDanger);
    }
}

void SweptLine::paint(QPainter& painter, const ToPixels& toPixels) const {
    const QPolygonF means = meanLine(toPixels);
    QPolygonF band;
    for (const auto& [x, estimate, exact, stable] : m_points) {
        band.prepend(toPixels(x, estimate.interval ? estimate.interval->low : *estimate.mean));
        band.append(toPixels(x, estimate.interval ? estimate.interval->high : *estimate.mean));
    }
    theme::setFill(painter, theme::translucent(theme::kAccentMid, 0.33));
    painter.drawPolygon(band);
    painter.setPen(meanPen());
    painter.drawPolyline(means);
    for (qsizetype i = 0; const auto& [x, estimate, exact, stable] : m_points)
        paintMarker(painter, means[i++], 3.2, stable ? theme::kAccentMid : theme::kWarningMid, true, stable);
    painter.setPen(exactPen());
    QPolygonF stretch;
    for (std::size_t i = 0; i <= m_points.size(); ++i) {
        if (i < m_points.size() && m_points[i].exact) {
            stretch << toPixels(m_points[i].x, *m_points[i].exact);
            continue;
        }
        if (stretch.size() == 1) stretch = QPolygonF{stretch[0] - QPointF(14, 0), stretch[0] + QPointF(14, 0)};
        painter.drawPolyline(std::exchange(stretch, {}));
    }
}

void SweptLine::reserve(LabelPlacer& placer, const ToPixels& toPixels, const ToPixels& errorsToPixels) const {
    placer.avoid(meanLine(toPixels));
    placer.avoid(errorLine(errorsToPixels));
}

void SweptLine::name(LabelPlacer& placer, const ToPixels& toPixels, const ToPixels& errorsToPixels) const {
    if (!m_points.empty())
        placer.name(meanLine(toPixels), m_points.front().estimate.interval ? tr("swept, 95%") : tr("swept"),
                    theme::kAccent, meanPen());
    QPolygonF exact;
    for (const Point& point : m_points) {
        if (point.exact) exact << toPixels(point.x, *point.exact);
    }
    placer.name(exact, tr("exact M/M/c"), theme::kInk, exactPen());
    QPolygonF errors = errorLine(errorsToPixels);
    if (!m_errors.empty() && m_errors.front().rate > m_errors.back().rate) std::ranges::reverse(errors);
    placer.name(errors, m_isOfCompletion ? tr("failed or not done") : tr("errors"), theme::kDanger, errorsPen());
}

}  // namespace scalelab::app
