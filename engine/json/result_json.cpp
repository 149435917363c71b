#include "engine/json/result_json.h"

#include <nlohmann/json.hpp>
#include <sstream>

#include "engine/model/action.h"
#include "engine/text/lists.h"

namespace scalelab::json {
namespace {

using Json = nlohmann::ordered_json;

Json convert(const Result& result) {
    if (result.shape() == Result::Shape::Leaf) {
        return std::visit(
            Overloaded{[](std::monostate) { return Json(); }, [](const auto& leaf) { return Json(leaf); }},
            result.leaf());
    }
    if (result.shape() == Result::Shape::List) return transformed(result.children(), convert);
    // Keys are already unique, and inserting them one by one would search the whole group each time.
    Json::object_t group;
    group.reserve(result.keys().size());
    for (std::size_t i = 0; i < result.keys().size(); ++i)
        group.emplace_back(result.keys()[i], convert(result.children()[i]));
    return group;
}

constexpr int kIndent = 2;

/// The top-level fields, and the elements of those that are lists, go out one at a time.
void writeAtDepth(const Result& result, std::ostream& out, std::size_t depth) {
    const std::string newLine = '\n' + std::string(kIndent * depth, ' ');
    const bool isList = result.shape() == Result::Shape::List;
    if (result.size() == 0 || depth > (isList ? 1U : 0U)) {
        std::string indented;
        for (const char letter : convert(result).dump(kIndent))
            letter == '\n' ? indented += newLine : indented += letter;
        out << indented;
        return;
    }
    for (std::size_t i = 0; i < result.size() && out; ++i) {
        out << (i > 0 ? ',' : isList ? '[' : '{') << newLine << std::string(kIndent, ' ');
        if (isList) {
            writeAtDepth(result.element(i), out, depth + 1);
        } else {
            out << Json(result.keys()[i]).dump() << ": ";
            writeAtDepth(result.children()[i], out, depth + 1);
        }
    }
    out << newLine << (isList ? ']' : '}');
}

}  // namespace

void writeJson(const Result& result, std::ostream& out) {
    writeAtDepth(result, out, 0);
    out << '\n';
}

std::string toJson(const Result& result) {
    std::ostringstream out;
    writeJson(result, out);
    return std::move(out).str();
}

}  // namespace scalelab::json
