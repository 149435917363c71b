#include <cmath>

#include "engine/model/lesson_fields.h"
#include "engine/model/quantities.h"
#include "engine/model/value_text.h"
#include "engine/text/lists.h"
#include "engine/yaml/reading.h"
#include "engine/yaml/writing.h"

namespace scalelab::yaml {
namespace {

/// By Annotation::Type.
constexpr std::array kAnnotationKeys{"frames", "notes"};
constexpr Setting<std::string_view> kAnnotationText{{"text"}, {.type = ValueType::Paragraph}};
constexpr Setting<int> kViewNumber{{"views"}, {.min = 1, .max = kMostViews}};

Area readArea(const YamlNode& list) {
    const auto numbers = transformed(list.items, [](const Yaml& item) { return parseNumber(textOf(*item)); });
    const auto isNear = [](double number) { return std::abs(number) <= kFarthest; };
    if (numbers.size() == 4 && std::ranges::all_of(numbers, isNear) && numbers[2] >= 1 && numbers[3] >= 1)
        return {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
    throw BadInput(
        SL_TEXT("an area is its left, top, width and height, each within 10,000,000, as in [0, 0, 600, 300]"));
}

YamlNode treeOfArea(const Area& area) {
    return listOf(std::array{area.corner.x, area.corner.y, area.size.width, area.size.height}, formatNumber, true);
}

}  // namespace

void readAnnotations(Scenario& scenario, const YamlNode& root, ProblemList& problems) {
    for (std::size_t type = 0; type < kAnnotationKeys.size(); ++type) {
        problems.eachItem(root, kAnnotationKeys[type], [&](const YamlNode& item) {
            const Settings fields = readSettings(item, std::array{SettingSpec(kAnnotationText)}, {"area"}, problems);
            scenario.annotations.push_back({static_cast<Annotation::Type>(type),
                                            std::string(fields.get(kAnnotationText)),
                                            readArea(requiredField(item, "area"))});
        });
    }
    problems.eachEntry(root, kViewNumber.key, [&](const YamlNode::Entry& view) {
        scenario.views[fromValue<int>(parseValue(kViewNumber, view.key))] = readArea(*view.value);
    });
}

void addAnnotations(YamlNode& root, const Scenario& scenario) {
    std::array lists{YamlNode::list(), YamlNode::list()};
    for (const Annotation& annotation : scenario.annotations) {
        YamlNode map = YamlNode::map(true);
        map.add(kAnnotationText.key, annotation.text);
        map.add("area", treeOfArea(annotation.area));
        lists[static_cast<std::size_t>(annotation.type)].append(std::move(map));
    }
    for (std::size_t type = 0; type < lists.size(); ++type)
        root.addIfAny(kAnnotationKeys[type], std::move(lists[type]));
    YamlNode views = YamlNode::map();
    for (const auto& [number, area] : scenario.views) views.add(std::to_string(number), treeOfArea(area));
    root.addIfAny(kViewNumber.key, std::move(views));
}

}  // namespace scalelab::yaml
