#pragma once

#include <string>
#include <string_view>

namespace scalelab {

/// The bytes of the control character that `text` starts with, or 0.
inline std::size_t controlLength(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    if (first == '\t' || first == '\n' || text.starts_with("\r\n")) return 0;
    if (first < ' ' || first == 0x7f) return 1;
    if (first == 0xc2 && text.size() > 1 && (static_cast<unsigned char>(text[1]) & 0xe0U) == 0x80) return 2;
    return first == 0xef && (text.starts_with("\uFFFE") || text.starts_with("\uFFFF")) ? 3 : 0;
}

/// UTF-8 text with a space for each character that XML forbids or that a terminal would take as a command.
/// Tabs and line breaks stay.
inline std::string withoutControls(std::string_view text) {
    std::string clean;
    clean.reserve(text.size());
    while (!text.empty()) {
        const std::size_t length = controlLength(text);
        clean += length > 0 ? ' ' : text.front();
        text.remove_prefix(length > 0 ? length : 1);
    }
    return clean;
}

}  // namespace scalelab
