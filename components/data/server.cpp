#include "components/data/server.h"

#include "components/counted.h"
#include "components/data/cluster.h"
#include "components/data/database_settings.h"
#include "components/service_observer.h"

namespace scalelab::data {
namespace {

Outcome fail(Query& query, sql::SqlState state) {
    query.result.state = state;
    return Outcome::Error;
}

Outcome outcomeOf(const Query& query) {
    return query.result.state == sql::SqlState::Success ? Outcome::Ok : Outcome::Error;
}

}  // namespace

/// What has been written and locked and not yet committed. Destroying it rolls back.
class Server::Transaction : scalelab::NonMovable {
public:
    Transaction(Server& server, const Request& request, const Query& first)
        : locks(server.m_locks, &request),
          mailbox(server.process().simulator()),
          isOpen(first.position == Query::Position::First),
          begunAt(isOpen ? server.component().now() : kNever),
          m_channels(server.m_cluster->channels()),
          m_channel(first.channel) {
        if (Channel* client = channel(); client != nullptr && isOpen) client->transaction = &mailbox;
    }
    ~Transaction() { leaveChannel(); }

    void rollBack() {
        isOpen = false;
        locks.releaseAll();
        leaveChannel();
    }

    Channel* channel() const { return m_channel != ChannelId{} ? m_channels.find(m_channel) : nullptr; }

    sql::LockTable::Holder locks;
    sql::RowChanges changes;
    Mailbox mailbox;
    /// Whether more statements are to come.
    bool isOpen;
    /// kNever for a lone statement, which reads and commits in one instant.
    Instant begunAt;

private:
    void leaveChannel() {
        if (Channel* client = channel(); client != nullptr && client->transaction == &mailbox)
            client->transaction = nullptr;
    }

    const Channels& m_channels;
    ChannelId m_channel;
};

/// Ends a session whose transaction has waited too long for its next statement.
struct Server::IdleLimit final : Timeout {
    IdleLimit(Transaction& open, std::optional<Claim>& held) : transaction(open), connection(held) {}

    void expire() override {
        if (transaction.mailbox.next) return;
        transaction.rollBack();
        transaction.mailbox.changed.raise();
        connection.reset();
        countedAsDead.reset();
    }

