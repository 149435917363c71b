#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "engine/model/result.h"
#include "engine/text/message.h"

namespace scalelab {

/// `Violations` is a count that is zero after a sound run. A `Group` is a group or a list of further fields.
enum class Unit : std::uint8_t {
    Count,
    Violations,
    PerSecond,
    Share,
    Milliseconds,
    Seconds,
    Dollars,
    Flag,
    Text,
    Group
};

/// A result field without its getter, for the reference and the window.
struct ResultFieldSpec {
    /// Dotted, from whatever owns the field.
    std::string path;
    Unit unit;
    /// Only the reference shows it, so it is not translated.
    std::string_view help;
    /// It may name `{node}`, which for a member's field is the member. The window shows the path of a field that has no
    /// label.
    Phrase label;
};

/// One figure of a run's result, and how to read it from a `Source`.
template <class Source>
struct ResultField : ResultFieldSpec {
    /// A lambda, or a pointer to a member. NaN and `std::nullopt` mean that the figure has no value.
    using Getter = std::function<Result(const Source&)>;

    ResultField(std::string fieldPath, Unit fieldUnit, Getter getter, std::string_view helpText, Phrase labelText = {})
        : ResultFieldSpec{std::move(fieldPath), fieldUnit, helpText, labelText}, read(std::move(getter)) {}

    Getter read;
};

/// In the order of the JSON.
template <class Source>
using ResultFields = std::vector<ResultField<Source>>;

/// The fields that stand together in a result.
struct ResultSection {
    template <class Source>
    ResultSection(std::string_view pathPrefix, const ResultFields<Source>& all, std::string_view helpText = {})
        : prefix(pathPrefix), fields(all.begin(), all.end()), help(helpText) {}

    /// As in "nodes.ID.members[N].", where a step in capitals stands for any.
    std::string_view prefix;
    std::vector<ResultFieldSpec> fields;
    std::string_view help;
};

/// The fields of a `Part` as fields of the `Whole` in which `find` finds it. They have no value if it finds null.
template <class Whole, class Part>
ResultFields<Whole> fieldsVia(ResultFields<Part> fields, std::type_identity_t<const Part* (*)(const Whole&)> find) {
    ResultFields<Whole> all;
    for (ResultField<Part>& field : fields) {
        auto getter = [find, read = std::move(field.read)](const Whole& whole) {
            const Part* part = find(whole);
            return part != nullptr ? read(*part) : Result();
        };
        all.emplace_back(std::move(field.path), field.unit, std::move(getter), field.help, field.label);
    }
    return all;
}

/// The fields of a derived class, for a descriptor that knows only its `Base`.
template <class Base, class Derived>
ResultFields<Base> fieldsAs(ResultFields<Derived> fields) {
    return fieldsVia<Base>(std::move(fields), [](const Base& base) { return &static_cast<const Derived&>(base); });
}

template <class Source>
void addFields(Result& group, const ResultFields<Source>& fields, const Source& source) {
    for (const ResultField<Source>& field : fields) group.addAt(field.path, field.read(source));
}

template <class Source>
Result reportOf(const ResultFields<Source>& fields, const Source& source) {
    Result group = Result::group();
    addFields(group, fields, source);
    return group;
}

template <class Source>
Result reportOfEach(const ResultFields<Source>& fields, const std::vector<Source>& sources) {
    return Result::listOf(sources, [&](const Source& source) { return reportOf(fields, source); });
}

/// Adds the fields of a kind or of the domain, which are all numbers. They have no value if `source` is null.
template <class Source>
void addNumbers(Result& group, const ResultFields<Source>& fields, const Source* source) {
    for (const ResultField<Source>& field : fields)
        group.addAt(field.path, source != nullptr ? field.read(*source).asPlainNumber() : Result());
}

}  // namespace scalelab
