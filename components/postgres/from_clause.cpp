#include <algorithm>

#include "components/postgres/clauses.h"
#include "components/sql/sql_tokens.h"
#include "engine/text/lists.h"

namespace scalelab::postgres {
namespace {

struct FromItem {
    std::string sql;
    std::vector<Field> fields;
};

void rename(std::vector<Field>& fields, const Syntax& list) {
    const std::vector<Syntax> names = list.items();
    if (names.size() > fields.size())
        list.fail(sql::SqlState::InvalidColumnReference, SL_TEXT("the numbers of columns and of values differ"));
    for (std::size_t i = 0; i < names.size(); ++i) fields[i].name = names[i].text();
}

std::string nameFor(const Syntax& item, const std::string& own, const Scope& scope) {
    std::string name = item["alias"] ? item["alias"]["aliasname"].text() : own;
    if (findBy(scope.sources, name, &Scope::Source::name) != nullptr) item.refuse("FROM " + name + ", " + name);
    return name;
}

FromItem addSubquery(const Select& select, const Syntax& item, const std::string& own, Scope& scope) {
    const std::string alias = scope.context.newAlias();
    std::vector<Field> fields = fieldsUnder(alias, select);
    rename(fields, item["alias"]["colnames"]);
    scope.sources.push_back({nameFor(item, own, scope), fields});
    return {'(' + select.sql + ") AS " + alias, std::move(fields)};
}

FromItem addRelation(const Syntax& item, Scope& scope) {
    const std::string name = item["relname"].text();
    if (const Scope::NamedQuery* query = item["schemaname"] ? nullptr : scope.findQuery(name)) {
        scope.context.lockingSubqueries += static_cast<int>(query->select.locksRows);
        return addSubquery(query->select, item, name, scope);
    }
    const Table& table = scope.tableNamed(item);
    item["alias"].allowOnly({"aliasname"});
    const std::string alias = scope.context.newAlias();
    return {sql::inQuotes(table.name) + " AS " + alias,
            scope.addTable(table, nameFor(item, name, scope), alias + '.').fields};
}

FromItem addSeries(const Syntax& item, Scope& scope) {
    item.allowOnly({"functions", "alias"});
    const Syntax call = item["functions"].items().front().items().front();
    if (call.kind() != "FuncCall" || call["funcname"].items().back().text() != "generate_series") call.refuse();
    Scope alone(scope.context);
    std::vector<Typed> ends =
        transformed(call["args"].items(), [&](const Syntax& end) { return expressionOf(end, alone); });
    if (ends.size() != 2 || !isWhole(unify(ends, call))) call.refuse();
    const std::string name = item["alias"] ? item["alias"]["aliasname"].text() : "generate_series";
    const Select series{
        fmt::format("WITH RECURSIVE \" series\"(c1) AS (SELECT {0} WHERE {0} <= {1} UNION ALL SELECT c1 + 1 "
                    "FROM \" series\" WHERE c1 < {1}) SELECT c1 FROM \" series\"",
                    ends[0].sql, ends[1].sql),
        {{name, {"", ends[0].type}}}};
    return addSubquery(series, item, name, scope);
}

Field takeField(std::vector<Field>& fields, const Syntax& name) {
    if (std::ranges::count(fields, name.text(), &Field::name) != 1) name.refuse("USING (" + name.text() + ')');
    const auto found = std::ranges::find(fields, name.text(), &Field::name);
    Field taken = std::move(*found);
    fields.erase(found);
    return taken;
}

FromItem addItem(const Syntax& item, Scope& scope);

FromItem addJoin(const Syntax& join, Scope& scope) {
    join.allowOnly({"jointype", "larg", "rarg", "quals", "usingClause"});
    const std::string type = join["jointype"].text();
    if (type != "JOIN_INNER" && type != "JOIN_LEFT") join.refuse(type.substr(type.find('_') + 1) + " JOIN");
    if (join["rarg"].kind() == "JoinExpr") join.refuse("JOIN (… JOIN …)");
    FromItem left = addItem(join["larg"], scope);
    FromItem right = addItem(join["rarg"], scope);
    FromItem joined{left.sql + (type == "JOIN_LEFT" ? " LEFT JOIN " : " JOIN ") + right.sql + " ON 1", {}};
    for (const Syntax& name : join["usingClause"].items()) {
        const Field& shared = joined.fields.emplace_back(takeField(left.fields, name));
        joined.sql += " AND " + comparisonOf(shared.value, "=", takeField(right.fields, name).value, join).sql;
    }
    for (const FromItem* side : {&left, &right}) std::ranges::copy(side->fields, std::back_inserter(joined.fields));
    if (join["quals"]) {
        std::swap(scope.unqualified, joined.fields);
        joined.sql += " AND " + conditionOf(join["quals"], scope);
        std::swap(scope.unqualified, joined.fields);
    }
    return joined;
}

FromItem addItem(const Syntax& item, Scope& scope) {
    if (item.kind() == "RangeVar") return addRelation(item, scope);
    if (item.kind() == "JoinExpr") return addJoin(item, scope);
    if (item.kind() == "RangeFunction") return addSeries(item, scope);
    if (item.kind() != "RangeSubselect") item.refuse();
    item.allowOnly({"subquery", "alias"});
    return addSubquery(selectOf(item["subquery"], *scope.outer), item, {}, scope);
}

}  // namespace

std::vector<Field> fieldsUnder(const std::string& alias, const Select& select) {
    std::vector<Field> fields;
    for (const Field& field : select.fields) {
        const Type type = field.value.type == Type::Unknown ? Type::Text : field.value.type;
        fields.push_back({field.name, {fmt::format("{}.c{}", alias, fields.size() + 1), type}});
    }
    return fields;
}

// Each use of a named query is a copy of it, which gives the same rows since no function here has an effect.
void addNamedQueries(const Syntax& with, Scope& scope) {
    with.allowOnly({"ctes"});
    for (const Syntax& named : with["ctes"].items()) {
        named.allowOnly({"ctename", "ctematerialized", "ctequery", "aliascolnames"});
        if (named["ctequery"].kind() != "SelectStmt") named.refuse("WITH … AS (INSERT, UPDATE, DELETE)");
        const int before = scope.context.lockingSubqueries;
        Select select = selectOf(named["ctequery"], scope);
        select.locksRows = std::exchange(scope.context.lockingSubqueries, before) > before;
        rename(select.fields, named["aliascolnames"]);
        scope.queries.push_back({named["ctename"].text(), std::move(select)});
    }
}

std::string fromListOf(const Syntax& clause, Scope& scope) {
    std::vector<std::string> items;
    for (const Syntax& each : clause.items()) {
        FromItem item = addItem(each, scope);
        std::ranges::move(item.fields, std::back_inserter(scope.unqualified));
        items.push_back(std::move(item.sql));
    }
    return commaList(items);
}

}  // namespace scalelab::postgres
