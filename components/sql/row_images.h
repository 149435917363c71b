#pragma once

#include <SQLiteCpp/Database.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include <algorithm>
#include <array>
#include <boost/container_hash/hash.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "components/sql/schema.h"
#include "components/sql/sqlite_values.h"

namespace scalelab::sql {

/// Reads and writes the whole rows of one database by their rowids.
class RowImages {
public:
    RowImages(const SQLite::Database& database, const Schema& schema)
        : m_database(database), m_schema(schema), m_statements(schema.tables.size()) {}

    void write(const RowChanges& changes) {
        for (const RowImage& row : changes) {
            sqlite3_stmt* statement = statementFor(row.key.table, row.fields.empty() ? kDelete : kReplace);
            sqlite3_bind_int64(statement, 1, row.key.id);
            for (int index = 1; const SqlValue& field : row.fields) std::visit(Binder{statement, ++index}, field);
            sqlite3_step(statement);
            m_database.check(sqlite3_reset(statement));
        }
    }

    void readTenant(Tenant tenant, RowChanges& rows) {
        for (std::uint32_t table = 0; table < m_schema.tables.size(); ++table) {
            if (m_schema.tables[table].tenantColumn >= 0) read(table, kSelectTenant, numberOf(tenant), tenant, rows);
        }
    }

    /// A row that is not there is added as a deletion.
    void readRow(const RowImage& row, RowChanges& rows) {
        const std::size_t before = rows.size();
        read(row.key.table, kSelectRow, row.key.id, row.tenant, rows);
        if (rows.size() == before) rows.push_back({row.key, row.tenant});
    }

    /// The row that SQLite's pre-update hook is being told of, with its fields if `withFields`.
    RowImage captured(std::string_view table, bool isDeleted, std::int64_t rowId, bool withFields) const {
        const auto columnOf = [&](int column) {
            sqlite3_value* value = nullptr;
            (isDeleted ? sqlite3_preupdate_old : sqlite3_preupdate_new)(m_database.getHandle(), column, &value);
            return value;
        };
        RowImage row{{m_schema.numberOf(table), rowId}};
        const Schema::Table& shape = m_schema.tables[row.key.table];
        if (shape.tenantColumn >= 0)
            row.tenant = static_cast<Tenant>(sqlite3_value_int64(columnOf(shape.tenantColumn)));
        for (int column = 0; withFields && !isDeleted && column < std::ssize(shape.columns); ++column)
            row.fields.push_back(valueOf(columnOf(column)));
        return row;
    }

    /// Adds the row's own key, and one for its value of each other unique key.
    /// Each unique key counts as one more table. NULLs never clash.
    void addLockKeys(const RowImage& row, SqlResult& result) const {
        result.lockKeys.push_back(row.key);
        for (std::uint32_t space = row.key.table; const auto& columns : m_schema.tables[row.key.table].uniqueKeys) {
            space += static_cast<std::uint32_t>(m_schema.tables.size());
            const auto isNull = [&](int column) { return row.fields[static_cast<std::size_t>(column)].index() == 0; };
            if (row.fields.empty() || std::ranges::any_of(columns, isNull)) continue;
            std::size_t hash = 0;
            for (const int column : columns) boost::hash_combine(hash, row.fields[static_cast<std::size_t>(column)]);
            result.lockKeys.push_back({space, static_cast<std::int64_t>(hash)});
        }
    }

private:
    enum Use : std::uint8_t { kReplace, kDelete, kSelectTenant, kSelectRow, kUseCount };

    static std::string sqlFor(const Schema::Table& table, std::string_view form) {
        return fmt::format(
            fmt::runtime(form), fmt::arg("table", table.name), fmt::arg("filter", table.tenantFilter),
            fmt::arg("columns", fmt::format("{}", fmt::join(table.columns, R"(", ")"))),
            fmt::arg("marks", fmt::format("{}", fmt::join(std::vector(table.columns.size(), '?'), ", "))));
    }

    sqlite3_stmt* statementFor(std::uint32_t table, Use use) {
        constexpr std::array kForms{R"(REPLACE INTO "{table}" (_rowid_, "{columns}") VALUES (?, {marks}))",
                                    R"(DELETE FROM "{table}" WHERE _rowid_ = ?)",
                                    R"(SELECT _rowid_, * FROM "{table}" WHERE {filter})",
                                    R"(SELECT _rowid_, * FROM "{table}" WHERE _rowid_ = ?)"};
        std::shared_ptr<sqlite3_stmt>& statement = m_statements[table][use];
        if (statement) return statement.get();
        sqlite3_stmt* made = nullptr;
        const std::string sql = sqlFor(m_schema.tables[table], kForms[use]);
        m_database.check(sqlite3_prepare_v2(m_database.getHandle(), sql.c_str(), -1, &made, nullptr));
        statement.reset(made, sqlite3_finalize);
        return made;
    }

    void read(std::uint32_t table, Use use, std::int64_t key, std::optional<Tenant> tenant, RowChanges& rows) {
        sqlite3_stmt* select = statementFor(table, use);
        sqlite3_bind_int64(select, 1, key);
        while (sqlite3_step(select) == SQLITE_ROW) {
            RowImage& row = rows.emplace_back(RowImage{{table, sqlite3_column_int64(select, 0)}, tenant});
            for (int column = 1; column < sqlite3_column_count(select); ++column)
                row.fields.push_back(valueOf(sqlite3_column_value(select, column)));
        }
        m_database.check(sqlite3_reset(select));
    }

    const SQLite::Database& m_database;
    const Schema& m_schema;
    /// By table. Each is prepared when first used, since a run may have a thousand databases.
    std::vector<std::array<std::shared_ptr<sqlite3_stmt>, kUseCount>> m_statements;
};

}  // namespace scalelab::sql
