#pragma once

#include <memory>

#include "components/postgres/translation.h"
#include "engine/model/race.h"

namespace scalelab::race {

/// One statement, ready to be sent.
struct CompiledStatement {
    postgres::Command command;
    Origin origin;
    /// Null unless it uses rows.
    std::unique_ptr<sql::Statement> statement{};
    /// What PostgreSQL would answer before it ran it, if that is an error.
    std::optional<postgres::SqlError> mistake{};
    /// For a step: its place among the race's connections.
    std::size_t connection = 0;
};

/// A race with its SQL translated. Any number of players may share it.
struct CompiledRace {
    /// Throws BadInput for what is not supported, and for a mistake anywhere but in a step.
    explicit CompiledRace(Race written);

    /// The steps whose SQL is wrong.
    std::vector<Problem> mistakes() const;

    Race race;
    /// In the order of their names.
    std::vector<std::string> connections;
    std::vector<postgres::Table> tables;
    std::string schema;
    std::vector<CompiledStatement> setup;
    /// As in `race`.
    std::vector<CompiledStatement> steps;
    std::vector<CompiledStatement> invariants;
};

}  // namespace scalelab::race
