#include "components/boxoffice/catalog_pages.h"

#include "components/boxoffice/sql_books.h"

namespace scalelab {
namespace {

Request cacheCall(const Request& request, CacheCall::Verb verb, std::int64_t value, const Cluster* source = nullptr) {
    Request call = followUp(request, static_cast<std::uint32_t>(verb));
    call.payload.put(CacheCall{verb, {CacheKey::Space::Page, request.routingKey}, value, {}, source});
    return call;
}

}  // namespace

// A cache that fails is only a cache that misses.
Task<Reply> CatalogPages::read(Request request) {
    Shop& shop = m_clerk.shop();
    if (shop.caches.isWired()) {
        const Request get = cacheCall(request, CacheCall::Verb::Get, 0, m_clerk.database()->clusterFor(request));
        const Reply cached = co_await Call(shop.caches, get);
        if (cached.ok() && cached.payload.as<Cached>().isHit) co_return Reply{};
    }
    if (!shop.rules.coalesces) {
        const Reply fetched = co_await fetch(request);
        co_return fetched;
    }
    const Tenant tenant{request.routingKey};
    if (const auto found = m_flights.find(tenant); found != m_flights.end()) {
        const std::shared_ptr<Flight> joined = found->second;
        co_await joined->landed.next();
        co_return joined->reply;
    }
    const auto flight = std::make_shared<Flight>(shop.world().simulator);
    m_flights.emplace(tenant, flight);
    const Reply fetched = co_await fetch(request);
    m_flights.erase(tenant);
    flight->reply = fetched;
    flight->landed.raise();
    co_return fetched;
}

Task<Reply> CatalogPages::fetch(Request request) {
    const Reply page = co_await m_clerk.database()->run(request, runStatement, Sql::ReadPage);
    if (page.ok() && m_clerk.shop().caches.isWired()) {
        const Request set = cacheCall(request, CacheCall::Verb::Set, page.payload.as<SqlResult>().value);
        co_await Call(m_clerk.shop().caches, set);
    }
    co_return Reply{page.outcome};
}

}  // namespace scalelab
