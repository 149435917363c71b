#include "components/external/webhook.h"
#include "components/workload/queued_requests.h"
#include "workloads/tickets/sale_handler.h"

// The handlers that lead from a held seat to a ticket and an e-mail.

namespace scalelab::tickets {
namespace {

/// Numbers a request's calls, so that each has random draws of its own.
enum Step : std::uint8_t { kCharge = 1, kRefund, kStore, kMail };

// The order is the provider's idempotency key, so every attempt at one checkout asks for the same charge.
Task<Reply> callProvider(DirectChooser& providers, const Request& request, external::PaymentCall::Verb verb) {
    Request call = followUp(request, verb == external::PaymentCall::Verb::Charge ? kCharge : kRefund);
    Purchase purchase = purchaseOf(request);
    // The provider's webhooks carry the purchase, and may come back by another way.
    purchase.callerPublishes = false;
    call.key = static_cast<IdempotencyKey>(purchase.order);
    call.payload.put(purchase);
    call.payload.put(external::PaymentCall{subjectOf(call), verb});
    return callOnce(providers, call);
}

Reply told(const Request& request, PurchaseStatus status, bool isNewSale = false) {
    return Reply::of(Answer{.status = status, .isNewSale = isNewSale, .hold = purchaseOf(request).hold});
}

}  // namespace

Task<Reply> SaleHandler::checkOut(Request request) {
    Purchase purchase = purchaseOf(request);
    purchase.order = static_cast<OrderId>(request.key);
    request.payload.put(purchase);
    const Reply session = co_await replica.sessions.require(request, static_cast<compute::SessionId>(purchase.hold));
    if (!session.ok()) co_return session;

    const Reply opened = co_await m_repository->openOrder(request);
    if (!opened.ok()) co_return opened;
    const auto order = opened.payload.as<OrderState>();
    if (order == OrderState::Refunding) {
        const Reply refunded = co_await refundOrder(request);
        co_return refunded;
    }
    if (order != OrderState::Pending)
        co_return told(request, order == OrderState::Paid ? PurchaseStatus::Sold : PurchaseStatus::Nothing);

    if (m_node.payments.isWired()) {
        const Reply charged = co_await callProvider(m_node.payments, request, external::PaymentCall::Verb::Charge);
        if (!charged.ok()) co_return charged;
        const auto charge = charged.payload.as<external::ChargeState>();
        if (charge == external::ChargeState::Processing) co_return told(request, PurchaseStatus::AwaitingPayment);
        if (charge != external::ChargeState::Succeeded) {
            const Reply closed = co_await closeOrder(request, orderStateAfter(charge), Guard::OnlyForwards);
            co_return closed;
        }
    }
    const Reply settled = co_await settleOrder(request, Guard::OnlyForwards);
    co_return settled;
}

Task<Reply> SaleHandler::takeWebhook(Request request) {
    const auto webhook = request.payload.as<external::Webhook>();
    if (m_rules.verifiesWebhooks && !webhook.isGenuine(external::kEndpointSecret, m_node.now())) {
        m_sale.note(replica.member, request, SaleEvent::RefusedWebhook);
        co_return Reply{Outcome::Rejected};
    }
    const Guard guard = m_rules.guardsWebhooks ? Guard::OnlyForwards : Guard::None;
    Task<Reply> action = webhook.state == external::ChargeState::Succeeded
                             ? settleOrder(request, guard)
                             : closeOrder(request, orderStateAfter(webhook.state), guard);
    const Reply reply = co_await action;
    co_return reply;
}

// Without an outbox the commit and the dispatch are two writes, and a retry that finds the first done skips the second.
Task<Reply> SaleHandler::settleOrder(Request request, Guard guard) {
    const bool goesToOutbox = m_rules.usesOutbox && m_node.databases.isWired();
    const Reply marked = co_await m_repository->markPaid(request, guard);
    if (!marked.ok()) co_return marked;
    const auto settlement = marked.payload.as<Settlement>();
    if (settlement == Settlement::SeatLost) {
        const Reply refunded = co_await refundOrder(request);
        co_return refunded;
    }

    const bool isNewSale = settlement == Settlement::Sold;
    const bool isLeftToCaller = purchaseOf(request).callerPublishes && m_node.queues.isEmpty();
    if (isNewSale && !goesToOutbox && !isLeftToCaller) {
        const Reply dispatched = co_await dispatchOrder(request);
        if (!dispatched.ok()) co_return dispatched;
    }
    co_return told(request, PurchaseStatus::Sold, isNewSale);
}

// The order is made unpayable first. Otherwise a late retry could win the seat back and settle it during the refund.
Task<Reply> SaleHandler::refundOrder(Request request) {
    const Reply begun = co_await m_repository->beginRefund(request);
    if (!begun.ok()) co_return begun;
    if (begun.payload.as<OrderState>() == OrderState::Paid) co_return told(request, PurchaseStatus::Sold);
    if (m_node.payments.isWired()) {
        const Reply refunded = co_await callProvider(m_node.payments, request, external::PaymentCall::Verb::Refund);
        if (!refunded.ok()) co_return refunded;
    }
    const Reply closed = co_await closeOrder(request, OrderState::Refunded, Guard::OnlyForwards);
    co_return closed;
}

Task<Reply> SaleHandler::closeOrder(Request request, OrderState state, Guard guard) {
    const Reply marked = co_await m_repository->markOrder(request, state, guard);
    co_return marked.ok() ? told(request, PurchaseStatus::Nothing) : marked;
}

Task<Reply> SaleHandler::dispatchOrder(const Request& request) {
    return m_node.queues.isEmpty() ? fulfilOrder(request, true) : m_node.queues.callEach(request, kFulfil);
}

Task<Reply> SaleHandler::fulfilOrder(Request request, bool issuesTicket) {
    request.key =
        m_node.isIdempotent ? static_cast<IdempotencyKey>(purchaseOf(request).order) : m_node.world().newKey();
    if (issuesTicket) {
        const Reply issued = co_await m_repository->issueTicket(request);
        if (!issued.ok()) co_return issued;
    }
    if (m_node.objectStores.isWired()) {
        const Request put = followUp(request, kStore);
        const Reply stored = co_await Call(m_node.objectStores, put);
        if (!stored.ok()) co_return stored;
    }
    if (!m_node.mailers.isWired()) co_return Reply{};
    const Request send = followUp(request, kMail);
    const Reply sent = co_await Call(m_node.mailers, send);
    co_return sent;
}

}  // namespace scalelab::tickets
