#pragma once

#include <functional>
#include <type_traits>
#include <vector>

namespace scalelab {

/// What `convert` gives for each element, in order.
template <class Range, class Convert>
auto transformed(const Range& range, Convert convert) {
    std::vector<std::decay_t<std::invoke_result_t<Convert&, const typename Range::value_type&>>> all;
    all.reserve(range.size());
    for (const auto& element : range) all.push_back(std::invoke(convert, element));
    return all;
}

/// The sum of what `amountOf` gives for each element, added in order.
template <class Range, class AmountOf>
auto sumOf(const Range& range, AmountOf amountOf) {
    std::decay_t<std::invoke_result_t<AmountOf&, const typename Range::value_type&>> sum{};
    for (const auto& element : range) sum += std::invoke(amountOf, element);
    return sum;
}

/// The first element for which `keyOf` gives `key`, or null.
auto findBy(auto& range, const auto& key, const auto& keyOf) -> decltype(&*range.begin()) {
    for (auto& element : range) {
        if (std::invoke(keyOf, element) == key) return &element;
    }
    return nullptr;
}

}  // namespace scalelab
