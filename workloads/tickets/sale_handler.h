#pragma once

#include <map>
#include <memory>

#include "components/compute/request_handler.h"
#include "engine/kernel/signal.h"
#include "workloads/tickets/sale_repository.h"
#include "workloads/tickets/sale_run.h"
#include "workloads/tickets/sale_settings.h"

namespace scalelab::tickets {

/// The sale's server code, in one replica. Whatever is not wired is left out.
class SaleHandler final : public compute::RequestHandler {
public:
    SaleHandler(compute::ReplicaContext& context, SaleRun& sale);

    Task<Reply> serve(const Request& request) override;
    Task<Reply> delegate(Request request) override;
    Task<Reply> serveQueued(Request request, Redelivery redelivery) override;
    Task<Reply> handleEvent(const Request& event) override;
    Task<std::int64_t> runJob(Request request, compute::JobRun run) override;

    void configure(const Settings& settings) override { m_rules = SaleRules(settings); }
    void forget() override { m_repository->forget(); }

private:
    // In sale_handler.cpp.
    Task<Reply> hold(Request request);
    Task<Reply> afterHold(const Request& request, const Answer& answer);

    // In catalog_pages.cpp.
    Task<Reply> browse(Request request);
    Task<Reply> readPage(Request request, bool fillsCache);
    Task<Reply> edit(Request request);

    // In checkout.cpp. The first four reply with an Answer.
    Task<Reply> checkOut(Request request);
    Task<Reply> takeWebhook(Request request);
    /// For an order whose card has been charged: sells the seats and dispatches the order, or refunds it.
    Task<Reply> settleOrder(Request request, Guard guard);
    Task<Reply> refundOrder(Request request);
    Task<Reply> closeOrder(Request request, OrderState state, Guard guard);
    /// Publishes a paid order, or with no queue fulfils it here.
    Task<Reply> dispatchOrder(const Request& request);
    /// The ticket, its PDF and the e-mail, each once for the request's idempotency key.
    Task<Reply> fulfilOrder(Request request, bool issuesTicket);

    // In periodic_jobs.cpp. Each acts on the rows that its job has found, and says how many it has dealt with.
    Task<std::size_t> releaseHolds(Request request, compute::JobRun run, const sql::SqlResult& found);
    Task<std::size_t> relayOutbox(Request request, compute::JobRun run, const sql::SqlResult& found);
    Task<std::size_t> reconcilePayments(Request request, const sql::SqlResult& found);

    /// One read of a page, which other requests may wait for.
    struct SharedRead {
        explicit SharedRead(Simulator& simulator) : ended(simulator) {}
        Signal ended;
        Reply reply;
    };

    SaleRun& m_sale;
    compute::ServiceNode& m_node = replica.node;
    SaleRules m_rules;
    std::unique_ptr<SaleRepository> m_repository;
    /// Each expires with the requests that share it.
    std::map<Tenant, std::weak_ptr<SharedRead>> m_sharedReads;
};

/// The checkout that follows the hold which `buy` has made. `order` names its order.
Request checkoutOf(const Request& buy, IdempotencyKey order);

}  // namespace scalelab::tickets
