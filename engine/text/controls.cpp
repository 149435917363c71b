#include "engine/text/controls.h"

namespace scalelab {
namespace {

/// The bytes of the control character that `text` starts with, or 0.
std::size_t controlLength(std::string_view text) {
    const auto first = static_cast<unsigned char>(text.front());
    if (first == '\t' || first == '\n' || text.starts_with("\r\n")) return 0;
    if (first < ' ' || first == 0x7f) return 1;
    if (first == 0xc2 && text.size() > 1 && (static_cast<unsigned char>(text[1]) & 0xe0U) == 0x80) return 2;
    return first == 0xef && (text.starts_with("\uFFFE") || text.starts_with("\uFFFF")) ? 3 : 0;
}

}  // namespace

std::string withoutControls(std::string_view text) {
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
