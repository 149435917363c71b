#include "engine/yaml/plain_values.h"

#include <algorithm>

#include "engine/model/common_settings.h"
#include "engine/model/lesson_fields.h"
#include "engine/model/step_fields.h"
#include "engine/text/digits.h"
#include "engine/text/names.h"
#include "engine/text/problem.h"

namespace scalelab::yaml {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kSpacing = " \t\r\n";
/// Keeps the work for each value small in a file that is one long line.
constexpr std::size_t kWidestContext = 1'000;

bool isAnyOf(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::count(keys, cleanName(key)) > 0;
}

std::string_view withoutLeading(std::string_view text, std::string_view letters) {
    return text.substr(std::min(text.find_first_not_of(letters), text.size()));
}

bool startsWithNumberSign(std::string_view text) {
    return text.starts_with('#') && !leadingDigits(text.substr(1)).empty();
}

/// A comment such as " #2" at the start of `rest`, up to any later one that does not start with a number.
std::string_view numberedComment(std::string_view rest) {
    if (!startsWithNumberSign(withoutLeading(rest, kBlanks))) return {};
    for (std::size_t at = rest.find('#'); at != std::string_view::npos; at = rest.find('#', at + 1)) {
        if (at == 0 || kBlanks.find(rest[at - 1]) == std::string_view::npos || startsWithNumberSign(rest.substr(at)))
            continue;
        rest = rest.substr(0, at);
    }
    return rest.substr(0, rest.find_last_not_of(kSpacing) + 1);
}

/// Whether what follows a member's number is more of a name: `/api`, `.cores` or `-> db`.
bool continuesName(std::string_view rest) {
    return trimmed(rest).starts_with("->") || (rest.size() > 1 && (rest[0] == '/' || rest[0] == '.') &&
                                               rest[1] != ' ' && leadingDigits(rest.substr(1)).empty());
}

std::ptrdiff_t bracketsOpenedBy(std::string_view text) {
    const auto count = [&](char letter) { return std::ranges::count(text, letter); };
    return count('{') + count('[') - count('}') - count(']');
}

Message cutAtComment(std::string_view typed) {
    return Message(SL_TEXT("in '{text}' YAML takes the # for the start of a comment; name a member with no space, as "
                           "in api#2, put a text in quotes, or put a space after the # of a real comment"))
        .with("text", trimmed(typed));
}

// `[100,200,300]` is three items, but `[About 1,500]` and `[1,500, 3,000]` are not meant as two and four.
void refuseSplitItem(const PlainValue& item) {
    const std::string_view group = item.after.starts_with(',') ? leadingDigits(item.after.substr(1)) : "";
    const std::string_view start = trailingDigits(item.text);
    if (group.size() != 3 || start.empty() || start.size() > 3) return;
    if (start == item.text && !group.starts_with('0') && !item.after.substr(4).starts_with(", ")) return;
    throw BadInput(Message(SL_TEXT("inside brackets the comma ends the value, so '{text},{rest}' is cut in two; put "
                                   "it in quotes, or write a space after the comma if two are meant"))
                       .with("text", item.text)
                       .with("rest", group));
}

}  // namespace

// The mark is that of any anchor in front of the value, and the line breaks inside the value have been folded.
PlainValue PlainValue::find(std::string_view file, std::size_t mark, std::string_view text) {
    std::string_view rest = file.substr(std::min(mark, file.size()));
    std::string_view before = file.substr(0, file.size() - rest.size());
    before.remove_prefix(before.size() - std::min(before.size(), kWidestContext));
    if (rest.starts_with('&')) rest.remove_prefix(std::min(rest.find_first_of(kSpacing), rest.size()));
    for (const char letter : text) {
        if (kSpacing.find(letter) != std::string_view::npos) continue;
        rest = withoutLeading(rest, kSpacing);
        if (!rest.starts_with(letter)) return {text};
        rest.remove_prefix(1);
    }
    if (!withoutLeading(rest, kBlanks).starts_with('#')) rest = rest.substr(0, kWidestContext);
    return {text, before.substr(before.rfind('\n') + 1), rest.substr(0, rest.find('\n'))};
}

