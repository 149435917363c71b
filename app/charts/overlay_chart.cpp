#include "app/charts/overlay_chart.h"

#include <QLineSeries>
#include <algorithm>
#include <cmath>

#include "canvas/display.h"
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

OverlayChart::OverlayChart(Shown shown) : Plot({}), m_shown(shown) {
    setAccessibleName(shown == Shown::P99 ? tr("p99") : tr("Errors a second"));
    for (std::size_t line = 0; line < kLines; ++line) m_lines.push_back(addLine({}, penOf(line)));
    connect(this, &Plot::resized, this, &OverlayChart::rescale);
}

void OverlayChart::showRuns(const std::vector<PinnedRun>& runs) {
    constexpr std::size_t kMostPoints = 400;
    m_values.assign(kLines, {});
    for (QLineSeries* line : m_lines) line->setName({});
    if (m_shown == Shown::P99)
        setAccessibleName(std::ranges::any_of(runs, &PinnedRun::hasCompletion) ? tr("p99 to done") : tr("p99"));
    m_seconds = 0;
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
            m_values[run.line].append({static_cast<double>(start + 1), worst});
        }
        QStringList label{run.name};
        if (const std::optional<double> rate = run.result.number("requests.error_rate"); rate && m_shown == Shown::P99)
            label << tr("%1 errors").arg(displayShare(*rate));
        m_lines[run.line]->setName(label.join('\n').trimmed());
        m_seconds = std::max(m_seconds, static_cast<double>(count));
    }
    rescale();
}

bool OverlayChart::isEmpty() const {
    return !(extremesOf(m_values).second > 0);
}

void OverlayChart::standUnder(OverlayChart& above) {
    above.m_stack = m_stack = {&above, this};
}

void OverlayChart::rescale() {
    const auto [lowest, highest] = extremesOf(m_values);
    if (m_shown == Shown::P99) {
        const LatencyAxis axis({lowest, highest}, lowest, tickRoom(Side::Left));
        for (std::size_t line = 0; line < kLines; ++line) m_lines[line]->replace(axis.plotted(m_values[line]));
        setScale(Side::Left, axis.scale);
        setTitle({accessibleName(), axis.isLogarithmic ? tr("log scale") : QString()});
    } else {
        for (std::size_t line = 0; line < kLines; ++line) m_lines[line]->replace(m_values[line]);
        setScale(Side::Left, amountScale(std::fmax(highest, 10), 2));
        setTitle({accessibleName()});
    }
    std::vector<Plot*> plots = m_stack;
    if (plots.size() > 1 && plots.back()->isHidden()) plots.pop_back();
    stack(plots, clockScale(0, std::max(10.0, std::ceil(m_seconds / 5) * 5), width() / 100));
}

void OverlayChart::paintOver(QPainter& painter) {
    LabelPlacer placer = makePlacer(painter);
    nameEnds(painter, placer);
}

}  // namespace scalelab::app
