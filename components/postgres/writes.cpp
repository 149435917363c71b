#include <algorithm>
#include <map>

#include "components/postgres/clauses.h"
#include "components/sql/sql_tokens.h"
#include "engine/text/lists.h"

namespace scalelab::postgres {
namespace {

class WriteTranslator {
public:
    WriteTranslator(const Syntax& syntax, Scope& outer)
        : m_syntax(syntax),
          m_outer(outer),
          m_scope(outer.context, &outer),
          m_table(outer.tableNamed(syntax["relation"])) {
        const std::string alias = outer.context.newAlias();
        const Syntax given = syntax["relation"]["alias"]["aliasname"];
        m_scope.unqualified = m_scope.addTable(m_table, given ? given.text() : m_table.name, alias + '.').fields;
        m_target = sql::inQuotes(m_table.name) + " AS " + alias;
    }

    Select insert() {
        m_syntax.allowOnly(
            {"withClause", "relation", "cols", "selectStmt", "onConflictClause", "returningList", "override"});
        if (m_syntax["override"].text() != "OVERRIDING_NOT_SET") m_syntax.refuse("OVERRIDING");
        const Syntax source = m_syntax["selectStmt"];
        const bool isPlainValues =
            !source || (source["valuesLists"] && !source["sortClause"] && limitless(source) && !source["withClause"]);
        const std::string rows = isPlainValues ? valueRows(source["valuesLists"]) : selectedRows(source);
        return withReturning("INSERT INTO " + m_target + ' ' + rows + conflictClause(m_syntax["onConflictClause"]));
    }

    Select update() {
        m_syntax.allowOnly({"withClause", "relation", "targetList", "fromClause", "whereClause", "returningList"});
        const std::string from = fromListOf(m_syntax["fromClause"], m_scope);
        const std::string where = whereOf(m_syntax, m_scope);
        const std::string set = assignments(m_syntax["targetList"], m_scope);
        return withReturning("UPDATE " + m_target + set + (from.empty() ? "" : " FROM " + from) + where);
    }

    Select remove() {
        m_syntax.allowOnly({"withClause", "relation", "usingClause", "whereClause", "returningList"});
        const std::string from = fromListOf(m_syntax["usingClause"], m_scope);
        const std::string where = whereOf(m_syntax, m_scope);
        return withReturning("DELETE FROM " + m_target +
                             (from.empty() ? where : " WHERE EXISTS (SELECT 1 FROM " + from + where + ')'));
    }

private:
    /// Nothing stands for DEFAULT.
    using Given = std::optional<Typed>;

    static bool limitless(const Syntax& select) { return !select["limitCount"] && !select["limitOffset"]; }
    static std::string whereOf(const Syntax& owner, Scope& scope) {
        return owner["whereClause"] ? " WHERE " + conditionOf(owner["whereClause"], scope) : "";
    }
    static Given givenBy(const Syntax& value, Scope& scope) {
        return value.kind() == "SetToDefault" ? Given() : expressionOf(value, scope);
    }
    static std::string valueFor(const Column& column, const Given& given, const Syntax& where) {
        if (given && column.takesOnlyDefault) where.refuse("GENERATED ALWAYS … " + column.name + " =");
        return given ? assigned(*given, column, where) : column.defaultValue;
    }

    std::vector<const Column*> columnsNamedBy(const Syntax& targets) const {
        std::vector<const Column*> columns;
        for (const Syntax& target : targets.items()) {
            target.allowOnly({"name", "val"});
            const Column& column = columnNamed(m_table, target["name"].text(), target);
            if (std::ranges::count(columns, &column) > 0) target.refuse(column.name + ", " + column.name);
            columns.push_back(&column);
        }
        return columns;
    }

    /// A value for every column of the table, in its order.
    std::string wholeRow(const std::vector<Given>& values, const Syntax& where) const {
        const std::vector<const Column*> named = columnsNamedBy(m_syntax["cols"]);
        if (named.empty() ? values.size() > m_table.columns.size() : values.size() != named.size())
            where.fail(sql::SqlState::SyntaxError, SL_TEXT("the numbers of columns and of values differ"));
        std::map<const Column*, Given> byColumn;
        for (std::size_t i = 0; i < values.size(); ++i)
            byColumn[named.empty() ? &m_table.columns[i] : named[i]] = values[i];
        return commaList(transformed(m_table.columns,
                                     [&](const Column& column) { return valueFor(column, byColumn[&column], where); }));
    }

