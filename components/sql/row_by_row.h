#pragma once

#include <optional>
#include <vector>

#include "components/sql/transaction.h"

namespace scalelab::sql {

/// Carries one statement out as PostgreSQL does. It finds its rows in its snapshot, and then locks them one at a time.
/// A row that has changed since is tested again at read committed, and is a serialization failure above it.
/// Each of its coroutines returns false after an error, which is then in the result.
class RowByRow : NonMovable {
public:
    RowByRow(Transaction& transaction, const RowHistory::Snapshot& snapshot, const BoundStatement& bound,
             SqlResult& result);

    Task<bool> run();

private:
    /// What the statement would make of one row.
    struct Proposal {
        RowImage before;
        /// Nothing if the row does not match. For a read, its fields are the result's.
        std::optional<RowImage> after{};
        SqlState state = SqlState::Success;
        std::string error{};
    };
    enum class Found : std::uint8_t { Error, Gone, Same, Newer };

    Task<bool> readAndLock();
    Task<bool> updateOrDelete();
    Task<bool> insert();
    Task<bool> insertRow(RowImage row);
    /// Gives true in `isDone` unless a key of the row has changed meanwhile, and the insert must start again.
    Task<bool> resolveConflict(const RowImage& excluded, RowKey existing, bool& isDone);
    /// Locks a row of the snapshot, and says what has become of it.
    Task<Found> lockRow(RowKey key);
    Task<bool> lock(RowKey key, LockTable::Queueing queueing);
    /// Checks the unique keys, and adds the change. `before` has no fields for an insert, and `after` none for a
    /// delete.
    Task<bool> write(RowImage before, RowImage after);

    SqlStore::View openView() const;
    bool evaluate(SqlStore::View& view, const Statement& part, SqlResult& result);
    bool read(const Statement& part, SqlResult& result);
    Proposal propose(SqlStore::View& view, RowImage row);
    Proposal proposeForLatest(RowKey key);
    void sortAsStored(std::vector<Proposal>& proposals);
    bool addReturning();

    /// The rowid, if it is a column, and then each unique key. `nullopt` for one with a NULL.
    std::vector<std::optional<RowKey>> uniqueValuesOf(const RowImage& row) const;
    bool isArbiter(std::size_t place) const;
    /// The row that has the same value as `row` in that place of `uniqueValuesOf`, committed or its own.
    std::optional<RowKey> findTwin(const RowImage& row, std::size_t place, RowKey value);
    RowImage latestOf(RowKey key);
    bool hasChanged(RowKey key) const { return m_snapshot.olderImageOf(key) != nullptr; }
    bool isReadCommitted() const { return m_transaction.mode.isolation == Isolation::ReadCommitted; }
    bool fail(SqlState state, std::string words = {});

    Transaction& m_transaction;
    SqlStore& m_store;
    const RowHistory::Snapshot& m_snapshot;
    const Statement& m_statement;
    const StatementPlan& m_plan;
    std::vector<SqlParameter> m_parameters;
    SqlResult& m_result;
    RowKeys m_reads;
    /// The transaction's changes before this statement, which are all of its own that it sees.
    std::size_t m_earlierChanges;
    SqlResult m_lockedRows;
    RowChanges m_returned;
};

}  // namespace scalelab::sql
