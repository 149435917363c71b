#include "components/sql/transaction.h"

#include <algorithm>
#include <utility>

#include "components/sql/row_by_row.h"

namespace scalelab::sql {

// The snapshot is taken by the first statement, and not by BEGIN.
void Transaction::beginStatement() {
    if (std::exchange(m_hasBegunReading, true) || mode.isolation == Isolation::ReadCommitted) return;
    m_snapshot.emplace(m_engine.store.history());
    if (mode.isolation == Isolation::Serializable) m_conflicts.emplace(m_engine.conflicts, mode.isReadOnly);
}

// SQLite has one writer, so a write has a dry run. Its result stands if no other transaction has touched those rows.
bool Transaction::tryExecute(const BoundStatement& bound, SqlResult& result) {
    SqlStore& store = m_engine.store;
    const StatementPlan& plan = store.planOf(bound.statement);
    beginStatement();
    const RowHistory::Snapshot* older = m_snapshot && !m_snapshot->isCurrent() ? &*m_snapshot : nullptr;
    const bool isInsert = plan.kind == StatementPlan::Kind::Insert;
    if (!plan.canRunWhole || (older != nullptr && isInsert) || (mode.isReadOnly && plan.writes())) return false;

    const RowKeys reads = m_snapshot ? keysOf(plan.reads, bound.parameters, store.schema()) : RowKeys();
    const auto failsToSerialize = [&result] {
        result.fail(SqlState::SerializationFailure);
        return true;
    };
    if (!noteReads(reads)) return failsToSerialize();
    if (!plan.writes() && older == nullptr && m_changes.empty()) {
        store.execute(bound, result);
        return true;
    }
    RowChanges changes;
    SqlStore::View(store, older, reads, m_changes).execute(bound, result, &changes);
    if (result.state != SqlState::Success) return !plan.writes();
    // What it ran into may be locked, or about to go.
    if (plan.onConflict != StatementPlan::OnConflict::Fail && (changes.empty() || !plan.hasOneRow)) return false;
    const auto isInTheWay = [&](const RowImage& row) {
        return !m_locks.canLock(row.key) || (older != nullptr && older->olderImageOf(row.key) != nullptr);
    };
    if (std::ranges::any_of(changes, isInTheWay)) return false;
    for (RowImage& row : changes) {
        if (!noteWrites({wholeOf(row.key.table), row.key})) return failsToSerialize();
        m_locks.tryLock(row.key);
        addChange(std::move(row));
    }
    return true;
}

Task<bool> Transaction::executeRowByRow(BoundStatement bound, SqlResult& result) {
    beginStatement();
    std::optional<RowHistory::Snapshot> ofStatement;
    RowByRow execution(*this, m_snapshot ? *m_snapshot : ofStatement.emplace(m_engine.store.history()), bound, result);
    const bool hasSucceeded = co_await execution.run();
    co_return hasSucceeded;
}

Task<SqlState> Transaction::waitFor(RowKey key, LockTable::Queueing queueing) {
    const LockTable::Verdict verdict = co_await LockTable::Wait(m_locks, key, queueing);
    co_return verdict == LockTable::Verdict::Granted ? SqlState::Success
    : verdict == LockTable::Verdict::Deadlocked      ? SqlState::DeadlockDetected
                                                     : SqlState::LockNotAvailable;
}

void Transaction::addChange(RowImage row) {
    if (m_engine.store.schema().tables[row.key.table].rowIdColumn < 0)
        indexes().writeOrder[row.key] = row.fields.empty() ? 0 : ++m_engine.writeOrder.writes;
    m_changes.push_back(std::move(row));
}

std::optional<std::size_t> Transaction::lastChangeOf(RowKey key) {
    if (m_changes.empty()) return std::nullopt;
    const Schema& schema = m_engine.store.schema();
    auto& [lastChanges, indexed, writeOrder] = indexes();
    for (; indexed < m_changes.size(); ++indexed) {
        const RowImage& row = m_changes[indexed];
        lastChanges[row.key] = indexed;
        for (std::size_t unique = 0; unique < schema.tables[row.key.table].uniqueKeys.size(); ++unique) {
            if (const std::optional<RowKey> value = schema.uniqueValueOf(row, unique)) lastChanges[*value] = indexed;
        }
    }
    const auto found = lastChanges.find(key);
    return found != lastChanges.end() ? std::optional(found->second) : std::nullopt;
}

std::optional<RowChanges> Transaction::prepare() {
    if (m_conflicts && !m_conflicts->prepare()) return std::nullopt;
    if (const std::unique_ptr<Indexes> kept = std::move(m_indexes)) {
        auto& places = m_engine.writeOrder.places;
        for (const auto& [key, place] : kept->writeOrder)
            place == 0 ? void(places.erase(key)) : void(places[key] = place);
    }
    return std::exchange(m_changes, {});
}

void Transaction::end() {
    m_conflicts.reset();
    m_snapshot.reset();
    m_changes.clear();
    m_indexes.reset();
    m_locks.releaseAll();
}

RowChanges Transaction::visibleRows(std::uint32_t table) {
    return SqlStore::View(m_engine.store, m_snapshot ? &*m_snapshot : nullptr, {wholeOf(table)}, m_changes)
        .rowsOf(table);
}

}  // namespace scalelab::sql
