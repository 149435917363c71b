#pragma once

#include <algorithm>
#include <map>
#include <unordered_map>

#include "engine/network/component.h"
#include "engine/network/member.h"
#include "workloads/tickets/records.h"
#include "workloads/tickets/sale_repository.h"
#include "workloads/tickets/sale_run.h"

namespace scalelab::tickets {

/// The seats of a replica that has no database. Nothing comes between a check and its write, but no other replica
/// sees either, and a restart forgets them.
class MemoryRepository final : public SaleRepository {
public:
    MemoryRepository(Member& member, SaleRun& sale) : m_member(member), m_sale(sale) { m_sale.addMemory(*this); }

    Task<Reply> hold(Request request) override {
        const Purchase purchase = purchaseOf(request);
        const Instant now = m_member.component().now();
        const auto isFree = [&](Seat seat) {
            const auto found = m_seats.find(seat);
            if (found == m_seats.end()) return true;
            const SeatRecord& taken = found->second;
            return (taken.hold == purchase.hold && taken.until != kNever) ||
                   (taken.until <= now && m_sale.expiry() == Expiry::Lazy);
        };
        if (!std::ranges::all_of(purchase.seats(), isFree) || wouldPassLimit(request, now)) co_return Reply{};
        const Instant until = now + m_sale.holdTerm();
        for (const Seat seat : purchase.seats()) m_seats.insert_or_assign(seat, SeatRecord{seat, purchase.hold, until});
        if (m_sale.stadium().seatLimit > 0)
            m_holdsOfFans[Fan{request.client}].insert_or_assign(purchase.hold, purchase.seats());
        m_sale.note(m_member, request, SaleEvent::HeldInMemory);
        co_return Reply::of(Answer{.status = PurchaseStatus::Held, .hold = purchase.hold, .until = until});
    }

    Task<Reply> openOrder(Request request) override {
        const Purchase purchase = purchaseOf(request);
        if (!hasSeats(purchase)) co_return Reply::of(OrderState::Missing);
        co_return Reply::of(m_orders.try_emplace(purchase.order, OrderState::Pending).first->second);
    }

    Task<Reply> markPaid(Request request, Guard guard) override {
        const Purchase purchase = purchaseOf(request);
        const auto order = m_orders.find(purchase.order);
        if (order == m_orders.end()) co_return Reply::of(Settlement::SeatLost);
        if (guard != Guard::None && order->second == OrderState::Paid) co_return Reply::of(Settlement::AlreadySold);
        const bool isPayable = guard == Guard::None || isUnpaid(order->second);
        if (!isPayable || !hasSeats(purchase)) co_return Reply::of(Settlement::SeatLost);
        order->second = OrderState::Paid;
        for (const Seat seat : purchase.seats()) m_seats.at(seat).until = kNever;
        m_sale.note(m_member, request, SaleEvent::SoldInMemory);
        co_return Reply::of(Settlement::Sold);
    }

    Task<Reply> beginRefund(Request request) override {
        const auto order = m_orders.find(purchaseOf(request).order);
        if (order == m_orders.end()) co_return Reply::of(OrderState::Missing);
        if (isUnpaid(order->second)) order->second = OrderState::Refunding;
        co_return Reply::of(order->second);
    }

    Task<Reply> markOrder(Request request, OrderState state, Guard guard) override {
        const auto order = m_orders.find(purchaseOf(request).order);
        if (order == m_orders.end()) co_return Reply{};
        const bool endsRefund = order->second == OrderState::Refunding && state == OrderState::Refunded;
        if (guard == Guard::None || order->second == OrderState::Pending || endsRefund) order->second = state;
        co_return Reply{};
    }

    Task<Reply> issueTicket(Request request) override {
        m_tickets.push_back({request.key, purchaseOf(request).hold, purchaseOf(request).seat});
        m_sale.note(m_member, request, SaleEvent::HandedTicket);
        co_return Reply{};
    }

    void forget() override {
        m_seats.clear();
        m_orders.clear();
    }

    /// Adds its own, for the audit. The seats of a replica that has been removed no longer count.
    void addRecords(Records& records) const {
        records.tickets.insert(records.tickets.end(), m_tickets.begin(), m_tickets.end());
        if (m_member.state() == MemberState::Retired || m_seats.empty()) return;
        const auto answers = m_sale.placement->tenantsAnsweredBy(m_member.component());
        for (const auto& [seat, record] : m_seats) {
            if (answers(m_sale.stadium().tenantOf(seat))) records.seats.push_back(record);
        }
    }

    void restock() { m_seats.clear(); }

private:
    static bool isUnpaid(OrderState state) { return state == OrderState::Pending || state == OrderState::Declined; }

    bool wouldPassLimit(const Request& request, Instant now) const {
        if (m_sale.stadium().seatLimit == 0) return false;
        const Purchase purchase = purchaseOf(request);
        auto count = std::ssize(purchase.seats());
        const auto own = m_holdsOfFans.find(Fan{request.client});
        if (own == m_holdsOfFans.end()) return count > m_sale.stadium().seatLimit;
        for (const auto& [hold, seats] : own->second) {
            count += std::ranges::count_if(seats, [&, id = hold](Seat seat) {
                const auto found = m_seats.find(seat);
                return id != purchase.hold && found != m_seats.end() && found->second.hold == id &&
                       (found->second.until > now || m_sale.expiry() != Expiry::Lazy);
            });
        }
        return count > m_sale.stadium().seatLimit;
    }

    bool hasSeats(const Purchase& purchase) const {
        return std::ranges::all_of(purchase.seats(), [&](Seat seat) {
            const auto found = m_seats.find(seat);
            return found != m_seats.end() && found->second.hold == purchase.hold;
        });
    }

    Member& m_member;
    SaleRun& m_sale;
    /// Sparse, since there may be thousands of replicas.
    std::map<Seat, SeatRecord> m_seats;
    /// Only under a limit. Some may have ended.
    std::map<Fan, std::map<HoldId, Seats>> m_holdsOfFans;
    std::unordered_map<OrderId, OrderState> m_orders;
    /// With no table to write them to, tickets go straight to the fans, and so outlast the replica.
    std::vector<Ticket> m_tickets;
};

}  // namespace scalelab::tickets
