#include "app/charts/curve_chart.h"

#include <QHelpEvent>
#include <QLineSeries>
#include <QToolTip>
#include <algorithm>
#include <cmath>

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

QString withInterval(std::optional<double> value, const std::optional<Interval>& interval) {
    if (!value) return "–";
    if (!interval) return displayLatency(*value);
    return CurveChart::tr("%1 (95%: %2 to %3)")
        .arg(displayLatency(*value), displayLatency(interval->low), displayLatency(interval->high));
}

}  // namespace

CurveChart::CurveChart() : Plot({66, 40, 54, 48}) {
    setAccessibleName(tr("Replicas against p99"));
    for (std::size_t i = 0; i < CurveHistory::kMostEarlier; ++i)
        m_earlier.push_back(addLine({}, QPen(theme::kOutline, 2.5)));
    m_p99 = addLine(tr("p99"), QPen(theme::kAccent, 3.5));
    m_mean = addLine(tr("mean of successes"), QPen(theme::kMuted, 2));
    m_errors = addLine(tr("error rate"), QPen(theme::kDanger, 2, Qt::DashLine), Side::Right);
    setRightColour(theme::kDanger);
    connect(this, &Plot::resized, this, &CurveChart::rescale);
}

void CurveChart::showCurves(std::vector<Curve> curves, int replicas, bool zoomed) {
    m_curves = std::move(curves);
    m_showsCompletion = m_swept.isOfCompletion();
    for (Curve& curve : m_curves) {
        for (auto& [count, point] : curve.points) {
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
    m_errors->replace(lineOf(m_curves.back(), [](const CurvePoint& point) { return std::optional(point.errorRate); }));
    rescale();
}

void CurveChart::rescale() {
    std::vector<const CurvePoint*> shown;
    for (const Curve& curve : m_curves) {
        for (const auto& [replicas, point] : curve.points) shown.push_back(&point);
    }
    std::vector<CurvePoint> swept;
    for (const auto& [x, p99, exact, stable] : m_swept.points())
        swept.push_back({.node = {},
                         .replicas = static_cast<int>(x),
                         .p99Ms = p99.mean,
                         .stable = stable,
                         .settled = true,
                         .p99Interval = p99.interval});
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
    setScale(Side::Left, latencyScale(zooms ? lowest / 1.05 : std::min(lowest / 1.2, highest / 100), highest * 1.2,
                                      tickRoom(Side::Left)));
    for (const auto& [x, rate] : m_swept.errors()) {
        if (x >= fewest && x <= most) worstErrors = std::max(worstErrors, rate);
    }
    setScale(Side::Right, shareScale(worstErrors > 0.08 || !zooms ? 1 : 0.1));
}

bool CurveChart::isInView(int replicas) const {
    return replicas >= scaleOf(Side::Bottom).min && replicas <= scaleOf(Side::Bottom).max;
}

QPointF CurveChart::pixelsOf(int replicas, double milliseconds) const {
    const Scale& scale = scaleOf(Side::Left);
    return toPixels({static_cast<double>(replicas), std::clamp(logPosition(milliseconds), scale.min, scale.max)});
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
    painter.setClipRect(area().adjusted(0, -6, 0, 6));
    m_swept.paintErrors(painter, [&](double replicas, double rate) { return pixelsOfErrors(replicas, rate); });
    m_swept.paint(painter, [&](double replicas, double milliseconds) {
        return toPixels({replicas, logPosition(milliseconds)});
    });
}

void CurveChart::paintOver(QPainter& painter) {
    const Curve& curve = m_curves.back();
    const QRectF band(pixelsOf(m_replicas, 1).x() - 14, area().top(), 28, area().height());
    if (isInView(m_replicas)) painter.fillRect(band, theme::translucent(theme::kAccent, 26.0 / 255));
    paintEarlier(painter);
    for (const auto& [replicas, point] : curve.points) {
        if (isInView(replicas)) paintPoint(painter, point);
    }
    const auto current = curve.points.find(m_replicas);
    if (m_awaitsReplicas && isInView(m_replicas)) {
        paintCallout(painter, {pixelsOf(m_replicas, 1).x(), area().bottom() - 6}, callout(), theme::kMuted);
    } else if (current != curve.points.end() && isInView(m_replicas)) {
        const CurvePoint& point = current->second;
        const QColor healthy = point.errorRate > kOutageErrorRate ? theme::kDanger : theme::kAccent;
        paintCallout(painter,
                     point.p99Ms ? pixelsOf(m_replicas, *point.p99Ms) : pixelsOfErrors(m_replicas, point.errorRate),
                     callout(), point.stable ? healthy : theme::kWarning);
    }
    paintKey(painter);
    m_swept.paintKey(painter, {area().right() - 4, area().top() + 14});
    theme::setTextStyle(painter, theme::kMuted, 14);
    painter.drawText(area().adjusted(area().width() * 0.4, 28, -4, 0), Qt::AlignRight | Qt::TextWordWrap,
                     m_swept.whyNotExact());
    if (!curve.points.empty() || m_curves.size() > 1 || !m_swept.points().empty()) return;
    theme::setTextStyle(painter, theme::kMuted, 17);
    painter.drawText(area().adjusted(50, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap, m_advice);
}

void CurveChart::paintEarlier(QPainter& painter) const {
    painter.setFont(theme::font(13));
    std::vector<QRectF> taken;
    for (std::size_t i = 0; i + 1 < m_curves.size(); ++i) {
        std::vector<QPointF> dots;
        for (const auto& [replicas, point] : m_curves[i].points) {
            if (!isInView(replicas)) continue;
            if (point.errorRate > 0) paintCross(painter, pixelsOfErrors(replicas, point.errorRate), 6, theme::kFaint);
            if (!point.p99Ms) continue;
            paintMarker(painter, dots.emplace_back(pixelsOf(replicas, *point.p99Ms)), 3.5, theme::kFaint, point.settled,
                        point.stable);
        }
        if (dots.empty()) continue;
        // Under the end of a line, or beside a lone point, which often lies on another curve's line.
        const bool isLone = dots.size() == 1;
        const QString text =
            painter.fontMetrics().elidedText(m_curves[i].label, Qt::ElideRight, static_cast<int>(area().width() / 2));
        QRectF label(0, dots.back().y() + (isLone ? -20 : 10), painter.fontMetrics().horizontalAdvance(text) + 4, 15);
        label.moveLeft(std::max(area().left(), dots.back().x() - (isLone ? 44 : 14) - label.width()));
        while (std::ranges::any_of(taken, [&](const QRectF& other) { return other.intersects(label); }))
            label.translate(0, isLone ? -15 : 15);
        painter.fillRect(taken.emplace_back(label), theme::translucent(theme::kCard, 0.8));
        painter.setPen(theme::kMuted);
        painter.drawText(label, Qt::AlignCenter, text);
    }
}

void CurveChart::paintPoint(QPainter& painter, const CurvePoint& point) const {
    const auto paintFigure = [&](double value, const std::optional<Interval>& interval, double radius,
                                 const QColor& colour) {
        if (interval) {
            const QPointF low = pixelsOf(point.replicas, interval->low);
            const QPointF high = pixelsOf(point.replicas, interval->high);
            painter.setPen(QPen(colour, 1.6));
            painter.drawLine(low, high);
            for (const QPointF& end : {low, high})
                painter.drawLine(end - QPointF(radius + 3, 0), end + QPointF(radius + 3, 0));
        }
        paintMarker(painter, pixelsOf(point.replicas, value), radius, colour, point.settled, point.stable);
    };
    if (point.errorRate > 0) paintCross(painter, pixelsOfErrors(point.replicas, point.errorRate), 9, theme::kDanger);
    if (!point.p99Ms) return;
    if (point.meanMs) paintFigure(*point.meanMs, point.meanInterval, 3.2, theme::kMuted);
    paintFigure(*point.p99Ms, point.p99Interval, point.replicas == m_replicas ? 7.5 : 5.2,
                point.stable ? theme::kAccent : theme::kWarning);
}

void CurveChart::paintCallout(QPainter& painter, QPointF at, const QString& text, const QColor& colour) const {
    painter.setFont(theme::font(17, QFont::Bold));
    QRectF box(0, 0, painter.fontMetrics().horizontalAdvance(text) + 18, 28);
    box.moveCenter(at - QPointF(0, 31));
    if (box.top() < area().top() - 14) box.moveCenter(at + QPointF(box.width() / 2 + 18, 0));
    box.moveLeft(std::clamp(box.left(), area().left(), std::max(area().left(), area().right() - box.width())));
    theme::setFill(painter, colour);
    painter.drawRoundedRect(box, 7, 7);
    painter.setPen(theme::kCard);
    painter.drawText(box, Qt::AlignCenter, text);
}

void CurveChart::paintKey(QPainter& painter) const {
    const QRectF row(area().left(), height() - 24, area().width(), 22);
    theme::setTextStyle(painter, theme::kInk, 14, QFont::DemiBold);
    painter.drawText(row, Qt::AlignVCenter, tr("Replicas"));

    painter.setFont(theme::font(13));
    double right = width() - 12;
    const auto add = [&](const QString& text, bool settled, bool stable) {
        right -= painter.fontMetrics().horizontalAdvance(text);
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
