#pragma once

#include <vector>

#include "engine/model/catalog.h"

// The single values of a lesson and of its steps, for the reader, the writer and the window's form.

namespace scalelab {

inline constexpr Setting<std::string_view> kSummary{
    {"summary", SL_TEXT("Summary"), SL_TEXT("One line for the lesson's card in the gallery.")}, {}};
inline constexpr Setting<std::string_view> kChapter{
    {"chapter", SL_TEXT("Chapter"), SL_TEXT("The heading that the gallery puts it under.")}, {}};
inline constexpr Setting<int> kOrder{
    {"order", SL_TEXT("Order"), SL_TEXT("The gallery shows lessons from the lowest number up.")}, {.max = 1'000'000}};
inline constexpr Setting<std::string_view> kChallenge{
    {"challenge", SL_TEXT("Challenge"), SL_TEXT("What the student is asked to do after the steps.")},
    {.type = ValueType::Paragraph}};

inline const std::vector<SettingSpec>& lessonFields() {
    static const std::vector<SettingSpec> kSpecs{kSummary, kChapter, kOrder, kChallenge};
    return kSpecs;
}

inline constexpr int kMostViews = 9;
inline constexpr int kMostChoices = 6;

/// An event at which a lesson's step can pause its run. The domain says which finding of its audit a Violation is.
enum class PauseEvent : std::uint8_t { None, Fault, Violation };

inline constexpr Choice kNoPanel{"none", SL_TEXT("None")};

inline constexpr Setting<std::string_view> kStepTitle{{"title", SL_TEXT("Title"), SL_TEXT("The step's heading.")}, {}};
inline constexpr Setting<std::string_view> kStepText{
    {"text", SL_TEXT("Text"), SL_TEXT("What the class reads before the run.")}, {.type = ValueType::Paragraph}};
inline constexpr Setting<std::string_view> kQuestion{
    {"question", SL_TEXT("Question"), SL_TEXT("What the class is asked to predict.")}, {}};
inline constexpr Setting<int> kRightChoice{
    {"answer", SL_TEXT("Answer"), SL_TEXT("The number of the right choice, from 1.")}, {.max = kMostChoices}};
inline constexpr Setting<std::string_view> kReveal{
    {"reveal", SL_TEXT("Reveal"), SL_TEXT("What the class reads once the run has shown it.")},
    {.type = ValueType::Paragraph}};
inline constexpr Setting<std::optional<Duration>> kUntil{
    {"until", SL_TEXT("Play until"),
     SL_TEXT("The time at which the run pauses for the reveal. From its duration on, that is its very end.")},
    {.min = 1ns, .max = kLongestRun, .noneWord = "none"}};
inline constexpr Setting<PauseEvent> kPauseOn{
    {"pause_on", SL_TEXT("Pause on"), SL_TEXT("Pauses for the reveal at this event, if it comes first.")}, {}};
inline constexpr Setting<std::string_view> kStepPanel{
    {"panel", SL_TEXT("Panel"), SL_TEXT("Shows the canvas and this panel. A step has this or show.")},
    {.initial = kNoPanel.key}};
inline constexpr Setting<int> kStepView{
    {"view", SL_TEXT("Viewpoint"), SL_TEXT("The saved viewpoint to go to. With 0 everything is shown.")},
    {.max = kMostViews}};
inline constexpr Setting<std::string_view> kSpeakerNotes{
    {"notes", SL_TEXT("Speaker notes"), SL_TEXT("Shown to the presenter alone.")}, {.type = ValueType::Paragraph}};

/// A choice among `Catalog::panels`. Where a front end has none, a step keeps whatever name it is given.
inline SettingSpec stepPanelField(std::span<const Choice> panels) {
    if (panels.empty()) return kStepPanel;
    return Setting<ChoiceIndex>{{kStepPanel.key, kStepPanel.label, kStepPanel.help}, {.choices = panels}};
}

}  // namespace scalelab
