#include "components/boxoffice/handlers.h"

namespace scalelab {
namespace {

Request statement(const Request& request, Sql sql) {
    Request call = followUp(request, static_cast<std::uint32_t>(sql), Route::Statement);
    call.payload = Payload::of(Ask{request.payload.as<Ask>().seat, sql});
    return call;
}

Task<Reply> conditionalUpdate(Chooser& database, Request request) {
    const Request update = statement(request, Sql::HoldSeatIfFree);
    const Reply reply = co_await Call(database, update);
    co_return reply;
}

// The classic mistake: another fan's check can come between this one's check and its write.
Task<Reply> checkThenWrite(Chooser& database, Request request) {
    const Request check = statement(request, Sql::IsSeatFree);
    const Reply isFree = co_await Call(database, check);
    if (!isFree.ok() || !isFree.payload.as<Answer>().yes) co_return isFree;

    const Request write = statement(request, Sql::HoldSeat);
    const Reply reply = co_await Call(database, write);
    co_return reply;
}

}  // namespace

Task<Reply> browse(Chooser& database, Request request) {
    const Request read = statement(request, Sql::ReadCatalog);
    const Reply reply = co_await Call(database, read);
    co_return reply;
}

Task<Reply> reserve(Chooser& database, Request request, Locking locking) {
    return locking == Locking::CheckThenWrite ? checkThenWrite(database, request)
                                              : conditionalUpdate(database, request);
}

double statementRate(const Load& load, Locking locking) {
    return rateOf(load, Route::Browse) + rateOf(load, Route::Reserve) * (locking == Locking::CheckThenWrite ? 2 : 1);
}

}  // namespace scalelab
