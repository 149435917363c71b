#pragma once

#include "components/data/database_client.h"

// The six ways to hold a seat.

namespace scalelab {

/// Holds the session's seat, or both of a pair or neither. Replies with an Answer.
/// `memoryLocks` are the replica's own.
Task<Reply> holdSeats(SqlSession& database, const ShopRules* rules, LockTable* memoryLocks);

/// The statements that holding one free seat takes.
double statementsToHold(Locking locking);

}  // namespace scalelab
