#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "components/postgres/sql_error.h"
#include "components/postgres/tables.h"
#include "engine/model/isolation.h"

// Turns PostgreSQL's SQL into what the engine runs. It takes only what it can give the same meaning, and throws
// SqlError for all else.

namespace scalelab::postgres {

struct Command {
    enum class Verb : std::uint8_t { Read, Write, Begin, SetTransaction, Commit, Rollback };

    Verb verb = Verb::Read;
    /// The text of an `sql::Statement`. A read that locks counts as a write.
    std::string sql{};
    /// None if it returns no rows.
    std::vector<Column> columns{};
    /// What a BEGIN or a SET TRANSACTION asks for.
    std::optional<Isolation> isolation{};
    std::optional<bool> isReadOnly{};
    /// Where it begins in its text, from 0.
    int line = 0;

    bool usesRows() const { return verb <= Verb::Write; }
};

struct Setup {
    std::vector<Table> tables;
    /// For `sql::Schema`.
    std::string schema;
    /// Those that fill the tables.
    std::vector<Command> commands;
};

Setup translateSetup(const std::string& text);
/// `text` must be one statement.
Command translateStatement(const std::string& text, std::span<const Table> tables);

}  // namespace scalelab::postgres
