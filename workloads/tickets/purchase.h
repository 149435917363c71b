#pragma once

#include <array>
#include <boost/container/static_vector.hpp>

#include "components/external/provider_calls.h"
#include "workloads/tickets/routes.h"
#include "workloads/tickets/stadium.h"

// What the sale puts in requests and replies. The fan is a request's `client`, and the tenant its `routingKey`.

namespace scalelab::tickets {

/// A hold is named by the idempotency key of the request for it, and an order by that of its checkout. So a retry
/// finds its own hold or order, and an attempt with a new key makes another.
enum class HoldId : std::uint64_t {};

/// One execution of an edit by a database. Zero is none.
enum class EditId : std::uint32_t {};

using Seats = boost::container::static_vector<Seat, 2>;

/// What a fan is after, and how far they have got. It is the sale's Subject.
struct Purchase {
    OrderId order{};
    HoldId hold{};
    Seat seat{};
    /// For a pair, which neighbour goes with the seat: 1 or -1.
    std::int8_t beside = 0;
    /// Set by an app that passes the request on and will itself publish the sale.
    bool callerPublishes = false;

    /// In the order asked for.
    Seats seats() const {
        if (beside == 0) return {seat};
        return {seat, Seat{beside > 0 ? numberOf(seat) + 1 : numberOf(seat) - 1}};
    }
    Seats seatsByNumber() const { return beside < 0 ? Seats{seats().back(), seat} : seats(); }
};

inline Purchase purchaseOf(const Request& request) {
    return request.payload.as<Purchase>();
}

inline Purchase purchaseOf(const Subject& subject) {
    Payload<sizeof(Subject)> bytes;
    bytes.put(subject);
    return bytes.as<Purchase>();
}

/// `Nothing` is for a seat that is taken, and for a request that has failed.
enum class PurchaseStatus : std::uint8_t { Nothing, Held, AwaitingPayment, Sold };

/// What a fan is told.
struct Answer {
    PurchaseStatus status = PurchaseStatus::Nothing;
    /// Whether this very request made the sale.
    bool isNewSale = false;
    HoldId hold{};
    /// When the hold ends, by the clock of whoever wrote it.
    Instant until{};
};

inline Answer answerOf(const Reply& reply) {
    return reply.ok() ? reply.payload.as<Answer>() : Answer{};
}

enum class OrderState : std::uint8_t { Missing, Pending, Paid, Declined, Refunded, Cancelled, Refunding };

/// As the `orders` table has them, by OrderState.
inline constexpr auto kOrderStates =
    std::to_array<std::string_view>({"missing", "pending", "paid", "declined", "refunded", "cancelled", "refunding"});

constexpr OrderState orderStateAfter(external::ChargeState charge) {
    using enum OrderState;
    return std::array{Paid, Pending, Declined, Refunded, Cancelled}[static_cast<std::size_t>(charge)];
}

/// The payload of the statement that edits a page.
struct EditLabel {
    Purchase purchase{};
    EditId edit{};
};

}  // namespace scalelab::tickets
