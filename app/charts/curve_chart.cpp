#include "app/charts/curve_chart.h"

#include <QHelpEvent>
#include <QLineSeries>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "app/charts/knee.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {
namespace {

QList<QPointF> lineOf(const Curve& curve, std::optional<double> (*height)(const CurvePoint&)) {
    QList<QPointF> line;
    for (const auto& [replicas, point] : curve.points) {
        if (const std::optional<double> y = height(point)) line.append({static_cast<double>(replicas), *y});
    }
    return line;
}

std::optional<double> p99Height(const CurvePoint& point) {
    return point.p99Ms ? std::optional(logPosition(*point.p99Ms)) : std::nullopt;
}

std::optional<double> meanHeight(const CurvePoint& point) {
    return point.meanMs ? std::optional(logPosition(*point.meanMs)) : std::nullopt;
}

/// Puts the figures of completion where the chart draws those of answers.
void showCompletionOf(CurvePoint& point) {
    const PointCompletion& completion = *point.completion;
    const bool areAllQueued = completion.shareAccepted == 1;
    point.meanMs = areAllQueued && point.p99Ms == 0 ? std::nullopt : point.p99Ms;
    point.meanInterval = point.p99Interval;
    point.p99Ms = completion.p99Ms;
    point.p99Interval = completion.p99Interval;
    point.errorRate += completion.shareAccepted * completion.shareNotDone;
}

std::vector<CurvePoint> pointsOf(const SweptLine& swept) {
    std::vector<CurvePoint> points;
    for (const auto& [x, p99, exact, stable] : swept.points()) {
        const auto errors = std::ranges::find(swept.errors(), x, &SweptLine::Errors::x);
        points.push_back({.node = {},
                          .replicas = static_cast<int>(x),
                          .p99Ms = p99.mean,
                          .errorRate = errors != swept.errors().end() ? errors->rate : 0,
                          .stable = stable,
                          .settled = true,
                          .p99Interval = p99.interval});
    }
    return points;
}

QString withInterval(std::optional<double> value, const std::optional<Interval>& interval) {
    if (!value) return "–";
    if (!interval) return displayLatency(*value);
    return CurveChart::tr("%1 (95%: %2 to %3)")
        .arg(displayLatency(*value), displayLatency(interval->low), displayLatency(interval->high));
}

}  // namespace

CurveChart::CurveChart() : Plot({66, 36, 54, 48}) {
    setAccessibleName(tr("Replicas against p99"));
    for (std::size_t i = 0; i < CurveHistory::kMostEarlier; ++i)
        m_earlier.push_back(addLine({}, QPen(theme::kOutline, 2.5)));
    m_p99 = addLine(tr("p99"), QPen(theme::kAccent, 3.5));
    m_mean = addLine(tr("mean of successes"), QPen(theme::kMuted, 2));
    m_errors = addLine(tr("error rate"), QPen(theme::kDanger, 2, Qt::DashLine), Side::Right);
    connect(this, &Plot::resized, this, &CurveChart::rescale);
}

void CurveChart::showCurves(std::vector<Curve> curves, int replicas, bool zoomed) {
    m_curves = std::move(curves);
    m_showsCompletion = m_swept.isOfCompletion();
    for (Curve& curve : m_curves) {
        for (auto& [count, point] : curve.points) {
            if (m_isPresenting) point.meanMs.reset();
            if (!point.completion) continue;
            showCompletionOf(point);
            m_showsCompletion = true;
        }
    }
    m_p99->setName(m_showsCompletion ? tr("p99 to done") : tr("p99"));
    m_mean->setName(m_showsCompletion ? tr("to answer") : tr("mean of successes"));
    m_errors->setName(m_showsCompletion ? tr("failed or not done") : tr("error rate"));
    m_replicas = replicas;
    m_zoomed = zoomed;
    for (std::size_t i = 0; i < m_earlier.size(); ++i)
        m_earlier[i]->replace(i + 1 < m_curves.size() ? lineOf(m_curves[i], p99Height) : QList<QPointF>());
    m_p99->replace(lineOf(m_curves.back(), p99Height));
    m_mean->replace(lineOf(m_curves.back(), meanHeight));
    m_known = m_curves.back().points;
    for (const CurvePoint& point : pointsOf(m_swept)) m_known.try_emplace(point.replicas, point);
    setTitle({m_nodeName.isEmpty() ? m_p99->name() : tr("%1 by replicas of %2").arg(m_p99->name(), m_nodeName),
              tr("log scale")});
    m_errors->replace(lineOf(m_curves.back(), [](const CurvePoint& point) { return std::optional(point.errorRate); }));
    rescale();
}

