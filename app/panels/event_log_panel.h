#pragma once

#include <QListWidget>
#include <span>

#include "app/session/session.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "engine/analysis/report.h"

namespace scalelab::app {

/// What has happened in the run, newest first, and at its end whether the expectations held.
class EventLogPanel final : public QListWidget {
    Q_OBJECT

public:
    explicit EventLogPanel(Session& session)
        : m_session(session),
          m_icons{{LogEvent::Type::Fault, theme::icon("kill", theme::kDanger)},
                  {LogEvent::Type::Recovery, theme::icon("reset", theme::kAccent)},
                  {LogEvent::Type::Change, theme::icon("change", theme::kMuted)},
                  {LogEvent::Type::Observation, theme::icon("note", theme::kMuted)}} {
        setAccessibleName(tr("Events"));
        setWordWrap(true);
        setSpacing(2);
        setViewportMargins(8, 4, 0, 0);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setSelectionMode(NoSelection);
        setFocusPolicy(Qt::TabFocus);
        connect(&session.run(), &RunController::advanced, this, &EventLogPanel::showRun);
        connect(&session.run(), &RunController::brokeDown, this,
                [this](const QString& reason) { add(m_session.run().snapshot().now, LogEvent::Type::Fault, reason); });
        connect(&session, &Session::restarted, this, [this] {
            clear();
            m_hasShownResult = false;
        });
    }

private:
    static constexpr int kMostKept = 300;

    void showRun(const runtime::Snapshot& snapshot) {
        const std::span logEvents(snapshot.events.logEvents);
        for (const LogEvent& logEvent : logEvents.last(std::min<std::size_t>(logEvents.size(), kMostKept)))
            add(logEvent.at, logEvent.type, display(logEvent.text));
        if (!snapshot.result || std::exchange(m_hasShownResult, true)) return;

        // A lesson's own expectations describe its flaw, and a student who has mended that has done nothing wrong.
        if (!m_session.document().scenario().lesson.isEmpty())
            return add(snapshot.now, LogEvent::Type::Observation, tr("finished"));
        const Scenario& start = m_session.run().recording().start();
        const std::vector<Expectation> unmet = analysis::unmetExpectations(start, *snapshot.result);
        for (const Expectation& expectation : unmet)
            add(snapshot.now, LogEvent::Type::Fault, display(analysis::describeUnmet(expectation, *snapshot.result)));
        const std::size_t all = start.expectations.size();
        add(snapshot.now, LogEvent::Type::Observation,
            all == 0 ? tr("finished") : tr("finished: %1 of %2 expectations hold").arg(all - unmet.size()).arg(all));
    }

    void add(Instant at, LogEvent::Type type, const QString& text) {
        insertItem(0, new QListWidgetItem(m_icons[type], displayClock(at) + "  " + text));
        if (count() > kMostKept) delete takeItem(kMostKept);
    }

    Session& m_session;
    std::map<LogEvent::Type, QIcon> m_icons;
    bool m_hasShownResult = false;
};

}  // namespace scalelab::app
