#include "components/boxoffice/audit.h"

#include <algorithm>

namespace scalelab {

void Audit::observe(const Request& request, const Reply& reply, Instant now) {
    if (request.measured) {
        Experience& experience = m_tenants[request.routingKey];
        experience = std::max(experience, reply.ok() ? Experience::Served : Experience::Failed);
    }
    if (!reply.ok() || routeOf(request) != Route::Reserve) return;
    const auto answer = reply.payload.as<Answer>();
    if (answer.yes) promised(request.payload.as<Ask>().seat, Fan{request.client}, answer, now);
}

void Audit::promised(Seat seat, Fan fan, const Answer& hold, Instant now) {
    // The news of a hold can outlast it on the way to the fan.
    if (hold.from <= m_restockedAt || hold.until <= now) return;
    m_promises.resize(m_stadium.seats);
    Promise& promise = m_promises[numberOf(seat)];
    if (promise.until > now && promise.fan != fan && !promise.isCounted) {
        promise.isCounted = true;
        ++m_doubleSold;
    }
    if (hold.until > promise.until) promise = {hold.until, fan, promise.isCounted};
}

void Audit::restock(Instant now) {
    m_promises.clear();
    m_restockedAt = now;
}

std::int64_t Audit::tenantsSeen() const {
    return std::ssize(m_tenants) - std::ranges::count(m_tenants, Experience::Unseen);
}

std::int64_t Audit::tenantsAffected() const {
    return std::ranges::count(m_tenants, Experience::Failed);
}

}  // namespace scalelab
