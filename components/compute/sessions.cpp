#include "components/compute/sessions.h"

#include "components/compute/replica_context.h"
#include "components/data/cache_calls.h"

namespace scalelab::compute {
namespace {

Request sessionCall(const Request& request, data::CacheCall::Verb verb, SessionId id, Duration ttl = {}) {
    const data::CacheKey key{data::CacheKey::Space::Session, static_cast<std::uint64_t>(id)};
    return data::CacheCall{verb, key, request.client, ttl}.after(request, 0);
}

}  // namespace

Task<Reply> Sessions::start(Request request, SessionId id, Instant until, Duration term) {
    ServiceNode& node = m_replica.node;
    if (node.sessionHome == SessionHome::Cache) {
        const Request set = sessionCall(request, data::CacheCall::Verb::Set, id, term);
        const Reply stored = co_await Call(node.caches, set);
        co_return stored;
    }
    while (!m_expiries.empty() && m_expiries.begin()->second <= node.now()) m_expiries.erase(m_expiries.begin());
    if (node.sessionHome == SessionHome::Replica) m_expiries[id] = until;
    co_return Reply{};
}

Task<Reply> Sessions::require(Request request, SessionId id) {
    ServiceNode& node = m_replica.node;
    bool isFound = true;
    if (node.sessionHome == SessionHome::Cache) {
        const Request get = sessionCall(request, data::CacheCall::Verb::Get, id);
        const Reply cached = co_await Call(node.caches, get);
        if (!cached.ok()) co_return cached;
        isFound = cached.payload.as<data::Cached>().isHit;
    } else if (node.sessionHome == SessionHome::Replica) {
        const auto found = m_expiries.find(id);
        isFound = found != m_expiries.end() && found->second > node.now();
    }
    if (isFound) co_return Reply{};
    countIfMeasured(node.sessionsLost, request);
    node.workload.observe(m_replica.member, request, ServiceEvent::LostSession);
    co_return Reply{Outcome::Error};
}

}  // namespace scalelab::compute
