#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <memory>

#include "app/session/session.h"

namespace scalelab::app {

/// The result of the run so far, for figures that a snapshot lacks.
class LiveResult final : public QObject {
    Q_OBJECT

public:
    LiveResult(Session& session, QObject* parent);

    /// A result takes the run's thread milliseconds to make, so none is made until it is wanted.
    void setWanted(bool wanted);
    /// Null before the run has begun, and after it has broken down.
    const Result* latest() const { return m_latest.get(); }
    /// Whether a newer one has been asked for.
    bool isPending() const { return m_isPending; }

signals:
    void changed();

private:
    void follow(const runtime::Snapshot& snapshot);
    void take(std::shared_ptr<const Result> result);

    Session& m_session;
    std::shared_ptr<const Result> m_latest;
    bool m_isWanted = false;
    bool m_isPending = false;
    Instant m_measuredAt = kStart;
    QElapsedTimer m_sinceRequest;
    /// Numbers the requests, so that the reply to an earlier one is ignored.
    int m_latestRequest = 0;
};

}  // namespace scalelab::app
