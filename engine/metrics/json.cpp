#include "engine/metrics/json.h"

#include <nlohmann/json.hpp>

#include "engine/model/action.h"

namespace scalelab {
namespace {

using Json = nlohmann::ordered_json;

Json convert(const Result& result) {
    if (result.shape() == Result::Shape::Leaf) {
        return std::visit(
            Overloaded{[](std::monostate) { return Json(); }, [](const auto& leaf) { return Json(leaf); }},
            result.leaf());
    }
    if (result.shape() == Result::Shape::List) {
        Json list = Json::array();
        for (const Result& child : result.children()) list.push_back(convert(child));
        return list;
    }
    // Keys are already unique, and inserting them one by one would search the whole group each time.
    Json::object_t group;
    group.reserve(result.keys().size());
    for (std::size_t i = 0; i < result.keys().size(); ++i)
        group.emplace_back(result.keys()[i], convert(result.children()[i]));
    return group;
}

}  // namespace

std::string toJson(const Result& result) {
    return convert(result).dump(2) + '\n';
}

}  // namespace scalelab
