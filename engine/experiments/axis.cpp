#include "engine/experiments/axis.h"

#include <fmt/format.h>
#include <cmath>
#include <set>

#include "engine/model/quantities.h"
#include "engine/model/value_text.h"
#include "engine/text/digits.h"
#include "engine/text/names.h"
#include "engine/yaml/reading.h"

namespace scalelab::experiments {

namespace {

/// At the commas that are outside brackets and quotes.
std::vector<std::string_view> splitList(std::string_view list) {
    std::vector<std::string_view> items;
    int depth = 0;
    bool isQuoted = false;
    std::size_t start = 0;
    for (std::size_t i = 0; i < list.size(); ++i) {
        if (list[i] == '"') isQuoted = !isQuoted;
        if (isQuoted) continue;
        depth +=
            static_cast<int>(list[i] == '{' || list[i] == '[') - static_cast<int>(list[i] == '}' || list[i] == ']');
        if (list[i] != ',' || depth > 0) continue;
        items.push_back(trimmed(list.substr(start, i - start)));
        start = i + 1;
    }
    items.push_back(trimmed(list.substr(start)));
    return items;
}

double numberIn(const Value& value) {
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
    if (const auto* time = std::get_if<Duration>(&value)) return static_cast<double>(time->count());
    if (const auto* real = std::get_if<double>(&value)) return *real;
    throw BadInput(SL_TEXT("a range runs from one number to another"));
}

/// Refuses a comma that is as likely to group thousands as to separate values. `100,200` and `1,2,4,100` are lists;
/// `4,000`, `1,500` and `10,100, 20,100` may not be.
void refuseThousands(const SettingSpec& spec, std::string_view list) {
    const bool hasSpacedCommas = list.find(", ") != std::string_view::npos;
    std::vector<std::string_view> numbers;
    for (std::size_t at = list.find_first_of(kDecimalDigits); at != std::string_view::npos;
         at = list.find_first_of(kDecimalDigits, at + numbers.back().size()))
        numbers.push_back(leadingDigits(list.substr(at)));
    const bool hasUngrouped = std::ranges::any_of(numbers, [](std::string_view each) { return each.size() > 3; });

    for (std::size_t i = 1; i < numbers.size(); ++i) {
        const std::string_view head = numbers[i - 1];
        const std::string_view tail = numbers[i];
        const auto start = static_cast<std::size_t>(head.data() - list.data());
        const std::string_view before = list.substr(0, start);
        if (tail.size() < 3 || !list.substr(start + head.size()).starts_with(',' + std::string(tail))) continue;
        const std::string joined = std::string(head) + std::string(tail);
        if (!tail.starts_with('0')) {
            const bool isFraction = before.ends_with('.') && !before.ends_with("..");
            if (isFraction || head.size() > 3 || tail.size() > 3 || head.starts_with('0')) continue;
            if (parseNumber(joined) > numberIn(spec.max)) continue;
            const bool goesOnRising = hasUngrouped || (i > 1 && parseNumber(numbers[i - 2]) < parseNumber(head));
            const bool leaps = parseNumber(tail) > 10 * parseNumber(head) && !goesOnRising;
            if (!leaps && !hasSpacedCommas) continue;
        }
        throw BadInput(Message(SL_TEXT("a comma separates values here, so {head},{tail} is ambiguous; write {joined} "
                                       "for one number, or put a space after each comma that separates two"))
                           .with("head", head)
                           .with("tail", tail)
                           .with("joined", joined));
    }
}

double parseStep(ValueType type, std::string_view text) {
    if (type == ValueType::Duration) return numberIn(parseDuration(text));
    return type == ValueType::Share    ? parseShare(text)
           : type == ValueType::Number ? parseNumber(text)
                                       : parseAmount(text);
}

void addRange(const SettingSpec& spec, std::string_view range, std::vector<Value>& values) {
    const std::size_t dots = range.find("..");
    const std::size_t colon = range.find(':', dots);
    const double first = numberIn(parseValue(spec, trimmed(range.substr(0, dots))));
    const double last = numberIn(parseValue(spec, trimmed(range.substr(0, colon).substr(dots + 2))));
    if (last < first)
        throw BadInput(Message(SL_TEXT("the range {range} is empty; put the smaller end first")).with("range", range));
    const bool isWhole = spec.type != ValueType::Duration && spec.type != ValueType::Share &&
                         first == std::floor(first) && last == std::floor(last);
    if (colon == std::string_view::npos && !isWhole)
        throw BadInput(Message(SL_TEXT("the range {range} needs a step, as in 10ms..50ms:10ms")).with("range", range));
    const double step = colon != std::string_view::npos ? parseStep(spec.type, trimmed(range.substr(colon + 1))) : 1;
    if (step <= 0) throw BadInput(SL_TEXT("a range's step must be above zero"));
    if (spec.type == ValueType::Count && step != std::floor(step))
        throw BadInput(SL_TEXT("this step must be a whole number"));
    const double steps = std::floor((last - first) / step + 1e-9);
    if (steps == 0 && last > first)
        throw BadInput(Message(SL_TEXT("the step of {range} is longer than the range")).with("range", range));
    if (steps + static_cast<double>(values.size()) >= kMostRuns) throw BadInput(tooManyRuns());
    for (int i = 0; i <= static_cast<int>(steps); ++i) {
        const double number = first + i * step;
        if (spec.type == ValueType::Count) {
            values.emplace_back(static_cast<std::int64_t>(number));
        } else if (spec.type == ValueType::Duration) {
            values.emplace_back(fromNanoseconds(number));
        } else {
            // Three steps of 0.1 are then the 0.3 that a user would type.
            values.emplace_back(parseNumber(fmt::format("{:.12g}", number)));
        }
    }
}

}  // namespace

bool hasRanges(ValueType type) {
    using enum ValueType;
    return type == Count || type == Number || type == Rate || type == Share || type == Duration;
}

Message tooManyRuns() {
    return Message(SL_TEXT("a sweep may have at most {limit} runs")).with("limit", formatRounded(kMostRuns));
}

Axis Axis::parse(const Scenario& scenario, std::string_view setting, std::string_view values) {
    Axis axis{Variable::parse(scenario, setting), {}};
    const SettingSpec& spec = axis.variable.specIn(scenario);
    if (spec.isLabel()) throw BadInput(SL_TEXT("that is only a label, and makes no difference to a run"));
    if (hasRanges(spec.type)) refuseThousands(spec, values);
    for (const std::string_view item : splitList(values)) {
        if (item.empty())
            throw BadInput(SL_TEXT("a value is missing; write a list such as 2,4,8 or a range such as 8..16"));
        if (hasRanges(spec.type) && item.find("..") != std::string_view::npos) {
            addRange(spec, item, axis.values);
        } else {
            axis.values.push_back(yaml::readValue(spec, *yaml::parseYaml(item, {}, false)));
        }
    }
    std::set<std::string> seen;
    for (const Value& value : axis.values) {
        if (!seen.insert(formatValue(spec, value)).second)
            throw BadInput(Message(SL_TEXT("{value} is given twice")).with("value", formatValue(spec, value)));
    }
    return axis;
}

}  // namespace scalelab::experiments
