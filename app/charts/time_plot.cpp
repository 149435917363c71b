#include "app/charts/time_plot.h"

#include <QHelpEvent>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {

void TimePlot::showFailing(std::vector<std::pair<double, double>> stretches) {
    m_failing = std::move(stretches);
    viewport()->update();
}

QRectF TimePlot::bandOf(const std::pair<double, double>& stretch) const {
    return area() & QRectF(QPointF(toPixels({stretch.first, 0}).x(), area().top()),
                           QPointF(toPixels({stretch.second, 0}).x() + 1, area().bottom()));
}

void TimePlot::paintUnder(QPainter& painter) {
    if (m_warmup.second > 0) painter.fillRect(bandOf(m_warmup), theme::translucent(theme::kMuted, 0.12));
    for (const auto& stretch : m_failing) painter.fillRect(bandOf(stretch), theme::translucent(theme::kDanger, 0.14));
}

void TimePlot::paintOver(QPainter& painter) {
    LabelPlacer placer = makePlacer(painter);
    nameEnds(painter, placer);
    paintMarks(painter, placer);
    painter.setFont(theme::font(14, QFont::DemiBold));
    const auto name = [&](const QRectF& band, const QString& text, const QColor& colour) {
        if (band.isEmpty()) return;
        const double x = band.center().x();
        placer.write(text, colour, QPolygonF({QPointF(x, band.bottom() + 6), band.center(), QPointF(x, band.top())}),
                     LabelPlacer::Need::Required);
    };
    const auto lengthOf = [](const auto& stretch) { return stretch.second - stretch.first; };
    if (!m_failing.empty())
        name(bandOf(std::ranges::max(m_failing, {}, lengthOf)), tr("over 5% errors"), theme::kDanger);
    if (m_warmup.second > 0) name(bandOf(m_warmup), tr("warm-up"), theme::kMuted);
    if (m_cursor) paintCursor(painter);
}

void TimePlot::paintMarks(QPainter& painter, LabelPlacer& placer) const {
    constexpr double kClosest = 3;
    constexpr std::size_t kMostNamed = 3;
    double lastFault = 0;
    double lastChange = 0;
    std::vector<const LogEvent*> drawn;
    for (const LogEvent& mark : m_marks) {
        const bool isFault = mark.type == LogEvent::Type::Fault;
        const double x = pixelOf(mark);
        double& last = isFault ? lastFault : lastChange;
        if (x < area().left() || x > area().right() || x - last < kClosest) continue;
        last = x;
        drawn.push_back(&mark);
        const QColor colour = isFault ? theme::kDanger : theme::kFaint;
        const QLineF line(x, area().top(), x, area().bottom());
        painter.setPen(QPen(colour, 1.2, Qt::DotLine));
        painter.drawLine(line);
        placer.avoid(QPolygonF({line.p1(), line.p2()}));
        const QRectF icon(x - 6, area().top() - 11, 12, 12);
        const bool isRecovery = mark.type == LogEvent::Type::Recovery;
        theme::paintIcon(painter, icon,
                         isFault      ? "kill"
                         : isRecovery ? "reset"
                                      : "change",
                         isFault ? colour : theme::kMuted);
        placer.reserve(icon);
    }
    if (!m_namesMarks) return;
    // The faults first, since the changes are often only what followed from them. Then the latest.
    std::ranges::reverse(drawn);
    std::ranges::stable_partition(drawn, [](const LogEvent* mark) { return mark->type == LogEvent::Type::Fault; });
    drawn.resize(std::min(drawn.size(), kMostNamed));
    painter.setFont(theme::font(13, QFont::DemiBold));
    for (const LogEvent* mark : drawn) {
        QPolygonF along;
        for (int down = 0; down < area().height(); down += 12)
            along << QPointF(pixelOf(*mark), area().top() + down - 1);
        const auto others = std::ranges::count_if(m_marks, [&](const LogEvent& other) {
            return &other != mark && other.at == mark->at && other.type == mark->type;
        });
        const QString text =
            others == 0 ? display(mark->text) : tr("%1, and %2 more").arg(display(mark->text)).arg(others);
        const bool isFault = mark->type == LogEvent::Type::Fault;
        placer.write(text, isFault ? theme::kDanger : theme::kMuted, along,
                     isFault ? LabelPlacer::Need::Required : LabelPlacer::Need::Optional);
    }
}

void TimePlot::showCursor(std::optional<Instant> instant, const QString& text) {
    m_cursor = instant;
    m_cursorText = text;
    viewport()->update();
}

void TimePlot::paintCursor(QPainter& painter) const {
    const double x = std::clamp(toPixels({toSeconds(*m_cursor), 0}).x(), area().left(), area().right());
    painter.fillRect(QRectF(QPointF(x, area().top()), area().bottomRight()), theme::translucent(theme::kCard, 0.67));
    painter.setPen(QPen(theme::kInk, 2));
    painter.drawLine(QPointF(x, area().top()), QPointF(x, area().bottom()));
    if (m_cursorText.isEmpty()) return;
    painter.setFont(theme::font(15, QFont::Bold));
    QRectF box(x, area().top(), painter.fontMetrics().horizontalAdvance(m_cursorText) + 14, 24);
    if (box.right() > width()) box.moveRight(x);
    painter.fillRect(box, theme::kInk);
    painter.setPen(theme::kCard);
    painter.drawText(box, Qt::AlignCenter, m_cursorText);
}

bool TimePlot::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return Plot::viewportEvent(event);
    constexpr qsizetype kMostListed = 8;
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const LogEvent& mark : m_marks) {
        if (std::abs(pixelOf(mark) - help->pos().x()) < 6 && lines.size() < kMostListed)
            lines << displayClock(mark.at) + ' ' + display(mark.text);
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

}  // namespace scalelab::app
