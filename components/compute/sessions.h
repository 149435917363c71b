#pragma once

#include <map>

#include "engine/kernel/task.h"
#include "engine/model/request.h"
#include "engine/model/setting.h"

namespace scalelab::compute {

class ReplicaContext;

enum class SessionHome : std::uint8_t { Token, Replica, Cache };

inline constexpr auto kSessionHomes = std::to_array<Choice>(
    {{"token", SL_TEXT("In a token")}, {"replica", SL_TEXT("In the replica")}, {"cache", SL_TEXT("In the cache")}});

inline constexpr Setting<SessionHome> kSessions{
    {"sessions", SL_TEXT("Sessions"),
     SL_TEXT("Where a client's session is kept until its next request, which fails without it.")},
    {.choices = kSessionHomes, .live = true, .group = SL_TEXT("Checkout")}};

enum class SessionId : std::uint64_t {};

/// One replica's view of its clients' sessions.
class Sessions {
public:
    explicit Sessions(ReplicaContext& replica) : m_replica(replica) {}

    /// It lasts `until` then in a replica, and for `term` in a cache.
    Task<Reply> start(Request request, SessionId id, Instant until, Duration term);
    /// Fails a request whose session cannot be found.
    Task<Reply> require(Request request, SessionId id);
    void forget() { m_expiries.clear(); }

private:
    ReplicaContext& m_replica;
    std::map<SessionId, Instant> m_expiries;
};

}  // namespace scalelab::compute