void CurveChart::rescale() {
    std::vector<const CurvePoint*> shown;
    for (const Curve& curve : m_curves) {
        for (const auto& [replicas, point] : curve.points) shown.push_back(&point);
    }
    const std::vector<CurvePoint> swept = pointsOf(m_swept);
    for (const CurvePoint& point : swept) shown.push_back(&point);
    // A point that has not settled may still carry the backlog of an overloaded one.
    const auto isPastKnee = [](const CurvePoint* point) { return point->stable && point->settled; };
    const bool zooms = m_zoomed && std::ranges::any_of(shown, isPastKnee);
    if (zooms) std::erase_if(shown, std::not_fn(isPastKnee));

    int fewest = zooms ? shown.front()->replicas : m_replicas;
    int most = m_replicas;
    const auto timed = std::ranges::find_if(shown, [](const CurvePoint* point) { return point->p99Ms.has_value(); });
    double lowest = timed == shown.end() ? 10 : *(*timed)->p99Ms;
    double highest = timed == shown.end() ? 10'000 : 0;
    double worstErrors = 0;
    for (const CurvePoint* point : shown) {
        fewest = std::min(fewest, point->replicas);
        most = std::max(most, point->replicas);
        lowest = std::min({lowest, point->p99Ms.value_or(lowest), point->meanMs.value_or(lowest)});
        highest = std::max({highest, point->p99Ms.value_or(0), point->p99Interval.value_or(Interval{}).high,
                            point->meanMs.value_or(0)});
        worstErrors = std::max(worstErrors, point->errorRate);
    }
    if (!zooms && !m_swept.errors().empty()) {
        fewest = std::min(fewest, static_cast<int>(m_swept.errors().front().x));
        most = std::max(most, static_cast<int>(m_swept.errors().back().x));
    }
    if (zooms) fewest = std::max(1, fewest - 1);
    most = std::max(most, fewest + (zooms ? 4 : 12));
    setScale(Side::Bottom, replicaScale(fewest, most, tickRoom(Side::Bottom) / (most < 100 ? 1 : 2)));
    setScale(Side::Left,
             latencyScale(zooms ? lowest / 1.05 : std::min(lowest / 1.2, highest / (m_isPresenting ? 10 : 100)),
                          highest * 1.2, tickRoom(Side::Left)));
    for (const auto& [x, rate] : m_swept.errors()) {
        if (x >= fewest && x <= most) worstErrors = std::max(worstErrors, rate);
    }
    setScale(Side::Right, shareScale(worstErrors > 0.08 || !zooms ? 1 : 0.1));
}

bool CurveChart::isEmpty() const {
    return m_known.size() < 2 && m_curves.size() < 2;
}

std::optional<int> CurveChart::lastOverloaded() const {
    const auto stable = std::ranges::find_if(m_known, [](const auto& each) { return each.second.stable; });
    return stable == m_known.begin() ? std::nullopt : std::optional(std::prev(stable)->first);
}

bool CurveChart::isInView(int replicas) const {
    return replicas >= scaleOf(Side::Bottom).min && replicas <= scaleOf(Side::Bottom).max;
}

QPointF CurveChart::pixelsOf(double replicas, double milliseconds) const {
    const Scale& scale = scaleOf(Side::Left);
    return toPixels({replicas, std::clamp(logPosition(milliseconds), scale.min, scale.max)});
}

QPointF CurveChart::pixelsOfErrors(double replicas, double rate) const {
    return toPixels({replicas, std::min(rate, scaleOf(Side::Right).max)}, Side::Right);
}

