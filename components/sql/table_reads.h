#pragma once

#include <boost/container/small_vector.hpp>
#include <limits>
#include <variant>
#include <vector>

#include "components/sql/schema.h"
#include "components/sql/sql_tokens.h"

namespace scalelab::sql {

/// What a statement reads of one table: the row that has a certain value of a unique key, or else all of it.
struct TableRead {
    /// A constant, or the place of a parameter.
    using Operand = std::variant<SqlValue, std::size_t>;
    static constexpr std::size_t kRowId = SIZE_MAX;

    std::uint32_t table = 0;
    /// Its place among the table's unique keys.
    std::size_t key = kRowId;
    /// One for each column of the key. None for the whole table.
    std::vector<Operand> values{};
};

std::vector<TableRead> tableReadsOf(Tokens statement, const Schema& schema);

/// Stands for every row of a table, present or not.
constexpr RowKey wholeOf(std::uint32_t table) {
    return {table, std::numeric_limits<std::int64_t>::min()};
}

using RowKeys = boost::container::small_vector<RowKey, 4>;

/// A row, a value of a unique key or a whole table for each of `reads`.
RowKeys keysOf(std::span<const TableRead> reads, std::span<const SqlParameter> parameters, const Schema& schema);

}  // namespace scalelab::sql
