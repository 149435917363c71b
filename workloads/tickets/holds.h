#pragma once

#include "components/data/database_client.h"
#include "workloads/tickets/sale_settings.h"
#include "workloads/tickets/stadium.h"

// The six ways to hold a seat in a database.

namespace scalelab::tickets {

class SaleRun;

/// Holds the request's seat, or both of a pair or neither. Replies with an Answer. `memoryLocks` are the replica's own.
Task<Reply> holdSeats(data::SqlSession& database, const SaleRun* sale, const SaleRules* rules,
                      sql::LockTable* memoryLocks);

/// Whether the hold of a single seat is a transaction of several statements. That of a pair always is.
bool holdsInTransaction(const SaleRules& rules, const Stadium& stadium);

}  // namespace scalelab::tickets
