#include "engine/model/quantities.h"

#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <regex>

#include "engine/text/digits.h"
#include "engine/text/names.h"
#include "engine/text/problem.h"

namespace scalelab {
namespace {

// Also keeps std::regex, which recurses for each character, away from long input.
constexpr std::size_t kLongestNumber = 64;

struct TimeUnit {
    std::string_view key;
    Duration length;
};

constexpr auto kUnits = std::to_array<TimeUnit>({
    {"ns", 1ns},       {"us", 1us},    {"µs", 1us},     {"μs", 1us},   {"ms", 1ms},   {"s", 1s},      {"sec", 1s},
    {"secs", 1s},      {"second", 1s}, {"seconds", 1s}, {"m", 1min},   {"min", 1min}, {"mins", 1min}, {"minute", 1min},
    {"minutes", 1min}, {"h", 1h},      {"hour", 1h},    {"hours", 1h}, {"d", 24h},    {"day", 24h},   {"days", 24h},
});

bool matches(std::string_view text, const std::regex& pattern) {
    return text.size() <= kLongestNumber && std::regex_match(text.begin(), text.end(), pattern);
}

bool readsAsThousandsOrDecimal(std::string_view text) {
    static const std::regex kPattern(R"([+-]?[1-9]\d{0,2}[.,]\d{3})");
    return matches(text, kPattern);
}

std::optional<double> toNumber(std::string_view text) {
    static const std::regex kGrouped(R"([+-]?[1-9]\d{0,2}((,\d{3}){2,}|(\.\d{3}){2,}|( \d{3})+))");
    std::string digits(text.starts_with('+') ? text.substr(1) : text);
    const std::string_view separators = matches(text, kGrouped) ? ",. " : "_";
    std::erase_if(digits, [&](char letter) { return separators.find(letter) != std::string_view::npos; });
    std::ranges::replace(digits, ',', '.');

    const std::optional<double> number = parseExactly<double>(digits);
    if (!number || !std::isfinite(*number)) return std::nullopt;
    return *number + 0.0;  // Turns -0 into 0.
}

[[noreturn]] void refuseAmbiguous(std::string_view number, std::string_view unit) {
    std::string thousands(number);
    thousands.erase(thousands.size() - 4, 1);
    throw BadInput(Message(SL_TEXT("'{text}{unit}' is ambiguous: it could mean {thousands}{unit} or {decimal}{unit}; "
                                   "write the one that you mean"))
                       .with("text", number)
                       .with("unit", unit)
                       .with("thousands", thousands)
                       .with("decimal", formatNumber(*toNumber(number))));
}

/// Where a fraction is usual, the point of "1.250" is a decimal point, but the comma of "1,250" may be either.
void refuseAmbiguousComma(std::string_view number, std::string_view unit = {}) {
    if (number.find(',') != std::string_view::npos && readsAsThousandsOrDecimal(number)) refuseAmbiguous(number, unit);
}

[[noreturn]] void refuseDuration(std::string_view text) {
    throw BadInput(
        Message(SL_TEXT("'{text}' is not a duration; write one such as 20ms, 1.5s, 1m30s or 1h")).with("text", text));
}

/// Removes the longest prefix whose characters are (or are not) numeric, and returns it.
std::string_view takePrefix(std::string_view& text, bool numeric) {
    constexpr std::string_view kNumeric = "0123456789.,_";
    const std::string_view prefix =
        text.substr(0, numeric ? text.find_first_not_of(kNumeric) : text.find_first_of(kNumeric));
    text.remove_prefix(prefix.size());
    return trimmed(prefix);
}

/// `duration` in `unit`s, a power of ten, with every digit that it needs and no other.
std::string exactDecimal(Duration duration, Duration unit) {
    std::string text = std::to_string(duration / unit);
    if (duration % unit == 0ns) return text;
    text += '.' + std::to_string((duration % unit + unit).count()).substr(1);
    return text.substr(0, text.find_last_not_of('0') + 1);
}

}  // namespace

double parseNumber(std::string_view text) {
    refuseAmbiguousComma(trimmed(text));
    if (const std::optional<double> number = toNumber(trimmed(text))) return *number;
    throw BadInput(Message(SL_TEXT("'{text}' is not a number")).with("text", text));
}

double parseAmount(std::string_view text) {
    if (readsAsThousandsOrDecimal(trimmed(text))) refuseAmbiguous(trimmed(text), "");
    return parseNumber(text);
}

double parseShare(std::string_view text) {
    const std::string_view typed = trimmed(text);
    refuseAmbiguousComma(typed);
    // An exponent rather than a division, so that 99.9% and 0.999 are the same double.
    const std::optional<double> share = typed.ends_with('%')
                                            ? toNumber(std::string(trimmed(typed.substr(0, typed.size() - 1))) + "e-2")
                                            : toNumber(typed);
    if (share) return *share;
    throw BadInput(Message(SL_TEXT("'{text}' is not a share; write one such as 60% or 0.6")).with("text", text));
}

Duration parseDuration(std::string_view text) {
    std::string_view rest = trimmed(text);
    if (rest.starts_with('-')) throw BadInput(Message(SL_TEXT("'{text}' is negative")).with("text", text));
    if (const std::optional<double> bare = toNumber(rest)) {
        if (*bare == 0) return 0s;
        throw BadInput(Message(SL_TEXT("'{text}' needs a unit, such as {text}ms or {text}s")).with("text", rest));
    }
    if (rest.empty()) refuseDuration(text);

    Duration total{};
    while (!rest.empty()) {
        const std::string_view digits = takePrefix(rest, true);
        const TimeUnit* unit = findByKey(kUnits, takePrefix(rest, false));
        const std::optional<double> amount = toNumber(digits);
        if (!amount || unit == nullptr) refuseDuration(text);
        refuseAmbiguousComma(digits, unit->key);
        // Seven days of nanoseconds fit a double's 53 bits with room to spare, so the rounding is exact.
        total += fromNanoseconds(*amount * static_cast<double>(unit->length.count()));
        if (total > kLongestRun)
            throw BadInput(Message(SL_TEXT("'{text}' is over the limit of 7 days")).with("text", text));
    }
    return total;
}

std::string formatNumber(double number) {
    const std::string text = fmt::format("{}", number);
    return readsAsThousandsOrDecimal(text) ? text + '0' : text;
}

std::string formatShare(double share) {
    const std::string percent = fmt::format("{:.6g}", share * 100);
    return toNumber(percent + "e-2") == share ? percent + '%' : formatNumber(share);
}

std::string formatDuration(Duration duration) {
    if (duration == 0s) return "0s";
    if (duration < 1s) return exactDecimal(duration, 1ms) + "ms";
    std::string text;
    if (duration >= 1h) text += std::to_string(duration / 1h) + 'h';
    if (duration % 1h >= 1min) text += std::to_string(duration % 1h / 1min) + 'm';
    if (duration % 1min > 0s) text += exactDecimal(duration % 1min, 1s) + 's';
    return text;
}

Numeral formatRoughly(Duration duration) {
    return {duration < 999500us ? formatRounded(toMilliseconds(duration)).english + " ms"
                                : formatRounded(toSeconds(duration)).english + " s"};
}

Numeral formatRounded(double number) {
    if (number < 0.001) return {"0"};
    if (number < 10) return {fmt::format("{:.2g}", number)};
    return {fmt::format("{}", fmt::group_digits(static_cast<std::uint64_t>(std::llround(number))))};
}

}  // namespace scalelab
