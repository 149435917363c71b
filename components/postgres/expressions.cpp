#include <algorithm>
#include <array>

#include "components/postgres/clauses.h"
#include "engine/text/lists.h"

namespace scalelab::postgres {
namespace {

constexpr int kDeepestExpression = 100;
constexpr std::size_t kLongestExpression = 200'000;

Typed truthOf(const std::string& sql) {
    return {'(' + sql + ')', Type::Boolean};
}

std::vector<Typed> expressionsOf(const Syntax& list, Scope& scope) {
    return transformed(list.items(), [&](const Syntax& item) { return expressionOf(item, scope); });
}

std::string listOf(std::span<const Typed> values) {
    return commaList(transformed(values, &Typed::sql));
}

Typed concatenationOf(const Typed& left, const Typed& right, const Syntax& where) {
    const auto isText = [](const Typed& side) { return side.type == Type::Text || side.type == Type::Unknown; };
    if (!isText(left) && !isText(right)) failForTypes("||", std::array{left, right}, where);
    const auto asText = [&](const Typed& side) { return converted(side, Type::Text, Cast::Assignment, where).sql; };
    return {'(' + asText(left) + " || " + asText(right) + ')', Type::Text};
}

Typed likeOf(Typed text, const std::string& sign, Typed pattern, const Syntax& where) {
    matchOperands(text, pattern, "LIKE", where);
    if (text.type != Type::Text) failForTypes("LIKE", std::array{text, pattern}, where);
    const char* fold = sign.ends_with('*') ? "lower" : "";
    return truthOf(fmt::format("{0}({1}) {2}LIKE {0}({3}) ESCAPE '\\'", fold, text.sql,
                               sign.starts_with('!') ? "NOT " : "", pattern.sql));
}

Typed inListOf(Typed tested, bool isNegated, std::vector<Typed> values, const Syntax& where) {
    if (values.size() == 1) return comparisonOf(std::move(tested), isNegated ? "<>" : "=", values.front(), where);
    for (Typed& value : values) matchOperands(tested, value, "IN", where);
    values.push_back(tested);
    if (tested.type == Type::Real) unify(values, where);
    return truthOf(values.back().sql + (isNegated ? " NOT IN (" : " IN (") +
                   listOf(std::span(values).first(values.size() - 1)) + ')');
}

Typed operationOf(const Syntax& syntax, Scope& scope) {
    const std::string kind = syntax["kind"].text();
    const std::string sign = syntax["name"].items().back().text();
    if (!syntax["lexpr"]) {
        if (sign != "-" && sign != "+") syntax.refuse(sign);
        const Typed operand = expressionOf(syntax["rexpr"], scope);
        return arithmeticOf({"0", isNumber(operand.type) ? operand.type : Type::Integer}, sign, operand, syntax);
    }
    Typed left = expressionOf(syntax["lexpr"], scope);
    if (kind == "AEXPR_IN") return inListOf(left, sign != "=", expressionsOf(syntax["rexpr"], scope), syntax);
    if (kind == "AEXPR_BETWEEN" || kind == "AEXPR_NOT_BETWEEN") {
        const std::vector<Typed> ends = expressionsOf(syntax["rexpr"], scope);
        const Typed within = truthOf(comparisonOf(left, ">=", ends[0], syntax).sql + " AND " +
                                     comparisonOf(left, "<=", ends[1], syntax).sql);
        return kind == "AEXPR_BETWEEN" ? within : truthOf("NOT " + within.sql);
    }
    if (kind.starts_with("AEXPR_OP_") || kind.ends_with("_SYM") || kind == "AEXPR_SIMILAR") syntax.refuse();
    Typed right = expressionOf(syntax["rexpr"], scope);
    if (kind == "AEXPR_DISTINCT") return comparisonOf(left, "IS NOT", right, syntax);
    if (kind == "AEXPR_NOT_DISTINCT") return comparisonOf(left, "IS", right, syntax);
    if (kind == "AEXPR_NULLIF") {
        matchOperands(left, right, "NULLIF", syntax);
        const Typed kept{fmt::format("nullif({}, {})", left.sql, right.sql), left.type};
        return isWhole(right.type) ? kept : converted(kept, std::max(left.type, right.type), Cast::Implicit, syntax);
    }
    const auto isAmong = [&](std::initializer_list<std::string_view> signs) {
        return std::ranges::count(signs, sign) > 0;
    };
    if (isAmong({"=", "<>", "<", "<=", ">", ">="})) return comparisonOf(left, sign, right, syntax);
    if (isAmong({"+", "-", "*", "/", "%"})) return arithmeticOf(left, sign, right, syntax);
    if (isAmong({"~~", "!~~", "~~*", "!~~*"})) return likeOf(left, sign, right, syntax);
    if (sign != "||") syntax.refuse(sign);
    return concatenationOf(left, right, syntax);
}

Typed logicOf(const Syntax& syntax, Scope& scope) {
    const auto parts =
        transformed(syntax["args"].items(), [&](const Syntax& part) { return conditionOf(part, scope); });
    const std::string operation = syntax["boolop"].text();
    if (operation == "NOT_EXPR") return truthOf("NOT " + parts.front());
    return truthOf(fmt::format("{}", fmt::join(parts, operation == "AND_EXPR" ? " AND " : " OR ")));
}

Typed truthTestOf(const Syntax& syntax, Scope& scope) {
    const std::string test = syntax["booltesttype"].text();
    const char* value = test.ends_with("TRUE") ? "1" : test.ends_with("FALSE") ? "0" : "NULL";
    return truthOf(conditionOf(syntax["arg"], scope) + (test.starts_with("IS_NOT") ? " IS NOT " : " IS ") + value);
}

Typed caseOf(const Syntax& syntax, Scope& scope) {
    std::vector<std::string> conditions;
    std::vector<Typed> results;
    const Typed tested = syntax["arg"] ? expressionOf(syntax["arg"], scope) : Typed();
    for (const Syntax& branch : syntax["args"].items()) {
        conditions.push_back(syntax["arg"] ? comparisonOf(tested, "=", expressionOf(branch["expr"], scope), branch).sql
                                           : conditionOf(branch["expr"], scope));
        results.push_back(expressionOf(branch["result"], scope));
    }
    results.push_back(syntax["defresult"] ? expressionOf(syntax["defresult"], scope) : Typed{"NULL"});
    Typed whole{"(CASE", unify(results, syntax)};
    for (std::size_t i = 0; i < conditions.size(); ++i)
        whole.sql += " WHEN " + conditions[i] + " THEN " + results[i].sql;
    whole.sql += " ELSE " + results.back().sql + " END)";
    return whole;
}

// GREATEST and LEAST pass over a NULL, for which SQLite's max and min give NULL.
Typed choiceOf(const Syntax& syntax, Scope& scope) {
    std::vector<Typed> values = expressionsOf(syntax["args"], scope);
    const Type type = unify(values, syntax);
    if (values.size() == 1) return values.front();
    const std::string all = listOf(values);
    if (syntax.kind() == "CoalesceExpr") return {"coalesce(" + all + ')', type};
    const auto orOther = [&](const Typed& value) { return "coalesce(" + value.sql + ", " + all + ')'; };
    return {(syntax["op"].text() == "IS_GREATEST" ? "max(" : "min(") + commaList(transformed(values, orOther)) + ')',
            type};
}

Typed castOf(const Syntax& syntax, Scope& scope) {
    const Column target = columnOfType(syntax["typeName"]);
    if (target.name.ends_with("serial")) syntax["typeName"].refuse();
    Typed value = converted(expressionOf(syntax["arg"], scope), target.type, Cast::Explicit, syntax);
    if (target.length > 0) value.sql = fmt::format("substr({}, 1, {})", value.sql, target.length);
    return value;
}

Typed subqueryOf(const Syntax& syntax, Scope& scope) {
    const std::string kind = syntax["subLinkType"].text();
    const Select select = selectOf(syntax["subselect"], scope);
    if (kind == "EXISTS_SUBLINK") {
        if (select.locksRows) syntax.refuse("EXISTS (… FOR UPDATE)");
        return truthOf("EXISTS (" + select.sql + ')');
    }
    const std::string sign = syntax["operName"] ? syntax["operName"].items().back().text() : "=";
    const bool isIn = kind == "ANY_SUBLINK" && sign == "=";
    const bool isNotIn = kind == "ALL_SUBLINK" && sign == "<>";
    if (!isIn && !isNotIn && kind != "EXPR_SUBLINK") syntax.refuse(sign + ' ' + kind.substr(0, kind.find('_')));
    Typed tested = syntax["testexpr"] ? expressionOf(syntax["testexpr"], scope) : Typed();
    if (select.fields.size() != 1)
        syntax.fail(sql::SqlState::SyntaxError, SL_TEXT("this subquery must have one column"));
    const std::string alias = scope.context.newAlias();
    Typed column = fieldsUnder(alias, select).front().value;
    // SQLite would take the first of several rows.
    if (kind == "EXPR_SUBLINK")
        return {fmt::format("(SELECT only_value({}) FROM ({}) AS {})", column.sql, select.sql, alias), column.type};
    matchOperands(tested, column, "IN", syntax);
    return truthOf(tested.sql + (isIn ? " IN (" : " NOT IN (") + select.sql + ')');
}

Typed anyExpressionOf(const Syntax& syntax, Scope& scope) {
    const std::string_view kind = syntax.kind();
    if (kind == "A_Const") return constantOf(syntax);
    if (kind == "ColumnRef") return scope.find(syntax);
    if (kind == "A_Expr") return operationOf(syntax, scope);
    if (kind == "BoolExpr") return logicOf(syntax, scope);
    if (kind == "BooleanTest") return truthTestOf(syntax, scope);
    if (kind == "CaseExpr") return caseOf(syntax, scope);
    if (kind == "CoalesceExpr" || kind == "MinMaxExpr") return choiceOf(syntax, scope);
    if (kind == "TypeCast") return castOf(syntax, scope);
    if (kind == "SubLink") return subqueryOf(syntax, scope);
    if (kind == "FuncCall") return functionCallOf(syntax, scope);
    if (kind != "NullTest") syntax.refuse(kind == "RowExpr" ? "ROW (…, …)" : "");
    const bool wantsNull = syntax["nulltesttype"].text() == "IS_NULL";
    return truthOf(expressionOf(syntax["arg"], scope).sql + (wantsNull ? " IS NULL" : " IS NOT NULL"));
}

}  // namespace

Typed expressionOf(const Syntax& syntax, Scope& scope) {
    const std::size_t ungrouped = scope.ungrouped.size();
    Typed value = ++scope.context.depth <= kDeepestExpression ? anyExpressionOf(syntax, scope) : Typed();
    if (scope.context.depth-- > kDeepestExpression || value.sql.size() > kLongestExpression)
        syntax.fail(sql::SqlState::FeatureNotSupported, SL_TEXT("the statement is too complex"));
    if (std::ranges::count(scope.groupKeys, value.sql) > 0) scope.ungrouped.resize(ungrouped);
    return value;
}

std::string conditionOf(const Syntax& syntax, Scope& scope) {
    return converted(expressionOf(syntax, scope), Type::Boolean, Cast::Implicit, syntax).sql;
}

Typed comparisonOf(Typed left, std::string_view sign, Typed right, const Syntax& where) {
    matchOperands(left, right, sign, where);
    return truthOf(fmt::format("{} {} {}", left.sql, sign, right.sql));
}

Typed arithmeticOf(Typed left, std::string_view sign, Typed right, const Syntax& where) {
    matchOperands(left, right, sign, where);
    Type type = std::max(left.type, right.type);
    if (type == Type::Real && left.type != right.type) type = Type::Double;
    if (!isNumber(type) || (sign == "%" && type >= Type::Real)) failForTypes(sign, std::array{left, right}, where);
    // SQLite has no exact decimals.
    if (type == Type::Numeric || (type == Type::WholeNumeric && sign == "/"))
        where.refuse(fmt::format("{} {} {}", nameOf(left.type), sign, nameOf(right.type)));
    if (sign == "/" || sign == "%") right.sql = "divisor(" + right.sql + ')';
    return withinRange(fmt::format("{} {} {}", left.sql, sign, right.sql), type);
}

}  // namespace scalelab::postgres
