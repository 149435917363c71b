#include "components/sql/table_reads.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

namespace scalelab::sql {
namespace {

/// By column, the values of which it must have one.
using Equalities = std::map<int, std::vector<TableRead::Operand>>;

std::optional<TableRead::Operand> operandOf(const Token& token) {
    if (token.type == Token::Type::Text) return SqlValue(token.unquoted());
    const std::string_view digits = token.text.substr(token.type == Token::Type::Parameter ? 1 : 0);
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    if (error != std::errc() || end != digits.end()) return std::nullopt;
    if (token.type == Token::Type::Parameter) return static_cast<std::size_t>(number - 1);
    return SqlValue(number);
}

class EqualityFinder {
public:
    EqualityFinder(const Schema::Table& table, const Token& alias) : m_table(table), m_alias(alias) {}

    void addCondition(Tokens tokens) {
        while (tokens.size() > 2 && tokens.front().is("(") && findOutside(tokens, {")"}) + 1 == tokens.size())
            tokens = between(tokens, 1, tokens.size() - 1);
        if (findOutside(tokens, {"or", "case", "between", "select"}) < tokens.size()) return;
        const std::size_t both = findOutside(tokens, {"and"});
        if (both == tokens.size()) return addComparison(tokens);
        addCondition(tokens.first(both));
        addCondition(tokens.subspan(both + 1));
    }

    Equalities found;

private:
    int columnOf(Tokens tokens) const {
        if (tokens.size() == 3 && tokens[0].names(m_alias.unquoted()) && tokens[1].is(".")) tokens = tokens.last(1);
        for (int column = 0; tokens.size() == 1 && column < std::ssize(m_table.columns); ++column) {
            if (tokens[0].names(m_table.columns[static_cast<std::size_t>(column)].name)) return column;
        }
        return -1;
    }

    void addComparison(Tokens tokens) {
        const std::size_t sign = findOutside(tokens, {"=", "in"});
        if (sign + 1 >= tokens.size()) return;
        Tokens name = tokens.first(sign);
        Tokens values = tokens.subspan(sign + 1);
        if (tokens[sign].is("in")) {
            if (values.size() < 3) return;
            values = between(values, 1, values.size() - 1);
        } else if (columnOf(name) < 0) {
            std::swap(name, values);
        }
        std::vector<TableRead::Operand> operands;
        for (std::size_t i = 0; i < values.size(); i += 2) {
            const std::optional<TableRead::Operand> operand = operandOf(values[i]);
            if (!operand || (i + 1 < values.size() && !values[i + 1].is(","))) return;
            operands.push_back(*operand);
        }
        if (columnOf(name) >= 0 && !operands.empty()) found[columnOf(name)] = std::move(operands);
    }

    const Schema::Table& m_table;
    const Token& m_alias;
};

/// `scope` runs from the table's name to the end of its query. There are none unless the table is alone there.
Equalities equalitiesOf(Tokens scope, const Schema::Table& table) {
    const bool hasAlias = scope.size() > 2 && scope[1].is("as");
    std::size_t where = hasAlias ? 3 : 1;
    if (where < scope.size() && scope[where].is("set")) where = findOutside(scope, {"from", "where"}, where);
    if (where >= scope.size() || !scope[where].is("where")) return {};
    const std::size_t end = findOutside(
        scope, {"group", "having", "order", "limit", "returning", "on", "for", "union", "except", "intersect"}, where);
    EqualityFinder finder(table, scope[hasAlias ? 2 : 0]);
    finder.addCondition(between(scope, where + 1, end));
    return std::move(finder.found);
}

bool addLookUps(const TableRead& read, std::span<const int> columns, const Equalities& equalities,
                std::vector<TableRead>& reads) {
    constexpr std::size_t kMostLookUps = 64;
    std::vector<TableRead> lookUps{read};
    for (const int column : columns) {
        const auto found = equalities.find(column);
        if (found == equalities.end() || lookUps.size() * found->second.size() > kMostLookUps) return false;
        for (const TableRead& shorter : std::exchange(lookUps, {})) {
            for (const TableRead::Operand& value : found->second) lookUps.emplace_back(shorter).values.push_back(value);
        }
    }
    reads.insert(reads.end(), lookUps.begin(), lookUps.end());
    return true;
}

std::optional<SqlValue> valueOf(const TableRead::Operand& operand, std::span<const SqlParameter> parameters) {
    if (const auto* constant = std::get_if<SqlValue>(&operand)) return *constant;
    const std::size_t place = std::get<std::size_t>(operand);
    if (place >= parameters.size()) return std::nullopt;
    if (const auto* number = std::get_if<std::int64_t>(&parameters[place])) return *number;
    if (const auto* text = std::get_if<std::string>(&parameters[place])) return *text;
    return std::nullopt;
}

// A value of another type than its column's may still compare equal, so it names no one row.
RowKey keyOf(const TableRead& read, std::span<const SqlParameter> parameters, const Schema& schema) {
    if (read.values.empty()) return wholeOf(read.table);
    const Schema::Table& table = schema.tables[read.table];
    if (read.key == TableRead::kRowId) {
        const std::optional<SqlValue> value = valueOf(read.values.front(), parameters);
        const auto* id = value ? std::get_if<std::int64_t>(&*value) : nullptr;
        return id != nullptr ? RowKey{read.table, *id} : wholeOf(read.table);
    }
    RowImage row{{read.table}};
    row.fields.resize(table.columns.size());
    for (std::size_t i = 0; i < read.values.size(); ++i) {
        const auto column = static_cast<std::size_t>(table.uniqueKeys[read.key][i]);
        const std::optional<SqlValue> value = valueOf(read.values[i], parameters);
        const char* type = value && std::holds_alternative<std::string>(*value) ? "text" : "integer";
        if (!value || !Token::isSame(table.columns[column].type, type)) return wholeOf(read.table);
        row.fields[column] = *value;
    }
    return schema.uniqueValueOf(row, read.key).value_or(wholeOf(read.table));
}

}  // namespace

std::vector<TableRead> tableReadsOf(Tokens statement, const Schema& schema) {
    std::vector<TableRead> reads;
    for (std::size_t place = 1; place < statement.size(); ++place) {
        const Token& token = statement[place];
        const Token& before = statement[place - 1];
        const std::optional<std::uint32_t> number = token.isName() ? schema.find(token.unquoted()) : std::nullopt;
        const bool isQualifier = place + 1 < statement.size() && statement[place + 1].is(".");
        if (!number || isQualifier || !before.isAny({"from", "update", "join", ",", "(", "in"})) continue;
        std::size_t end = place;
        while (end < statement.size() && statement[end].depth >= token.depth) ++end;
        const Schema::Table& table = schema.tables[*number];
        const Equalities equalities =
            before.isAny({"from", "update"}) ? equalitiesOf(between(statement, place, end), table) : Equalities();
        bool isLookUp = addLookUps({*number}, std::span(&table.rowIdColumn, 1), equalities, reads);
        for (std::size_t key = 0; !isLookUp && key < table.uniqueKeys.size(); ++key)
            isLookUp = addLookUps({*number, key}, table.uniqueKeys[key], equalities, reads);
        if (!isLookUp) reads.push_back({*number});
    }
    return reads;
}

RowKeys keysOf(std::span<const TableRead> reads, std::span<const SqlParameter> parameters, const Schema& schema) {
    RowKeys keys;
    for (const TableRead& read : reads) keys.push_back(keyOf(read, parameters, schema));
    return keys;
}

}  // namespace scalelab::sql
