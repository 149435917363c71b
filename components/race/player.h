#pragma once

#include <memory>
#include <optional>

#include "components/race/compiled_race.h"
#include "components/race/rows.h"
#include "components/sql/transaction.h"

namespace scalelab::race {

/// A step that has been sent. Its position is its place in the order of sending.
struct SentStep {
    /// Its place in the race.
    std::size_t step = 0;
    std::size_t connection = 0;
    /// From 1, in the order of ending, or 0 while it waits.
    std::size_t ending = 0;
    sql::SqlState state = sql::SqlState::Success;
    std::int64_t changed = 0;
    Rows rows{};
    /// For a COMMIT.
    bool hasRolledBack = false;
    /// Whether its transaction committed as it ended.
    bool hasCommitted = false;
    /// If it had to wait: the connection that was first in its way, and the position after which it ended.
    std::optional<std::size_t> blocker{};
    std::optional<std::size_t> waitedUntil{};
    /// As they stood when it was sent.
    std::map<std::int64_t, std::int64_t> sequences{};
};

/// A database with a race's setup, and its connections. It is the engine of the runs, with no time taken by anything.
class Player : NonMovable {
public:
    static constexpr std::size_t kMostRows = 5'000;

    enum class Status : std::uint8_t { Idle, InTransaction, Failed };

    /// A moment at which no transaction was open.
    struct Mark {
        std::size_t sent = 0;
        std::size_t committed = 0;
        std::size_t undone = 0;
        std::size_t written = 0;
        sql::Schema::Counters counters{};
        sql::Engine::WriteOrder writeOrder{};
    };

    /// `race` outlives it. This, `send` and `offenders` throw BadInput for what the engine cannot run.
    explicit Player(const CompiledRace& race);

    const CompiledRace& race() const { return m_race; }
    /// Returns once every step has ended or waits, and has looked for a deadlock. Refuses a connection that waits.
    void send(std::size_t step);
    /// The same, with the values of its sequences as they were for `earlier`.
    void sendAgain(const SentStep& earlier);
    Mark mark() const;
    void rewind(const Mark& mark);
    /// To just after the setup.
    void rewind() { rewind(m_start); }

    const std::vector<SentStep>& sent() const { return m_sent; }
    /// The positions of each committed transaction's steps, in the order of the commits.
    const std::vector<std::vector<std::size_t>>& committed() const { return m_committed; }
    /// A measure of all the work that it has done.
    std::int64_t stepsTaken() const { return m_engine.store.stepsTaken(); }
    Status statusOf(std::size_t connection) const { return m_connections[connection].status; }
    bool isWaiting(std::size_t connection) const { return m_connections[connection].isWaiting; }
    std::optional<std::size_t> blockerOf(std::size_t connection) const;

    /// These two are sorted. The second is what the connection's next statement would read.
    Rows committedRows(std::size_t table);
    Rows visibleRows(std::size_t connection, std::size_t table);
    std::vector<Rows> committedTables();
    /// What the invariant's query returns from the committed rows.
    Rows offenders(std::size_t invariant);

private:
    struct Connection {
        Status status = Status::Idle;
        bool isWaiting = false;
        /// Also for a lone statement.
        std::unique_ptr<sql::Transaction> transaction;
        std::vector<std::size_t> positions;
    };

    void start(const CompiledStatement& statement, SentStep sent);
    void begin(Connection& connection);
    sql::SqlState control(Connection& connection, const postgres::Command& command, SentStep& sent);
    Job execute(const CompiledStatement* statement, std::size_t position);
    void end(std::size_t position, sql::SqlState state);
    bool commit(Connection& connection);
    Rows rowsSeenBy(sql::Transaction& transaction, std::size_t table);

    const CompiledRace& m_race;
    sql::Schema m_schema;
    Simulator m_simulator;
    TimeoutLane m_deadlockCheck{m_simulator, 1s};
    sql::Engine m_engine{m_schema, {}};
    std::vector<Connection> m_connections;
    std::int64_t m_unfinished = 0;
    Process m_process{m_simulator, m_unfinished};

    std::vector<SentStep> m_sent;
    std::vector<std::vector<std::size_t>> m_committed;
    /// The rows as they were before each commit.
    std::vector<sql::RowChanges> m_undo;
    std::size_t m_written = 0;
    std::size_t m_endings = 0;
    /// A job cannot throw.
    std::optional<Problem> m_refusal;
    Mark m_start;
};

/// PostgreSQL's reason for an error, in plain words.
Message describe(sql::SqlState state);

}  // namespace scalelab::race
