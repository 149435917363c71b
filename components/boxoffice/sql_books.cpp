#include "components/boxoffice/sql_books.h"

#include "components/boxoffice/holds.h"

namespace scalelab {
namespace {

Task<Reply> stateAfter(SqlSession& database, Sql sql) {
    const SqlResult order = co_await database.execute(sql);
    co_return order.ok() ? Reply::of(static_cast<OrderState>(order.value)) : Reply{order.outcome};
}

Task<Reply> mark(SqlSession& database, OrderState state, Guard guard) {
    database.query.state = state;
    return runStatement(database, guard == Guard::None ? Sql::OverwriteOrder : Sql::CloseOrder);
}

Task<Reply> finish(SqlSession& database, Settlement settlement) {
    const Sql ending = settlement == Settlement::Sold ? Sql::Commit : Sql::Rollback;
    const SqlResult ended = co_await database.execute(ending);
    co_return ended.ok() ? Reply::of(settlement) : Reply{ended.outcome};
}

Task<Reply> explainUnpayable(SqlSession& database) {
    const SqlResult order = co_await database.execute(Sql::ReadOrder);
    if (!order.ok()) co_return Reply{order.outcome};
    const bool isPaid = static_cast<OrderState>(order.value) == OrderState::Paid;
    const Settlement settlement = isPaid ? Settlement::AlreadySold : Settlement::SeatLost;
    const Reply reply = co_await finish(database, settlement);
    co_return reply;
}

// The order's row is written first, so two attempts to settle it take turns, and the second finds it paid.
Task<Reply> settle(SqlSession& database, Guard guard, bool usesOutbox) {
    const Seats seats = database.query.purchase.seatsByNumber();
    const Sql pay = guard == Guard::None ? Sql::OverwriteOrder : Sql::PayOrder;
    database.query.state = OrderState::Paid;
    database.begin();
    SqlResult last = co_await database.execute(pay);
    if (last.ok() && !last.yes) {
        const Reply reply = co_await explainUnpayable(database);
        co_return reply;
    }
    for (const Seat seat : seats) {
        if (!last.yes) break;
        database.query.purchase.seat = seat;
        const SqlResult sold = co_await database.execute(Sql::SellSeat);
        last = sold;
    }
    if (!last.ok()) co_return Reply{last.outcome};
    if (last.yes && usesOutbox) {
        const SqlResult added = co_await database.execute(Sql::AddToOutbox);
        if (!added.ok()) co_return Reply{added.outcome};
    }
    const Settlement settlement = last.yes ? Settlement::Sold : Settlement::SeatLost;
    const Reply reply = co_await finish(database, settlement);
    co_return reply;
}

}  // namespace

Task<Reply> runStatement(SqlSession& database, Sql sql) {
    const SqlResult result = co_await database.execute(sql);
    co_return result.ok() ? Reply::of(result) : Reply{result.outcome};
}

Task<Reply> SqlBooks::hold(Request request) {
    return m_database.run(request, holdSeats, &m_rules, &m_memoryLocks);
}

Task<Reply> SqlBooks::openOrder(Request request) {
    return m_database.run(request, stateAfter, Sql::OpenOrder);
}

Task<Reply> SqlBooks::beginRefund(Request request) {
    return m_database.run(request, stateAfter, Sql::BeginRefund);
}

Task<Reply> SqlBooks::markPaid(Request request, Guard guard) {
    return m_database.run(request, settle, guard, m_rules.usesOutbox);
}

Task<Reply> SqlBooks::markOrder(Request request, OrderState state, Guard guard) {
    return m_database.run(request, mark, state, guard);
}

Task<Reply> SqlBooks::issueTicket(Request request) {
    return m_database.run(request, runStatement, Sql::IssueTicket);
}

}  // namespace scalelab