    Transaction& transaction;
    std::optional<Claim>& connection;
    std::optional<CountedWhileAlive> countedAsDead;
};

Server::Server(Component& component, std::size_t index, const Component& settingsSource,
               std::span<const Tenant> tenants)
    : Member(component, index),
      m_settingsSource(settingsSource),
      m_workload(WorkloadRun::of(component.world())),
      m_store(m_workload.schema(), tenants),
      m_connections(component.world().simulator, [this, &component] { component.world().domain->reachChanged(this); }) {
}

void Server::join(Cluster& cluster) {
    m_cluster = &cluster;
    m_store.serveOnly(
        [&cluster](Tenant tenant) { return cluster.peers() == nullptr || cluster.peers()->serves(tenant); });
}

void Server::configure() {
    const Settings& settings = m_settingsSource.node().settings();
    m_cores.setCapacity(settings.get(kDatabaseCores));
    m_connections.configure(settings.get(kConnections), settings.get(kKeepalive));
    m_queueLimit = settings.get(kStatementQueueLimit);
    m_work = Work(m_settingsSource, kStatementWork);
    m_connectWork = Work(m_settingsSource, kConnectWork);
    Timeouts& timeouts = component().world().timeouts;
    const std::optional<Duration> idleLimit = settings.get(kIdleTransactionTimeout);
    m_idleLimit = idleLimit ? &timeouts.lane(*idleLimit) : nullptr;
    const std::optional<Duration> lockTimeout = settings.get(kLockTimeout);
    m_locks.setTimers(lockTimeout ? &timeouts.lane(*lockTimeout) : nullptr,
                      &timeouts.lane(settings.get(kDeadlockTimeout)));
}

void Server::dropConnections() {
    process().killJobs();
    ++m_epoch;
    m_connections.closePools();
}

void Server::stateChanged() {
    if (state() == MemberState::Dead) dropConnections();
    if (m_cluster != nullptr) m_cluster->serverChanged(*this);
}

void Server::faultsChanged() {
    if (m_cluster != nullptr && component().world().network.mayHaveFaults()) m_cluster->networkChanged();
}

void Server::countRefusal() {
    ++m_refused;
    component().noteLimit(Limit::Connections);
}

// The job of a transaction's first statement keeps the connection, and runs the later ones too.
Job Server::serve(Request request, Responder responder) {
    const AttachmentRef attachment(request.attachment());
    const Query& query = Query::of(request);
    if (query.position == Query::Position::Later) {
        passToTransaction(request, std::move(responder));
        co_return;
    }
    // A server that has restarted resets the connections of its last life.
    if (query.isPooled && query.epoch != static_cast<std::uint8_t>(m_epoch) && !query.statement.comesFromOtherCell())
        co_return;
    std::optional<Claim> connection;
    if (!query.isPooled) {
        if (!admits(query)) {
            responder.send({Outcome::Rejected});
            co_return;
        }
        Claim& slot = connection.emplace(m_connections.shared());
        co_await slot;
    }
    if (query.isDirect) {
        constexpr std::uint32_t kLogin = 2;
        co_await Claim(m_cores, slowed(m_connectWork.drawFor(request.next(kLogin))), request.deadline);
    }
    Transaction transaction(*this, request, query);
    const Reply first = co_await perform(transaction, request);
    responder.send(first);
    if (!transaction.isOpen && !query.isDirect) co_return;
    co_await stayConnected(transaction, connection, request);
}

// The pooler queues a statement that finds no connection free. The server itself refuses it.
bool Server::admits(const Query& query) {
    const Resource& shared = m_connections.shared();
    if (shared.hasFreeUnit()) return true;
    const bool mayWait = !query.isDirect && shared.capacity() > 0 && shared.admits(m_queueLimit);
    mayWait ? component().noteLimit(Limit::Connections) : countRefusal();
    return mayWait;
}

// It runs a transaction's later statements, and then waits to hear that the client has gone. From one that is cut off
// or powered off it hears nothing until a retransmission of its last answer gets through, or TCP gives up.
Task<bool> Server::stayConnected(Transaction& transaction, std::optional<Claim>& connection, const Request& first) {
    IdleLimit idle(transaction, connection);
    while (transaction.isOpen) {
        if (!transaction.mailbox.next) {
            if (m_idleLimit != nullptr && !idle.is_linked()) m_idleLimit->arm(idle);
            if (transaction.channel() == nullptr) break;
            co_await transaction.mailbox.changed.next();
            continue;
        }
        idle.unlink();
        Inbound next = std::move(*transaction.mailbox.next);
        transaction.mailbox.next.reset();
        const Reply reply = co_await perform(transaction, next.request);
        next.responder.send(reply);
    }

    const Query& query = Query::of(first);
    const Network& network = component().world().network;
    if (!network.mayHaveFaults() || !(transaction.isOpen || (query.isDirect && connection))) co_return true;
    const Path path = pathFrom(*query.caller);
    if (!network.along(path).isCut) co_return true;
    if (!transaction.isOpen) transaction.locks.releaseAll();
    if (connection) idle.countedAsDead.emplace(m_unheardCloses);
    // The run does not wait for the rest of this job.
    std::int64_t& unfinished = --component().world().unfinished;
    const ScopeExit countAgain([&unfinished] { ++unfinished; });
    const RandomKey rng = component().stream("close") / static_cast<std::uint64_t>(first.id) / first.step;
    const bool hasHeard = co_await network.cross(path, rng);
    co_return hasHeard;
}

// A client whose tenant has gone to another cell comes by the wire to its own cell's database.
Path Server::pathFrom(const Member& client) const {
    const std::vector<const Link*> links = client.component().linksTo(Protocol::Statement);
    const auto own = std::ranges::find(links, &m_cluster->database(), &Link::to);
    return {own != links.end() ? **own : *links.front(), client.index(), *this};
}

void Server::passToTransaction(const Request& request, Responder responder) {
    const Channel* channel = m_cluster->channels().find(Query::of(request).channel);
    if (channel == nullptr || channel->transaction == nullptr) return;
    channel->transaction->next.emplace(Inbound{request, std::move(responder)});
    channel->transaction->changed.raise();
}

// A statement takes effect at the end of its work, so one that is killed before then has none.
Task<Reply> Server::perform(Transaction& transaction, Request request) {
    Query& query = Query::of(request);
    trace(request, Hop::Move::Call);
    Outcome outcome = co_await execute(transaction, request, query);
    // Before the commit, which may reach a standby even if this server dies during it.
    if (query.isObserved && outcome == Outcome::Ok) m_workload.observeExecuted(*this, request, query);
    if (outcome != Outcome::Ok || query.statement.endsTransaction()) transaction.isOpen = false;
    if (!transaction.isOpen && outcome == Outcome::Ok && &query.statement != &sql::kRollback &&
        !transaction.changes.empty()) {
        // Once a commit has begun, no deadline calls it off.
        request.deadline = kNever;
        const Outcome committed = co_await commit(transaction, request);
        outcome = committed == Outcome::Error ? fail(query, sql::SqlState::SerializationFailure) : committed;
    }
    if (request.trace != kUntraced) traceEnding(request, outcome);
    // A statement that is wrong, or that breaks a constraint, would do no better at a retry.
    co_return Reply{.outcome = outcome, .isFinal = !query.result.error.empty()};
}

Task<Outcome> Server::commit(Transaction& transaction, const Request& request) {
    if (Peers* peers = m_cluster->peers())
        return peers->commit(std::move(transaction.changes), request, transaction.begunAt);
    return m_cluster->commit(std::move(transaction.changes), request);
}

// SQLite has one writer, so a statement that may have to wait has a dry run first. That shows which rows it would
// change; if another transaction has one of them, it waits for that, and tests its WHERE again on what it then finds.
Task<Outcome> Server::execute(Transaction& transaction, const Request& request, Query& query) {
    const sql::Statement& statement = query.statement;
    sql::RowChanges changes;
    // FOR UPDATE locks the rows that match as it starts. It keeps those locks even if a row then fails the second test.
    if (statement.locksRows()) {
        evaluate(transaction, query, changes);
        const bool isLocked = co_await lockRowsOf(transaction, query);
        if (!isLocked) co_return Outcome::Error;
    }
    m_store.prefetch(query.boundAt(kStart));
    const bool isCopy = statement.verb() == sql::Statement::Verb::Copy;
    const Duration work = isCopy ? Duration(std::get<std::int64_t>(query.parameters[0])) : m_work.drawFor(request);
    co_await Claim(m_cores, slowed(work), request.deadline);
    if (isOverdue(request)) co_return Outcome::Timeout;
    if (m_cluster->homeOf(request) != m_cluster) co_return fail(query, sql::SqlState::SerializationFailure);
    const bool isSql = statement.verb() == sql::Statement::Verb::Sql;
    if (&m_cluster->primary() != this) {
        if (!isSql || transaction.isOpen || !m_store.onlyReads(statement))
            co_return fail(query, sql::SqlState::ReadOnlyTransaction);
        readAsFollower(request, query);
        co_return outcomeOf(query);
    }
    if (!isSql || (statement.locksRows() && query.result.count == 0)) co_return outcomeOf(query);
    if (!transaction.isOpen && m_locks.held() == 0 && !m_cluster->sharesCommits()) {
        m_store.execute(query.boundAt(component().now()), query.result);
        co_return outcomeOf(query);
    }

    const auto tryLock = [&](sql::RowKey key) { return transaction.locks.tryLock(key); };
    for (;;) {
        evaluate(transaction, query, changes);
        const auto contested = std::ranges::find_if_not(query.result.lockKeys, tryLock);
        if (contested == query.result.lockKeys.end()) break;
        query.result.lockKeys.assign(1, sql::RowKey(*contested));
        const bool isLocked = co_await lockRowsOf(transaction, query);
        if (!isLocked) co_return Outcome::Error;
        if (isOverdue(request)) co_return fail(query, sql::SqlState::QueryCanceled);
        if (m_cluster->homeOf(request) != m_cluster) co_return fail(query, sql::SqlState::SerializationFailure);
    }
    std::ranges::move(changes, std::back_inserter(transaction.changes));
    co_return outcomeOf(query);
}

// It commits nothing.
void Server::evaluate(const Transaction& transaction, Query& query, sql::RowChanges& changes) {
    const sql::BoundStatement bound = query.boundAt(component().now());
    if (transaction.changes.empty() && m_store.onlyReads(query.statement)) return m_store.execute(bound, query.result);
    m_store.dryRun(bound, transaction.changes, query.result, changes);
}

Task<bool> Server::lockRowsOf(Transaction& transaction, Query& query) {
    for (const sql::RowKey key : query.result.lockKeys) {
        const CountedWhileAlive waiter(m_awaitingLocks);
        const Instant askedAt = component().now();
        const sql::LockTable::Verdict verdict = co_await sql::LockTable::Wait(transaction.locks, key);
        if (component().now() > askedAt) component().noteLimit(Limit::Locks);
        if (verdict == sql::LockTable::Verdict::Granted) continue;
        fail(query, verdict == sql::LockTable::Verdict::Deadlocked ? sql::SqlState::DeadlockDetected
                                                                   : sql::SqlState::LockNotAvailable);
        co_return false;
    }
    co_return true;
}

// A read is stale if the primary would have answered otherwise.
void Server::readAsFollower(const Request& request, Query& query) {
    const sql::BoundStatement bound = query.boundAt(component().now());
    m_store.execute(bound, query.result);
    if (!request.measured || m_cluster->isUpToDate(*this)) return;
    sql::SqlResult truth;
    m_cluster->primary().m_store.execute(bound, truth);
    m_staleReads += static_cast<std::int64_t>(truth.values != query.result.values);
}

// Callers are wired to the database, so the dot of a statement for one of its followers travels on from there.
void Server::trace(const Request& request, Hop::Move move) {
    const PlanNode& database = m_cluster->database().node();
    if (&database != &component().node())
        component().world().tracer.note(request.trace, move, database, component().node());
}

void Server::traceEnding(const Request& request, Outcome outcome) {
    trace(request, outcome == Outcome::Ok ? Hop::Move::Answer : Hop::Move::Failure);
    if (ServiceObserver* observer = ServiceObserver::of(component().world()))
        observer->statementEnded(request, outcome);
}

}  // namespace scalelab::data
