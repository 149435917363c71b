#include "components/boxoffice/counter.h"

#include "components/boxoffice/checkout.h"
#include "components/boxoffice/sql_books.h"

namespace scalelab {
namespace {

Task<Reply> nothing() {
    co_return Reply{};
}

/// Names the hold or the order that the request is about to make.
void nameWhatItMakes(Request& request) {
    Purchase purchase = purchaseOf(request);
    if (routeOf(request) == Route::Reserve || routeOf(request) == Route::Buy)
        purchase.hold = static_cast<HoldId>(request.key);
    if (routeOf(request) == Route::Checkout) purchase.order = static_cast<OrderId>(request.key);
    request.payload.put(purchase);
}

}  // namespace

Task<Reply> Counter::serve(Request request) {
    const Route route = routeOf(request);
    const int lookups = request.lookups;
    request.leaveWire();
    nameWhatItMakes(request);
    if (Outlets& services = m_shop.routingOf(route).dependencies; !services.isEmpty()) {
        const Reply fromServices = co_await services.callEach(request);
        if (!fromServices.ok()) co_return fromServices;
    }
    if (route == Route::Checkout) {
        const Reply session = co_await m_sessions.require(request);
        if (!session.ok()) co_return session;
    }
    const Reply sale = co_await sell(request);
    if (route == Route::Edit ? sale.ok() : answerOf(sale).standing != Standing::Nothing) {
        const Reply followed = co_await followUpSale(request, answerOf(sale));
        if (!followed.ok()) co_return followed;
    }
    if (lookups == 0 || !sale.ok()) co_return sale;
    const Reply found = co_await lookUp(request, lookups);
    co_return found.ok() ? sale : found;
}

Task<Reply> Counter::sell(const Request& request) {
    const Route route = routeOf(request);
    if (route == Route::Dependency) return nothing();
    if (m_shop.routingOf(route).delegate.isWired()) return delegate(request);
    if (isAboutCatalog(route) && m_clerk.database() == nullptr) return nothing();
    if (route == Route::Browse) return m_pages.read(request);
    // No cache holds the answer to a search.
    if (isAboutCatalog(route)) return runAlone(request, route == Route::Edit ? Sql::EditPage : Sql::ReadPage);
    if (route == Route::Checkout) return checkOut(m_clerk, request);
    // A router can hand a paid order's message to a cell whose entry is an app.
    if (route == Route::Fulfil) return dispatchOrder(m_clerk, request);
    return route == Route::Webhook ? takeWebhook(m_clerk, request) : m_clerk.books().hold(request);
}

Task<Reply> Counter::delegate(Request request) {
    Purchase purchase = purchaseOf(request);
    purchase.callerPublishes = purchase.callerPublishes || !m_shop.queues.isEmpty();
    request.payload.put(purchase);
    const Reply reply = co_await Call(m_shop.routingOf(routeOf(request)).delegate, request);
    co_return reply;
}

Task<Reply> Counter::runAlone(Request request, Sql sql) {
    const Reply reply = co_await m_clerk.database()->run(request, runStatement, sql);
    co_return Reply{reply.outcome};
}

// One after another, as resolvers do that know nothing of each other.
Task<Reply> Counter::lookUp(Request request, int items) {
    constexpr std::uint32_t kFirstItem = 0x100c00;
    for (int item = 0; item < items; ++item) {
        const Request read = followUp(request, kFirstItem + static_cast<std::uint32_t>(item), Route::Browse);
        const Reply reply = co_await sell(read);
        if (!reply.ok()) co_return reply;
    }
    co_return Reply{};
}

Task<Reply> Counter::followUpSale(const Request& request, const Answer& answer) {
    const Route route = routeOf(request);
    if (route == Route::Reserve || route == Route::Edit) return m_shop.queues.callEach(request);
    if (route == Route::Buy) return m_sessions.start(request, answer);
    return answer.isNews && m_shop.routingOf(route).delegate.isWired() ? m_shop.queues.callEach(request, Route::Fulfil)
                                                                       : nothing();
}

void Counter::forget(bool anyCallsLeft) {
    m_sessions.forget();
    if (!anyCallsLeft) m_pages.forget();
}

Task<Reply> handleMessage(Clerk& clerk, Request request) {
    Shop& shop = clerk.shop();
    const Reply fromServices = co_await shop.routingOf(Route::Dependency).dependencies.callEach(request);
    if (!fromServices.ok()) co_return fromServices;
    const bool isOrder = routeOf(request) == Route::Fulfil;
    if (isOrder) {
        shop.boxOffice.history().note(clerk.member(), request, Deed::Delivered);
        const Reply fulfilled = co_await fulfilOrder(clerk, request, shop.makesTickets());
        if (!fulfilled.ok()) co_return fulfilled;
    }
    const Route onwards = isOrder ? Route::Fulfil : Route::Dependency;
    const Reply published = co_await shop.queues.callEach(request, onwards);
    co_return published;
}

}  // namespace scalelab
