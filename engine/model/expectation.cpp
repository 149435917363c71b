#include "engine/model/expectation.h"

#include <array>

#include "engine/model/quantities.h"
#include "engine/text/names.h"
#include "engine/text/problem.h"

namespace scalelab {
namespace {

// In the order of Expectation::Comparison, which puts the two-character signs first.
constexpr std::array<std::string_view, 5> kSigns{"<=", ">=", "==", "<", ">"};

double parseBound(std::string_view path, std::string_view text) {
    const std::string word = cleanName(text);
    if (word == "true" || word == "false") return word == "true" ? 1 : 0;
    if (word.ends_with('%')) return parseShare(text);
    const bool hasUnit = !word.empty() && word.back() >= 'a' && word.back() <= 'z';
    if (hasUnit && cleanName(path).find("_ms") != std::string::npos) return toMilliseconds(parseDuration(text));
    return parseAmount(text);
}

}  // namespace

Expectation Expectation::parse(std::string_view text) {
    for (std::size_t i = 0; i < kSigns.size(); ++i) {
        const std::size_t at = text.find(kSigns[i]);
        if (at == std::string_view::npos) continue;
        const std::string_view path = trimmed(text.substr(0, at));
        return {std::string(trimmed(text)), std::string(path), static_cast<Comparison>(i),
                parseBound(path, trimmed(text.substr(at + kSigns[i].size())))};
    }
    throw BadInput(Message(SL_TEXT("'{text}' compares nothing; use <, <=, >, >= or ==, as in latency_ms.p99 < 150"))
                       .with("text", text));
}

bool Expectation::isMetBy(std::optional<double> actual) const {
    if (!actual) return false;
    switch (comparison) {
        case Comparison::AtMost: return *actual <= bound;
        case Comparison::AtLeast: return *actual >= bound;
        case Comparison::Below: return *actual < bound;
        case Comparison::Above: return *actual > bound;
        case Comparison::Equal: break;
    }
    return *actual == bound;
}

}  // namespace scalelab
