#include "components/sql/row_by_row.h"

#include <algorithm>
#include <utility>

namespace scalelab::sql {

RowByRow::RowByRow(Transaction& transaction, const RowHistory::Snapshot& snapshot, const BoundStatement& bound,
                   SqlResult& result)
    : m_transaction(transaction),
      m_store(transaction.m_engine.store),
      m_snapshot(snapshot),
      m_statement(bound.statement),
      m_plan(m_store.planOf(bound.statement)),
      m_parameters(bound.parameters.begin(), bound.parameters.end()),
      m_result(result),
      m_reads(keysOf(m_plan.reads, bound.parameters, m_store.schema())),
      m_earlierChanges(transaction.m_changes.size()) {}

Task<bool> RowByRow::run() {
    m_result = {};
    if (!m_plan.refusal.empty()) co_return fail(SqlState::FeatureNotSupported, m_plan.refusal);
    if (m_transaction.mode.isReadOnly && (m_plan.kind != StatementPlan::Kind::Read || m_plan.lockingSubquery))
        co_return fail(SqlState::ReadOnlyTransaction, "the transaction is read-only");
    m_store.addScratchTablesFor(m_plan);
    if (m_plan.lockingSubquery) {
        const BoundStatement bound{*m_plan.lockingSubquery, m_parameters, kStart};
        RowByRow subquery(m_transaction, m_snapshot, bound, m_lockedRows);
        const bool isLocked = co_await subquery.run();
        if (!isLocked) co_return fail(m_lockedRows.state, m_lockedRows.error);
    }
    if (!m_transaction.noteReads(m_reads)) co_return fail(SqlState::SerializationFailure);
    if (m_plan.kind == StatementPlan::Kind::Read)
        co_return read(m_plan.findRows ? *m_plan.findRows : m_statement, m_result);
    Task<bool> work = m_plan.kind == StatementPlan::Kind::LockingRead ? readAndLock()
                      : m_plan.kind == StatementPlan::Kind::Insert    ? insert()
                                                                      : updateOrDelete();
    const bool hasSucceeded = co_await work;
    co_return hasSucceeded&& addReturning();
}

bool RowByRow::fail(SqlState state, std::string words) {
    m_result.fail(state, std::move(words));
    return false;
}

SqlStore::View RowByRow::openView() const {
    return {m_store, &m_snapshot, m_reads, std::span(m_transaction.m_changes).first(m_earlierChanges), &m_lockedRows};
}

bool RowByRow::evaluate(SqlStore::View& view, const Statement& part, SqlResult& result) {
    m_result.executedAt = m_transaction.clock().now();
    view.execute({part, m_parameters, m_result.executedAt}, result);
    return result.state == SqlState::Success || fail(result.state, result.error);
}

// A view costs more than a look-up, and often the committed rows are all that the statement sees.
bool RowByRow::read(const Statement& part, SqlResult& result) {
    if (!m_snapshot.isCurrent() || m_earlierChanges > 0 || m_plan.lockingSubquery) {
        SqlStore::View view = openView();
        return evaluate(view, part, result);
    }
    m_result.executedAt = m_transaction.clock().now();
    m_store.execute({part, m_parameters, m_result.executedAt}, result);
    return result.state == SqlState::Success || fail(result.state, result.error);
}

RowByRow::Proposal RowByRow::propose(SqlStore::View& view, RowImage row) {
    Proposal proposal{std::move(row)};
    SqlResult result;
    view.putInScratch(proposal.before, result);
    m_result.executedAt = m_transaction.clock().now();
    view.execute({*m_plan.onRow, m_parameters, m_result.executedAt}, result);
    proposal.state = result.state;
    proposal.error = std::move(result.error);
    if (result.count == 0) return proposal;
    RowImage& after = proposal.after.emplace(RowImage{proposal.before.key, proposal.before.tenant});
    if (m_plan.kind == StatementPlan::Kind::LockingRead) {
        after.fields.assign(result.values.begin(), result.values.end());
    } else if (m_plan.kind != StatementPlan::Kind::Delete) {
        after = view.scratchRow(m_plan.table);
    }
    return proposal;
}

// Only the row is new. The statement's subqueries still see its snapshot.
RowByRow::Proposal RowByRow::proposeForLatest(RowKey key) {
    RowImage latest = latestOf(key);
    SqlStore::View view = openView();
    return propose(view, std::move(latest));
}

RowImage RowByRow::latestOf(RowKey key) {
    const std::optional<std::size_t> own = m_transaction.lastChangeOf(key);
    return own ? m_transaction.m_changes[*own] : m_store.rowAt(key);
}

Task<bool> RowByRow::lock(RowKey key, LockTable::Queueing queueing) {
    if (m_transaction.m_locks.tryLock(key)) co_return true;
    const SqlState state = co_await m_transaction.waitFor(key, queueing);
    co_return state == SqlState::Success || fail(state);
}

Task<RowByRow::Found> RowByRow::lockRow(RowKey key) {
    LockTable::Holder& locks = m_transaction.m_locks;
    const bool wasHeld = locks.holds(key);
    for (bool hasWaited = false;; hasWaited = true) {
        const bool isNewer = hasChanged(key) && !m_transaction.lastChangeOf(key);
        if (isNewer && !isReadCommitted()) {
            fail(SqlState::SerializationFailure);
            co_return Found::Error;
        }
        if (isNewer && m_store.rowAt(key).fields.empty()) {
            if (!wasHeld) locks.release(key);
            co_return Found::Gone;
        }
        // Time has passed in a wait, which a statement that reads the clock must see.
        if (locks.tryLock(key)) co_return isNewer || hasWaited ? Found::Newer : Found::Same;
        if (m_plan.ifLocked == StatementPlan::IfLocked::Skip) co_return Found::Gone;
        if (m_plan.ifLocked == StatementPlan::IfLocked::Fail) {
            fail(SqlState::LockNotAvailable);
            co_return Found::Error;
        }
        const bool isLocked = co_await lock(key, LockTable::Queueing::BehindFirst);
        if (!isLocked) co_return Found::Error;
    }
}

// LIMIT counts the rows that it gets, so it may have to go on past those that it first asked for.
Task<bool> RowByRow::readAndLock() {
    std::int64_t wanted = INT32_MAX;
    std::int64_t toSkip = 0;
    SqlResult found;
    if (m_plan.limits) {
        if (!read(*m_plan.limits, found)) co_return false;
        const auto* limit = std::get_if<std::int64_t>(&found.at(0, 0));
        const auto* offset = std::get_if<std::int64_t>(&found.at(0, 1));
        if (limit != nullptr && *limit >= 0) wanted = std::min(wanted, *limit);
        if (offset != nullptr) toSkip = std::clamp<std::int64_t>(*offset, 0, INT32_MAX);
    }
    m_parameters.resize(StatementPlan::kFirstOwnParameter);
    std::size_t next = 0;
    for (std::int64_t batch = 2 * (wanted + toSkip) + 6;; batch *= 4) {
        m_parameters.back() = batch;
        if (!read(*m_plan.findRows, found)) co_return false;
        const std::size_t width = found.columns.size() - 1;
        m_result.columns = found.columns.first(width);
        for (; next < found.rows() && m_result.count < wanted; ++next) {
            const RowKey key{m_plan.table, found.integer(next, width)};
            const Found state = co_await lockRow(key);
            if (state == Found::Error) co_return false;
            if (state == Found::Gone) continue;
            std::span<const SqlValue> values(&found.at(next, 0), width);
            Proposal again;
            if (state == Found::Newer) {
                again = proposeForLatest(key);
                if (again.state != SqlState::Success) co_return fail(again.state, again.error);
                if (!again.after) continue;
                values = {again.after->fields.data(), width};
            }
            if (toSkip-- > 0) continue;
            m_result.values.insert(m_result.values.end(), values.begin(), values.end());
            ++m_result.count;
        }
        if (m_result.count == wanted || found.count < batch) co_return true;
    }
}

void RowByRow::sortAsStored(std::vector<Proposal>& proposals) {
    const auto& own = m_transaction.indexes().writeOrder;
    const auto& committed = m_transaction.m_engine.writeOrder.places;
    std::ranges::stable_sort(proposals, {}, [&](const Proposal& proposal) {
        const RowKey key = proposal.before.key;
        return own.contains(key) ? own.at(key) : committed.contains(key) ? committed.at(key) : 0;
    });
}

Task<bool> RowByRow::updateOrDelete() {
    std::vector<Proposal> proposals;
    {
        SqlStore::View view = openView();
        SqlResult found;
        if (!evaluate(view, *m_plan.findRows, found)) co_return false;
        for (std::size_t row = 0; row < found.rows(); ++row)
            proposals.push_back(propose(view, m_store.rowAt({m_plan.table, found.integer(row)})));
    }
    if (proposals.size() > 1 && std::ranges::count(m_reads, wholeOf(m_plan.table)) > 0) sortAsStored(proposals);
    for (Proposal& proposal : proposals) {
        // A constraint is tested before the row is locked, and again on a newer version.
        if (proposal.state != SqlState::Success) co_return fail(proposal.state, proposal.error);
        const Found state = co_await lockRow(proposal.before.key);
        if (state == Found::Error) co_return false;
        if (state == Found::Gone) continue;
        if (state == Found::Newer) proposal = proposeForLatest(proposal.before.key);
        if (proposal.state != SqlState::Success) co_return fail(proposal.state, proposal.error);
        if (!proposal.after) continue;
        if (state == Found::Newer && hasChanged(proposal.before.key))
            m_transaction.m_locks.takeOverWaiters(proposal.before.key);
        const bool isWritten = co_await write(std::move(proposal.before), std::move(*proposal.after));
        if (!isWritten) co_return false;
    }
    co_return true;
}

Task<bool> RowByRow::insert() {
    std::vector<Proposal> proposals;
    {
        const int idColumn = m_store.schema().tables[m_plan.table].rowIdColumn;
        std::int64_t& lastId = m_store.schema().counters.lastRowIds[m_plan.table];
        lastId = std::max(lastId, m_store.highestRowId(m_plan.table));
        SqlStore::View view = openView();
        SqlResult result;
        if (!evaluate(view, *m_plan.findRows, result)) co_return false;
        for (RowImage& row : view.newRows(m_plan.table)) {
            SqlValue* column = idColumn >= 0 ? &row.fields[static_cast<std::size_t>(idColumn)] : nullptr;
            if (const auto* given = std::get_if<std::int64_t>(column)) {
                row.key.id = *given;
            } else {
                for (row.key.id = ++lastId; !m_transaction.m_locks.canLock(row.key);) row.key.id = ++lastId;
                if (column != nullptr && column->index() == 0) *column = row.key.id;
            }
            view.putInScratch(row, result);
            proposals.push_back({.before = std::move(row), .state = result.state, .error = result.error});
        }
    }
    for (Proposal& proposal : proposals) {
        if (proposal.state != SqlState::Success) co_return fail(proposal.state, proposal.error);
        const bool isInserted = co_await insertRow(std::move(proposal.before));
        if (!isInserted) co_return false;
    }
    co_return true;
}

// It waits for whoever is writing the same value of a key, and then holds nothing until it knows what to do.
Task<bool> RowByRow::insertRow(RowImage row) {
    LockTable::Holder& locks = m_transaction.m_locks;
    const std::vector<std::optional<RowKey>> values = uniqueValuesOf(row);
    for (std::size_t place = 0; m_plan.onConflict != StatementPlan::OnConflict::Fail && place < values.size();) {
        const std::size_t tested = place++;
        const std::optional<RowKey> value = values[tested];
        if (!value || !isArbiter(tested)) continue;
        if (!locks.canLock(*value)) {
            const bool isLocked = co_await lock(*value, LockTable::Queueing::OnHolder);
            if (!isLocked) co_return false;
            // Others may have waited for the same value, and must not all be woken only to wait again.
            if (findTwin(row, tested, *value)) locks.release(*value);
            place = 0;
            if (locks.holds(*value)) continue;
        }
        const std::optional<RowKey> twin = findTwin(row, tested, *value);
        if (!twin) continue;
        bool isDone = false;
        const bool isResolved = co_await resolveConflict(row, *twin, isDone);
        if (!isResolved) co_return false;
        if (isDone) co_return m_transaction.noteReads({*value}) || fail(SqlState::SerializationFailure);
        place = 0;
    }
    RowImage absent{row.key};
    const bool isWritten = co_await write(std::move(absent), std::move(row));
    co_return isWritten;
}

Task<bool> RowByRow::resolveConflict(const RowImage& excluded, RowKey existing, bool& isDone) {
    const bool updates = m_plan.onConflict == StatementPlan::OnConflict::DoUpdate;
    LockTable::Holder& locks = m_transaction.m_locks;
    if (updates && !locks.tryLock(existing)) {
        const RowHistory::Snapshot beforeWait(m_store.history());
        const bool isLocked = co_await lock(existing, LockTable::Queueing::BehindFirst);
        if (!isLocked) co_return false;
        const RowImage* older = beforeWait.olderImageOf(existing);
        if (older != nullptr && !isReadCommitted()) co_return fail(SqlState::SerializationFailure);
        if (older != nullptr && uniqueValuesOf(*older) != uniqueValuesOf(latestOf(existing))) {
            locks.release(existing);
            co_return true;
        }
    }
    const std::optional<std::size_t> own = m_transaction.lastChangeOf(existing);
    if (!own && !isReadCommitted() && hasChanged(existing)) co_return fail(SqlState::SerializationFailure);
    isDone = true;
    if (!updates) co_return true;
    if (own >= m_earlierChanges)
        co_return fail(SqlState::CardinalityViolation, "ON CONFLICT DO UPDATE cannot change a row twice");
    m_parameters.resize(StatementPlan::kFirstOwnParameter - 1);
    for (const SqlValue& field : excluded.fields)
        std::visit([this](const auto& value) { m_parameters.emplace_back(value); }, field);
    Proposal proposal = proposeForLatest(existing);
    if (proposal.state != SqlState::Success) co_return fail(proposal.state, proposal.error);
    if (!proposal.after) co_return true;
    const bool isWritten = co_await write(std::move(proposal.before), std::move(*proposal.after));
    co_return isWritten;
}

// A writer keeps each value that the row had or has, so that another who wants it waits to learn if it is taken.
Task<bool> RowByRow::write(RowImage before, RowImage after) {
    const std::vector<std::optional<RowKey>> old = uniqueValuesOf(before);
    const std::vector<std::optional<RowKey>> fresh = uniqueValuesOf(after);
    if (!m_transaction.noteWrites({wholeOf(m_plan.table)})) co_return fail(SqlState::SerializationFailure);
    for (const bool isFresh : {false, true}) {
        for (std::size_t place = 0; place < old.size(); ++place) {
            const std::optional<RowKey> value = (isFresh ? fresh : old)[place];
            if (!value || (isFresh && value == old[place])) continue;
            const bool isLocked = co_await lock(*value, LockTable::Queueing::OnHolder);
            if (!isLocked) co_return false;
            if (!m_transaction.noteWrites({*value})) co_return fail(SqlState::SerializationFailure);
            if (isFresh && findTwin(after, place, *value))
                co_return fail(SqlState::UniqueViolation, "duplicate key value violates a unique constraint");
        }
    }
    m_transaction.m_locks.tryLock(after.key);
    ++m_result.count;
    if (m_plan.returning) m_returned.push_back(after.fields.empty() ? before : after);
    if (after.key != before.key) m_transaction.addChange({before.key, before.tenant});
    m_transaction.addChange(std::move(after));
    co_return true;
}

bool RowByRow::addReturning() {
    if (!m_plan.returning) return true;
    SqlStore::View view = openView();
    const BoundStatement bound{*m_plan.returning, m_parameters, m_result.executedAt};
    SqlResult one;
    view.execute(bound, one);
    m_result.columns = one.columns;
    for (std::size_t row = 0; row < m_returned.size() && one.state == SqlState::Success; ++row) {
        view.putInScratch(m_returned[row], one);
        view.execute(bound, one);
        m_result.values.insert(m_result.values.end(), one.values.begin(), one.values.end());
    }
    return one.state == SqlState::Success || fail(one.state, one.error);
}

std::vector<std::optional<RowKey>> RowByRow::uniqueValuesOf(const RowImage& row) const {
    const Schema::Table& table = m_store.schema().tables[m_plan.table];
    std::vector<std::optional<RowKey>> values(1 + table.uniqueKeys.size());
    if (table.rowIdColumn >= 0 && !row.fields.empty()) values.front() = row.key;
    for (std::size_t key = 0; key < table.uniqueKeys.size(); ++key)
        values[1 + key] = m_store.schema().uniqueValueOf(row, key);
    return values;
}

bool RowByRow::isArbiter(std::size_t place) const {
    const Schema::Table& table = m_store.schema().tables[m_plan.table];
    const std::span<const int> columns = place == 0 ? std::span(&table.rowIdColumn, 1) : table.uniqueKeys[place - 1];
    return m_plan.conflictColumns.empty() || std::ranges::is_permutation(columns, m_plan.conflictColumns);
}

std::optional<RowKey> RowByRow::findTwin(const RowImage& row, std::size_t place, RowKey value) {
    if (place == 0) return latestOf(value).fields.empty() ? std::nullopt : std::optional(value);
    if (const std::optional<std::size_t> own = m_transaction.lastChangeOf(value)) {
        const RowKey key = m_transaction.m_changes[*own].key;
        if (m_transaction.lastChangeOf(key) == own) return key;
    }
    const std::optional<RowKey> committed = m_store.findTwin(row, place - 1);
    return committed && !m_transaction.lastChangeOf(*committed) ? committed : std::nullopt;
}

}  // namespace scalelab::sql
