#include "engine/model/result.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "engine/text/names.h"
#include "engine/text/problem.h"

namespace scalelab {
namespace {

/// Removes the first step from `path`: a key, or the digits of an index.
std::string_view takeStep(std::string_view& path) {
    const std::string_view step = path.substr(0, path.find_first_of(".[]"));
    path.remove_prefix(std::min(path.size(), path.find_first_not_of(".[]", step.size())));
    return step;
}

std::optional<std::size_t> toIndex(std::string_view step) {
    std::size_t index = 0;
    const char* first = step.data();
    const auto [stop, error] = std::from_chars(first, first + step.size(), index);
    return error == std::errc() && stop == first + step.size() ? std::optional(index) : std::nullopt;
}

}  // namespace

Result& Result::add(std::string_view key, Result value) {
    m_keys.emplace_back(key);
    return m_children.emplace_back(std::move(value));
}

void Result::addAt(std::string_view path, double number) {
    const std::string_view key = takeStep(path);
    if (!path.empty()) {
        const Result* existing = field(key);
        (existing != nullptr ? const_cast<Result&>(*existing) : add(key, group())).addAt(path, number);
    } else if (number == std::floor(number)) {
        add(key, static_cast<std::int64_t>(number));
    } else {
        add(key, std::isnan(number) ? Result() : Result(number));
    }
}

const Result* Result::field(std::string_view key) const {
    auto found = std::ranges::find(m_keys, key);
    if (found == m_keys.end()) found = std::ranges::find(m_keys, cleanName(key));
    return found != m_keys.end() ? &m_children[static_cast<std::size_t>(found - m_keys.begin())] : nullptr;
}

const Result* Result::find(std::string_view path) const {
    if (path.empty()) return this;
    const std::string_view step = takeStep(path);
    const Result* child = field(step);
    if (const auto index = toIndex(step); m_shape == Shape::List && index && *index < m_children.size()) {
        child = &m_children[*index];
    }
    return child != nullptr ? child->find(path) : nullptr;
}

std::optional<double> Result::number(std::string_view path) const {
    const Result* found = find(path);
    if (found == nullptr) return std::nullopt;
    if (const auto* real = std::get_if<double>(&found->m_leaf)) return *real;
    if (const auto* whole = std::get_if<std::int64_t>(&found->m_leaf)) return static_cast<double>(*whole);
    if (const auto* truth = std::get_if<bool>(&found->m_leaf)) return *truth ? 1 : 0;
    return std::nullopt;
}

void Result::requireNumberAt(std::string_view path) const {
    const Result* at = this;
    for (std::string_view rest = path; !rest.empty();) {
        const std::string_view step = takeStep(rest);
        if (at->m_shape == Shape::List) {
            if (!toIndex(step) || at->m_children.empty()) {
                throw BadInput(Message(SL_TEXT("'{path}' goes through a list; pick an element, as in curve[0].p99_ms"))
                                   .with("path", path));
            }
            at = &at->m_children.front();
            continue;
        }
        const Result* child = at->field(step);
        if (child == nullptr) throw BadInput(unknownName(SL_TEXT("result field"), step, at->m_keys));
        at = child;
    }
    if (at->m_shape != Shape::Leaf || std::holds_alternative<std::string>(at->m_leaf)) {
        throw BadInput(Message(SL_TEXT("'{path}' is not a number of the result")).with("path", path));
    }
}

}  // namespace scalelab
