#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "engine/model/lesson.h"
#include "engine/model/lesson_fields.h"

// The fields with which a lesson's step chooses its evidence.

namespace scalelab {

inline constexpr std::size_t kMostShown = 2;
inline constexpr std::size_t kMostFigures = 4;
inline constexpr std::string_view kCanvasKey = "canvas";
inline constexpr std::string_view kRaceLabKey = "race";

/// These two are lists of names, kept as text with commas.
inline constexpr Setting<std::string_view> kStepShow{
    {"show", SL_TEXT("Show"), SL_TEXT("One or two of canvas and the panels, from left to right, as in canvas, cells.")},
    {}};
inline constexpr Setting<std::string_view> kStepFigures{
    {"figures", SL_TEXT("Figures"),
     SL_TEXT("Up to four to show large: p99, errors, served, outage, time_to_recover, p99_to_done, not_done, or any "
             "number of the result, such as audit.double_sold. With none there are none.")},
    {}};
inline constexpr Setting<int> kStepTenant{
    {"tenant", SL_TEXT("Tenant"), SL_TEXT("The tenant whose cells and path are lit, from 0. With -1 there is none.")},
    {.initial = -1, .min = -1, .max = 1'000'000}};
inline constexpr Setting<std::string_view> kStepDiagram{
    {"diagram", SL_TEXT("Diagram"),
     SL_TEXT("What the diagram tells: a finding of the audit, as in double_sold or lost_writes 2; failover; request "
             "120; or request p99.")},
    {}};

/// A figure of the run's latest second, or of its outage, which is no single number of the result.
enum class LiveFigure : std::uint8_t { P99, Errors, Served, Outage, TimeToRecover, P99ToDone, NotDone };
/// By LiveFigure.
inline constexpr auto kLiveFigureKeys = std::to_array<std::string_view>(
    {"p99", "errors", "served", "outage", "time_to_recover", "p99_to_done", "not_done"});
inline constexpr std::string_view kNoFigures = "none";

std::optional<LiveFigure> findLiveFigure(std::string_view name);

/// Those above, and the step's own in lesson_fields.h, in the order in which they are saved.
std::vector<SettingSpec> stepFields(const Catalog& catalog);
bool isListOfNames(const SettingSpec& field);
std::vector<std::string> splitNames(std::string_view list);

/// The keys that `show` names, or else its race, or the canvas and its `panel`. There is at least one.
std::vector<std::string> shownBy(const LessonStep& step, const Catalog& catalog);
std::optional<std::uint32_t> tenantOf(const LessonStep& step);

}  // namespace scalelab
