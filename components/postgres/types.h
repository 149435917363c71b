#pragma once

#include <optional>
#include <span>

#include "components/postgres/parse_tree.h"
#include "components/postgres/tables.h"

// PostgreSQL's rules for types. Each function throws SqlError, at the line of `where`.

namespace scalelab::postgres {

/// An expression in SQLite's SQL, which needs no brackets round it.
struct Typed {
    std::string sql;
    Type type = Type::Unknown;
    /// For an unknown type: the quoted text, or nothing for NULL.
    std::optional<std::string> literal{};
};

enum class Cast : std::uint8_t { Implicit, Assignment, Explicit };

constexpr bool isNumber(Type type) {
    return type >= Type::SmallInt;
}
constexpr bool isWhole(Type type) {
    return type >= Type::SmallInt && type <= Type::WholeNumeric;
}
std::string_view nameOf(Type type);

/// A column of the type that `typeName` stands for.
Column columnOfType(const Syntax& typeName);
Typed constantOf(const Syntax& constant);
/// The same, which fails with 22003 as it executes if its value is out of its type's range.
Typed withinRange(std::string sql, Type type);
Typed converted(const Typed& value, Type to, Cast cast, const Syntax& where);
std::string assigned(const Typed& value, const Column& to, const Syntax& where);
/// Gives them the one type that suits all, as for the branches of a CASE.
Type unify(std::span<Typed> values, const Syntax& where);
/// Makes them fit to be the two sides of `sign`.
void matchOperands(Typed& left, Typed& right, std::string_view sign, const Syntax& where);
[[noreturn]] void failForTypes(std::string_view name, std::span<const Typed> arguments, const Syntax& where);

}  // namespace scalelab::postgres
