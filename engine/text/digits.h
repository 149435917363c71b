#pragma once

#include <string_view>

namespace scalelab {

inline constexpr std::string_view kDecimalDigits = "0123456789";

inline std::string_view leadingDigits(std::string_view text) {
    return text.substr(0, text.find_first_not_of(kDecimalDigits));
}

inline std::string_view trailingDigits(std::string_view text) {
    return text.substr(text.find_last_not_of(kDecimalDigits) + 1);
}

}  // namespace scalelab
