#pragma once

#include <QStringList>
#include <functional>
#include <string_view>

#include "engine/kernel/time.h"
#include "engine/text/message.h"

// The engine's values as the window shows them.

namespace scalelab {

QString toQt(std::string_view text);

/// Translated and filled in.
QString display(const Message& message);
QString display(const Numeral& number);
/// A scenario's own words: translated if they are those of a built-in lesson, and otherwise as they are.
QString displayProse(std::string_view text);

/// Wrapped, and safe from being read as markup.
QString plainToolTip(const QString& text);

/// "4,000", "0.5"
QString displayAmount(double amount);
/// "94 ms", "2.4 s"
QString displayLatency(double milliseconds);
/// "4.7 s", "21 s"
QString displaySeconds(double seconds);
/// "0.4%", "75%". It is "0%" only for none, and "100%" only for all.
QString displayShare(double share);
/// "01:05", "1:01:05"
QString displayClock(Instant instant);
/// "00:05–02:00"
QString displaySpan(Instant from, Instant to);

/// The text that `textOf` gives for each element, in order.
QStringList textsOf(const auto& range, const auto& textOf) {
    QStringList texts;
    for (const auto& element : range) texts << std::invoke(textOf, element);
    return texts;
}

}  // namespace scalelab
