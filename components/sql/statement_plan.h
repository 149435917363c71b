#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "components/sql/table_reads.h"

namespace scalelab::sql {

/// A statement taken apart, so that it can be carried out a row at a time as PostgreSQL does. Its parts work on scratch
/// tables of the same shape as its own, while their subqueries read the real ones.
struct StatementPlan {
    enum class Kind : std::uint8_t { Read, LockingRead, Insert, Update, Delete };
    enum class IfLocked : std::uint8_t { Wait, Fail, Skip };
    enum class OnConflict : std::uint8_t { Fail, DoNothing, DoUpdate };

    /// The number of the first parameter that the parts have of their own.
    static constexpr std::size_t kFirstOwnParameter = 33;

    StatementPlan(const Statement& statement, const Schema& schema);

    bool writes() const { return kind >= Kind::Insert; }

    /// Why it cannot be carried out, or empty.
    std::string refusal;
    Kind kind = Kind::Read;
    std::uint32_t table = 0;
    std::vector<TableRead> reads;
    /// Whether SQLite does as PostgreSQL would with the whole of it, as long as no other transaction is in the way.
    bool canRunWhole = true;
    /// For an insert: whether it is sure to have no more than one row.
    bool hasOneRow = false;

    /// A subquery with FOR UPDATE. It runs first, and the rest finds its rows in the table `kLockedRows`.
    std::unique_ptr<Statement> lockingSubquery;
    /// The rowids of an update or a delete. For an insert, it fills the table of new rows. For a read it gives the
    /// result, and for one that locks at most as many rows as its own parameter says, each followed by its rowid.
    std::unique_ptr<Statement> findRows;
    /// Tests the row that is in the scratch table again, and changes or returns it. For an insert it is the DO UPDATE,
    /// whose own parameters are the excluded row.
    std::unique_ptr<Statement> onRow;
    /// These are null if it has no such clause. The second gives the limit and the offset of a read that locks.
    std::unique_ptr<Statement> returning;
    std::unique_ptr<Statement> limits;

    IfLocked ifLocked = IfLocked::Wait;
    OnConflict onConflict = OnConflict::Fail;
    /// The columns that ON CONFLICT names, in ascending order. With none, it is about every key.
    std::vector<int> conflictColumns;
};

inline constexpr const char* kLockedRows = R"("locked rows")";
inline constexpr std::size_t kMostLockedColumns = 32;

/// It holds one row, and has the table's constraints.
inline std::string scratchTableOf(std::uint32_t table) {
    return inQuotes("row of " + std::to_string(table));
}

/// It has the table's defaults, and no constraint.
inline std::string newRowsOf(std::uint32_t table) {
    return inQuotes("new rows of " + std::to_string(table));
}

}  // namespace scalelab::sql
