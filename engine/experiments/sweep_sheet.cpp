#include "engine/experiments/sweep_sheet.h"

#include "engine/metrics/histogram.h"
#include "engine/model/quantities.h"
#include "engine/text/csv.h"

namespace scalelab::experiments {

namespace {

std::string unmetKey(const Theory& theory) {
    return theory.exact ? "" : std::string(kAssumptions[static_cast<std::size_t>(theory.unmet)]);
}

Result pointReport(const SweepSheet& sheet, const SweepPoint& point) {
    Result values = Result::group();
    for (std::size_t i = 0; i < sheet.axes.size(); ++i)
        values.add(sheet.axes[i].setting, sheet.axes[i].values[point.places[i]]);
    Result group = Result::group({{"values", std::move(values)}, {"stable", point.stable}});
    Result measures = Result::group();
    for (std::size_t i = 0; i < sheet.figures.size(); ++i)
        (i < SweepSheet::kStandardFigures ? group : measures).add(sheet.figures[i], estimateReport(point.figures[i]));
    if (!measures.keys().empty()) group.add("measures", std::move(measures));
    const std::optional<Theory::Latency>& exact = point.theory.exact;
    group.add("theory", exact ? Result::group({{"mean_ms", exact->meanMs}, {"p99_ms", exact->p99Ms}}) : Result());
    group.add("unmet_assumption", exact ? Result() : Result(unmetKey(point.theory)));
    return group;
}

}  // namespace

Result estimateReport(const Estimate& estimate) {
    return Result::group({{"mean", estimate.mean},
                          {"low", estimate.interval ? Result(estimate.interval->low) : Result()},
                          {"high", estimate.interval ? Result(estimate.interval->high) : Result()}});
}

std::string leafText(const Result::Leaf& leaf) {
    return std::visit(
        Overloaded{[](std::monostate) { return std::string(); },
                   [](bool truth) { return std::string(truth ? "true" : "false"); },
                   [](std::int64_t whole) { return std::to_string(whole); },
                   [](double real) { return formatNumber(real); }, [](const std::string& text) { return text; }},
        leaf);
}

std::optional<std::size_t> SweepSheet::findFigure(std::string_view path) const {
    const auto found = std::ranges::find(figures, path);
    return found != figures.end() ? std::optional(static_cast<std::size_t>(found - figures.begin())) : std::nullopt;
}

std::size_t SweepSheet::tailFigure() const {
    const std::optional<std::size_t> notDone = findFigure(kNotDoneRate);
    const auto hasAccepted = [&](const auto& run) { return run.second.figures[*notDone].has_value(); };
    return notDone && std::ranges::any_of(runs, hasAccepted) ? findFigure(kCompletionP99).value_or(kP99)
                                                             : std::size_t{kP99};
}

std::size_t SweepSheet::pointCount() const {
    std::size_t count = 1;
    for (const Column& axis : axes) count *= axis.values.size();
    return count;
}

std::vector<std::size_t> SweepSheet::placesOf(std::size_t point) const {
    std::vector<std::size_t> places(axes.size());
    for (std::size_t i = axes.size(); i-- > 0; point /= axes[i].values.size())
        places[i] = point % axes[i].values.size();
    return places;
}

std::optional<SweepPoint> SweepSheet::point(std::size_t number) const {
    const auto first = runs.lower_bound(number * seeds);
    const auto end = runs.lower_bound((number + 1) * seeds);
    if (std::cmp_less(std::distance(first, end), seeds)) return std::nullopt;
    SweepPoint point{placesOf(number), first->second.stable, first->second.theory};
    for (std::size_t figure = 0; figure < figures.size(); ++figure) {
        std::vector<double> measured;
        for (auto run = first; run != end; ++run) {
            if (const std::optional<double> value = run->second.figures[figure]) measured.push_back(*value);
        }
        point.figures.push_back(Estimate::of(measured));
    }
    if (std::optional<Interval>& errors = point.figures[kErrorRate].interval)
        errors->high = std::min(errors->high, 1.0);
    // Seeds whose p99 falls into one bucket of the histogram would give an interval narrower than its resolution.
    if (auto& [p99, interval] = point.figures[kP99]; interval)
        interval = {std::min(interval->low, *p99 * (1 - Histogram::kResolution)),
                    std::max(interval->high, *p99 * (1 + Histogram::kResolution))};
    return point;
}

std::vector<SweepPoint> SweepSheet::finishedPoints() const {
    std::vector<SweepPoint> points;
    for (const auto& [number, run] : runs) {
        if (number % seeds != 0) continue;
        if (std::optional<SweepPoint> finished = point(number / seeds)) points.push_back(std::move(*finished));
    }
    return points;
}

Result SweepSheet::report() const {
    Result result =
        Result::group({{"title", title}, {"seeds", static_cast<std::int64_t>(seeds)}, {"complete", isComplete()}});
    Result& points = result.add("points", Result::list());
    for (const SweepPoint& each : finishedPoints()) points.append(pointReport(*this, each));
    return result;
}

std::string SweepSheet::toCsv() const {
    Csv csv;
    for (const Column& axis : axes) csv.addText(axis.setting);
    csv.addText("stable");
    for (const std::string& figure : figures) {
        for (const char* suffix : {"", "_low", "_high"}) csv.addText(figure + suffix);
    }
    for (const char* name : {"theory_mean_ms", "theory_p99_ms", "unmet_assumption"}) csv.addText(name);
    csv.endRow();
    for (const SweepPoint& each : finishedPoints()) {
        for (std::size_t i = 0; i < axes.size(); ++i) csv.addText(leafText(axes[i].values[each.places[i]]));
        csv.addText(leafText(each.stable));
        for (const auto& [mean, interval] : each.figures) {
            csv.addNumber(mean);
            csv.addNumber(interval ? std::optional(interval->low) : std::nullopt);
            csv.addNumber(interval ? std::optional(interval->high) : std::nullopt);
        }
        const std::optional<Theory::Latency>& exact = each.theory.exact;
        csv.addNumber(exact ? std::optional(exact->meanMs) : std::nullopt);
        csv.addNumber(exact ? std::optional(exact->p99Ms) : std::nullopt);
        csv.addText(unmetKey(each.theory));
        csv.endRow();
    }
    return csv.text();
}

}  // namespace scalelab::experiments
