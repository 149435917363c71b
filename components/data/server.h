#pragma once

#include "components/boxoffice/edit_log.h"
#include "components/data/channel.h"
#include "components/data/lock_table.h"
#include "components/work.h"
#include "engine/kernel/task.h"

namespace scalelab {

class Cluster;

/// One database process, with PostgreSQL's READ COMMITTED: a primary, a standby or a read replica.
class Server final : public Member {
public:
    /// It works by the settings of `tuning`, and starts with the seats of `tenants`.
    Server(Component& component, std::size_t index, const Component& tuning, std::span<const Tenant> tenants);

    /// A follower that no database is wired to has none, and gets no statements.
    void join(Cluster& cluster);
    const Cluster* cluster() const { return m_cluster; }
    SqlStore& store() { return m_store; }
    LockTable& locks() { return m_locks; }
    const LockTable& locks() const { return m_locks; }
    /// How long it takes to write a primary's changes to its disk.
    Duration flushTime(const Request& request) const { return paced(m_work.drawFor(request.next(1))); }

    /// Opens up to `wanted` lasting connections and says how many, or with a negative number closes some.
    int connect(int wanted);
    /// Changes whenever it drops every connection.
    std::uint64_t epoch() const { return m_epoch; }
    int pooledConnections() const { return m_pooled; }
    int connectionLimit() const { return m_connectionLimit; }
    /// Ends all that it is doing. Call it from the event loop.
    void dropConnections();

    void countRefusal();
    std::int64_t refused() const { return m_refused; }
    std::int64_t staleReads() const { return m_staleReads; }

    void configure() override;
    std::int64_t waiting() const override { return m_connections.waiting() + m_cores.waiting() + m_awaitingLocks; }
    bool drainedSince(Instant instant) const override {
        return m_connections.drainedSince(instant) && m_cores.drainedSince(instant);
    }

private:
    class Transaction;

    Job serve(Request request, Responder responder) override;
    void passToTransaction(const Request& request, Responder responder);
    Task<Reply> perform(Transaction& transaction, Request request);
    Task<SqlResult> execute(Transaction& transaction, const Request& request, std::vector<Row>& rows);
    Task<Outcome> commit(Transaction& transaction, const Request& request);
    Task<bool> lock(Transaction& transaction, RowKey key);
    SqlResult readAsFollower(const Request& request);
    void trace(const Request& request, Hop::Move move);
    void stateChanged() override;
    void faultsChanged() override;

    const Component& m_tuning;
    History& m_history;
    EditLog& m_edits;
    Cluster* m_cluster = nullptr;
    SqlStore m_store;
    LockTable m_locks;
    /// Those that no pool has taken.
    Resource m_connections;
    Work m_work;
    int m_connectionLimit = 0;
    int m_queueLimit = 0;
    int m_pooled = 0;
    std::uint64_t m_epoch = 0;
    std::int64_t m_awaitingLocks = 0;
    std::int64_t m_refused = 0;
    std::int64_t m_staleReads = 0;
};

}  // namespace scalelab
