#include "components/race/rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "engine/text/lists.h"

namespace scalelab::race {
namespace {

Result::Leaf leafOf(const sql::SqlValue& value, postgres::Type type) {
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return type == postgres::Type::Boolean ? Result::Leaf(*whole != 0) : Result::Leaf(*whole);
    if (!std::holds_alternative<double>(value)) return {};
    double number = std::get<double>(value);
    if (type == postgres::Type::Real) {
        // PostgreSQL sends the fewest digits that tell it from any other REAL.
        const std::string digits = fmt::format("{}", static_cast<float>(number));
        std::from_chars(digits.data(), digits.data() + digits.size(), number);
    }
    return number;
}

}  // namespace

Rows rowsOf(std::span<const sql::SqlValue> values, std::span<const postgres::Column> columns) {
    Rows rows;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (i % columns.size() == 0) rows.emplace_back().reserve(columns.size());
        rows.back().push_back(leafOf(values[i], columns[i % columns.size()].type));
    }
    return rows;
}

Rows sorted(Rows rows) {
    const auto isLess = [](const Result::Leaf& one, const Result::Leaf& other) {
        return one.index() != 0 && (other.index() == 0 || one < other);
    };
    std::ranges::sort(rows, [&](const Row& one, const Row& other) {
        return std::ranges::lexicographical_compare(one, other, isLess);
    });
    return rows;
}

std::string textOf(const Result::Leaf& value) {
    return std::visit(
        []<class T>(const T& held) -> std::string {
            if constexpr (std::is_same_v<T, std::monostate>) {
                return "NULL";
            } else {
                return fmt::format("{}", held);
            }
        },
        value);
}

std::string textOf(const Row& row) {
    return fmt::format("{}",
                       fmt::join(transformed(row, [](const Result::Leaf& value) { return textOf(value); }), ", "));
}

std::string textOf(const Rows& rows, std::size_t most) {
    std::vector<std::string> texts;
    for (const Row& row : std::span(rows).first(std::min(most, rows.size())))
        texts.push_back(row.size() == 1 ? textOf(row) : '(' + textOf(row) + ')');
    if (rows.size() > most) texts.emplace_back("…");
    return fmt::format("{}", fmt::join(texts, ", "));
}

}  // namespace scalelab::race