QString CurveChart::callout() const {
    if (m_awaitsReplicas) return tr("waiting for replicas");
    const auto current = m_curves.back().points.find(m_replicas);
    if (current == m_curves.back().points.end()) return {};
    const CurvePoint& point = current->second;
    QString text = point.p99Ms ? displayLatency(*point.p99Ms) : point.completion ? tr("none done") : tr("no answer");
    if (point.errorRate > 0 && (point.p99Ms || !point.completion))
        text =
            (point.completion ? tr("%1, %2 not done") : tr("%1, %2 errors")).arg(text, displayShare(point.errorRate));
    if (!point.stable) return tr("%1, overloaded").arg(text);
    return point.settled ? text : tr("%1, settling").arg(text);
}

void CurveChart::paintUnder(QPainter& painter) {
    if (const std::optional<int> overloaded = lastOverloaded(); overloaded && isInView(*overloaded))
        painter.fillRect(QRectF(area().topLeft(), QPointF(pixelsOf(*overloaded + 0.5, 1).x(), area().bottom())),
                         theme::translucent(theme::kWarningMid, 0.16));
    painter.setClipRect(area().adjusted(0, -6, 0, 6));
    m_swept.paintErrors(painter, [&](double replicas, double rate) { return pixelsOfErrors(replicas, rate); });
    m_swept.paint(painter, [&](double replicas, double milliseconds) {
        return toPixels({replicas, logPosition(milliseconds)});
    });
}

