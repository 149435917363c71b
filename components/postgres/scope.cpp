#include "components/postgres/scope.h"

#include <algorithm>

#include "components/sql/sql_tokens.h"
#include "engine/text/names.h"

namespace scalelab::postgres {
namespace {

[[noreturn]] void failForColumn(const std::string& name, const Syntax& where) {
    where.fail(sql::SqlState::UndefinedColumn, Message(SL_TEXT("there is no column {name}")).with("name", name));
}

[[noreturn]] void failForTable(const std::string& name, const Syntax& where) {
    where.fail(sql::SqlState::UndefinedTable, Message(SL_TEXT("there is no table {name}")).with("name", name));
}

const Field* findOnly(const std::vector<Field>& fields, const std::string& name, const Syntax& where) {
    if (std::ranges::count(fields, name, &Field::name) > 1) {
        where.fail(
            sql::SqlState::AmbiguousColumn,
            Message(SL_TEXT("{name} could be more than one column; put its table before it")).with("name", name));
    }
    return findBy(fields, name, &Field::name);
}

void noteUse(Scope& scope, const Field& field, bool isReachable, const Syntax& where) {
    if (!field.isAvailable) where.refuse("RETURNING " + field.name);
    if (!isReachable) where.refuse("(… " + field.name + " … FOR UPDATE)");
    if (std::ranges::count(scope.groupKeys, field.value.sql) == 0) scope.ungrouped.push_back(field.name);
}

}  // namespace

Typed Scope::find(const Syntax& reference) {
    const std::vector<Syntax> parts = reference["fields"].items();
    if (parts.size() > 2 || parts.back().kind() != "String") reference.refuse();
    const std::string name = parts.back().text();
    bool isReachable = true;
    for (Scope* scope = this; scope != nullptr; scope = scope->outer) {
        const Source* source = findBy(scope->sources, parts.front().text(), &Source::name);
        const bool isQualified = parts.size() == 2;
        if (!isQualified || source != nullptr) {
            if (const Field* field = findOnly(isQualified ? source->fields : scope->unqualified, name, reference)) {
                noteUse(*scope, *field, isReachable, reference);
                return field->value;
            }
            if (isQualified) failForColumn(name, reference);
        }
        // PostgreSQL would take it for the whole row, or for one of its own hidden columns.
        if (!isQualified && (source != nullptr || name == "ctid" || name == "xmin" || name == "xmax"))
            reference.refuse();
        isReachable = isReachable && !scope->isCutOff;
    }
    parts.size() == 2 ? failForTable(parts.front().text(), reference) : failForColumn(name, reference);
    return {};
}

std::vector<Field> Scope::expandStar(const Syntax& reference) {
    const std::vector<Syntax> parts = reference["fields"].items();
    if (parts.size() > 2 || sources.empty()) reference.refuse();
    const Source* source = findBy(sources, parts.front().text(), &Source::name);
    if (parts.size() == 2 && source == nullptr) failForTable(parts.front().text(), reference);
    const std::vector<Field>& fields = parts.size() == 2 ? source->fields : unqualified;
    for (const Field& field : fields) noteUse(*this, field, true, reference);
    return fields;
}

const Table& Scope::tableNamed(const Syntax& relation) const {
    relation.allowOnly({"relname", "inh", "relpersistence", "alias"});
    const std::string name = relation["relname"].text();
    if (name.starts_with("pg_")) relation.refuse();
    const Table* table = findBy(context.tables, name, &Table::name);
    if (table == nullptr) failForTable(name, relation);
    return *table;
}

const Scope::NamedQuery* Scope::findQuery(std::string_view name) const {
    const NamedQuery* found = findBy(queries, name, &NamedQuery::name);
    return found != nullptr || outer == nullptr ? found : outer->findQuery(name);
}

const Scope::Source& Scope::addTable(const Table& table, std::string name, const std::string& prefix) {
    const auto fieldOf = [&](const Column& column) {
        return Field{column.name, {prefix + sql::inQuotes(column.name), column.type}};
    };
    return sources.emplace_back(Source{std::move(name), transformed(table.columns, fieldOf), &table});
}

const Column& columnNamed(const Table& table, const std::string& name, const Syntax& where) {
    const Column* column = findBy(table.columns, name, &Column::name);
    if (column == nullptr) failForColumn(name, where);
    return *column;
}

}  // namespace scalelab::postgres
