#include "components/data/sql_store.h"

#include <SQLiteCpp/Backup.h>
#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <algorithm>
#include <optional>

#include <utility>
#include "components/data/sqlite_images.h"

namespace scalelab {
namespace {

/// Those that statements write to.
constexpr auto kTables = std::to_array<std::string_view>({"seats", "holds", "orders", "outbox", "tickets", "leases"});
constexpr unsigned kRowIdBits = 56;

RowKey rowKey(std::size_t table, std::int64_t rowId) {
    return RowKey{(table << kRowIdBits) | static_cast<std::uint64_t>(rowId)};
}

std::size_t tableOf(RowKey key) {
    return static_cast<std::uint64_t>(key) >> kRowIdBits;
}

std::int64_t rowIdOf(RowKey key) {
    return static_cast<std::int64_t>(static_cast<std::uint64_t>(key) & ((std::uint64_t{1} << kRowIdBits) - 1));
}

SQLite::Database seeded(const Stadium& stadium, std::span<const Tenant> tenants) {
    SQLite::Database database(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
    database.exec("PRAGMA temp_store = MEMORY");
    database.exec(kSchema);
    SQLite::Transaction transaction(database);
    SQLite::Statement addPage(database, "INSERT INTO catalog VALUES (?1, ?2, ?3)");
    SQLite::Statement addSeat(database, "INSERT INTO seats (id, tenant) VALUES (?1, ?2)");
    for (const Tenant tenant : tenants) {
        const std::uint32_t first = stadium.firstSeat(tenant);
        const std::uint32_t end = stadium.endSeat(tenant);
        addPage.bind(1, numberOf(tenant));
        addPage.bind(2, first);
        addPage.bind(3, end - first);
        addPage.exec();
        addPage.reset();
        addSeat.bind(2, numberOf(tenant));
        for (std::uint32_t seat = first; seat < end; ++seat) {
            addSeat.bind(1, seat);
            addSeat.exec();
            addSeat.reset();
        }
    }
    transaction.commit();
    return database;
}

void bindField(SQLite::Statement& statement, int index, const Field& field) {
    if (const auto* number = std::get_if<std::int64_t>(&field)) return statement.bind(index, *number);
    if (const auto* text = std::get_if<std::string>(&field)) return statement.bind(index, *text);
    statement.bind(index);
}

Field fieldOf(sqlite3_value* value) {
    switch (sqlite3_value_type(value)) {
        case SQLITE_NULL: return {};
        case SQLITE_TEXT: return reinterpret_cast<const char*>(sqlite3_value_text(value));
        default: return static_cast<std::int64_t>(sqlite3_value_int64(value));
    }
}

std::int64_t numberIn(const SQLite::Column& column) {
    if (!column.isText()) return column.getInt64();
    return std::ranges::find(kOrderStates, std::string_view(column.getText())) - kOrderStates.begin();
}

Row rowIn(SQLite::Statement& statement) {
    Row row;
    for (int i = 0; i < statement.getColumnCount(); ++i) {
        const std::string_view name = statement.getColumnName(i);
        const std::int64_t value = statement.getColumn(i).getInt64();
        if (name == "seat") row.purchase.seat = static_cast<Seat>(value);
        if (name == "beside") row.purchase.beside = static_cast<std::int8_t>(value);
        if (name == "hold_id") row.purchase.hold = static_cast<HoldId>(value);
        if (name == "order_id") row.purchase.order = static_cast<OrderId>(value);
        if (name == "fan") row.fan = static_cast<Fan>(value);
        if (name == "tenant") row.tenant = static_cast<Tenant>(value);
    }
    return row;
}

void runOnce(SQLite::Statement& statement) {
    statement.exec();
    statement.reset();
}

/// One of the box office's statements, with its parameters in SQLite's order: that of first mention.
struct Prepared {
    Prepared(const SQLite::Database& database, std::string_view text)
        : statement(database, std::string(text.substr(0, text.find(" FOR UPDATE")))) {
        for (std::size_t colon = text.find(':'); colon != std::string_view::npos; colon = text.find(':', colon + 1)) {
            const Parameter parameter = parameterNamed(text.substr(colon, text.find_first_of(" ,)", colon) - colon));
            if (std::ranges::count(parameters, parameter) == 0) parameters.push_back(parameter);
        }
    }

    SQLite::Statement statement;
    std::vector<Parameter> parameters;
};

}  // namespace

RowKey rowKeyOf(Seat seat) {
    return rowKey(0, numberOf(seat));
}

class SqlStore::Connection {
public:
    explicit Connection(SQLite::Database opened) : database(std::move(opened)) {
        // Statements that were prepared with no hook in place may take shortcuts that do not call it.
        sqlite3_preupdate_hook(database.getHandle(), rowChanges, this);
    }

