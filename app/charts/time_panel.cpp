#include "app/charts/time_panel.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineSeries>
#include <QToolButton>
#include <algorithm>
#include <cmath>

#include <span>
#include "app/charts/time_plot.h"
#include "app/panels/widgets.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab {
namespace {

constexpr std::size_t kShortestSpan = 60;
constexpr std::size_t kRecentSpan = 180;
constexpr std::size_t kMostPoints = 400;

using Seconds = std::span<const SecondView>;

enum class Summary : std::uint8_t { Mean, Highest, Lowest };

/// One figure of each second. Where several seconds share a point, `summary` says how they combine:
/// percentiles are never averaged.
template <class Figure>
QList<QPointF> lineOf(Seconds seconds, Summary summary, Figure figure) {
    const std::size_t stride = 1 + seconds.size() / kMostPoints;
    QList<QPointF> line;
    for (std::size_t start = 0; start < seconds.size(); start += stride) {
        const std::size_t end = std::min(seconds.size(), start + stride);
        double value = summary == Summary::Mean ? 0 : std::nan("");
        for (std::size_t i = start; i < end; ++i) {
            const auto one = static_cast<double>(figure(seconds[i]));
            if (summary == Summary::Mean) value += one / static_cast<double>(end - start);
            if (summary == Summary::Highest) value = std::fmax(value, one);
            if (summary == Summary::Lowest) value = std::fmin(value, one);
        }
        line.append({static_cast<double>(seconds[end - 1].figures.endsAt), value});
    }
    return line;
}

/// NaN, which leaves a gap in a line, for a second in which nothing finished.
double heightOf(std::optional<double> milliseconds) {
    return milliseconds ? logPosition(*milliseconds) : std::nan("");
}

/// NaN for both if the lines are empty.
std::pair<double, double> extremesOf(std::initializer_list<const QLineSeries*> lines) {
    std::pair extremes{std::nan(""), std::nan("")};
    for (const QLineSeries* line : lines) {
        for (const QPointF& point : line->points())
            extremes = {std::fmin(extremes.first, point.y()), std::fmax(extremes.second, point.y())};
    }
    return extremes;
}

}  // namespace

TimePanel::TimePanel(Session& session, QWidget* parent)
    : QWidget(parent),
      m_session(session),
      m_heading(makeLabel("heading", tr("Over time"))),
      m_wholeRun(new QAction(tr("Whole run"), this)) {
    using namespace theme;
    paintAsPanel(*this);
    m_wholeRun->setCheckable(true);
    m_wholeRun->setToolTip(tr("Show all of the run rather than its last three minutes"));

    m_latency = new TimePlot({66, 34, 44, 12}, m_marks);
    m_latency->setAccessibleName(tr("Latency over time"));
    m_p99 = m_latency->addLine(tr("p99"), QPen(kAccent, 2.5));
    m_p95 = m_latency->addLine(tr("p95"), QPen(kAccentMid, 1.6));
    m_p50 = m_latency->addLine(tr("p50"), QPen(kMuted, 1.6));
    m_load = new TimePlot({66, 34, 44, 28}, m_marks);
    m_load->setAccessibleName(tr("Load over time"));
    m_offered = m_load->addLine(tr("offered/s"), QPen(kOutline, 5));
    m_served = m_load->addLine(tr("served"), QPen(kAccent, 2));
    m_failed = m_load->addLine(tr("errors"), QPen(kDanger, 2, Qt::DashLine));
    m_ready = m_load->addLine(tr("ready"), QPen(kInk, 2, Qt::DotLine), Plot::Side::Right);
    m_load->setRightColour(kInk);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(12, 6, 8, 4);
    m_heading->setObjectName("timeHeading");
    header->addWidget(m_heading);
    header->addStretch();
    header->addWidget(makeButton(*m_wholeRun));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    layout->addWidget(m_latency, 10);
    layout->addWidget(m_load, 11);
    setMinimumWidth(384);

    connect(m_wholeRun, &QAction::toggled, this, &TimePanel::redraw);
    for (const Plot* plot : {m_latency, m_load}) connect(plot, &Plot::resized, this, &TimePanel::redraw);
    connect(&session, &Session::advanced, this, &TimePanel::showRun);
    connect(&session, &Session::scrubbed, this, &TimePanel::showMoment);
    connect(&session, &Session::restarted, this, [this] {
        m_seconds.clear();
        m_marks.clear();
        redraw();
    });
}

void TimePanel::followNode(const NodeId& node) {
    if (std::exchange(m_node, node) != node) redraw();
}

