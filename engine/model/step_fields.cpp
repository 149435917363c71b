#include "engine/model/step_fields.h"

#include <algorithm>

#include "engine/model/value_text.h"
#include "engine/text/names.h"

namespace scalelab {

std::optional<LiveFigure> findLiveFigure(std::string_view name) {
    const auto found = std::ranges::find(kLiveFigureKeys, cleanName(name));
    if (found == kLiveFigureKeys.end()) return std::nullopt;
    return static_cast<LiveFigure>(found - kLiveFigureKeys.begin());
}

std::vector<SettingSpec> stepFields(const Catalog& catalog) {
    SettingSpec pauseOn = kPauseOn;
    pauseOn.choices = catalog.domain.pauseEvents;
    return {kStepTitle,   kStepText,    kQuestion,    kRightChoice,
            kUntil,       pauseOn,      kStepShow,    stepPanelField(catalog.panels),
            kStepFigures, kStepTenant,  kStepDiagram, kStepView,
            kReveal,      kSpeakerNotes};
}

bool isListOfNames(const SettingSpec& field) {
    return field.key == kStepShow.key || field.key == kStepFigures.key;
}

std::vector<std::string> splitNames(std::string_view list) {
    std::vector<std::string> names;
    while (!list.empty()) {
        const std::size_t length = std::min(list.find(','), list.size());
        if (const std::string_view name = trimmed(list.substr(0, length)); !name.empty()) names.emplace_back(name);
        list.remove_prefix(std::min(length + 1, list.size()));
    }
    return names;
}

std::vector<std::string> shownBy(const LessonStep& step, const Catalog& catalog) {
    std::vector<std::string> keys = splitNames(step.fields.get(kStepShow));
    std::ranges::transform(keys, keys.begin(), cleanName);
    if (!keys.empty()) return keys;
    if (step.race) return {std::string(kRaceLabKey)};
    keys.emplace_back(kCanvasKey);
    const SettingSpec field = stepPanelField(catalog.panels);
    if (std::string panel = formatValue(field, step.fields.valueOf(field)); panel != kNoPanel.key)
        keys.push_back(std::move(panel));
    return keys;
}

std::optional<std::uint32_t> tenantOf(const LessonStep& step) {
    const int tenant = step.fields.get(kStepTenant);
    return tenant < 0 ? std::nullopt : std::optional(static_cast<std::uint32_t>(tenant));
}

}  // namespace scalelab
