#pragma once

#include "components/postgres/parse_tree.h"
#include "components/postgres/tables.h"

namespace scalelab::postgres {

/// The tables that a list of statements makes.
class Definitions {
public:
    /// False if `statement` is no definition. Throws SqlError.
    bool add(const Syntax& statement);

    const std::vector<Table>& tables() const { return m_tables; }
    /// The same tables, for `sql::Schema`.
    std::string sqliteSchema() const;

private:
    void addTable(const Syntax& statement);
    void addColumn(Table& table, const Syntax& definition);
    void addIndex(const Syntax& statement);

    std::vector<Table> m_tables;
    int m_sequences = 0;
};

}  // namespace scalelab::postgres
