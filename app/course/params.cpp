#include "app/course/params.h"

#include <fmt/format.h>
#include <algorithm>
#include <boost/locale/encoding_utf.hpp>
#include <cmath>

#include "engine/text/digits.h"
#include "engine/text/names.h"

namespace scalelab::course {
namespace {

/// Beyond every range of ours, and small enough that no product of a few parameters overflows.
constexpr double kHugest = 1e18;
constexpr std::size_t kLongestKey = 100;

bool isUnprintable(char32_t letter) {
    const bool isControl = letter < 0x20 || (letter >= 0x7f && letter < 0xa0);
    const bool isNoncharacter = (letter & 0xfffeU) == 0xfffe || (letter >= 0xfdd0 && letter <= 0xfdef);
    return isControl || isNoncharacter || letter == 0x2028 || letter == 0x2029 || letter == 0xfeff;
}

}  // namespace

Numeral numeral(double number) {
    return {number >= 1e3 && number < 1e12 ? fmt::format("{:.10g}", number) : fmt::format("{:.4g}", number)};
}

Message outOfRange(std::string_view place, std::string_view setting, Numeral value, Numeral used) {
    return about(place, SL_TEXT("{place}: {setting} cannot be {value} here, so it is {used}"))
        .with("setting", setting)
        .with("value", std::move(value))
        .with("used", std::move(used));
}

double clamped(double given, double least, double most, std::string_view place, std::string_view setting,
               Report& report) {
    const double used = std::clamp(given, least, most);
    if (used != given) report.push_back(outOfRange(place, setting, numeral(given), numeral(used)));
    return used;
}

std::string printable(std::string_view text, std::size_t most) {
    using boost::locale::conv::utf_to_utf;
    std::u32string letters = utf_to_utf<char32_t>(std::string(text)).substr(0, most);
    std::ranges::replace_if(letters, isUnprintable, U' ');
    return std::string(trimmed(utf_to_utf<char>(letters)));
}

std::string Params::text(std::string_view key) const {
    // As in JavaScript, 7 and 7.0 are the same id.
    if (const auto* number = find<double>(key)) return fmt::format("{}", *number);
    const auto* given = find<std::string>(key);
    return given != nullptr ? *given : "";
}

std::optional<double> Params::signedNumber(std::string_view key) const {
    if (const auto* number = find<double>(key)) return *number;
    const auto* text = find<std::string>(key);
    if (text == nullptr) return std::nullopt;
    const std::optional<double> number = parseExactly<double>(trimmed(*text));
    return number && std::isfinite(*number) ? number : std::nullopt;
}

double Params::peek(std::string_view key, double otherwise) const {
    const std::optional<double> number = signedNumber(key);
    if (!number) return otherwise;
    return *number > 1 / kHugest ? std::min(*number, kHugest) : 0;
}

double Params::number(std::string_view key, double otherwise) {
    const std::optional<double> number = signedNumber(key);
    mark(key, !number ? Usage::Invalid : *number < 0 ? Usage::Negative : Usage::Used);
    return peek(key, otherwise);
}

bool Params::flag(std::string_view key, bool otherwise) {
    const auto* given = find<bool>(key);
    if (given == nullptr) return choice(key, otherwise ? "true" : "false", {"true", "false"}) == "true";
    mark(key, Usage::Used);
    return *given;
}

std::string_view Params::choice(std::string_view key, std::string_view otherwise,
                                std::initializer_list<std::string_view> others) {
    const auto* text = find<std::string>(key);
    const auto* found = text != nullptr ? std::ranges::find(others, *text) : others.end();
    mark(key, found != others.end() || (text != nullptr && *text == otherwise) ? Usage::Used : Usage::Invalid);
    return found != others.end() ? *found : otherwise;
}

void Params::mark(std::string_view key, Usage usage) {
    if (const auto found = m_entries.find(key); found != m_entries.end()) found->second.usage = usage;
}

void Params::review(std::string_view place, Report& report) const {
    for (const auto& [key, entry] : m_entries) {
        if (entry.usage == Usage::Used) continue;
        if (entry.usage == Usage::Negative) {
            report.push_back(outOfRange(place, key, numeral(*signedNumber(key)), numeral(0)));
            continue;
        }
        const Phrase phrase = entry.usage == Usage::Unread
                                  ? SL_TEXT("{place}: {setting} is ignored")
                                  : SL_TEXT("{place}: {setting} has no valid value, so its default applies");
        report.push_back(about(place, phrase).with("setting", printable(key, kLongestKey)));
    }
}

}  // namespace scalelab::course
