#pragma once

#include <functional>
#include <limits>
#include <memory>
#include <optional>

#include "engine/model/lesson_fields.h"
#include "engine/runtime/snapshot.h"

namespace scalelab::runtime {

inline constexpr double kFullSpeed = std::numeric_limits<double>::infinity();
/// Why a run that has broken down refuses a command.
inline constexpr Phrase kRunWasStopped = SL_TEXT("This run was stopped. Reset or Play starts another.");

class Run;

/// Plays a run against the wall clock, on a thread of its own. Every function returns at once: commands go into a
/// mailbox, and their effects come back in snapshots. Use it from one thread.
class LiveRuntime {
public:
    LiveRuntime();
    ~LiveRuntime();

    /// Replaces the run with a new one at time zero. It plays if the last one was playing.
    void load(Scenario scenario);

    void play();
    /// Plays, and pauses of its own accord at `limit` or at the end of the instant of the next `pauseOn`.
    void playUntil(Instant limit, PauseEvent pauseOn);
    void pause();
    /// Simulated seconds for each second on the wall, or kFullSpeed.
    void setSpeed(double speed);
    /// Whether to follow the wall clock to the millisecond, for real clients, and not only frame by frame.
    void setRealTime(bool isRealTime);

    /// Snapshots then show the inside of this one copy of a cell, in this run and the next.
    void open(const std::optional<MemberPath>& cell);
    /// Runs on by `length` at full speed, and pauses.
    void step(Duration length);
    void stepTo(Instant instant);
    /// Runs at full speed until the curve's current point is settled, then goes on as before.
    void skipToSettled();

    /// Replays the run from zero up to `instant`, with all that was done to it still to happen at its time, and
    /// pauses there. Until that is done the run stays as it was, and commands that would change it wait.
    void rewind(Instant instant);
    void cancelRewind();
    void perform(Action action);
    /// As Run::reschedule.
    void reschedule(std::vector<TimelineEntry> timeline);
    /// Calls `reader` on the run's thread, between two instants, unless the run has failed. It must change nothing.
    void inspect(std::function<void(Run&)> reader);
    /// Calls `writer` on the run's thread at the present instant, if the run is playing, and otherwise drops it.
    /// Unlike the rest, it may be called from any thread.
    void performNow(std::function<void(Run&)> writer);

    /// The newest snapshot with all the events not yet taken, or nothing if there is none of the last run loaded.
    std::optional<Snapshot> takeSnapshot();
    /// Whether `snapshot` shows the effect of every command so far.
    bool isUpToDate(const Snapshot& snapshot) const { return snapshot.commands == m_commands; }

private:
    class Player;
    using Command = std::function<void(Player&)>;

    void send(Command command);
    void sendToRun(Command command);

    std::unique_ptr<Player> m_player;
    std::uint64_t m_commands = 0;
    std::uint64_t m_loads = 0;
};

}  // namespace scalelab::runtime
