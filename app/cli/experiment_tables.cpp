#include "app/cli/experiment_tables.h"

#include <fmt/format.h>
#include <set>

#include "app/cli/summary.h"
#include "app/cli/terminal.h"
#include "engine/model/quantities.h"

namespace scalelab::app {

namespace {

std::string withInterval(const Estimate& estimate, double scale = 1, int decimals = 1) {
    if (!estimate.mean) return "none";
    const auto figure = [&](double value) { return fmt::format("{:.{}f}", scale * value, decimals); };
    if (!estimate.interval) return figure(*estimate.mean);
    return fmt::format("{} [{}, {}]", figure(*estimate.mean), figure(estimate.interval->low),
                       figure(estimate.interval->high));
}

std::string tabulate(const experiments::LatencyBreakdown& breakdown) {
    std::vector<Cells> rows;
    for (const experiments::LatencyBreakdown::Part& part : breakdown.parts())
        rows.push_back({fmt::format("{:5.1f}%", 100 * part.share), fmt::format("{:.1f} ms", part.meanMs),
                        part.describe().english()});
    return rows.empty() ? "  It took no time.\n" : aligned(rows, 0);
}

}  // namespace

std::string tabulate(const experiments::SweepSheet& sheet) {
    std::vector<Cells> rows(1);
    for (const experiments::SweepSheet::Column& axis : sheet.axes) rows[0].push_back(axis.setting);
    rows[0].insert(rows[0].end(), {"mean of ok, ms", "p99, ms", "errors, %"});
    rows[0].insert(rows[0].end(), sheet.figures.begin() + experiments::SweepSheet::kStandardFigures,
                   sheet.figures.end());
    rows[0].insert(rows[0].end(), {"exact mean", "exact p99", ""});
    std::set<std::string> reasons;
    for (const experiments::SweepPoint& point : sheet.finishedPoints()) {
        Cells& row = rows.emplace_back();
        for (std::size_t i = 0; i < sheet.axes.size(); ++i)
            row.push_back(experiments::leafText(sheet.axes[i].values[point.places[i]]));
        for (std::size_t i = 0; i < point.figures.size(); ++i)
            row.push_back(withInterval(point.figures[i], i == experiments::SweepSheet::kErrorRate ? 100 : 1,
                                       i < experiments::SweepSheet::kErrorRate ? 1 : 2));
        const std::optional<experiments::Theory::Latency>& exact = point.theory.exact;
        row.push_back(exact ? fmt::format("{:.1f}", exact->meanMs) : "-");
        row.push_back(exact ? fmt::format("{:.1f}", exact->p99Ms) : "-");
        row.emplace_back(point.stable ? "" : "overloaded");
        if (!exact) reasons.insert(point.theory.why.english());
    }
    std::string text =
        fmt::format("{}{}{}\n\n", sheet.title, sheet.title.empty() ? "" : ": ",
                    sheet.seeds > 1 ? fmt::format("means of {} seeds, with 95% intervals", sheet.seeds) : "one seed");
    text += aligned(rows, sheet.axes.size()) + (reasons.empty() ? "" : "\n");
    for (const std::string& reason : reasons) text += "M/M/c does not hold where " + reason + ".\n";
    return text;
}

std::string tabulate(const experiments::Sizing& sizing) {
    std::vector<Cells> rows{{"replicas", "p99 with one lost, ms", "errors, %", ""}};
    for (const auto& [count, trial] : sizing.trials)
        rows.push_back({std::to_string(count), withInterval(trial.p99Ms), withInterval(trial.errorRate, 100, 2),
                        trial.meetsGoal ? "meets it" : ""});
    return aligned(rows, 0);
}

std::string tabulate(const experiments::Counterexample& found) {
    std::string text = found.faults.empty() ? "It fails as it stands, with no fault added.\n"
                                            : fmt::format("Schedule {} breaks it. Shrunk from {} to {}:\n", found.tried,
                                                          found.faultsAtFirst, found.faults.size());
    for (const TimelineEntry& entry : found.faults)
        text += fmt::format("  at {}, {}\n", formatDuration(entry.at - kStart),
                            std::get<Fault>(entry.action).describe().english());
    for (const Message& line : found.unmet) text += line.english() + '\n';
    return text;
}

std::string tabulate(const experiments::Waterfall& waterfall) {
    constexpr double kWidth = 40;
    const double scale = waterfall.latency() > 0s ? kWidth / toSeconds(waterfall.latency()) : 0;
    std::vector<Cells> rows;
    for (const experiments::Span& span : waterfall.spans()) {
        const auto column = [&](Instant instant) {
            return static_cast<std::size_t>(std::lround(scale * toSeconds(instant - waterfall.sentAt())));
        };
        const std::size_t length = std::max<std::size_t>(1, column(span.end) - column(span.begin));
        rows.push_back({std::string(2 * static_cast<std::size_t>(span.depth), ' ') + span.describe().english(),
                        fmt::format("{:.1f} ms", toMilliseconds(span.end - span.begin)),
                        std::string(column(span.begin), ' ') + std::string(length, span.activity ? '#' : '-')});
    }
    return fmt::format("Request {}, sent at {:.3f} s\n\n", waterfall.request(), toSeconds(waterfall.sentAt())) +
           aligned(rows, 1);
}

std::string tabulate(const experiments::TailLatency& tail) {
    const auto count = [](const experiments::LatencyBreakdown& breakdown) {
        return formatRounded(static_cast<double>(breakdown.requests)).english;
    };
    return fmt::format(
        "{}\nOf all requests, {} failed. These figures are over successes and timeouts.\n\n"
        "The tail: {} requests from {:.1f} ms up, with a mean of {:.1f} ms\n{}\nAll {} that were followed, with a "
        "mean of {:.1f} ms\n{}",
        tabulate(*tail.example), formatPercent(tail.errorRate), count(tail.slow), tail.fromMs, tail.slow.meanMs(),
        tabulate(tail.slow), count(tail.all), tail.all.meanMs(), tabulate(tail.all));
}

}  // namespace scalelab::app
