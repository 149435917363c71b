#pragma once

#include <map>

#include "components/boxoffice/clerk.h"

namespace scalelab {

/// One replica's view of buyers' sessions. A session starts with a won hold, and lasts as long.
class Sessions {
public:
    explicit Sessions(Clerk& clerk) : m_clerk(clerk) {}

    Task<Reply> start(Request request, Answer won);
    /// Fails a checkout whose session cannot be found.
    Task<Reply> require(Request request);
    void forget() { m_endings.clear(); }

    std::int64_t lost() const { return m_lost; }

private:
    /// With no cache wired, those meant for it stay in the replica.
    SessionHome home() const;

    Clerk& m_clerk;
    std::map<HoldId, Instant> m_endings;
    std::int64_t m_lost = 0;
};

}  // namespace scalelab
