#include "app/panels/event_log.h"

#include <span>

#include "canvas/display.h"
#include "canvas/theme.h"
#include "engine/metrics/report.h"

namespace scalelab {
namespace {

constexpr int kMostKept = 300;

}  // namespace

EventLog::EventLog(Session& session, QWidget* parent)
    : QListWidget(parent),
      m_session(session),
      m_icons{{Happening::Sort::Fault, theme::icon("kill", theme::kDanger)},
              {Happening::Sort::Recovery, theme::icon("reset", theme::kAccent)},
              {Happening::Sort::Change, theme::icon("change", theme::kMuted)},
              {Happening::Sort::Observation, theme::icon("note", theme::kMuted)}} {
    setAccessibleName(tr("Events"));
    setWordWrap(true);
    setSpacing(2);
    setViewportMargins(8, 4, 0, 0);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    connect(&session, &Session::advanced, this, &EventLog::showRun);
    connect(&session, &Session::brokeDown, this,
            [this](const QString& reason) { add(m_session.snapshot().now, Happening::Sort::Fault, reason); });
    connect(&session, &Session::restarted, this, [this] {
        clear();
        m_isConcluded = false;
    });
}

void EventLog::showRun(const Snapshot& snapshot) {
    const std::span happenings(snapshot.news.happenings);
    for (const Happening& happening : happenings.last(std::min<std::size_t>(happenings.size(), kMostKept))) {
        add(happening.at, happening.sort, display(happening.text));
    }
    if (!snapshot.result || std::exchange(m_isConcluded, true)) return;

    // A lesson's own expectations describe its flaw, and a student who has mended that has done nothing wrong.
    if (!m_session.document().scenario().lesson.isEmpty())
        return add(snapshot.now, Happening::Sort::Observation, tr("finished"));
    const Scenario& start = m_session.recording().start();
    const std::vector<Expectation> unmet = unmetExpectations(start, *snapshot.result);
    for (const Expectation& expectation : unmet)
        add(snapshot.now, Happening::Sort::Fault, display(describeUnmet(expectation, *snapshot.result)));
    const std::size_t all = start.expectations.size();
    add(snapshot.now, Happening::Sort::Observation,
        all == 0 ? tr("finished") : tr("finished: %1 of %2 expectations hold").arg(all - unmet.size()).arg(all));
}

void EventLog::add(Instant at, Happening::Sort sort, const QString& text) {
    insertItem(0, new QListWidgetItem(m_icons[sort], displayClock(at) + "  " + text));
    if (count() > kMostKept) delete takeItem(kMostKept);
}

}  // namespace scalelab
