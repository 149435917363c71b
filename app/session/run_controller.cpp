#include "app/session/run_controller.h"

#include <QThread>
#include <algorithm>

#include "canvas/display.h"

namespace scalelab::app {
namespace {

constexpr std::chrono::milliseconds kFrame = 34ms;

}  // namespace

RunController::RunController(const Scenario& scenario) : m_recording(scenario) {
    connect(&m_ticker, &QTimer::timeout, this, &RunController::tick);
    m_runtime.load(scenario);
    m_ticker.start(kFrame);
    m_sinceTick.start();
}

void RunController::load(const Scenario& scenario) {
    endPlayUntil();
    m_recording = runtime::Recording(scenario);
    m_snapshot = {};
    m_furthest = kStart;
    m_hasStarted = m_isPlaying;
    m_hasManualActions = false;
    m_runtime.load(scenario);
}

void RunController::markStarted() {
    if (hasFinished()) emit restartNeeded();
    m_hasStarted = true;
}

void RunController::setPlaying(bool playing) {
    endPlayUntil();
    if (playing) {
        markStarted();
        m_runtime.play();
    } else {
        m_runtime.pause();
    }
    if (std::exchange(m_isPlaying, playing) != playing) emit playingChanged(playing);
}

void RunController::playUntil(Instant limit, PauseEvent event, double leastSpeed) {
    markStarted();
    m_isPlayingUntil = true;
    m_isHurried = false;
    m_runtime.setSpeed(std::max(m_speed, leastSpeed));
    m_runtime.playUntil(limit, event);
    if (!std::exchange(m_isPlaying, true)) emit playingChanged(true);
}

// Only once: a run has not arrived while a command is on its way, and a large one takes a while over each.
void RunController::finishAtFullSpeed() {
    if (m_isPlayingUntil && !std::exchange(m_isHurried, true)) m_runtime.setSpeed(runtime::kFullSpeed);
}

void RunController::endPlayUntil() {
    if (std::exchange(m_isPlayingUntil, false)) m_runtime.setSpeed(m_speed);
}

void RunController::step() {
    if (m_isPlaying) setPlaying(false);
    markStarted();
    m_runtime.step(fromSeconds(std::min(m_speed, 1.0)));
    m_stepAnimationLeft = 0.9;
}

void RunController::skipToSettled() {
    markStarted();
    m_runtime.skipToSettled();
}

void RunController::seek(Instant instant) {
    setPlaying(false);
    if (instant < m_snapshot.now) {
        m_snapshot.playback = runtime::Playback::Paused;
        m_runtime.rewind(instant);
    } else if (!hasFinished()) {
        m_hasStarted = true;
        m_runtime.cancelRewind();
        m_runtime.stepTo(instant);
    }
}

void RunController::cancelSeek() {
    m_runtime.cancelRewind();
    setPlaying(false);
}

void RunController::perform(const Action& action) {
    m_hasStarted = true;
    m_runtime.perform(action);
    if (hasFinished()) return;
    m_hasManualActions = true;
    emit performed(action);
}

void RunController::tick() {
    poll();
    const double elapsed = static_cast<double>(m_sinceTick.restart()) / 1000;
    const bool isMoving = m_isPlaying || m_snapshot.playback == runtime::Playback::Skipping || m_stepAnimationLeft > 0;
    m_stepAnimationLeft -= elapsed;
    if (isMoving) emit animated(elapsed);
}

void RunController::poll() {
    std::optional<runtime::Snapshot> snapshot = m_runtime.takeSnapshot();
    if (!snapshot) return;
    const bool hasJustBroken = snapshot->failure && !m_snapshot.failure;
    m_snapshot = std::move(*snapshot);
    if (std::exchange(m_rewinds, m_snapshot.rewinds) != m_snapshot.rewinds) {
        m_recording = runtime::Recording(m_recording.start());
        emit rewound();
    }
    m_furthest = std::max(m_furthest, m_snapshot.now);
    m_recording.follow(m_snapshot);
    for (const Message& complaint : m_snapshot.events.refusals) emit refused(complaint);
    const bool isAtRest = hasFinished() || m_snapshot.playback == runtime::Playback::Paused;
    const bool hasArrived = m_isPlayingUntil && isAtRest && isUpToDate() && !m_snapshot.rewinding;
    if (hasArrived) {
        endPlayUntil();
        if (!m_snapshot.failure) emit arrived();
    }
    if ((hasArrived || hasFinished()) && std::exchange(m_isPlaying, false)) emit playingChanged(false);
    emit advanced(m_snapshot);
    if (hasJustBroken && m_snapshot.failure) emit brokeDown(display(*m_snapshot.failure));
}

void RunController::waitForRun() {
    for (poll(); !isUpToDate() || m_snapshot.playback == runtime::Playback::Skipping || m_snapshot.rewinding; poll())
        QThread::usleep(200);
}

// The last stretch goes frame by frame, so that the dots are where they would be had it been played.
void RunController::fastForward(Instant instant) {
    constexpr Duration kPlayed = 4s;
    waitForRun();
    while (m_snapshot.now < instant && !hasFinished()) {
        const Duration left = instant - m_snapshot.now;
        markStarted();
        m_runtime.step(left > kPlayed ? left - kPlayed : std::min<Duration>(left, kFrame));
        waitForRun();
        emit animated(toSeconds(kFrame));
    }
}

}  // namespace scalelab::app
