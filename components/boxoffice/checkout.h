#pragma once

#include "components/boxoffice/clerk.h"

// From a held seat to a ticket and an e-mail. Whatever is not wired is left out.

namespace scalelab {

/// Opens the order and charges the card. Unless the provider will answer by webhook, it settles the order too.
/// Like the next two, it replies with an Answer.
Task<Reply> checkOut(Clerk& clerk, Request request);

Task<Reply> takeWebhook(Clerk& clerk, Request request);

/// For an order whose card has been charged: sells the seats and dispatches the order, or refunds it.
Task<Reply> settleOrder(Clerk& clerk, Request request, Guard guard);

/// Publishes a paid order, or with no queue fulfils it here.
Task<Reply> dispatchOrder(Clerk& clerk, Request request);

/// The ticket, its PDF and the e-mail, each once for the request's idempotency key.
Task<Reply> fulfilOrder(Clerk& clerk, Request request, bool issuesTicket = true);

}  // namespace scalelab
