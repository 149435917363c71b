#include "app/charts/overlay_chart.h"

#include <QLineSeries>
#include <algorithm>
#include <cmath>

#include "canvas/theme.h"

namespace scalelab::app {

namespace {

/// The slower of the second's answers and its completions. Acceptances alone would make stalled work look quick.
std::optional<double> p99ToDone(const Series& series, std::size_t place) {
    const Second& answers = series.seconds[place];
    if (series.completions.empty()) return answers.p99Ms;
    const CompletionSecond& queued = series.completions[place];
    return queued.accepted == answers.ok + answers.failed ? queued.p99Ms : std::max(queued.p99Ms, answers.p99Ms);
}

}  // namespace

QPen OverlayChart::penOf(std::size_t line) {
    const std::array<QPen, kLines> pens{QPen(theme::kWarningMid, 5), QPen(theme::kInk, 2, Qt::DashLine),
                                        QPen(theme::kDanger, 2.5, Qt::DotLine), QPen(theme::kAccent, 2.5)};
    return pens[line];
}

OverlayChart::OverlayChart(Shown shown) : Plot({66, 28, 24, shown == Shown::Errors ? 28 : 10}), m_shown(shown) {
    setAccessibleName(shown == Shown::P99 ? tr("p99") : tr("Errors a second"));
    for (std::size_t line = 0; line < kLines; ++line) m_lines.push_back(addLine({}, penOf(line)));
    connect(this, &Plot::resized, this, &OverlayChart::rescale);
}

void OverlayChart::showRuns(const std::vector<PinnedRun>& runs) {
    constexpr std::size_t kMostPoints = 400;
    std::vector<QList<QPointF>> lines(kLines);
    if (m_shown == Shown::P99)
        setAccessibleName(std::ranges::any_of(runs, &PinnedRun::hasCompletion) ? tr("p99 to done") : tr("p99"));
    m_seconds = 0;
    m_lowest = m_highest = std::nan("");
    for (const PinnedRun& run : runs) {
        const SharedLog<Second>& series = run.series.seconds;
        const std::size_t count = secondsToChart(series, run.until);
        const std::size_t stride = 1 + count / kMostPoints;
        // Seconds that share a point show their worst.
        for (std::size_t start = 0; start < count; start += stride) {
            double worst = std::nan("");
            for (std::size_t i = start; i < std::min(count, start + stride); ++i)
                worst = std::fmax(worst, m_shown == Shown::P99 ? p99ToDone(run.series, i).value_or(std::nan(""))
                                                               : static_cast<double>(series[i].failed));
            lines[run.line].append({static_cast<double>(start + 1),
                                    m_shown == Shown::P99 && !std::isnan(worst) ? logPosition(worst) : worst});
            m_lowest = std::fmin(m_lowest, worst);
            m_highest = std::fmax(m_highest, worst);
        }
        m_seconds = std::max(m_seconds, static_cast<double>(count));
    }
    for (std::size_t line = 0; line < kLines; ++line) m_lines[line]->replace(lines[line]);
    rescale();
}

void OverlayChart::rescale() {
    Scale clock = clockScale(0, std::max(30.0, std::ceil(m_seconds / 30) * 30), tickRoom(Side::Bottom) / 2);
    if (m_shown == Shown::P99) clock.ticks.clear();
    setScale(Side::Bottom, clock);
    const double top = std::fmax(m_highest, 10);
    setScale(Side::Left, m_shown == Shown::P99
                             ? latencyScale(std::fmax(m_lowest, top / 300), top, tickRoom(Side::Left) + 1)
                             : amountScale(top, 2));
}

void OverlayChart::paintOver(QPainter& painter) {
    theme::setTextStyle(painter, theme::kInk, 15, QFont::Bold);
    painter.drawText(QRectF(area().left(), 2, area().width(), 22), Qt::AlignVCenter, accessibleName());
}

}  // namespace scalelab::app
