#include "components/data/sql_console.h"

#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>
#include <algorithm>
#include <chrono>

#include "components/data/server.h"
#include "components/sql/sqlite_images.h"
#include "components/sql/sqlite_values.h"
#include "components/workload/workload_run.h"
#include "engine/text/lists.h"
#include "engine/text/problem.h"

namespace scalelab::data {
namespace {

constexpr auto kLongestQuery = 2s;
constexpr int kLongestValue = 10'000;

using Deadline = std::chrono::steady_clock::time_point;

std::vector<Server*> serversOf(const World& world) {
    std::vector<Server*> servers;
    for (const auto& component : world.components) {
        for (const auto& member : component->members()) {
            auto* server = dynamic_cast<Server*>(member.get());
            if (server != nullptr && server->state() != MemberState::Retired) servers.push_back(server);
        }
    }
    return servers;
}

int allowOnlyReading(void*, int action, const char*, const char*, const char*, const char*) {
    const bool reads =
        action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_FUNCTION || action == SQLITE_RECURSIVE;
    return reads ? SQLITE_OK : SQLITE_DENY;
}

int isOverdue(void* deadline) {
    return static_cast<int>(std::chrono::steady_clock::now() > *static_cast<const Deadline*>(deadline));
}

void answerNow(sqlite3_context* context, int, sqlite3_value**) {
    sqlite3_result_int64(context, sql::stampOf(*static_cast<const Instant*>(sqlite3_user_data(context))));
}

void answerName(sqlite3_context* context, int, sqlite3_value** arguments) {
    if (sqlite3_value_type(arguments[0]) != SQLITE_INTEGER) return;
    const auto& function = *static_cast<const sql::NamingFunction*>(sqlite3_user_data(context));
    if (const std::optional<std::string> name = function.nameOf(sqlite3_value_int64(arguments[0])))
        sqlite3_result_text(context, name->c_str(), -1, SQLITE_TRANSIENT);
}

BadInput writingRefused() {
    return BadInput(SL_TEXT("The console only reads. Write a SELECT."));
}

BadInput failureOf(sqlite3* database) {
    // A refusal of CREATE comes with the code of a changed schema, so only its text tells.
    if (std::string_view(sqlite3_errmsg(database)) == "not authorized") return writingRefused();
    if (sqlite3_errcode(database) == SQLITE_AUTH) return writingRefused();
    if (sqlite3_errcode(database) == SQLITE_INTERRUPT) {
        return BadInput(
            Message(SL_TEXT("The query was stopped after {seconds} seconds.")).with("seconds", kLongestQuery.count()));
    }
    return BadInput(Message(SL_TEXT("SQLite says: {reason}")).with("reason", sqlite3_errmsg(database)));
}

/// The first statement of `sql`, which then points to the rest. Null if there are only spaces and comments.
sql::StatementHandle prepareNext(sqlite3* database, const char*& sql) {
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(database, sql, -1, &statement, &sql) != SQLITE_OK) throw failureOf(database);
    return {statement, sqlite3_finalize};
}

std::string cellText(sqlite3_stmt* statement, int column) {
    const unsigned char* text = sqlite3_column_text(statement, column);
    return text != nullptr ? reinterpret_cast<const char*>(text) : "NULL";
}

}  // namespace

std::vector<std::string> databaseNames(const World& world) {
    return transformed(serversOf(world), &Server::path);
}

DatabaseCopy copyDatabase(const World& world, std::string_view name) {
    const std::vector<Server*> servers = serversOf(world);
    const auto found = std::ranges::find(servers, name, &Server::path);
    if (found == servers.end()) throw BadInput(Message(SL_TEXT("The run has no database {name}.")).with("name", name));
    return {std::string(name), world.simulator.now(), (*found)->store().image(),
            WorkloadRun::of(world).schema().consoleFunctions};
}

DatabaseCopy copyDatabaseForSaving(const World& world, std::string_view name) {
    DatabaseCopy copy = copyDatabase(world, name);
    const std::string sql = WorkloadRun::of(world).sqlBeforeSaving();
    if (sql.empty()) return copy;
    const SQLite::Database database = sql::openCopyOf(copy.image);
    SQLite::Statement update(database, sql);
    update.bind(1, sql::stampOf(copy.takenAt));
    update.exec();
    copy.image = sql::imageOf(database);
    return copy;
}

QueryTable runQuery(const DatabaseCopy& copy, const std::string& sql) {
    Instant now = copy.takenAt;
    SQLite::Database database = sql::openCopyOf(copy.image);
    sqlite3* handle = database.getHandle();
    Deadline deadline = std::chrono::steady_clock::now() + kLongestQuery;
    database.createFunction("now", 0, true, &now, answerNow);
    std::vector<sql::NamingFunction> functions = copy.functions;
    for (sql::NamingFunction& each : functions) database.createFunction(each.name, 1, true, &each, answerName);
    sqlite3_set_authorizer(handle, allowOnlyReading, nullptr);
    sqlite3_progress_handler(handle, 1'000, isOverdue, &deadline);
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, kLongestValue);

    const char* rest = sql.c_str();
    const sql::StatementHandle statement = prepareNext(handle, rest);
    if (!statement) throw BadInput(SL_TEXT("Write a SELECT."));
    // The authorizer is not asked about VACUUM, which can write a file.
    if (sqlite3_stmt_readonly(statement.get()) == 0) throw writingRefused();
    if (prepareNext(handle, rest)) throw BadInput(SL_TEXT("The console runs one query at a time."));

    QueryTable table;
    const int columns = sqlite3_column_count(statement.get());
    for (int i = 0; i < columns; ++i) table.columns.emplace_back(sqlite3_column_name(statement.get(), i));
    for (int step = sqlite3_step(statement.get()); step != SQLITE_DONE; step = sqlite3_step(statement.get())) {
        if (step != SQLITE_ROW) throw failureOf(handle);
        table.hasMoreRows = table.rows.size() == QueryTable::kMostRows;
        if (table.hasMoreRows) break;
        std::vector<std::string>& row = table.rows.emplace_back();
        for (int i = 0; i < columns; ++i) row.push_back(cellText(statement.get(), i));
    }
    return table;
}

}  // namespace scalelab::data
