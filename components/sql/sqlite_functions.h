#pragma once

#include <SQLiteCpp/Database.h>

namespace scalelab::sql {

struct Schema;

/// Makes SQLite fail where PostgreSQL would, through functions that translated statements call:
/// `fit_integer(x, bits)`, `fit_real(x, bits)`, `fit_text(x, length)`, `divisor(x)`, the aggregate
/// `only_value(x)`, and `next_value(sequence)`, which counts in `schema`.
void addCheckingFunctions(SQLite::Database& database, const Schema& schema);

}  // namespace scalelab::sql
