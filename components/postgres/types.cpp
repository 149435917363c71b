#include "components/postgres/types.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <map>

#include "components/sql/sql_tokens.h"
#include "engine/text/names.h"

namespace scalelab::postgres {
namespace {

using sql::SqlState;

int bitsOf(Type type) {
    if (type == Type::SmallInt) return 16;
    return type == Type::Integer || type == Type::Real ? 32 : 64;
}

template <class Number>
std::optional<Number> numberIn(std::string_view text) {
    Number number{};
    if (text.starts_with('+')) text.remove_prefix(1);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

Typed integerOf(std::int64_t number) {
    const bool isShort = number >= INT32_MIN && number <= INT32_MAX;
    return {number < 0 ? fmt::format("({})", number) : std::to_string(number), isShort ? Type::Integer : Type::BigInt};
}

Typed decimalOf(std::string_view text, const Syntax& where) {
    const std::optional<double> number = numberIn<double>(text);
    if (!number || !std::isfinite(*number)) where.refuse(text);
    return {fmt::format("({:.17e})", *number), Type::Numeric};
}

Typed fromLiteral(const std::string& literal, Type to, const Syntax& where) {
    if (to == Type::Text) return {sql::inQuotes(literal, '\''), to};
    const std::string_view text = trimmed(literal);
    const auto begins = [&](std::string_view word) {
        return !text.empty() && text != "o" && sql::Token::isSame(word.substr(0, text.size()), text);
    };
    if (to == Type::Boolean) {
        if (std::ranges::any_of(std::array{"true", "yes", "on", "1"}, begins)) return {"1", to};
        if (std::ranges::any_of(std::array{"false", "no", "off", "0"}, begins)) return {"0", to};
    } else if (const auto whole = numberIn<std::int64_t>(text)) {
        return converted(integerOf(*whole), to, Cast::Assignment, where);
    } else if (to >= Type::WholeNumeric && numberIn<double>(text)) {
        return converted(decimalOf(text, where), std::max(to, Type::Numeric), Cast::Assignment, where);
    }
    where.fail(SqlState::InvalidText,
               Message(SL_TEXT("'{text}' is no {type}")).with("text", literal).with("type", nameOf(to)));
}

[[noreturn]] void refuseCast(Type from, Type to, const Syntax& where) {
    where.refuse(fmt::format("CAST({} AS {})", nameOf(from), nameOf(to)));
}

Typed convertedNumber(const Typed& value, Type to, const Syntax& where) {
    if (to == Type::Real) return withinRange(value.sql, to);
    if (to == Type::Numeric && value.type > to) refuseCast(value.type, to, where);
    if (to >= Type::Numeric) return {isWhole(value.type) ? "CAST(" + value.sql + " AS REAL)" : value.sql, to};
    if (value.type < to) return {value.sql, to};
    if (isWhole(value.type)) return withinRange(value.sql, to);
    // SQLite rounds a half away from zero, as PostgreSQL does only for NUMERIC.
    if (value.type != Type::Numeric || to == Type::BigInt) refuseCast(value.type, to, where);
    return withinRange("CAST(round(" + value.sql + ") AS INTEGER)", to);
}

}  // namespace

std::string_view nameOf(Type type) {
    constexpr std::array kNames{"unknown", "boolean", "text",    "smallint", "integer",
                                "bigint",  "numeric", "numeric", "real",     "double precision"};
    return kNames[static_cast<std::size_t>(type)];
}

Column columnOfType(const Syntax& typeName) {
    static const std::map<std::string_view, Type> kTypes{
        {"bool", Type::Boolean},     {"text", Type::Text},   {"varchar", Type::Text},         {"int2", Type::SmallInt},
        {"int4", Type::Integer},     {"int8", Type::BigInt}, {"smallserial", Type::SmallInt}, {"serial", Type::Integer},
        {"bigserial", Type::BigInt}, {"float4", Type::Real}, {"float8", Type::Double}};
    typeName.allowOnly({"names", "typmods", "typemod"});
    const std::string name = typeName["names"].items().back().text();
    const std::vector<Syntax> sizes = typeName["typmods"].items();
    if (!kTypes.contains(name) || sizes.size() > (name == "varchar" ? 1U : 0U)) typeName.refuse();
    Column column{.name = name, .type = kTypes.at(name), .length = sizes.empty() ? 0 : sizes.front().integer()};
    if (!sizes.empty() && column.length < 1) typeName.refuse();
    return column;
}

Typed constantOf(const Syntax& constant) {
    if (constant["isnull"]) return {"NULL"};
    if (constant["ival"]) return integerOf(constant.integer());
    if (constant["boolval"]) return {constant["boolval"]["boolval"] ? "1" : "0", Type::Boolean};
    if (constant["sval"]) {
        const std::string text = constant["sval"]["sval"].text();
        return {sql::inQuotes(text, '\''), Type::Unknown, text};
    }
    if (!constant["fval"]) constant.refuse();
    const std::string digits = constant["fval"]["fval"].text();
    const std::optional<std::int64_t> whole = numberIn<std::int64_t>(digits);
    return whole ? integerOf(*whole) : decimalOf(digits, constant);
}

Typed withinRange(std::string sql, Type type) {
    return {fmt::format("fit_{}({}, {})", isWhole(type) ? "integer" : "real", std::move(sql), bitsOf(type)), type};
}

Typed converted(const Typed& value, Type to, Cast cast, const Syntax& where) {
    if (value.type == to) return value;
    if (value.type == Type::Unknown) return value.literal ? fromLiteral(*value.literal, to, where) : Typed{"NULL", to};
    if (isNumber(value.type) && isNumber(to)) return convertedNumber(value, to, where);
    if (to == Type::Text && cast != Cast::Implicit) {
        if (!isWhole(value.type)) refuseCast(value.type, to, where);
        return {"CAST(" + value.sql + " AS TEXT)", to};
    }
    if (cast == Cast::Explicit) {
        if (value.type == Type::Boolean && to == Type::Integer) return {value.sql, to};
        if (value.type == Type::Integer && to == Type::Boolean) return {'(' + value.sql + " <> 0)", to};
        refuseCast(value.type, to, where);
    }
    where.fail(SqlState::DatatypeMismatch, Message(SL_TEXT("this is {found}, where {wanted} is needed"))
                                               .with("found", nameOf(value.type))
                                               .with("wanted", nameOf(to)));
}

std::string assigned(const Typed& value, const Column& to, const Syntax& where) {
    const std::string sql = converted(value, to.type, Cast::Assignment, where).sql;
    return to.length > 0 ? fmt::format("fit_text({}, {})", sql, to.length) : sql;
}

Type unify(std::span<Typed> values, const Syntax& where) {
    const Type widest = std::ranges::max(values, {}, &Typed::type).type;
    const Type common = widest == Type::Unknown ? Type::Text : widest;
    for (Typed& value : values) value = converted(value, common, Cast::Implicit, where);
    return common;
}

void matchOperands(Typed& left, Typed& right, std::string_view sign, const Syntax& where) {
    if (left.type == Type::Unknown)
        left = converted(left, right.type == Type::Unknown ? Type::Text : right.type, Cast::Implicit, where);
    if (right.type == Type::Unknown) right = converted(right, left.type, Cast::Implicit, where);
    if (left.type != right.type && !(isNumber(left.type) && isNumber(right.type)))
        failForTypes(sign, std::array{left, right}, where);
}

void failForTypes(std::string_view name, std::span<const Typed> arguments, const Syntax& where) {
    const auto types = transformed(arguments, [](const Typed& argument) { return nameOf(argument.type); });
    where.fail(SqlState::UndefinedFunction, Message(SL_TEXT("{name} does not take ({types})"))
                                                .with("name", name)
                                                .with("types", fmt::format("{}", fmt::join(types, ", "))));
}

}  // namespace scalelab::postgres
