#pragma once

#include <optional>
#include <unordered_map>

#include "components/sql/conflict_tracker.h"
#include "components/sql/lock_table.h"
#include "components/sql/sql_store.h"
#include "engine/kernel/task.h"
#include "engine/model/isolation.h"

namespace scalelab::sql {

/// One server's rows, and what its transactions share.
struct Engine : NonMovable {
    Engine(const Schema& schema, std::span<const Tenant> tenants) : store(schema, tenants) {}

    /// Whether no transaction could be in a statement's way, or need to know of it.
    bool isIdle() const { return locks.held() == 0 && !store.history().hasSnapshots(); }

    /// PostgreSQL puts a row's new version at the end of its table, so a scan comes to it last. This is the order in
    /// which rows were last written, in tables whose rowids are no column.
    struct WriteOrder {
        std::int64_t writes = 0;
        std::unordered_map<RowKey, std::int64_t, RowKeyHash> places;
    };

    SqlStore store;
    LockTable locks;
    ConflictTracker conflicts;
    WriteOrder writeOrder;
};

/// What one transaction sees, has written and has locked. Destroying it rolls back.
class Transaction : NonMovable {
public:
    struct Mode {
        Isolation isolation = Isolation::ReadCommitted;
        bool isReadOnly = false;
    };

    /// `owner`, if any, is the request that it works for.
    Transaction(Engine& engine, const Simulator& clock, Mode wanted, const Request* owner = nullptr)
        : mode(wanted), m_engine(engine), m_clock(clock), m_locks(engine.locks, owner) {}
    virtual ~Transaction() = default;

    /// Carries a statement out, unless that takes `executeRowByRow`. After an error in `result`, only `end` may follow.
    bool tryExecute(const BoundStatement& bound, SqlResult& result);
    /// It waits for other transactions where it must. Its own clock replaces the one in `bound`.
    Task<bool> executeRowByRow(BoundStatement bound, SqlResult& result);

    /// Gives the changes that are to be committed, or nothing for a serialization failure.
    std::optional<RowChanges> prepare();
    /// Frees its locks and its snapshot, after a commit or in place of one.
    void end();

    bool hasChanges() const { return !m_changes.empty(); }
    bool hasBegunReading() const { return m_hasBegunReading; }
    /// Every row of `table` as its next statement would find it.
    RowChanges visibleRows(std::uint32_t table);
    const LockTable::Holder& locks() const { return m_locks; }

    /// It may change until the first statement.
    Mode mode;

protected:
    /// Gets the lock, which another transaction has, or says why not.
    virtual Task<SqlState> waitFor(RowKey key, LockTable::Queueing queueing);
    const Simulator& clock() const { return m_clock; }

private:
    friend class RowByRow;

    void beginStatement();
    bool noteReads(const RowKeys& keys) { return !m_conflicts || m_conflicts->noteReads({keys.data(), keys.size()}); }
    bool noteWrites(const RowKeys& keys) { return !m_conflicts || m_conflicts->noteWrites({keys.data(), keys.size()}); }
    void addChange(RowImage row);
    /// The place in `m_changes` of the last that wrote this row, or gave a row this value of a unique key.
    std::optional<std::size_t> lastChangeOf(RowKey key);

    Engine& m_engine;
    const Simulator& m_clock;
    LockTable::Holder m_locks;
    /// Only at the higher levels.
    std::optional<RowHistory::Snapshot> m_snapshot;
    std::optional<ConflictTracker::Participant> m_conflicts;
    bool m_hasBegunReading = false;
    RowChanges m_changes;

    /// Few transactions need these.
    struct Indexes {
        std::unordered_map<RowKey, std::size_t, RowKeyHash> lastChanges;
        std::size_t changesIndexed = 0;
        std::unordered_map<RowKey, std::int64_t, RowKeyHash> writeOrder;
    };
    Indexes& indexes() { return *(m_indexes ? m_indexes : m_indexes = std::make_unique<Indexes>()); }
    std::unique_ptr<Indexes> m_indexes;
};

}  // namespace scalelab::sql
