#pragma once

#include <map>
#include <memory>

#include "components/boxoffice/clerk.h"
#include "engine/kernel/signal.h"

namespace scalelab {

/// How one replica with a database answers `browse`: from the cache if it can, and otherwise by a statement.
class CatalogPages {
public:
    explicit CatalogPages(Clerk& clerk) : m_clerk(clerk) {}

    Task<Reply> read(Request request);
    /// The replica has died, and with it every read under way.
    void forget() { m_flights.clear(); }

private:
    /// One read of the database, which other requests may wait for.
    struct Flight {
        explicit Flight(Simulator& simulator) : landed(simulator) {}
        Signal landed;
        Reply reply;
    };

    Task<Reply> fetch(Request request);

    Clerk& m_clerk;
    std::map<Tenant, std::shared_ptr<Flight>> m_flights;
};

}  // namespace scalelab
