#pragma once

#include <QListWidget>

#include "app/window/session.h"

namespace scalelab {

/// What has happened in the run, newest first, and at its end whether the expectations held.
class EventLog final : public QListWidget {
    Q_OBJECT

public:
    explicit EventLog(Session& session, QWidget* parent = nullptr);

private:
    void showRun(const Snapshot& snapshot);
    void add(Instant at, Happening::Sort sort, const QString& text);

    Session& m_session;
    std::map<Happening::Sort, QIcon> m_icons;
    bool m_isConcluded = false;
};

}  // namespace scalelab