    std::string valueRows(const Syntax& lists) {
        Scope scope(m_outer.context, &m_outer);
        std::vector<std::string> rows;
        for (const Syntax& list : lists.items()) {
            const std::vector<Syntax> values = list.items();
            if (values.size() != lists.items().front().items().size())
                values.front().fail(sql::SqlState::SyntaxError, SL_TEXT("the numbers of columns and of values differ"));
            rows.push_back(wholeRow(transformed(values, [&](const Syntax& value) { return givenBy(value, scope); }),
                                    values.front()));
        }
        if (rows.empty()) rows.push_back(wholeRow({}, m_syntax));
        return fmt::format("VALUES ({})", fmt::join(rows, "), ("));
    }

    std::string selectedRows(const Syntax& source) {
        const Select select = selectOf(source, m_outer);
        const std::string alias = m_outer.context.newAlias();
        std::vector<Given> values;
        for (const Field& field : fieldsUnder(alias, select)) {
            const Typed& inner = select.fields[values.size()].value;
            values.emplace_back(inner.type == Type::Unknown ? inner : field.value);
        }
        return "SELECT " + wholeRow(values, m_syntax) + " FROM (" + select.sql + ") AS " + alias + " WHERE 1";
    }

    std::string assignments(const Syntax& targets, Scope& scope) const {
        const std::vector<const Column*> columns = columnsNamedBy(targets);
        std::vector<std::string> parts;
        for (const Syntax& target : targets.items()) {
            if (target["val"].kind() == "MultiAssignRef") target.refuse("SET (…, …) =");
            const Column& column = *columns[parts.size()];
            parts.push_back(sql::inQuotes(column.name) + " = " +
                            valueFor(column, givenBy(target["val"], scope), target));
        }
        return " SET " + commaList(parts);
    }

    const UniqueKey& keyNamedBy(const Syntax& infer) const {
        infer.allowOnly({"indexElems", "conname"});
        const std::vector<std::string> columns = transformed(infer["indexElems"].items(), [&](const Syntax& element) {
            element.allowOnly({"name", "ordering", "nulls_ordering"});
            return columnNamed(m_table, element["name"].text(), element).name;
        });
        for (const UniqueKey& key : m_table.keys) {
            if (infer["conname"] ? key.name == infer["conname"].text()
                                 : std::ranges::is_permutation(key.columns, columns))
                return key;
        }
        infer.fail(sql::SqlState::InvalidColumnReference, SL_TEXT("ON CONFLICT must name a unique key"));
    }

    std::string conflictClause(const Syntax& clause) {
        if (!clause) return {};
        const bool updates = clause["action"].text() == "ONCONFLICT_UPDATE";
        if (updates && !clause["infer"])
            clause.fail(sql::SqlState::SyntaxError, SL_TEXT("ON CONFLICT must name a unique key"));
        std::string sql = " ON CONFLICT";
        if (clause["infer"]) {
            const auto quote = [](const std::string& name) { return sql::inQuotes(name); };
            sql += " (" + commaList(transformed(keyNamedBy(clause["infer"]).columns, quote)) + ')';
        }
        if (!updates) return sql + " DO NOTHING";
        Scope both = m_scope;
        std::ranges::copy(both.addTable(m_table, "excluded", "excluded.").fields, std::back_inserter(both.unqualified));
        sql += " DO UPDATE" + assignments(clause["targetList"], both);
        return sql + whereOf(clause, both);
    }

    // The engine keeps only the written row, and not those that it was joined with.
    Select withReturning(const std::string& sql) {
        for (std::size_t i = 1; i < m_scope.sources.size(); ++i) {
            for (Field& field : m_scope.sources[i].fields) field.isAvailable = false;
        }
        for (std::size_t i = m_table.columns.size(); i < m_scope.unqualified.size(); ++i)
            m_scope.unqualified[i].isAvailable = false;
        std::vector<Field> fields = outputsOf(m_syntax["returningList"], m_scope);
        return {fields.empty() ? sql : sql + " RETURNING " + outputList(fields), std::move(fields)};
    }

    Syntax m_syntax;
    Scope& m_outer;
    Scope m_scope;
    const Table& m_table;
    std::string m_target;
};

}  // namespace

Select writeOf(const Syntax& syntax, Scope& outer) {
    addNamedQueries(syntax["withClause"], outer);
    WriteTranslator translator(syntax, outer);
    if (syntax.kind() == "InsertStmt") return translator.insert();
    return syntax.kind() == "UpdateStmt" ? translator.update() : translator.remove();
}

}  // namespace scalelab::postgres
