#include "components/data/database_client.h"

#include <algorithm>

#include "components/boxoffice/box_office.h"

namespace scalelab {
namespace {

struct Impatience final : Timeout {
    explicit Impatience(Claim& awaited) : claim(awaited) {}
    void expire() override { claim.giveUp(); }
    Claim& claim;
};

}  // namespace

SqlSession::SqlSession(DatabaseClient& client, const Link& link, Cluster& cluster, const Request& request)
    : m_client(client), m_link(link), m_cluster(cluster), m_request(request) {
    const BoxOffice& boxOffice = BoxOffice::of(link.from->world());
    query = {.purchase = purchaseOf(request),
             .caller = &client.m_member,
             .term = boxOffice.holdTerm(),
             .takesExpiredHolds = boxOffice.expiry() == Expiry::Lazy};
    ++m_client.m_sessions;
}

SqlSession::~SqlSession() {
    if (--m_client.m_sessions == 0 && m_client.m_state == MemberState::Retired) m_client.adjustPools(m_client.m_state);
}

bool SqlSession::mayAskReplica(Sql sql) const {
    if (query.place != Query::Place::Alone || !m_cluster.hasFollowers()) return false;
    return sql == Sql::ReadPage || (sql == Sql::ReadFreeSeat && m_client.m_rules.replicaReads == ReplicaReads::All);
}

Task<SqlResult> SqlSession::execute(Sql sql) {
    // The stride is part of every statement's luck, so saved scenarios depend on it.
    constexpr std::uint32_t kStride = 30;
    Request call = followUp(m_request, kStride * ++m_sent + static_cast<std::uint32_t>(sql));
    if (query.place != Query::Place::Later) {
        m_server = mayAskReplica(sql) ? &m_cluster.readerFor(call) : &m_cluster.primary();
        query.isPooled = m_client.m_rules.poolSize > 0 && &m_cluster == &Cluster::at(m_link);
        // With no connection open, asking a frozen or cut-off server for one waits as a statement does.
        if (query.isPooled && m_server->isUp() && !m_server->isResponsive())
            query.isPooled = m_client.poolFor(*m_server).open > 0;
        if (query.isPooled) {
            const Outcome taken = co_await takePooledConnection();
            if (taken != Outcome::Ok) co_return SqlResult{.outcome = taken};
        }
        if (query.place == Query::Place::First || usesRows(sql))
            query.channel = m_channel.emplace(m_cluster.channels(), rows).id();
    }
    query.sql = sql;
    call.payload.put(query);
    const Target target{&m_link, m_server};
    const Reply reply = co_await Call(target, call);

    const bool goesOn = reply.ok() && query.place != Query::Place::Alone && sql != Sql::Commit && sql != Sql::Rollback;
    query.place = goesOn ? Query::Place::Later : Query::Place::Alone;
    if (!goesOn) {
        query.channel = {};
        m_channel.reset();
        m_pooled.reset();
    }
    co_return reply.ok() ? reply.payload.as<SqlResult>() : SqlResult{.outcome = reply.outcome};
}

Task<Outcome> SqlSession::takePooledConnection() {
    DatabaseClient::Pool& pool = m_client.poolFor(*m_server);
    if (pool.open == 0) {
        if (!m_server->isResponsive()) co_return Outcome::Unreachable;
        m_server->countRefusal();
        co_return Outcome::Rejected;
    }
    Claim& connection = m_pooled.emplace(pool.connections);
    Impatience impatience(connection);
    if (!pool.connections.hasFreeUnit()) {
        m_client.m_rules.poolTimeout->arm(impatience);
        // A larger pool would not help one that the server has refused some of its connections.
        const bool isShort = pool.open < m_client.m_rules.poolSize;
        isShort ? m_server->component().noteLimit(Limit::Connections) : m_link.from->noteLimit(Limit::Pool);
    }
    co_await connection;
    co_return connection.isHeld() ? Outcome::Ok : Outcome::Timeout;
}

DatabaseClient::Pool& DatabaseClient::poolFor(Server& server) {
    const auto found = std::ranges::find(m_pools, &server, [](const Pool& pool) { return &pool.server; });
    Pool& pool = found != m_pools.end() ? *found : m_pools.emplace_back(server, m_member.process().simulator());
    adjust(pool);
    return pool;
}

// A pool that is short of connections asks again whenever it is used.
void DatabaseClient::adjust(Pool& pool) {
    if (std::exchange(pool.epoch, pool.server.epoch()) != pool.server.epoch()) pool.open = 0;
    const bool isInUse = m_state == MemberState::Ready || m_state == MemberState::NotReady ||
                         (m_state == MemberState::Retired && m_sessions > 0);
    const int wanted = isInUse ? m_rules.poolSize : 0;
    if (pool.open == wanted) return;
    pool.open += pool.server.connect(wanted - pool.open);
    // Those who already wait keep their turn, and learn from the server that their connection is gone.
    if (pool.open > 0) pool.connections.setCapacity(pool.open);
}

void DatabaseClient::adjustPools(MemberState state) {
    m_state = state;
    for (Pool& pool : m_pools) adjust(pool);
    if (m_rules.poolSize == 0) return;
    for (const Link* link : m_databases.links()) poolFor(Cluster::at(*link).primary());
}

}  // namespace scalelab
