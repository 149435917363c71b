#include "components/race/player.h"

#include <algorithm>
#include <utility>

namespace scalelab::race {
namespace {

using sql::SqlState;
using Verb = postgres::Command::Verb;

sql::Schema schemaOf(const CompiledRace& race) {
    constexpr int kMostSteps = 2'000'000;
    sql::Schema schema = withOrigin(race.race.setup.origin, [&] { return sql::Schema(race.schema); });
    schema.mostSteps = kMostSteps;
    return schema;
}

/// Nothing for an outcome that PostgreSQL would have too.
std::optional<Message> refusalOf(const sql::SqlResult& result, std::size_t rows) {
    if (result.state == SqlState::LimitExceeded)
        return SL_TEXT("the statement takes too long, or makes too long a row");
    if (rows > Player::kMostRows) return SL_TEXT("a race may write 5,000 rows, and a statement return as many");
    const std::string_view code = sql::codeOf(result.state);
    if (!code.starts_with("42") && !code.starts_with("0A") && result.state != SqlState::DataException)
        return std::nullopt;
    return Message(SL_TEXT("{what} is not supported here")).with("what", '"' + result.error + '"');
}

}  // namespace

Player::Player(const CompiledRace& race)
    : m_race(race), m_schema(schemaOf(race)), m_connections(std::max<std::size_t>(1, race.connections.size())) {
    m_engine.locks.setTimers(nullptr, &m_deadlockCheck);
    for (const CompiledStatement& statement : race.setup) {
        start(statement, {});
        if (m_sent.back().state != SqlState::Success) throw BadInput(describe(m_sent.back().state), statement.origin);
    }
    m_sent.clear();
    m_committed.clear();
    m_undo.clear();
    m_start = mark();
}

void Player::send(std::size_t step) {
    const CompiledStatement& statement = m_race.steps[step];
    if (const std::optional<std::size_t> blocker = blockerOf(statement.connection)) {
        throw BadInput(Message(SL_TEXT("{connection} still waits for {other}, so it cannot send this step"))
                           .with("connection", m_race.connections[statement.connection])
                           .with("other", m_race.connections[*blocker]),
                       statement.origin);
    }
    start(statement, {.step = step, .connection = statement.connection, .sequences = m_schema.counters.sequences});
}

void Player::sendAgain(const SentStep& earlier) {
    m_schema.counters.sequences = earlier.sequences;
    send(earlier.step);
}

void Player::start(const CompiledStatement& statement, SentStep sent) {
    const std::size_t position = m_sent.size();
    Connection& connection = m_connections[sent.connection];
    m_sent.push_back(std::move(sent));
    connection.positions.push_back(position);
    const bool endsTransaction = statement.command.verb == Verb::Commit || statement.command.verb == Verb::Rollback;
    const bool cannotBeParsed = statement.mistake && statement.mistake->isInGrammar;
    if (connection.status == Status::Failed && !endsTransaction && !cannotBeParsed) {
        end(position, SqlState::InFailedTransaction);
    } else if (statement.mistake) {
        end(position, statement.mistake->state);
    } else if (!statement.statement) {
        end(position, control(connection, statement.command, m_sent.back()));
    } else {
        m_process.spawn(execute(&statement, position));
    }
    m_sent.back().blocker = blockerOf(m_sent.back().connection);
    while (m_simulator.nextEventTime() != kNever) m_simulator.runUntil(m_simulator.nextEventTime());
    if (m_refusal) throw BadInput(std::vector{*std::exchange(m_refusal, {})});
}

void Player::begin(Connection& connection) {
    if (!connection.transaction)
        connection.transaction =
            std::make_unique<sql::Transaction>(m_engine, m_simulator, sql::Transaction::Mode{m_race.race.isolation});
}

// As in PostgreSQL, a COMMIT with no transaction does nothing, and a second BEGIN only sets its options.
SqlState Player::control(Connection& connection, const postgres::Command& command, SentStep& sent) {
    if (command.verb == Verb::Commit || command.verb == Verb::Rollback) {
        sent.hasRolledBack = command.verb == Verb::Commit && connection.status == Status::Failed;
        connection.status = Status::Idle;
        if (command.verb == Verb::Rollback) connection.transaction.reset();
        return SqlState::Success;
    }
    if (command.verb == Verb::Begin) connection.status = Status::InTransaction;
    if (connection.status == Status::Idle) return SqlState::Success;
    begin(connection);
    sql::Transaction::Mode& mode = connection.transaction->mode;
    const sql::Transaction::Mode wanted{command.isolation.value_or(mode.isolation),
                                        command.isReadOnly.value_or(mode.isReadOnly)};
    if (connection.transaction->hasBegunReading() &&
        (wanted.isolation != mode.isolation || (mode.isReadOnly && !wanted.isReadOnly)))
        return SqlState::ActiveTransaction;
    mode = wanted;
    return SqlState::Success;
}

Job Player::execute(const CompiledStatement* statement, std::size_t position) {
    Connection& connection = m_connections[m_sent[position].connection];
    begin(connection);
    const sql::BoundStatement bound{*statement->statement, {}, kStart};
    sql::SqlResult result;
    connection.isWaiting = true;
    if (!connection.transaction->tryExecute(bound, result)) {
        co_await connection.transaction->executeRowByRow(bound, result);
    }
    connection.isWaiting = false;
    const auto count = static_cast<std::size_t>(result.count);
    const bool writes = m_engine.store.planOf(bound.statement).writes();
    if (std::optional<Message> refusal = refusalOf(result, writes ? m_written += count : count))
        m_refusal = Problem{statement->origin, std::move(*refusal)};
    m_sent[position].changed = result.count;
    m_sent[position].rows = rowsOf({result.values.data(), result.values.size()}, statement->command.columns);
    end(position, result.state);
}

// An error frees the transaction's locks at once, although its connection must still end it.
void Player::end(std::size_t position, SqlState state) {
    SentStep& sent = m_sent[position];
    Connection& connection = m_connections[sent.connection];
    if (state == SqlState::Success && connection.status == Status::Idle && connection.transaction) {
        sent.hasCommitted = commit(connection);
        if (!sent.hasCommitted) state = SqlState::SerializationFailure;
    }
    sent.state = state;
    sent.ending = ++m_endings;
    if (sent.blocker) sent.waitedUntil = m_sent.size() - 1;
    if (state != SqlState::Success) {
        sent.rows.clear();
        sent.changed = 0;
        if (connection.status != Status::Idle) connection.status = Status::Failed;
    }
    if (connection.status == Status::InTransaction) return;
    connection.transaction.reset();
    connection.positions.clear();
}

bool Player::commit(Connection& connection) {
    const std::optional<sql::RowChanges> changes = connection.transaction->prepare();
    if (!changes) return false;
    m_committed.push_back(connection.positions);
    if (changes->empty()) return true;
    m_undo.push_back(m_engine.store.stateOf(*changes));
    m_engine.store.commit(*changes);
    return true;
}

Player::Mark Player::mark() const {
    return {m_sent.size(), m_committed.size(), m_undo.size(), m_written, m_schema.counters, m_engine.writeOrder};
}

void Player::rewind(const Mark& mark) {
    m_process.killJobs();
    for (Connection& connection : m_connections) connection = {};
    for (; m_undo.size() > mark.undone; m_undo.pop_back()) m_engine.store.commit(m_undo.back());
    m_sent.resize(mark.sent);
    m_committed.resize(mark.committed);
    m_written = mark.written;
    m_schema.counters = mark.counters;
    m_engine.writeOrder = mark.writeOrder;
}

std::optional<std::size_t> Player::blockerOf(std::size_t connection) const {
    if (!isWaiting(connection)) return std::nullopt;
    const sql::LockTable::Holder* holder = m_connections[connection].transaction->locks().blocker();
    const auto holds = [&](const Connection& other) {
        return other.transaction && &other.transaction->locks() == holder;
    };
    return std::ranges::find_if(m_connections, holds) - m_connections.begin();
}

Rows Player::rowsSeenBy(sql::Transaction& transaction, std::size_t table) {
    Rows rows;
    for (const sql::RowImage& image : transaction.visibleRows(static_cast<std::uint32_t>(table)))
        rows.push_back(
            std::move(rowsOf({image.fields.data(), image.fields.size()}, m_race.tables[table].columns).front()));
    return sorted(std::move(rows));
}

Rows Player::committedRows(std::size_t table) {
    sql::Transaction outsider(m_engine, m_simulator, {});
    return rowsSeenBy(outsider, table);
}

Rows Player::visibleRows(std::size_t connection, std::size_t table) {
    sql::Transaction* own = m_connections[connection].transaction.get();
    return own != nullptr ? rowsSeenBy(*own, table) : committedRows(table);
}

std::vector<Rows> Player::committedTables() {
    std::vector<Rows> tables;
    tables.reserve(m_race.tables.size());
    for (std::size_t table = 0; table < m_race.tables.size(); ++table) tables.push_back(committedRows(table));
    return tables;
}

Rows Player::offenders(std::size_t invariant) {
    const CompiledStatement& query = m_race.invariants[invariant];
    sql::SqlResult result;
    m_engine.store.execute({*query.statement, {}, kStart}, result);
    if (const std::optional<Message> refusal = refusalOf(result, result.rows())) throw BadInput(*refusal, query.origin);
    if (result.state != SqlState::Success) throw BadInput(describe(result.state), query.origin);
    return rowsOf({result.values.data(), result.values.size()}, query.command.columns);
}

Message describe(SqlState state) {
    switch (state) {
        case SqlState::SerializationFailure: return SL_TEXT("serialization failure");
        case SqlState::DeadlockDetected: return SL_TEXT("deadlock");
        case SqlState::InFailedTransaction: return SL_TEXT("the transaction has already failed");
        case SqlState::LockNotAvailable: return SL_TEXT("the row is locked");
        case SqlState::UniqueViolation: return SL_TEXT("duplicate key");
        case SqlState::NotNullViolation: return SL_TEXT("NULL in a NOT NULL column");
        case SqlState::CheckViolation: return SL_TEXT("a CHECK is broken");
        case SqlState::CardinalityViolation: return SL_TEXT("several rows where one is needed");
        case SqlState::StringTooLong: return SL_TEXT("text too long for its column");
        case SqlState::OutOfRange: return SL_TEXT("number out of range");
        case SqlState::DivisionByZero: return SL_TEXT("division by zero");
        case SqlState::ReadOnlyTransaction: return SL_TEXT("the transaction is read-only");
        case SqlState::ActiveTransaction: return SL_TEXT("this must come before the transaction's first query");
        default: return SL_TEXT("the statement is wrong");
    }
}

}  // namespace scalelab::race
