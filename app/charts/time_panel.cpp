#include "app/charts/time_panel.h"

#include <QBoxLayout>
#include <QLineSeries>
#include <algorithm>
#include <cmath>

#include "app/charts/time_plot.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {

/// The seconds that are on show, by their places in `all`.
struct Seconds {
    const SharedLog<Second>& all;
    std::size_t first;
    std::size_t end;
};

namespace {

constexpr std::size_t kShortestSpan = 60;
constexpr std::size_t kRecentSpan = 180;
constexpr std::size_t kMostPoints = 400;

enum class Summary : std::uint8_t { Mean, Highest, Lowest };

/// One figure of each second, which `figure` gives by the second's place. Where several seconds share a point,
/// `summary` says how they combine: percentiles are never averaged. NaN leaves a gap.
template <class Figure>
QList<QPointF> lineOf(const Seconds& seconds, Summary summary, Figure figure) {
    const std::size_t stride = 1 + (seconds.end - seconds.first) / kMostPoints;
    QList<QPointF> line;
    for (std::size_t start = seconds.first; start < seconds.end; start += stride) {
        const std::size_t end = std::min(seconds.end, start + stride);
        double value = summary == Summary::Mean ? 0 : std::nan("");
        for (std::size_t i = start; i < end; ++i) {
            const auto one = static_cast<double>(figure(i));
            if (summary == Summary::Mean) value += one / static_cast<double>(end - start);
            if (summary == Summary::Highest) value = std::fmax(value, one);
            if (summary == Summary::Lowest) value = std::fmin(value, one);
        }
        line.append({static_cast<double>(seconds.all[end - 1].endsAt), value});
    }
    return line;
}

template <class Entry>
QList<QPointF> latencyLineOf(const Seconds& seconds, const SharedLog<Entry>& log,
                             std::optional<double> Entry::*percentile) {
    return lineOf(seconds, Summary::Highest,
                  [&](std::size_t i) { return (log[i].*percentile).value_or(std::nan("")); });
}

std::vector<std::pair<double, double>> failingStretches(const Seconds& seconds,
                                                        const SharedLog<CompletionSecond>* completions) {
    std::vector<std::pair<double, double>> stretches;
    double from = seconds.first < seconds.end ? static_cast<double>(seconds.all[seconds.first].endsAt - 1) : 0;
    const auto failingShare = [&](std::size_t i) {
        return completions != nullptr && (*completions)[i].isStalled() ? 1 : seconds.all[i].errorRate().value_or(0);
    };
    for (const QPointF& point : lineOf(seconds, Summary::Highest, failingShare)) {
        if (point.y() > kOutageErrorRate) {
            if (stretches.empty() || stretches.back().second != from) stretches.emplace_back(from, from);
            stretches.back().second = point.x();
        }
        from = point.x();
    }
    return stretches;
}

}  // namespace

TimePanel::TimePanel(Session& session) : m_session(session) {
    using namespace theme;
    paintAsPanel(*this);
    m_wholeRun->setCheckable(true);
    m_preferReplicas->setCheckable(true);
    m_wholeRun->setToolTip(tr("Show all of the run rather than its last three minutes"));

    m_latency = new TimePlot(m_marks);
    m_latency->setAccessibleName(tr("Latency over time"));
    m_p99 = m_latency->addLine(tr("p99"), QPen(kAccent, 3));
    m_secondary = m_latency->addLine(tr("p95"), QPen(kAccentMid, 1.8));
    m_p50 = m_latency->addLine(tr("p50"), QPen(kMuted, 1.8));
    m_load = new TimePlot(m_marks);
    m_load->setAccessibleName(tr("Load over time"));
    m_load->setTitle({tr("Requests a second")});
    m_offered = m_load->addLine(tr("offered"), QPen(kOutline, 6));
    m_served = m_load->addLine(tr("served"), QPen(kAccent, 2.5));
    m_failed = m_load->addLine(tr("errors"), QPen(kDanger, 2.5, Qt::DashLine));
    m_replicas = new TimePlot(m_marks);
    m_replicas->setAccessibleName(tr("Ready replicas over time"));
    m_ready = m_replicas->addLine({}, QPen(kInk, 2.5));

    m_header->setLayout(makeRow({named("timeHeading", m_heading), spacer(), m_replicasButton, makeButton(*m_wholeRun)},
                                QMargins(12, 6, 8, 4)));
    setLayout(makeColumn({m_header, {m_latency, 10}, {m_load, 10}, {m_replicas, 8}}, kNoMargins, 0));
    choosePlots(false);
    setMinimumWidth(384);

    for (const QAction* action : {m_wholeRun, m_preferReplicas})
        connect(action, &QAction::toggled, this, &TimePanel::redraw);
    for (const Plot* plot : {m_latency, m_load, m_replicas}) connect(plot, &Plot::resized, this, &TimePanel::redraw);
    connect(&session.run(), &RunController::advanced, this, &TimePanel::showRun);
    connect(&session.run(), &RunController::scrubbed, this, &TimePanel::showMoment);
    connect(&session, &Session::restarted, this, [this] {
        m_series = {};
        m_arrivalsEnd = kStart;
        m_marks.clear();
        redraw();
    });
}

