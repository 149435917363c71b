#pragma once

#include <fmt/format.h>

#include "components/postgres/scope.h"

// The parts of a statement, each as SQLite must have it to mean what it does in PostgreSQL. They throw SqlError.

namespace scalelab::postgres {

Typed expressionOf(const Syntax& syntax, Scope& scope);
std::string conditionOf(const Syntax& syntax, Scope& scope);
Typed comparisonOf(Typed left, std::string_view sign, Typed right, const Syntax& where);
Typed arithmeticOf(Typed left, std::string_view sign, Typed right, const Syntax& where);
Typed functionCallOf(const Syntax& call, Scope& scope);

/// `outer` has the names that it may use from round it.
Select selectOf(const Syntax& syntax, Scope& outer, bool isSubquery = true);
void addNamedQueries(const Syntax& with, Scope& scope);
/// The list of a SELECT or a RETURNING.
std::vector<Field> outputsOf(const Syntax& targets, Scope& scope);
/// With their names as c1, c2 and so on.
std::string outputList(const std::vector<Field>& fields);
/// The columns of `select`, as they are written outside it.
std::vector<Field> fieldsUnder(const std::string& alias, const Select& select);
/// Adds its sources to `scope`. It is empty for an absent clause.
std::string fromListOf(const Syntax& clause, Scope& scope);
/// An INSERT, an UPDATE or a DELETE. It has fields if it has a RETURNING.
Select writeOf(const Syntax& syntax, Scope& outer);

std::string commaList(const auto& parts) {
    return fmt::format("{}", fmt::join(parts, ", "));
}

}  // namespace scalelab::postgres
