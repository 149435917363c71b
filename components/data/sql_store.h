#pragma once

#include <boost/container/static_vector.hpp>
#include <memory>
#include <vector>

#include "components/boxoffice/arguments.h"
#include "components/boxoffice/records.h"

namespace scalelab {

/// Names a row. Every unique key of the schema is a table's rowid, so it names those too.
enum class RowKey : std::uint64_t {};

RowKey rowKeyOf(Seat seat);

/// A row as a statement left it.
struct RowImage {
    RowKey key;
    /// None if it was deleted.
    boost::container::static_vector<Field, 8> fields{};
};

using RowChanges = std::vector<RowImage>;

/// A whole database, as the bytes of an SQLite file.
using DatabaseImage = std::vector<unsigned char>;

/// The box office's tables, in an in-memory SQLite database. It knows nothing of time passing, or of locks.
class SqlStore {
public:
    /// Holds the seats of `tenants`, all free.
    SqlStore(const Stadium& stadium, std::span<const Tenant> tenants);
    ~SqlStore();

    /// Executes and commits. `rows` gets the list that it returns, if it is one that does.
    SqlResult execute(const Arguments& arguments, std::vector<Row>& rows);

    /// Executes it on top of `earlier`, and rolls everything back. `changes` gets what it would have written.
    SqlResult rehearse(const Arguments& arguments, const RowChanges& earlier, std::vector<Row>& rows,
                       RowChanges& changes);
    void commit(const RowChanges& changes);

    DatabaseImage image() const;
    void restore(const DatabaseImage& image);

    void disclose(Records& records) const;
    void restock();

private:
    class Connection;
    std::unique_ptr<Connection> m_connection;
};

}  // namespace scalelab
