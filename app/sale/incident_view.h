#pragma once

#include <QAction>
#include <QFutureWatcher>
#include <QTextBrowser>
#include <QWidget>

#include "app/session/session.h"
#include "app/widgets/widgets.h"
#include "workloads/tickets/findings.h"
#include "workloads/tickets/history.h"

namespace scalelab::app {

/// One incident at a time: the fans, replicas and statements that led to it, in order.
class IncidentView final : public QWidget {
    Q_OBJECT

public:
    explicit IncidentView(Session& session);

    /// The list stays as it is while the run goes on, so that the reader keeps their place.
    void showIncidents(tickets::Violation violation, std::vector<tickets::Incident> incidents, std::size_t place);

signals:
    void closed();

private:
    void showIncident(std::size_t place);
    void showStory(const std::vector<tickets::StoryLine>& story);

    Session& m_session;
    QLabel* m_heading = named("incident", makeParagraph("heading"));
    QLabel* m_position = makeLabel("caption");
    QAction* m_earlier = new QAction(tr("Previous"), this);
    QAction* m_later = new QAction(tr("Next"), this);
    QTextBrowser* m_text = new QTextBrowser;
    QFutureWatcher<std::vector<tickets::StoryLine>> m_history;
    tickets::Violation m_violation{};
    std::vector<tickets::Incident> m_incidents;
    std::size_t m_place = 0;
};

}  // namespace scalelab::app
