#pragma once

#include <string>
#include <string_view>

#include "engine/kernel/time.h"
#include "engine/text/message.h"

// Numbers and durations as people type them. Parsers throw BadInput, and read back exactly what the formatters write.

namespace scalelab {

/// "60000", "60_000", "6e4", "1,5".
double parseNumber(std::string_view text);

/// The same, but "4.000" and "4,000" are refused: for a count or a rate, either could mean four or four thousand.
double parseAmount(std::string_view text);

/// "60%" or "0.6".
double parseShare(std::string_view text);

/// "20ms", "1,5 s", "1m30s", "2min", "0".
Duration parseDuration(std::string_view text);

std::string formatNumber(double number);
std::string formatShare(double share);
std::string formatDuration(Duration duration);

/// Rounded and grouped for reading, not for reading back: "4,000".
Numeral formatRounded(double number);
/// The same for a time: "3.2 s".
Numeral formatRoughly(Duration duration);

}  // namespace scalelab