void CurveChart::paintOver(QPainter& painter) {
    const Curve& curve = m_curves.back();
    if (isInView(m_replicas))
        painter.fillRect(QRectF(pixelsOf(m_replicas, 1).x() - 10, area().top(), 20, area().height()) & area(),
                         theme::translucent(theme::kAccent, 0.1));
    paintKey(painter);
    if (!m_isPresenting && m_known.empty() && m_curves.size() == 1 && !m_awaitsReplicas) {
        theme::setTextStyle(painter, theme::kMuted, area().width() > 400 ? 17 : 14);
        return painter.drawText(area().adjusted(50, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_advice);
    }
    LabelPlacer placer = makePlacer(painter);
    m_swept.reserve(
        placer, [&](double replicas, double milliseconds) { return pixelsOf(replicas, milliseconds); },
        [&](double replicas, double rate) { return pixelsOfErrors(replicas, rate); });
    paintEarlier(painter, placer);
    for (const auto& [replicas, point] : curve.points) {
        if (isInView(replicas)) paintPoint(painter, placer, point);
    }
    if (isInView(m_replicas)) paintCallout(painter, placer);
    paintFigures(painter, placer);
    paintNames(painter, placer);
}

void CurveChart::paintEarlier(QPainter& painter, LabelPlacer& placer) const {
    for (std::size_t i = 0; i + 1 < m_curves.size(); ++i) {
        for (const auto& [replicas, point] : m_curves[i].points) {
            if (!isInView(replicas)) continue;
            if (point.errorRate > 0) paintCross(painter, pixelsOfErrors(replicas, point.errorRate), 6, theme::kFaint);
            if (!point.p99Ms) continue;
            paintMarker(painter, pixelsOf(replicas, *point.p99Ms), 3.5, theme::kFaint, point.settled, point.stable);
            placer.reserveAround(pixelsOf(replicas, *point.p99Ms), 4);
        }
    }
}

void CurveChart::paintPoint(QPainter& painter, LabelPlacer& placer, const CurvePoint& point) const {
    const auto paintFigure = [&](double value, const std::optional<Interval>& interval, double radius,
                                 const QColor& colour) {
        if (interval && !m_isPresenting) {
            const QPointF low = pixelsOf(point.replicas, interval->low);
            const QPointF high = pixelsOf(point.replicas, interval->high);
            painter.setPen(QPen(colour, 1.6));
            painter.drawLine(low, high);
            for (const QPointF& end : {low, high})
                painter.drawLine(end - QPointF(radius + 3, 0), end + QPointF(radius + 3, 0));
        }
        paintMarker(painter, pixelsOf(point.replicas, value), radius, colour, point.settled, point.stable);
        placer.reserveAround(pixelsOf(point.replicas, value), radius + 1);
    };
    if (point.errorRate > 0) {
        paintCross(painter, pixelsOfErrors(point.replicas, point.errorRate), 9, theme::kDanger);
        placer.reserveAround(pixelsOfErrors(point.replicas, point.errorRate), 6);
    }
    if (!point.p99Ms) return;
    if (point.meanMs) paintFigure(*point.meanMs, point.meanInterval, 3.2, theme::kMuted);
    paintFigure(*point.p99Ms, point.p99Interval, point.replicas == m_replicas ? 7.5 : 5.2,
                point.stable ? theme::kAccent : theme::kWarning);
}

void CurveChart::paintCallout(QPainter& painter, LabelPlacer& placer) const {
    QString text = callout();
    QPointF at(pixelsOf(m_replicas, 1).x(), m_awaitsReplicas ? area().bottom() - 6 : area().center().y());
    QColor colour = theme::kMuted;
    const auto current = m_curves.back().points.find(m_replicas);
    if (current != m_curves.back().points.end() && !m_awaitsReplicas) {
        const CurvePoint& point = current->second;
        at = point.p99Ms ? pixelsOf(m_replicas, *point.p99Ms) : pixelsOfErrors(m_replicas, point.errorRate);
        colour = !point.stable ? theme::kWarning : point.errorRate > kOutageErrorRate ? theme::kDanger : theme::kAccent;
    } else if (m_isPresenting && text.isEmpty() && !m_known.contains(m_replicas)) {
        text = "?";
    }
    if (text.isEmpty()) return;
    painter.setFont(theme::font(17, QFont::Bold));
    // A narrower box, of more lines, may fit where a wide one does not.
    for (const double share : {0.9, 0.6, 0.4}) {
        const QSizeF size = placer.sizeOf(text, area().width() * share - 14) + QSizeF(14, 6);
        const std::optional<QRectF> box = placer.place(size, QPolygonF({at}), LabelPlacer::Need::Required, 15);
        if (!box) continue;
        theme::setFill(painter, colour);
        painter.drawRoundedRect(*box, 7, 7);
        painter.setPen(theme::kCard);
        return painter.drawText(box->adjusted(7, 0, -7, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
    }
}

// Among many points only the ends and the knee get a figure, since a label between two could belong to either.
void CurveChart::paintFigures(QPainter& painter, LabelPlacer& placer) const {
    constexpr std::size_t kMostWithFigures = 6;
    const std::optional<int> knee = kneeOf(m_known);
    painter.setFont(theme::font(15, QFont::Bold));
    if (knee && isInView(*knee)) {
        const QPointF at = pixelsOf(*knee, *m_known.at(*knee).p99Ms);
        painter.setPen(QPen(theme::kInk, 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(at, 11, 11);
        placer.reserveAround(at, 12);
        const QString text = tr("knee: %1 at %2").arg(displayLatency(*m_known.at(*knee).p99Ms), displayAmount(*knee));
        placer.write(text, theme::kInk, QPolygonF({at - QPointF(0, 5), at + QPointF(0, 5)}),
                     LabelPlacer::Need::Required);
    }
    for (const auto& [replicas, point] : m_known) {
        const bool isEnd = replicas == m_known.begin()->first || replicas == m_known.rbegin()->first;
        const bool hasCallout = replicas == m_replicas && m_curves.back().points.contains(replicas);
        if (!point.p99Ms || !isInView(replicas) || hasCallout || replicas == knee ||
            (!isEnd && m_known.size() > kMostWithFigures))
            continue;
        placer.write(displayLatency(*point.p99Ms), point.stable ? theme::kAccent : theme::kWarning,
                     QPolygonF({pixelsOf(replicas, *point.p99Ms)}), LabelPlacer::Need::Optional);
    }
}

void CurveChart::paintNames(QPainter& painter, LabelPlacer& placer) const {
    painter.setFont(theme::font(14, QFont::DemiBold));
    // On stage the title names the only line of latency.
    if (!m_isPresenting || m_showsCompletion) placer.name(pixelsOf(*m_p99), m_p99->name(), theme::kAccent);
    placer.name(pixelsOf(*m_mean), m_mean->name(), theme::kMuted);
    QPolygonF errors = pixelsOf(*m_errors);
    if (!errors.isEmpty() && errors.front().y() < errors.back().y()) std::ranges::reverse(errors);
    placer.name(errors, m_errors->name(), theme::kDanger);
    m_swept.name(
        placer, [&](double replicas, double milliseconds) { return pixelsOf(replicas, milliseconds); },
        [&](double replicas, double rate) { return pixelsOfErrors(replicas, rate); });
    for (std::size_t i = 0; i + 1 < m_curves.size(); ++i)
        placer.name(pixelsOf(*m_earlier[i]), m_curves[i].label, theme::kMuted);
    if (const std::optional<int> overloaded = lastOverloaded(); overloaded && isInView(*overloaded)) {
        const double right = pixelsOf(*overloaded + 0.5, 1).x();
        const double x = (area().left() + right) / 2;
        if (placer.sizeOf(tr("overloaded"), width()).width() <= right - area().left())
            placer.write(tr("overloaded"), theme::kWarning,
                         QPolygonF({{x, area().top() + 14}, {x, area().center().y()}, {x, area().bottom()}}),
                         LabelPlacer::Need::Optional);
    }
    if (m_isPresenting || m_swept.whyNotExact().isEmpty()) return;
    painter.setFont(theme::font(13));
    placer.write(m_swept.whyNotExact(), theme::kMuted,
                 QPolygonF({area().topRight(), QPointF(area().right(), area().center().y()), area().bottomRight()}),
                 LabelPlacer::Need::Required);
}

void CurveChart::paintKey(QPainter& painter) const {
    const QRectF row(area().left(), height() - 24, area().width(), 22);
    theme::setTextStyle(painter, theme::kInk, 14, QFont::DemiBold);
    painter.drawText(row, Qt::AlignVCenter, tr("Replicas"));
    if (m_isPresenting) return;

    const double taken = row.left() + painter.fontMetrics().horizontalAdvance(tr("Replicas")) + 24;
    painter.setFont(theme::font(13));
    double right = width() - 12;
    const auto add = [&](const QString& text, bool settled, bool stable) {
        right -= painter.fontMetrics().horizontalAdvance(text);
        if (right < taken) return;
        painter.setPen(theme::kMuted);
        painter.drawText(QRectF(right, row.top(), width(), row.height()), Qt::AlignVCenter, text);
        paintMarker(painter, {right - 11, row.center().y()}, 4.2, stable ? theme::kAccent : theme::kWarning, settled,
                    stable);
        right -= 32;
    };
    add(tr("overloaded"), true, false);
    add(tr("settled"), true, true);
    add(tr("settling"), false, true);
}

bool CurveChart::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return Plot::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    for (const auto& [replicas, point] : m_curves.back().points) {
        if (std::abs(pixelsOf(replicas, 1).x() - help->pos().x()) > 12) continue;
        text = (point.completion ? tr("Replicas: %1\np99 to done: %2\np99 to answer: %3\nFailed or not done: %4")
                                 : tr("Replicas: %1\np99: %2\nMean of successes: %3\nErrors: %4"))
                   .arg(displayAmount(replicas), withInterval(point.p99Ms, point.p99Interval),
                        withInterval(point.meanMs, point.meanInterval), displayShare(point.errorRate)) +
               tr("\nMeasured: %1").arg(displaySpan(point.covered.from, point.covered.to));
    }
    for (const auto& [x, p99, exact, stable] : m_swept.points()) {
        if (std::abs(toPixels({x, 0}).x() - help->pos().x()) > 12) continue;
        text += (text.isEmpty() ? tr("Replicas: %1").arg(displayAmount(x)) : "") +
                tr("\nSwept p99: %1").arg(withInterval(p99.mean, p99.interval));
        if (exact) text += tr("\nExact p99: %1").arg(displayLatency(*exact));
    }
    for (const auto& [x, rate] : m_swept.errors()) {
        if (std::abs(toPixels({x, 0}).x() - help->pos().x()) > 12) continue;
        text += (text.isEmpty() ? tr("Replicas: %1").arg(displayAmount(x)) : "") +
                tr("\nSwept errors: %1").arg(displayShare(rate));
    }
    QToolTip::showText(help->globalPos(), text, this);
    return true;
}

}  // namespace scalelab::app