void TimePanel::setStaging(const std::optional<Staging>& staging) {
    m_staging = staging;
    m_header->setVisible(!staging);
    m_latency->setNamesMarks(staging.has_value());
    m_load->setNamesMarks(staging && !staging->hasLatency);
    redraw();
}

void TimePanel::followNode(const NodeId& node) {
    if (std::exchange(m_node, node) != node) redraw();
}

void TimePanel::showRun(const runtime::Snapshot& snapshot) {
    if (!snapshot.series.seconds.empty()) {
        m_series = snapshot.series;
        m_arrivalsEnd = snapshot.arrivalsEnd;
    }
    for (const LogEvent& logEvent : snapshot.events.logEvents) {
        if (logEvent.type != LogEvent::Type::Observation) m_marks.push_back(logEvent);
    }
    const bool isOtherCell = std::exchange(m_cell, snapshot.openCell) != snapshot.openCell;
    if (m_pacer.isDue(snapshot) || isOtherCell) redraw();
}

void TimePanel::showMoment(std::optional<Instant> instant) {
    if (std::exchange(m_isScrubbing, instant.has_value()) != instant.has_value()) redraw();
    const auto index = static_cast<std::size_t>((instant.value_or(kStart) - kStart) / 1s);
    const Second* second = index < m_series.seconds.size() && !m_cell ? &m_series.seconds[index] : nullptr;
    m_replicas->showCursor(instant, {});
    if (second != nullptr && completions() != nullptr) {
        const CompletionSecond& queued = (*completions())[index];
        m_latency->showCursor(instant, tr("p99 to done %1").arg(queued.p99Ms ? displayLatency(*queued.p99Ms) : "–"));
        m_load->showCursor(instant, tr("%1 not done yet, %2 errors")
                                        .arg(displayAmount(static_cast<double>(queued.notDone)),
                                             displayAmount(static_cast<double>(second->failed))));
        return;
    }
    m_latency->showCursor(instant, second == nullptr || !second->errorRate()
                                       ? ""
                                       : tr("p99 %1, %2 errors")
                                             .arg(second->p99Ms ? displayLatency(*second->p99Ms) : "–",
                                                  displayShare(*second->errorRate())));
    m_load->showCursor(instant, second == nullptr ? ""
                                                  : tr("%1 served, %2 errors")
                                                        .arg(displayAmount(static_cast<double>(second->ok)),
                                                             displayAmount(static_cast<double>(second->failed))));
}

const SharedLog<Second>& TimePanel::seconds() const {
    const runtime::Snapshot& snapshot = m_session.run().snapshot();
    return snapshot.openCell ? snapshot.secondsOfOpenCell : m_series.seconds;
}

const SharedLog<CompletionSecond>* TimePanel::completions() const {
    return m_session.run().snapshot().openCell || m_series.completions.empty() ? nullptr : &m_series.completions;
}

// On stage the p95 is left out: two lines are enough to tell the tail from the middle.
void TimePanel::drawLatency(const Seconds& shown) {
    const SharedLog<CompletionSecond>* queued = completions();
    const QList<QPointF> answers = latencyLineOf(shown, shown.all, &Second::p99Ms);
    const QList<QPointF> p99 = queued != nullptr ? latencyLineOf(shown, *queued, &CompletionSecond::p99Ms) : answers;
    const QList<QPointF> secondary = queued != nullptr ? answers
                                     : m_staging       ? QList<QPointF>()
                                                       : latencyLineOf(shown, shown.all, &Second::p95Ms);
    const QList<QPointF> p50 = queued != nullptr ? latencyLineOf(shown, *queued, &CompletionSecond::p50Ms)
                                                 : latencyLineOf(shown, shown.all, &Second::p50Ms);
    const auto [lowest, highest] = extremesOf({p50, secondary, p99});
    const LatencyAxis axis({extremesOf({p99}).first, highest}, lowest, m_latency->tickRoom(Plot::Side::Left));
    m_p99->setName(queued != nullptr ? tr("p99 to done") : tr("p99"));
    m_secondary->setName(queued != nullptr ? tr("p99 to answer") : tr("p95"));
    m_p99->replace(axis.plotted(p99));
    m_secondary->replace(axis.plotted(secondary));
    m_p50->replace(axis.plotted(p50));
    m_latency->setScale(Plot::Side::Left, axis.scale);
    m_latency->setTitle({m_cell ? tr("Latency at %1").arg(toQt(m_cell->text())) : tr("Latency"),
                         axis.isLogarithmic ? tr("log scale") : QString()});
    m_latency->showFailing(failingStretches(shown, queued));
}

