#include <algorithm>
#include <array>

#include "components/postgres/clauses.h"
#include "components/sql/statement_plan.h"
#include "engine/text/lists.h"

namespace scalelab::postgres {
namespace {

constexpr int kDeepestQuery = 100;
constexpr std::size_t kLongestQuery = 400'000;

bool isStar(const Syntax& value) {
    return value.kind() == "ColumnRef" && value["fields"].items().back().kind() == "A_Star";
}

std::string outputNameOf(const Syntax& value) {
    if (value.kind() == "ColumnRef") return value["fields"].items().back().text();
    if (value.kind() == "FuncCall") return value["funcname"].items().back().text();
    if (value.kind() == "TypeCast") return outputNameOf(value["arg"]);
    return value.kind() == "CoalesceExpr" ? "coalesce" : "?column?";
}

std::string bareNameOf(const Syntax& key) {
    const std::vector<Syntax> parts = key["fields"].items();
    return key.kind() == "ColumnRef" && parts.size() == 1 ? parts.front().text() : std::string();
}

/// The place of the output that a key of ORDER BY or GROUP BY gives by its number or its name.
std::optional<std::size_t> outputNamedBy(const Syntax& key, const std::vector<Field>& outputs) {
    if (key.kind() == "A_Const") {
        if (!key["ival"]) key.refuse();
        if (key.integer() < 1 || key.integer() > std::ssize(outputs)) {
            key.fail(sql::SqlState::InvalidColumnReference,
                     Message(SL_TEXT("there is no column {name}")).with("name", key.integer()));
        }
        return key.integer() - 1;
    }
    const std::string name = bareNameOf(key);
    const auto found = std::ranges::find(outputs, name, &Field::name);
    if (found == outputs.end()) return std::nullopt;
    const auto isOther = [&](const Field& each) { return each.name == name && each.value.sql != found->value.sql; };
    if (std::ranges::any_of(outputs, isOther)) key.refuse();
    return found - outputs.begin();
}

// SQLite puts NULL first, and PostgreSQL last.
std::string orderOf(const Syntax& clause, const std::vector<Field>& outputs, Scope* inputs, bool isDistinct) {
    std::vector<std::string> keys;
    for (const Syntax& by : clause.items()) {
        by.allowOnly({"node", "sortby_dir", "sortby_nulls"});
        std::optional<std::size_t> place = outputNamedBy(by["node"], outputs);
        if (!place && inputs == nullptr) by["node"].refuse();
        const std::string sql = place ? std::string() : expressionOf(by["node"], *inputs).sql;
        const auto same = std::ranges::find(outputs, sql, [](const Field& each) { return each.value.sql; });
        if (!place && same != outputs.end()) place = same - outputs.begin();
        if (!place && isDistinct)
            by["node"].fail(sql::SqlState::InvalidColumnReference,
                            SL_TEXT("SELECT DISTINCT can be ordered only by what it selects"));
        const bool isDescending = by["sortby_dir"].text() == "SORTBY_DESC";
        const std::string nulls = by["sortby_nulls"].text();
        const bool hasNullsFirst = nulls == "SORTBY_NULLS_DEFAULT" ? isDescending : nulls == "SORTBY_NULLS_FIRST";
        keys.push_back((place ? std::to_string(*place + 1) : sql) + (isDescending ? " DESC" : "") +
                       (hasNullsFirst ? " NULLS FIRST" : " NULLS LAST"));
    }
    return keys.empty() ? "" : " ORDER BY " + commaList(keys);
}

std::string limitOf(const Syntax& select) {
    if (!select["limitCount"] && !select["limitOffset"]) return {};
    if (select["limitOption"].text() == "LIMIT_OPTION_WITH_TIES") select.refuse("WITH TIES");
    const auto countOf = [](const Syntax& count, std::int64_t none) {
        if (!count || count["isnull"]) return none;
        if (!count["ival"] || count.integer() < 0)
            count.fail(sql::SqlState::FeatureNotSupported, SL_TEXT("LIMIT and OFFSET take only a whole number here"));
        return count.integer();
    };
    return fmt::format(" LIMIT {} OFFSET {}", countOf(select["limitCount"], -1), countOf(select["limitOffset"], 0));
}

// Grouping by a table's primary key is grouping by all of its columns.
void addDependentColumns(Scope& scope) {
    for (const Scope::Source& source : scope.sources) {
        const UniqueKey* primary =
            source.table != nullptr ? findBy(source.table->keys, true, &UniqueKey::isPrimary) : nullptr;
        const auto isGrouped = [&](const std::string& name) {
            return std::ranges::count(scope.groupKeys, findBy(source.fields, name, &Field::name)->value.sql) > 0;
        };
        if (primary == nullptr || !std::ranges::all_of(primary->columns, isGrouped)) continue;
        for (const Field& field : source.fields) scope.groupKeys.push_back(field.value.sql);
    }
}

std::string groupingOf(const Syntax& select, Scope& scope) {
    if (!select["groupClause"]) return {};
    scope.allowsAggregates = true;
    const std::vector<Field> outputs = outputsOf(select["targetList"], scope);
    scope.allowsAggregates = false;
    std::vector<std::string> keys;
    for (const Syntax& key : select["groupClause"].items()) {
        const bool isInput = findBy(scope.unqualified, bareNameOf(key), &Field::name) != nullptr;
        const std::optional<std::size_t> place = isInput ? std::nullopt : outputNamedBy(key, outputs);
        scope.groupKeys.push_back(place ? outputs[*place].value.sql : expressionOf(key, scope).sql);
        keys.push_back(place ? std::to_string(*place + 1) : scope.groupKeys.back());
    }
    addDependentColumns(scope);
    return " GROUP BY " + commaList(keys);
}

std::string lockingOf(const Syntax& select, const Scope& scope, bool isGrouped) {
    const std::vector<Syntax> clauses = select["lockingClause"].items();
    const std::string strength = clauses.front()["strength"].text();
    if (!strength.ends_with("UPDATE")) select.refuse("FOR SHARE");
    const auto isOfOther = [&](const Syntax& named) { return named["relname"].text() != scope.sources.front().name; };
    if (clauses.size() > 1 || isGrouped || select["distinctClause"] || scope.sources.size() != 1 ||
        scope.sources.front().table == nullptr || std::ranges::any_of(clauses.front()["lockedRels"].items(), isOfOther))
        select.fail(sql::SqlState::FeatureNotSupported,
                    SL_TEXT("FOR UPDATE is supported only on plain rows of one table"));
    const std::string policy = clauses.front()["waitPolicy"].text();
    return policy == "LockWaitSkip"    ? " FOR UPDATE SKIP LOCKED"
           : policy == "LockWaitError" ? " FOR UPDATE NOWAIT"
                                       : " FOR UPDATE";
}

Select plainSelectOf(const Syntax& syntax, Scope& outer) {
    Scope scope(outer.context, &outer);
    scope.isCutOff = static_cast<bool>(syntax["lockingClause"]);
    const std::vector<Syntax> distinct = syntax["distinctClause"].items();
    if (!distinct.empty() && !distinct.front().kind().empty()) syntax.refuse("DISTINCT ON");
    std::string rest = syntax["fromClause"] ? " FROM " + fromListOf(syntax["fromClause"], scope) : "";
    if (syntax["whereClause"]) rest += " WHERE " + conditionOf(syntax["whereClause"], scope);
    rest += groupingOf(syntax, scope);
    scope.ungrouped.clear();
    scope.allowsAggregates = true;
    Select select{{}, outputsOf(syntax["targetList"], scope), scope.isCutOff};
    if (select.fields.empty()) syntax.refuse("SELECT FROM");
    if (syntax["havingClause"]) rest += " HAVING " + conditionOf(syntax["havingClause"], scope);
    rest += orderOf(syntax["sortClause"], select.fields, &scope, !distinct.empty()) + limitOf(syntax);
    const bool isGrouped = scope.hasAggregate || syntax["groupClause"] || syntax["havingClause"];
    if (isGrouped && !scope.ungrouped.empty()) {
        syntax.fail(
            sql::SqlState::GroupingError,
            Message(SL_TEXT("{name} must be in GROUP BY, or in an aggregate")).with("name", scope.ungrouped.front()));
    }
    if (select.locksRows) rest += lockingOf(syntax, scope, isGrouped);
    const std::string outputs = outputList(select.fields);
    select.sql = (distinct.empty() ? "SELECT " : "SELECT DISTINCT ") + outputs + rest;
    // SQLite takes a query for an aggregate only by its GROUP BY or its list.
    if (isGrouped && !syntax["groupClause"]) {
        const auto numberOf = [place = 0](const Field&) mutable { return 'c' + std::to_string(++place); };
        select.sql = "SELECT " + commaList(transformed(select.fields, numberOf)) + " FROM (SELECT " + outputs +
                     ", count(*)" + rest + ')';
    }
    return select;
}

/// Gives each column of `rows` one type.
void unifyColumns(std::vector<std::vector<Field>>& rows, const Syntax& where) {
    const auto differs = [&](const std::vector<Field>& row) { return row.size() != rows.front().size(); };
    if (std::ranges::any_of(rows, differs))
        where.fail(sql::SqlState::SyntaxError, SL_TEXT("the numbers of columns and of values differ"));
    for (std::size_t column = 0; column < rows.front().size(); ++column) {
        std::vector<Typed> values = transformed(rows, [&](const std::vector<Field>& row) { return row[column].value; });
        unify(values, where);
        for (std::size_t row = 0; row < rows.size(); ++row) rows[row][column].value = values[row];
    }
}

Select valuesOf(const Syntax& syntax, Scope& outer) {
    Scope scope(outer.context, &outer);
    auto rows = transformed(syntax["valuesLists"].items(), [&](const Syntax& row) {
        return transformed(row.items(), [&, place = 0](const Syntax& value) mutable {
            return Field{"column" + std::to_string(++place), expressionOf(value, scope)};
        });
    });
    unifyColumns(rows, syntax);
    const auto rowOf = [](const std::vector<Field>& row) {
        return '(' + commaList(transformed(row, [](const Field& field) { return field.value.sql; })) + ')';
    };
    std::vector<Field> fields = rows.front();
    for (Field& field : fields) field.value.sql = field.name;
    return {"SELECT " + outputList(fields) + " FROM (VALUES " + commaList(transformed(rows, rowOf)) + ')', fields};
}

Select setOperationOf(const Syntax& syntax, Scope& outer) {
    const std::string operation =
        syntax["op"].text().substr(std::string_view("SETOP_").size()) + (syntax["all"] ? " ALL" : "");
    if (syntax["all"] && operation != "UNION ALL") syntax.refuse(operation);
    std::vector<std::vector<Field>> rows;
    std::vector<std::string> sources;
    for (const char* side : {"larg", "rarg"}) {
        const Select select = selectOf(syntax[side], outer);
        if (select.locksRows) syntax.refuse(operation + " … FOR UPDATE");
        const std::string alias = outer.context.newAlias();
        std::vector<Field>& fields = rows.emplace_back(fieldsUnder(alias, select));
        for (std::size_t i = 0; i < fields.size(); ++i) {
            if (select.fields[i].value.type == Type::Unknown) fields[i] = select.fields[i];
        }
        sources.push_back(" FROM (" + select.sql + ") AS " + alias);
    }
    unifyColumns(rows, syntax);
    return {fmt::format("SELECT {}{} {} SELECT {}{}", outputList(rows[0]), sources[0], operation, outputList(rows[1]),
                        sources[1]),
            rows[0]};
}

}  // namespace

std::vector<Field> outputsOf(const Syntax& targets, Scope& scope) {
    std::vector<Field> fields;
    for (const Syntax& target : targets.items()) {
        const Syntax value = target["val"];
        if (isStar(value)) {
            std::ranges::move(scope.expandStar(value), std::back_inserter(fields));
        } else {
            Typed typed = expressionOf(value, scope);
            fields.push_back({target["name"] ? target["name"].text() : outputNameOf(value), std::move(typed)});
        }
    }
    return fields;
}

std::string outputList(const std::vector<Field>& fields) {
    return commaList(transformed(fields, [place = 0](const Field& field) mutable {
        return field.value.sql + " AS c" + std::to_string(++place);
    }));
}

Select selectOf(const Syntax& syntax, Scope& outer, bool isSubquery) {
    syntax.allowOnly({"withClause", "distinctClause", "targetList", "fromClause", "whereClause", "groupClause",
                      "havingClause", "valuesLists", "sortClause", "limitCount", "limitOffset", "limitOption",
                      "lockingClause", "op", "all", "larg", "rarg"});
    Context& context = outer.context;
    if (++context.depth > kDeepestQuery)
        syntax.fail(sql::SqlState::FeatureNotSupported, SL_TEXT("the statement is too complex"));
    Scope named(context, &outer);
    addNamedQueries(syntax["withClause"], named);
    Select select;
    if (syntax["larg"] || syntax["valuesLists"]) {
        if (syntax["lockingClause"]) syntax.refuse("FOR UPDATE");
        select = syntax["larg"] ? setOperationOf(syntax, named) : valuesOf(syntax, named);
        select.sql += orderOf(syntax["sortClause"], select.fields, nullptr, false) + limitOf(syntax);
    } else {
        select = plainSelectOf(syntax, named);
    }
    --context.depth;
    const bool isLockingSubquery = select.locksRows && isSubquery;
    if (select.sql.size() > kLongestQuery || (isLockingSubquery && select.fields.size() > sql::kMostLockedColumns))
        syntax.fail(sql::SqlState::FeatureNotSupported, SL_TEXT("the statement is too complex"));
    context.lockingSubqueries += static_cast<int>(isLockingSubquery);
    return select;
}

}  // namespace scalelab::postgres
