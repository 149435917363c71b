#pragma once

#include <span>
#include <string>
#include <vector>

#include "components/postgres/types.h"

namespace scalelab::postgres {

struct Field {
    std::string name;
    Typed value;
    /// False for a column that may be named, but that the engine cannot supply at this point.
    bool isAvailable = true;
};

/// A query in SQLite's SQL. Its columns are c1, c2 and so on, and `fields` has their names and types.
struct Select {
    std::string sql;
    std::vector<Field> fields;
    bool locksRows = false;
};

/// What the parts of one statement share.
struct Context {
    std::span<const Table> tables;
    int aliases = 0;
    int depth = 0;
    int lockingSubqueries = 0;

    std::string newAlias() { return 't' + std::to_string(++aliases); }
};

/// The names that an expression may use, and what it has done with them.
struct Scope {
    /// A table or a subquery of FROM.
    struct Source {
        std::string name;
        std::vector<Field> fields;
        const Table* table = nullptr;
    };
    struct NamedQuery {
        std::string name;
        Select select;
    };

    explicit Scope(Context& shared, Scope* enclosing = nullptr) : context(shared), outer(enclosing) {}

    /// `reference` is a ColumnRef. These three throw SqlError.
    Typed find(const Syntax& reference);
    std::vector<Field> expandStar(const Syntax& reference);
    const Table& tableNamed(const Syntax& relation) const;
    const NamedQuery* findQuery(std::string_view name) const;
    /// Its columns are written with `prefix` before them.
    const Source& addTable(const Table& table, std::string name, const std::string& prefix);

    Context& context;
    Scope* outer;
    std::vector<Source> sources;
    /// What `*` stands for, and where a name with no table is looked up.
    std::vector<Field> unqualified;
    std::vector<NamedQuery> queries;
    /// A subquery that locks runs before its statement, and so cannot use the columns round it.
    bool isCutOff = false;

    bool allowsAggregates = false;
    bool hasAggregate = false;
    /// As SQL.
    std::vector<std::string> groupKeys;
    /// The names of the columns that were used outside any aggregate and any key of GROUP BY.
    std::vector<std::string> ungrouped;
};

const Column& columnNamed(const Table& table, const std::string& name, const Syntax& where);

}  // namespace scalelab::postgres
