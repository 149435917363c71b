#pragma once

#include <charconv>
#include <optional>
#include <string_view>

namespace scalelab {

inline constexpr std::string_view kDecimalDigits = "0123456789";

inline std::string_view leadingDigits(std::string_view text) {
    return text.substr(0, text.find_first_not_of(kDecimalDigits));
}

inline std::string_view trailingDigits(std::string_view text) {
    return text.substr(text.find_last_not_of(kDecimalDigits) + 1);
}

/// The number that all of `text` spells, as a program would write it.
template <class Number>
std::optional<Number> parseExactly(std::string_view text) {
    Number number{};
    const auto [stop, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc() && stop == text.end() ? std::optional(number) : std::nullopt;
}

}  // namespace scalelab