std::string PlainValue::meaning() const {
    // The list of a `--set expect=[…]` has no key.
    const bool isWords = key.empty() && text.find(' ') != std::string_view::npos;
    if (isInBrackets && after.starts_with(',') && (isWords || isAnyOf(key, {"choices", "hints", "expect", "goals"})))
        refuseSplitItem(*this);
    const std::string_view comment = numberedComment(after);
    if (comment.empty()) return std::string(text);
    std::string typed(trimmed(std::string(text) + std::string(comment)));
    if (isInBrackets && bracketsOpenedBy(comment) < 0) throw BadInput(cutAtComment(typed));
    if (holdsProse(key)) {
        if (isInBrackets) throw BadInput(cutAtComment(typed));
        return typed;
    }

    const bool hasMember = text.substr(text.find_last_of("/>") + 1).find('#') != std::string_view::npos;
    const bool endsInNumber = !leadingDigits(text.substr(text.find_last_of(" <=>") + 1)).empty();
    const bool isTarget = cleanName(key) == "target";
    if (hasMember || (endsInNumber && !isTarget)) return std::string(text);
    const std::string_view number = trimmed(comment).substr(1);
    const std::string_view rest = number.substr(leadingDigits(number).size());
    // A number for a key is a row of a router's table, which names a cell.
    if (isTarget || !leadingDigits(key).empty()) {
        if (rest.empty() || (continuesName(rest) && !isInBrackets)) return typed;
        throw BadInput(cutAtComment(typed));
    }
    const bool startsLine = trimmed(before).empty();
    const bool isSettingsValue = !startsLine && trimmed(before).ends_with(':');
    const bool isWholeNode = isAnyOf(key, {"locked", "remove"}) && text.find('.') == std::string_view::npos;
    if ((isWholeNode && rest.empty()) ||
        (!isSettingsValue && (continuesName(rest) || (startsLine && rest.starts_with(':')))))
        throw BadInput(cutAtComment(typed));
    return std::string(text);
}

bool holdsProse(std::string_view key) {
    static const Catalog kAnyCatalog{.panels = {kNoPanel}};
    static const std::vector<SettingSpec> kStepFields = stepFields(kAnyCatalog);
    const auto isLabelAmong = [&](const std::vector<SettingSpec>& specs) {
        const SettingSpec* spec = findByKey(specs, key);
        return spec != nullptr && spec->isLabel();
    };
    if (isAnyOf(key, {kStepShow.key, kStepFigures.key, kStepDiagram.key})) return false;
    return isAnyOf(key, {"label", "choices", "hints"}) || isLabelAmong(scenarioSettings()) ||
           isLabelAmong(lessonFields()) || isLabelAmong(kStepFields);
}

std::optional<Message> refuseSyntaxInComment(std::string_view line) {
    const std::size_t blank = line.find(" #");
    if (blank == std::string_view::npos || !startsWithNumberSign(line.substr(blank + 1))) return std::nullopt;
    const std::string_view start = line.substr(0, blank);
    const bool isQuoted = std::ranges::count(start, '"') % 2 == 1 || std::ranges::count(start, '\'') % 2 == 1;
    const std::string_view comment = line.substr(blank);
    const bool losesBracket = bracketsOpenedBy(start) > 0 && bracketsOpenedBy(comment) < 0;
    const bool losesColon = !trimmed(start).empty() && start.find_first_of(":#") == std::string_view::npos &&
                            !trimmed(start).starts_with('-') && comment.find(':') != std::string_view::npos;
    if (isQuoted || (!losesBracket && !losesColon)) return std::nullopt;
    return cutAtComment(line.substr(start.find_last_of("{[,") + 1));
}

}  // namespace scalelab::yaml
