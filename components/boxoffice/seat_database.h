#pragma once

#include <memory>
#include <span>

#include "components/boxoffice/messages.h"
#include "components/boxoffice/seat_store.h"

namespace scalelab {

/// The box office's schema and statements, on an in-memory SQLite database.
class SeatDatabase final : public SeatStore {
public:
    /// Holds the seats of `tenants`, all free.
    SeatDatabase(const Stadium& stadium, std::span<const Tenant> tenants);
    ~SeatDatabase() override;

    /// Runs the request's statement at `now`. A hold that it writes lasts for `holdTerm`.
    Answer execute(const Request& request, Instant now, Duration holdTerm);

    void markTaken(std::vector<SeatState>& seats, Instant now) override;
    void freeAll() override;

private:
    struct Connection;
    std::unique_ptr<Connection> m_connection;
};

}  // namespace scalelab
