#include "app/results/live_result.h"

#include "engine/runtime/run.h"

namespace scalelab::app {

LiveResult::LiveResult(Session& session, QObject* parent) : QObject(parent), m_session(session) {
    connect(&session.run(), &RunController::advanced, this, &LiveResult::follow);
    connect(&session, &Session::restarted, this, [this] { take(nullptr); });
    m_sinceRequest.start();
}

void LiveResult::setWanted(bool wanted) {
    if (std::exchange(m_isWanted, wanted) == wanted) return;
    take(nullptr);
    follow(m_session.run().snapshot());
}

void LiveResult::take(std::shared_ptr<const Result> result) {
    ++m_latestRequest;
    m_isPending = false;
    if (!result) m_measuredAt = kStart;
    m_latest = std::move(result);
    emit changed();
}

void LiveResult::follow(const runtime::Snapshot& snapshot) {
    constexpr qint64 kPauseWhileMovingMs = 500;
    if (!m_isWanted) return;
    if (snapshot.failure || snapshot.result) return take(snapshot.result);
    if (snapshot.now == m_measuredAt ||
        (snapshot.isMoving() && (m_isPending || m_sinceRequest.elapsed() < kPauseWhileMovingMs)))
        return;
    m_measuredAt = snapshot.now;
    m_sinceRequest.restart();
    m_isPending = true;
    m_session.run()
        .inspect([](runtime::Run& run) { return std::make_shared<const Result>(run.result()); })
        .then(this, [this, request = ++m_latestRequest](const std::shared_ptr<const Result>& result) {
            if (request == m_latestRequest) take(result);
        });
}

}  // namespace scalelab::app
