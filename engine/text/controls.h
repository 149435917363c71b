#pragma once

#include <string>
#include <string_view>

namespace scalelab {

/// UTF-8 text with a space for each character that XML forbids or that a terminal would take as a command.
/// Tabs and line breaks stay.
std::string withoutControls(std::string_view text);

}  // namespace scalelab
