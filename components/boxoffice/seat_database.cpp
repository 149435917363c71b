#include "components/boxoffice/seat_database.h"

#include <SQLiteCpp/SQLiteCpp.h>

namespace scalelab {
namespace {

// Times are nanoseconds of the run. A hold expires lazily: its row stays 'held', and every reader compares the time.
constexpr const char* kSchema = R"(
    CREATE TABLE catalog (tenant INTEGER PRIMARY KEY, first_seat INTEGER NOT NULL, seat_count INTEGER NOT NULL);
    CREATE TABLE seats (
        id INTEGER PRIMARY KEY,
        tenant INTEGER NOT NULL,
        state TEXT NOT NULL DEFAULT 'free',
        fan INTEGER,
        hold_id INTEGER,
        held_until INTEGER
    );)";

constexpr const char* kReadCatalog = "SELECT first_seat, seat_count FROM catalog WHERE tenant = ?1";

constexpr const char* kIsSeatFree =
    "SELECT 1 FROM seats WHERE id = ?1 AND (state = 'free' OR (state = 'held' AND held_until <= ?2))";

constexpr const char* kHoldSeat =
    "UPDATE seats SET state = 'held', fan = ?3, hold_id = ?4, held_until = ?5 WHERE id = ?1";

// Checking and writing in one statement stops two fans from both finding the seat free.
constexpr const char* kHoldSeatIfFree =
    "UPDATE seats SET state = 'held', fan = ?3, hold_id = ?4, held_until = ?5 "
    "WHERE id = ?1 AND (state = 'free' OR (state = 'held' AND held_until <= ?2))";

constexpr const char* kTakenSeats =
    "SELECT id, state = 'sold' FROM seats WHERE state = 'sold' OR (state = 'held' AND held_until > ?1)";

constexpr const char* kFreeAll =
    "UPDATE seats SET state = 'free', fan = NULL, hold_id = NULL, held_until = NULL WHERE state <> 'free'";

std::int64_t stamp(Instant instant) {
    return (instant - kStart).count();
}

SQLite::Database seeded(const Stadium& stadium, std::span<const Tenant> tenants) {
    SQLite::Database database(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX);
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

bool returnsRow(SQLite::Statement& query) {
    const bool found = query.executeStep();
    query.reset();
    return found;
}

}  // namespace

struct SeatDatabase::Connection {
    SQLite::Database database;
    SQLite::Statement readCatalog{database, kReadCatalog};
    SQLite::Statement isSeatFree{database, kIsSeatFree};
    SQLite::Statement holdSeat{database, kHoldSeat};
    SQLite::Statement holdSeatIfFree{database, kHoldSeatIfFree};

    explicit Connection(SQLite::Database opened) : database(std::move(opened)) {}
};

SeatDatabase::SeatDatabase(const Stadium& stadium, std::span<const Tenant> tenants)
    : m_connection(std::make_unique<Connection>(seeded(stadium, tenants))) {}

SeatDatabase::~SeatDatabase() = default;

Answer SeatDatabase::execute(const Request& request, Instant now, Duration holdTerm) {
    Connection& connection = *m_connection;
    const auto ask = request.payload.as<Ask>();
    if (ask.sql == Sql::ReadCatalog) {
        connection.readCatalog.bind(1, request.routingKey);
        return {returnsRow(connection.readCatalog)};
    }
    if (ask.sql == Sql::IsSeatFree) {
        connection.isSeatFree.bind(1, numberOf(ask.seat));
        connection.isSeatFree.bind(2, stamp(now));
        return {returnsRow(connection.isSeatFree)};
    }
    SQLite::Statement& update = ask.sql == Sql::HoldSeat ? connection.holdSeat : connection.holdSeatIfFree;
    update.bind(1, numberOf(ask.seat));
    update.bind(2, stamp(now));
    update.bind(3, request.client);
    update.bind(4, static_cast<std::int64_t>(request.id));
    update.bind(5, stamp(now + holdTerm));
    const bool changed = update.exec() > 0;
    update.reset();
    return {changed, now, now + holdTerm};
}

void SeatDatabase::markTaken(std::vector<SeatState>& seats, Instant now) {
    SQLite::Statement taken(m_connection->database, kTakenSeats);
    taken.bind(1, stamp(now));
    while (taken.executeStep()) {
        SeatState& state = seats[taken.getColumn(0).getUInt()];
        state = std::max(state, taken.getColumn(1).getInt() != 0 ? SeatState::Sold : SeatState::Held);
    }
}

void SeatDatabase::freeAll() {
    m_connection->database.exec(kFreeAll);
}

}  // namespace scalelab
