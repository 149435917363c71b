#include "workloads/tickets/holds.h"

#include <algorithm>

#include "workloads/tickets/sale_run.h"
#include "workloads/tickets/statements.h"

namespace scalelab::tickets {
namespace {

bool needsTransaction(Locking locking) {
    return locking == Locking::RowLock || locking == Locking::UniqueConstraint;
}

/// Tries for one seat as the chosen locking does. It has won if the last statement has changed a row.
Task<data::QueryReply> holdOne(data::SqlSession& database, const SaleRun& sale, const SaleRules& rules, Seat seat,
                               Duration term) {
    const HoldId hold = purchaseOf(database.request).hold;
    const std::uint32_t fan = database.request.client;
    const sql::SqlParameter cutoff = sale.expiryCutoff();
    const sql::ServerTime until{term};
    const Locking locking = rules.locking;

    if (locking == Locking::ConditionalUpdate) {
        data::QueryReply written = co_await database.execute(kHoldSeatIfFree, seat, hold, cutoff, until, fan);
        co_return written;
    }
    if (locking == Locking::UniqueConstraint) {
        data::QueryReply inserted =
            co_await database.execute(kInsertHold, seat, hold, cutoff, until, sql::serverTime());
        if (!inserted.hasRows()) co_return inserted;
        data::QueryReply written = co_await database.execute(kHoldSeatUnlessSold, seat, hold, cutoff, until, fan);
        co_return written;
    }

    // Without a row lock or a version, another fan's check can come between this one's check and its write.
    const sql::Statement& check = locking == Locking::RowLock ? kLockFreeSeat : kReadFreeSeat;
    Task<data::QueryReply> checking = rules.replicaReads == ReplicaReads::All
                                          ? database.read(check, seat, hold, cutoff)
                                          : database.execute(check, seat, hold, cutoff);
    data::QueryReply found = co_await checking;
    if (!found.hasRows()) co_return found;
    const std::int64_t version = found->integer();
    const sql::Statement& write = locking == Locking::Optimistic ? kHoldSeatIfUnchanged : kHoldSeat;
    data::QueryReply written = co_await database.execute(write, seat, hold, version, until, fan);
    co_return written;
}

}  // namespace

Task<Reply> holdSeats(data::SqlSession& database, const SaleRun* sale, const SaleRules* rules,
                      sql::LockTable* memoryLocks) {
    const Purchase purchase = purchaseOf(database.request);
    // Settings may change while it waits.
    const SaleRules chosen = *rules;
    const Duration term = sale->holdTerm();
    const Seats byNumber = purchase.seatsByNumber();
    const Seats seats = chosen.lockOrder == LockOrder::ByNumber ? byNumber : purchase.seats();

    sql::LockTable::Holder mutexes(*memoryLocks, &database.request);
    for (std::size_t i = 0; chosen.locking == Locking::MemoryLock && i < byNumber.size(); ++i) {
        const sql::RowKey mutex{.id = numberOf(byNumber[i])};
        co_await sql::LockTable::Wait(mutexes, mutex);
    }

    const bool isTransaction = needsTransaction(chosen.locking) || seats.size() > 1;
    if (isTransaction) database.begin();
    Answer answer{.status = PurchaseStatus::Held, .hold = purchase.hold, .until = kNever};
    for (const Seat seat : seats) {
        const data::QueryReply held = co_await holdOne(database, *sale, chosen, seat, term);
        if (!held.ok()) co_return held;
        if (!held.hasRows()) {
            answer = {};
            break;
        }
        answer.until = std::min(answer.until, held->executedAt + term);
        sale->noteSeatChanged(database, seat);
    }
    if (isTransaction) {
        const sql::Statement& ending = answer.status == PurchaseStatus::Held ? sql::kCommit : sql::kRollback;
        const data::QueryReply ended = co_await database.execute(ending);
        if (!ended.ok()) co_return ended;
    }
    co_return Reply::of(answer);
}

double statementsToHold(Locking locking) {
    return (locking == Locking::ConditionalUpdate ? 1 : 2) + (needsTransaction(locking) ? 1 : 0);
}

}  // namespace scalelab::tickets