    SqlResult execute(const Arguments& arguments, std::vector<Row>& rows) {
        const Sql sql = arguments.query.sql;
        std::optional<Prepared>& prepared = m_prepared[static_cast<std::size_t>(sql)];
        if (!prepared) prepared.emplace(database, textOf(sql));
        SQLite::Statement& statement = prepared->statement;
        int index = 0;
        for (const Parameter parameter : prepared->parameters)
            bindField(statement, ++index, arguments.valueOf(parameter));

        SqlResult result{.until = arguments.now + arguments.query.term};
        rows.clear();
        while (statement.executeStep()) {
            if (!std::exchange(result.yes, true)) result.value = numberIn(statement.getColumn(0));
            if (usesRows(sql)) rows.push_back(rowIn(statement));
        }
        statement.reset();
        if (!onlyReads(sql)) result.yes = sqlite3_changes(database.getHandle()) > 0;
        return result;
    }

    void write(const RowChanges& changes) {
        for (const RowImage& row : changes) {
            SQLite::Statement& statement = writerOf(row);
            if (row.fields.empty()) statement.bind(1, rowIdOf(row.key));
            int index = 0;
            for (const Field& field : row.fields) bindField(statement, ++index, field);
            runOnce(statement);
        }
    }

    SQLite::Database database;
    SQLite::Statement begin{database, "BEGIN"};
    SQLite::Statement commit{database, "COMMIT"};
    SQLite::Statement rollback{database, "ROLLBACK"};
    RowChanges* captured = nullptr;

private:
    static void rowChanges(void* self, sqlite3* handle, int operation, const char*, const char* table,
                           sqlite3_int64 oldRowId, sqlite3_int64 newRowId) {
        RowChanges* changes = static_cast<Connection*>(self)->captured;
        if (changes == nullptr) return;
        const auto tableNumber = static_cast<std::size_t>(std::ranges::find(kTables, table) - kTables.begin());
        const bool isDeleted = operation == SQLITE_DELETE;
        RowImage& row = changes->emplace_back(RowImage{rowKey(tableNumber, isDeleted ? oldRowId : newRowId)});
        for (int column = 0; !isDeleted && column < sqlite3_preupdate_count(handle); ++column) {
            sqlite3_value* value = nullptr;
            sqlite3_preupdate_new(handle, column, &value);
            row.fields.push_back(fieldOf(value));
        }
    }

    SQLite::Statement& writerOf(const RowImage& row) {
        const std::size_t table = tableOf(row.key);
        std::optional<SQLite::Statement>& writer = (row.fields.empty() ? m_deleters : m_replacers)[table];
        if (writer) return *writer;
        if (row.fields.empty())
            return writer.emplace(database, fmt::format("DELETE FROM {} WHERE rowid = ?", kTables[table]));
        return writer.emplace(database, fmt::format("REPLACE INTO {} VALUES ({})", kTables[table],
                                                    fmt::join(std::vector(row.fields.size(), '?'), ", ")));
    }

    // Each is prepared when first used, since a run may have a thousand databases.
    std::array<std::optional<Prepared>, kSqlCount> m_prepared;
    std::array<std::optional<SQLite::Statement>, kTables.size()> m_replacers;
    std::array<std::optional<SQLite::Statement>, kTables.size()> m_deleters;
};

SqlStore::SqlStore(const Stadium& stadium, std::span<const Tenant> tenants)
    : m_connection(std::make_unique<Connection>(seeded(stadium, tenants))) {}

SqlStore::~SqlStore() = default;

SqlResult SqlStore::execute(const Arguments& arguments, std::vector<Row>& rows) {
    return m_connection->execute(arguments, rows);
}

SqlResult SqlStore::rehearse(const Arguments& arguments, const RowChanges& earlier, std::vector<Row>& rows,
                             RowChanges& changes) {
    Connection& connection = *m_connection;
    changes.clear();
    runOnce(connection.begin);
    connection.write(earlier);
    connection.captured = &changes;
    const SqlResult result = connection.execute(arguments, rows);
    connection.captured = nullptr;
    runOnce(connection.rollback);
    return result;
}

void SqlStore::commit(const RowChanges& changes) {
    runOnce(m_connection->begin);
    m_connection->write(changes);
    runOnce(m_connection->commit);
}

DatabaseImage SqlStore::image() const {
    return imageOf(m_connection->database);
}

void SqlStore::restore(const DatabaseImage& image) {
    SQLite::Database source = openCopyOf(image);
    SQLite::Backup(m_connection->database, source).executeStep();
}

void SqlStore::disclose(Records& records) const {
    SQLite::Statement seats(m_connection->database, "SELECT id, hold_id, held_until FROM seats WHERE state <> 'free'");
    while (seats.executeStep()) {
        const SQLite::Column until = seats.getColumn(2);
        records.seats.push_back({Seat{seats.getColumn(0).getUInt()}, static_cast<HoldId>(seats.getColumn(1).getInt64()),
                                 until.isNull() ? kNever : kStart + Duration(until.getInt64())});
    }
    SQLite::Statement tickets(m_connection->database, "SELECT hold_id, seat FROM tickets");
    while (tickets.executeStep()) {
        records.tickets.push_back(
            {static_cast<HoldId>(tickets.getColumn(0).getInt64()), Seat{tickets.getColumn(1).getUInt()}});
    }
}

void SqlStore::restock() {
    m_connection->database.exec(
        "UPDATE seats SET state = 'free', fan = NULL, hold_id = NULL, held_until = NULL, order_id = NULL, "
        "version = version + 1 WHERE state <> 'free'; DELETE FROM holds");
}

}  // namespace scalelab