void TimePanel::showRun(const Snapshot& snapshot) {
    for (const SecondView& second : snapshot.news.seconds) {
        // While work in flight finishes nothing is offered, and the lines would only dive.
        if (kStart + std::chrono::seconds(second.figures.endsAt) <= snapshot.arrivalsEnd) m_seconds.push_back(second);
    }
    for (const Happening& happening : snapshot.news.happenings) {
        if (happening.sort == Happening::Sort::Fault || happening.sort == Happening::Sort::Change)
            m_marks.push_back(happening);
    }
    const bool isOtherCell = std::exchange(m_cell, snapshot.openCell) != snapshot.openCell;
    if (m_pacer.isDue(snapshot) || isOtherCell) redraw();
}

void TimePanel::showMoment(std::optional<Instant> instant) {
    if (std::exchange(m_isScrubbing, instant.has_value()) != instant.has_value()) redraw();
    const auto index = static_cast<std::size_t>((instant.value_or(kStart) - kStart) / 1s);
    const Second* second = index < m_seconds.size() && !m_cell ? &m_seconds[index].figures : nullptr;
    m_latency->showCursor(instant,
                          second != nullptr && second->p99Ms ? tr("p99 %1").arg(displayLatency(*second->p99Ms)) : "");
    m_load->showCursor(instant, second == nullptr ? ""
                                                  : tr("%1 served, %2 errors")
                                                        .arg(displayAmount(static_cast<double>(second->ok)),
                                                             displayAmount(static_cast<double>(second->failed))));
}

void TimePanel::redraw() {
    using enum Plot::Side;
    const Snapshot& snapshot = m_session.snapshot();
    const bool isOfCell = snapshot.openCell && snapshot.secondsOfOpenCell;
    m_heading->setText(isOfCell ? tr("%1 over time").arg(toQt(snapshot.openCell->text())) : tr("Over time"));
    Seconds seconds = isOfCell ? Seconds(*snapshot.secondsOfOpenCell) : Seconds(m_seconds);
    if (!m_wholeRun->isChecked() && !m_isScrubbing) seconds = seconds.last(std::min(seconds.size(), kRecentSpan));
    const auto first = static_cast<std::size_t>(seconds.empty() ? 0 : seconds.front().figures.endsAt - 1);
    const auto draw = [&](QLineSeries* line, Summary summary, auto figure) {
        line->replace(lineOf(seconds, summary, figure));
    };
    draw(m_p99, Summary::Highest, [](const SecondView& second) { return heightOf(second.figures.p99Ms); });
    draw(m_p95, Summary::Highest, [](const SecondView& second) { return heightOf(second.figures.p95Ms); });
    draw(m_p50, Summary::Highest, [](const SecondView& second) { return heightOf(second.figures.p50Ms); });
    draw(m_offered, Summary::Mean, [](const SecondView& second) { return second.figures.offered; });
    draw(m_served, Summary::Mean, [](const SecondView& second) { return second.figures.ok; });
    draw(m_failed, Summary::Mean, [](const SecondView& second) { return second.figures.failed; });

    const std::vector<Node>& nodes = m_session.inForce().nodes;
    const auto node = static_cast<std::size_t>(std::ranges::find(nodes, m_node, &Node::id) - nodes.begin());
    draw(m_ready, Summary::Lowest,
         [&](const SecondView& second) { return node < second.ready.size() ? second.ready[node] : 0; });

    // The axis grows in steps, so that the lines do not creep.
    const std::size_t last =
        first > 0 ? first + seconds.size() : std::max(kShortestSpan, (seconds.size() + 29) / 30 * 30);
    const Scale clock = clockScale(static_cast<double>(first), static_cast<double>(last), m_load->tickRoom(Bottom) / 2);
    m_load->setScale(Bottom, clock);
    m_latency->setScale(Bottom, {clock.min, clock.max});

    // Refusals take no time at all, and would stretch the scale down to nothing.
    const auto [lowest, highest] = extremesOf({m_p50, m_p99});
    const double top = std::isnan(highest) ? 1'000 : std::pow(10, highest);
    const double bottom = std::isnan(lowest) ? 10 : std::max(std::pow(10, lowest), top / 300);
    m_latency->setScale(Left, latencyScale(bottom, top, m_latency->tickRoom(Left) + 1));
    m_load->setScale(Left, amountScale(std::fmax(extremesOf({m_offered, m_served, m_failed}).second, 10), 2));
    m_load->setScale(Right, amountScale(std::fmax(extremesOf({m_ready}).second, 1) + 1, 2, true));
}

}  // namespace scalelab
