#pragma once

#include <vector>

#include "components/boxoffice/messages.h"

namespace scalelab {

/// Judges the sale by what fans were told. It shares no logic with the handlers, and reads none of their data.
class Audit {
public:
    explicit Audit(const Stadium& stadium) : m_stadium(stadium), m_tenants(stadium.tenants) {}

    /// A fan's request has ended with `reply`.
    void observe(const Request& request, const Reply& reply, Instant now);

    /// Every promise made up to `now` is void.
    void restock(Instant now);

    std::int64_t doubleSold() const { return m_doubleSold; }
    std::int64_t tenantsSeen() const;
    std::int64_t tenantsAffected() const;

private:
    enum class Experience : std::uint8_t { Unseen, Served, Failed };

    /// The promise of one seat that lasts longest.
    struct Promise {
        Instant until{};
        Fan fan{};
        bool isCounted = false;
    };

    void promised(Seat seat, Fan fan, const Answer& hold, Instant now);

    Stadium m_stadium;
    std::vector<Experience> m_tenants;
    std::vector<Promise> m_promises;
    Instant m_restockedAt = Instant::min();
    std::int64_t m_doubleSold = 0;
};

}  // namespace scalelab
