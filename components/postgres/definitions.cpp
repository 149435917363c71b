#include "components/postgres/definitions.h"

#include <algorithm>

#include "components/postgres/clauses.h"
#include "components/sql/schema.h"
#include "components/sql/sql_tokens.h"
#include "engine/text/lists.h"

namespace scalelab::postgres {
namespace {

constexpr std::size_t kMostTables = 20;
/// The columns of a row that lost to another are parameters, of which a statement has a limited number.
constexpr std::size_t kMostColumns = 100;

void addKey(Table& table, UniqueKey key, const Syntax& where) {
    for (const std::string& name : key.columns) {
        columnNamed(table, name, where);
        if (key.isPrimary) findBy(table.columns, name, &Column::name)->isNotNull = true;
    }
    if (key.isPrimary && findBy(table.keys, true, &UniqueKey::isPrimary) != nullptr)
        where.refuse("PRIMARY KEY … PRIMARY KEY");
    if (key.name.empty())
        key.name =
            key.isPrimary ? table.name + "_pkey" : fmt::format("{}_{}_key", table.name, fmt::join(key.columns, "_"));
    const auto place = key.isPrimary ? table.keys.begin() : table.keys.end();
    table.keys.insert(place, std::move(key));
}

/// `column` is the one that it is written beside, if any.
void addConstraint(Table& table, const Syntax& constraint, const std::string& column) {
    const std::string type = constraint["contype"].text();
    if (type == "CONSTR_FOREIGN") constraint.refuse("FOREIGN KEY");
    constraint.allowOnly({"contype", "conname", "keys", "raw_expr", "initially_valid", "generated_when"});
    if (type == "CONSTR_CHECK") {
        Context context;
        Scope scope(context);
        scope.unqualified = scope.addTable(table, table.name, "").fields;
        table.checks.push_back(conditionOf(constraint["raw_expr"], scope));
    } else if (type == "CONSTR_PRIMARY" || type == "CONSTR_UNIQUE") {
        const auto columns =
            column.empty() ? transformed(constraint["keys"].items(), &Syntax::text) : std::vector{column};
        addKey(table, {constraint["conname"].text(), columns, type == "CONSTR_PRIMARY"}, constraint);
    } else if (type != "CONSTR_NULL" && type != "CONSTR_NOTNULL" && type != "CONSTR_DEFAULT" &&
               type != "CONSTR_IDENTITY") {
        constraint.refuse();
    }
}

std::string sqliteColumnOf(const Column& column) {
    const char* type = column.type == Type::Text ? " TEXT" : column.type >= Type::Real ? " REAL" : " INTEGER";
    return sql::inQuotes(column.name) + type + (column.isNotNull ? " NOT NULL" : "");
}

}  // namespace

bool Definitions::add(const Syntax& statement) {
    if (statement.kind() == "CreateStmt") {
        addTable(statement);
    } else if (statement.kind() == "IndexStmt") {
        addIndex(statement);
    } else {
        // Scripts often begin with DROP TABLE IF EXISTS.
        return statement.kind() == "DropStmt" && statement["missing_ok"] && m_tables.empty();
    }
    return true;
}

void Definitions::addTable(const Syntax& statement) {
    statement.allowOnly({"relation", "tableElts", "oncommit", "if_not_exists"});
    statement["relation"].allowOnly({"relname", "inh", "relpersistence"});
    if (statement["relation"]["relpersistence"].text() == "t") statement.refuse("TEMPORARY");
    Table table{statement["relation"]["relname"].text()};
    const auto isSame = [&](const Table& other) { return sql::Token::isSame(other.name, table.name); };
    if (std::ranges::any_of(m_tables, isSame))
        statement.fail(sql::SqlState::SyntaxError, Message(SL_TEXT("'{key}' is repeated")).with("key", table.name));
    const std::vector<Syntax> elements = statement["tableElts"].items();
    for (const Syntax& element : elements) {
        if (element.kind() == "ColumnDef") addColumn(table, element);
    }
    if (m_tables.size() == kMostTables || table.columns.empty() || table.columns.size() > kMostColumns)
        statement.fail(sql::SqlState::FeatureNotSupported, SL_TEXT("there may be 20 tables, each of 1 to 100 columns"));
    for (const Syntax& element : elements) {
        if (element.kind() != "ColumnDef") addConstraint(table, element, {});
        for (const Syntax& constraint : element["constraints"].items())
            addConstraint(table, constraint, element["colname"].text());
    }
    m_tables.push_back(std::move(table));
}

void Definitions::addColumn(Table& table, const Syntax& definition) {
    definition.allowOnly({"colname", "typeName", "is_local", "constraints"});
    Column column = columnOfType(definition["typeName"]);
    bool isCounted = column.name.ends_with("serial");
    column.name = definition["colname"].text();
    if (sql::Token::isSame(column.name, "_rowid_")) definition.refuse();
    for (const Syntax& constraint : definition["constraints"].items()) {
        const std::string type = constraint["contype"].text();
        if (type == "CONSTR_NOTNULL") column.isNotNull = true;
        if (type == "CONSTR_IDENTITY") {
            isCounted = true;
            column.takesOnlyDefault = constraint["generated_when"].text() == "a";
        }
        if (type != "CONSTR_DEFAULT") continue;
        Context context;
        Scope empty(context);
        column.defaultValue = assigned(expressionOf(constraint["raw_expr"], empty), column, constraint);
    }
    if (isCounted) {
        column.defaultValue =
            assigned({fmt::format("next_value({})", ++m_sequences), Type::BigInt}, column, definition);
        column.isNotNull = true;
    }
    table.columns.push_back(std::move(column));
}

// An index that is not unique changes only how PostgreSQL finds rows.
void Definitions::addIndex(const Syntax& statement) {
    Context context{m_tables};
    Table& table = *findBy(m_tables, Scope(context).tableNamed(statement["relation"]).name, &Table::name);
    if (!statement["unique"]) return;
    statement.allowOnly({"idxname", "relation", "accessMethod", "indexParams", "unique", "if_not_exists"});
    const auto columns = transformed(statement["indexParams"].items(), [](const Syntax& element) {
        if (element["expr"]) element["expr"].refuse();
        element.allowOnly({"name", "ordering", "nulls_ordering"});
        return element["name"].text();
    });
    addKey(table, {statement["idxname"].text(), columns}, statement);
}

std::string Definitions::sqliteSchema() const {
    std::string schema;
    int keys = 0;
    for (const Table& table : m_tables) {
        std::vector<std::string> parts = transformed(table.columns, sqliteColumnOf);
        for (const std::string& check : table.checks) parts.push_back("CHECK (" + check + ')');
        schema += fmt::format("CREATE TABLE {} ({});", sql::inQuotes(table.name), commaList(parts));
        for (const UniqueKey& key : table.keys) {
            const auto columns = transformed(key.columns, [](const std::string& name) { return sql::inQuotes(name); });
            schema += fmt::format("CREATE INDEX \"{}{}\" ON {} ({});", sql::Schema::kKeyPrefix, ++keys,
                                  sql::inQuotes(table.name), commaList(columns));
        }
    }
    return schema;
}

}  // namespace scalelab::postgres