void TimePanel::drawLoad(const Seconds& shown) {
    const SharedLog<CompletionSecond>* queued = completions();
    m_offered->replace(lineOf(shown, Summary::Mean, [&](std::size_t i) { return shown.all[i].offered; }));
    m_served->setName(queued != nullptr ? tr("done") : tr("served"));
    m_served->replace(lineOf(shown, Summary::Mean, [&](std::size_t i) {
        return shown.all[i].ok + (queued != nullptr ? (*queued)[i].done - (*queued)[i].accepted : 0);
    }));
    m_failed->replace(lineOf(shown, Summary::Mean, [&](std::size_t i) { return shown.all[i].failed; }));
    const double highest = extremesOf({m_offered->points(), m_served->points(), m_failed->points()}).second;
    m_load->setScale(Plot::Side::Left,
                     amountScale(std::fmax(highest, 10), m_load->tickRoom(Plot::Side::Left) > 5 ? 4 : 2));
}

bool TimePanel::drawReady(const Seconds& shown, std::size_t firstSecond) {
    const std::vector<runtime::NodeView>& views = m_session.run().snapshot().nodes;
    const std::vector<Node>& nodes = m_session.inForce().nodes;
    const auto node = static_cast<std::size_t>(std::ranges::find(nodes, m_node, &Node::id) - nodes.begin());
    const std::vector<int> ready =
        m_series.ready.totals(node < views.size() ? views[node].copies : std::vector<std::size_t>(), firstSecond,
                              firstSecond + shown.end - shown.first);
    m_ready->replace(lineOf(shown, Summary::Lowest, [&](std::size_t i) { return ready[i - shown.first]; }));
    const auto [fewest, most] = extremesOf({m_ready->points()});
    m_ready->setName(ready.empty() ? QString() : displayAmount(ready.back()));
    m_replicas->setScale(Plot::Side::Left, amountScale(std::fmax(most, 1), 1, true));
    m_replicas->setTitle({tr("Ready replicas of %1").arg(toQt(m_node.text()))});
    return fewest < most;
}

void TimePanel::choosePlots(bool haveReplicasChanged) {
    constexpr int kHeightForThree = 330;
    const Staging wanted = m_staging.value_or(Staging());
    const bool mustChoose = haveReplicasChanged && !m_staging && height() < kHeightForThree;
    m_replicasButton->setVisible(mustChoose);
    m_latency->setVisible(wanted.hasLatency);
    m_load->setVisible(wanted.hasLoad && !(mustChoose && m_preferReplicas->isChecked()));
    m_replicas->setVisible(wanted.hasLoad && haveReplicasChanged && (!mustChoose || m_preferReplicas->isChecked()));
}

void TimePanel::redraw() {
    const runtime::Snapshot& snapshot = m_session.run().snapshot();
    m_heading->setText(snapshot.openCell ? tr("%1 over time").arg(toQt(snapshot.openCell->text())) : tr("Over time"));
    std::size_t end = m_series.seconds.empty() ? 0 : secondsToChart(seconds(), m_arrivalsEnd);
    // On stage a run ends with its load, and is not seen to drain.
    while (m_staging && end > 0 && kStart + seconds()[end - 1].endsAt * 1s > m_arrivalsEnd) --end;
    const bool showsAll = m_wholeRun->isChecked() || m_isScrubbing || m_staging;
    const Seconds shown{seconds(), showsAll ? 0 : end - std::min(end, kRecentSpan), end};
    const std::size_t count = shown.end - shown.first;
    const auto first = static_cast<std::size_t>(count == 0 ? 0 : shown.all[shown.first].endsAt - 1);
    for (TimePlot* plot : {m_latency, m_load}) plot->showWarmup(snapshot.warmupEnd);
    drawLatency(shown);
    drawLoad(shown);
    choosePlots(drawReady(shown, first));

    // The axis grows in steps, so that the lines do not creep.
    const std::size_t planned = m_staging && m_staging->length
                                    ? static_cast<std::size_t>(std::ceil(toSeconds(*m_staging->length)))
                                    : kShortestSpan;
    const std::size_t last = first > 0 ? first + count : count <= planned ? planned : (count + 29) / 30 * 30;
    std::vector<Plot*> plots{m_latency, m_load, m_replicas};
    std::erase_if(plots, [](const Plot* plot) { return plot->isHidden(); });
    Plot::stack(plots, clockScale(static_cast<double>(first), static_cast<double>(last), width() / 90));
}

}  // namespace scalelab::app
