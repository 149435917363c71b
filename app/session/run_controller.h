#pragma once

#include <QElapsedTimer>
#include <QFuture>
#include <QObject>
#include <QPromise>
#include <QTimer>

#include "engine/runtime/live_runtime.h"
#include "engine/runtime/recording.h"

namespace scalelab::app {

/// Plays, pauses and rewinds the live run, and turns its snapshots into signals. It knows nothing of the document.
class RunController final : public QObject {
    Q_OBJECT

public:
    explicit RunController(const Scenario& scenario);

    /// The newest one. Its events have been announced already.
    const runtime::Snapshot& snapshot() const { return m_snapshot; }
    const runtime::Recording& recording() const { return m_recording; }
    runtime::LiveRuntime& runtime() { return m_runtime; }
    /// Whether `snapshot()` shows the effect of every command so far.
    bool isUpToDate() const { return m_runtime.isUpToDate(m_snapshot); }
    /// Whether the user has played this run or acted on it.
    bool hasStarted() const { return m_hasStarted; }
    bool hasFinished() const { return m_snapshot.playback == runtime::Playback::Finished; }
    bool isPlaying() const { return m_isPlaying; }
    bool isPlayingUntil() const { return m_isPlayingUntil; }
    /// Whether anything has been performed on this run, which playing the document again would not repeat.
    bool hasManualActions() const { return m_hasManualActions; }
    /// The latest moment that this run has reached, before or after any rewind.
    Instant furthest() const { return m_furthest; }

    /// Replaces the run with one at time zero, which plays if the last one was playing.
    void load(const Scenario& scenario);
    void setPlaying(bool playing);
    /// Plays at `leastSpeed` or faster, and pauses at `limit` or at the next `event`, whichever comes first.
    void playUntil(Instant limit, PauseEvent event, double leastSpeed = 0);
    /// Applies only to a `playUntil` that is under way.
    void finishAtFullSpeed();
    void setSpeed(double speed) { m_runtime.setSpeed(m_speed = speed); }
    /// Goes on by one wall-clock second's worth, or a simulated second if that is less.
    void step();
    void skipToSettled();
    /// Goes to any moment of this run, and pauses. Going back is a replay, after which the later actions are still
    /// to come.
    void seek(Instant instant);
    void cancelSeek();
    void perform(const Action& action);

    /// A future of `read(run)`, which is called between two instants of the run and must neither change it nor throw.
    /// A run that has broken down gives no result, and the user is told so.
    template <class Reader>
    auto inspect(const Reader& read) {
        const auto promise = std::make_shared<QPromise<std::invoke_result_t<Reader, runtime::Run&>>>();
        promise->start();
        if (m_snapshot.failure) emit refused(runtime::kRunWasStopped);
        m_runtime.inspect([promise, read](runtime::Run& run) {
            promise->addResult(read(run));
            promise->finish();
        });
        return promise->future();
    }

    /// These two block, and are for screenshots and tests. The window itself never waits for the run.
    void waitForRun();
    void fastForward(Instant instant);

signals:
    /// The user wants to go on from a run that has finished, so the owner must `load` another now.
    void restartNeeded();
    /// It comes before the first `advanced` after a rewind.
    void rewound();
    void advanced(const scalelab::runtime::Snapshot& snapshot);
    /// The run cannot go on, and has no result. It comes once, after the first `advanced` that says so.
    void brokeDown(const QString& reason);
    void performed(const scalelab::Action& action);
    void refused(const scalelab::Message& reason);
    /// The moment that the time slider is being held at, if any.
    void scrubbed(std::optional<scalelab::Instant> instant);
    void playingChanged(bool playing);
    /// A `playUntil` has reached its goal, or the run has finished first. It comes just before `playingChanged`.
    void arrived();
    /// Wall time during which things on screen should move.
    void animated(double wallSeconds);

private:
    void markStarted();
    void endPlayUntil();
    void tick();
    void poll();

    runtime::LiveRuntime m_runtime;
    runtime::Recording m_recording;
    runtime::Snapshot m_snapshot;
    std::uint64_t m_rewinds = 0;
    Instant m_furthest;
    bool m_hasStarted = false;
    bool m_hasManualActions = false;
    bool m_isPlaying = false;
    bool m_isPlayingUntil = false;
    bool m_isHurried = false;
    double m_speed = 1;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    double m_stepAnimationLeft = 0;
};

}  // namespace scalelab::app
