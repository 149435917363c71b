#include "engine/text/names.h"

#include <fmt/format.h>
#include <algorithm>
#include <numeric>

namespace scalelab {
namespace {

constexpr std::size_t kLongestCompared = 40;
constexpr std::size_t kMostListed = 16;

std::size_t editDistance(std::string_view a, std::string_view b) {
    a = a.substr(0, kLongestCompared);
    b = b.substr(0, kLongestCompared);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j] ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replaced, row[j] + 1, row[j + 1] + 1});
        }
    }
    return row.back();
}

}  // namespace

std::string_view trimmed(std::string_view text) {
    for (std::size_t before = 0; before != text.size();) {
        before = text.size();
        for (const std::string_view blank :
             std::initializer_list<std::string_view>{" ", "\t", "\r", "\n", kNoBreakSpace}) {
            while (text.starts_with(blank)) text.remove_prefix(blank.size());
            while (text.ends_with(blank)) text.remove_suffix(blank.size());
        }
    }
    return text;
}

std::string cleanName(std::string_view typed) {
    std::string name(trimmed(typed));
    for (char& letter : name) {
        if (letter == '-' || letter == ' ') letter = '_';
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
    return name;
}

Message unknownName(Message what, std::string_view typed, const std::vector<std::string>& valid) {
    Message unknown = Message(SL_TEXT("unknown {what} '{name}'")).with("what", std::move(what)).with("name", typed);
    if (valid.empty()) return unknown;

    const std::string clean = cleanName(typed);
    const auto distance = [&](const std::string& name) { return editDistance(clean, cleanName(name)); };
    const std::string& nearest = *std::ranges::min_element(valid, {}, distance);
    const bool isTypo = distance(nearest) <= std::max<std::size_t>(1, clean.size() / 3);
    if (isTypo || valid.size() == 1 || valid.size() > kMostListed) {
        return Message(SL_TEXT("{unknown}; did you mean '{nearest}'?"))
            .with("unknown", std::move(unknown))
            .with("nearest", nearest);
    }
    return Message(SL_TEXT("{unknown}; the nearest is '{nearest}', out of: {all}"))
        .with("unknown", std::move(unknown))
        .with("nearest", nearest)
        .with("all", fmt::format("{}", fmt::join(valid, ", ")));
}

}  // namespace scalelab
