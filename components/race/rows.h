#pragma once

#include <span>
#include <vector>

#include "components/postgres/tables.h"
#include "components/sql/values.h"
#include "engine/model/result.h"

namespace scalelab::race {

using Row = std::vector<Result::Leaf>;
using Rows = std::vector<Row>;

/// `values` is row after row.
Rows rowsOf(std::span<const sql::SqlValue> values, std::span<const postgres::Column> columns);
/// By the first column and then the next, with NULL last.
Rows sorted(Rows rows);

std::string textOf(const Result::Leaf& value);
/// As in "1, free" and "(1, free), (2, held), …".
std::string textOf(const Row& row);
std::string textOf(const Rows& rows, std::size_t most);

}  // namespace scalelab::race
