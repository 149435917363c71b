#include "components/sql/sqlite_functions.h"

#include <sqlite3.h>

#include <cmath>
#include <limits>
#include <string>

#include "components/sql/schema.h"

namespace scalelab::sql {
namespace {

void raise(sqlite3_context* context, SqlState state, const char* words) {
    sqlite3_result_error(context, (std::string(codeOf(state)) + ' ' + words).c_str(), -1);
}

bool isNull(sqlite3_value* value) {
    return sqlite3_value_type(value) == SQLITE_NULL;
}

// SQLite turns a sum that overflows into a real number.
void fitInteger(sqlite3_context* context, int, sqlite3_value** arguments) {
    if (isNull(arguments[0])) return;
    const std::int64_t number = sqlite3_value_int64(arguments[0]);
    const std::int64_t highest = INT64_MAX >> (64 - sqlite3_value_int(arguments[1]));
    if (sqlite3_value_type(arguments[0]) != SQLITE_INTEGER || number > highest || number < -highest - 1)
        return raise(context, SqlState::OutOfRange, "integer out of range");
    sqlite3_result_int64(context, number);
}

void fitReal(sqlite3_context* context, int, sqlite3_value** arguments) {
    if (isNull(arguments[0])) return;
    const double number = sqlite3_value_double(arguments[0]);
    const bool isSingle = sqlite3_value_int(arguments[1]) == 32;
    if (std::abs(number) > (isSingle ? std::numeric_limits<float>::max() : std::numeric_limits<double>::max()))
        return raise(context, SqlState::OutOfRange, "value out of range");
    sqlite3_result_double(context, isSingle ? static_cast<float>(number) : number);
}

// Spaces beyond the length are dropped.
void fitText(sqlite3_context* context, int, sqlite3_value** arguments) {
    if (isNull(arguments[0])) return;
    const std::string_view text = reinterpret_cast<const char*>(sqlite3_value_text(arguments[0]));
    std::size_t end = 0;
    for (int left = sqlite3_value_int(arguments[1]); end < text.size(); ++end) {
        const bool beginsCharacter = (static_cast<unsigned char>(text[end]) & 0xC0U) != 0x80;
        if (beginsCharacter && left-- == 0) break;
    }
    if (text.find_first_not_of(' ', end) != std::string_view::npos)
        return raise(context, SqlState::StringTooLong, "value too long for its column");
    const std::string_view kept = text.substr(0, end);
    sqlite3_result_text64(context, kept.data(), kept.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

void checkDivisor(sqlite3_context* context, int, sqlite3_value** arguments) {
    if (!isNull(arguments[0]) && sqlite3_value_double(arguments[0]) == 0)
        return raise(context, SqlState::DivisionByZero, "division by zero");
    sqlite3_result_value(context, arguments[0]);
}

void takeOnlyValue(sqlite3_context* context, int, sqlite3_value** arguments) {
    auto** kept = static_cast<sqlite3_value**>(sqlite3_aggregate_context(context, sizeof(void*)));
    if (kept == nullptr) return sqlite3_result_error_nomem(context);
    if (*kept != nullptr) return raise(context, SqlState::CardinalityViolation, "a subquery has more than one row");
    *kept = sqlite3_value_dup(arguments[0]);
}

void giveOnlyValue(sqlite3_context* context) {
    auto** kept = static_cast<sqlite3_value**>(sqlite3_aggregate_context(context, 0));
    if (kept == nullptr || *kept == nullptr) return;
    sqlite3_result_value(context, *kept);
    sqlite3_value_free(*kept);
}

void nextValue(sqlite3_context* context, int, sqlite3_value** arguments) {
    Schema::Counters& counters = *static_cast<Schema::Counters*>(sqlite3_user_data(context));
    sqlite3_result_int64(context, ++counters.sequences[sqlite3_value_int64(arguments[0])]);
}

}  // namespace

void addCheckingFunctions(SQLite::Database& database, const Schema& schema) {
    database.createFunction("fit_integer", 2, true, nullptr, fitInteger);
    database.createFunction("fit_real", 2, true, nullptr, fitReal);
    database.createFunction("fit_text", 2, true, nullptr, fitText);
    // Were it deterministic, a constant zero would be tested even in a branch that is not taken.
    database.createFunction("divisor", 1, false, nullptr, checkDivisor);
    database.createFunction("only_value", 1, false, nullptr, nullptr, takeOnlyValue, giveOnlyValue);
    database.createFunction("next_value", 1, false, &schema.counters, nextValue);
}

}  // namespace scalelab::sql
