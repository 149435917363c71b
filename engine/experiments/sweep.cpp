#include "engine/experiments/sweep.h"

#include <fmt/format.h>
#include <mutex>

#include "engine/analysis/report.h"
#include "engine/model/accepting_queues.h"
#include "engine/model/load_estimate.h"
#include "engine/model/value_text.h"
#include "engine/text/digits.h"
#include "engine/text/lists.h"
#include "engine/text/names.h"
#include "engine/text/problem.h"
#include "engine/yaml/scenario_writer.h"

namespace scalelab::experiments {

namespace {

/// The standard figures, in a run's result.
constexpr std::array kStandardPaths{"ok_latency_ms.mean", "latency_ms.p99", "requests.error_rate"};

Result::Leaf leafOf(const SettingSpec& spec, const Value& value) {
    if (spec.type == ValueType::Flag) return fromValue<bool>(value);
    if (const auto* whole = std::get_if<std::int64_t>(&value)) return *whole;
    const auto* real = std::get_if<double>(&value);
    if (real == nullptr) return formatValue(spec, value);
    return *real == std::floor(*real) ? Result::Leaf(static_cast<std::int64_t>(*real)) : *real;
}

}  // namespace

Shard Shard::parse(std::string_view text) {
    const std::size_t slash = text.find('/');
    const auto countIn = [](std::string_view part) { return parseExactly<std::size_t>(trimmed(part)).value_or(0); };
    const Shard shard{countIn(text.substr(0, slash)), countIn(text.substr(slash + 1))};
    if (slash == std::string_view::npos || shard.number < 1 || shard.number > shard.count || shard.count > kMostRuns)
        throw BadInput(SL_TEXT("write I/N, with I from 1 to N and N at most 100,000, as in 2/8"));
    return shard;
}

Scenario withLaterSeed(Scenario scenario, std::size_t steps) {
    scenario.settings.set(kSeed, scenario.settings.get(kSeed) + static_cast<std::int64_t>(steps));
    return scenario;
}

Sweep::Sweep(Scenario base, std::vector<Axis> axes, int seeds, const std::vector<std::string>& measures)
    : m_base(std::move(base)), m_axes(std::move(axes)) {
    m_base.expectations.clear();
    m_sheet.title = m_base.settings.get(kTitle);
    m_sheet.seeds = static_cast<std::size_t>(seeds);
    RandomKey fingerprint = RandomKey(m_sheet.seeds) / SCALELAB_VERSION / yaml::writeScenario(m_base);
    for (const Axis& axis : m_axes) {
        if (std::ranges::count(m_axes, axis.variable, &Axis::variable) > 1)
            throw BadInput(Message(SL_TEXT("{setting} is varied twice")).with("setting", axis.variable.text()));
        SweepSheet::Column& column = m_sheet.axes.emplace_back(SweepSheet::Column{axis.variable.text(), {}});
        fingerprint = fingerprint / column.setting;
        for (const Value& value : axis.values)
            fingerprint =
                fingerprint / leafText(column.values.emplace_back(leafOf(axis.variable.specIn(m_base), value)));
        if (m_sheet.runCount() > kMostRuns) throw BadInput(tooManyRuns());
    }
    checkPoints();
    Scenario last = m_base;
    moveTo(m_sheet.pointCount() - 1, last);
    for (const std::string& path : measures) {
        analysis::resultShape(last).requireNumberAt(path);
        if (!m_sheet.findFigure(path)) m_sheet.figures.push_back(path);
        fingerprint = fingerprint / path;
    }
    if (answersOnAcceptance(Plan(m_base))) {
        for (const std::string_view path : {SweepSheet::kCompletionP99, SweepSheet::kNotDoneRate}) {
            if (!m_sheet.findFigure(path)) m_sheet.figures.emplace_back(path);
        }
    }
    m_sheet.fingerprint = fmt::format("{:016x}", fingerprint.bits());
}

void Sweep::moveTo(std::size_t point, Scenario& scenario) const {
    const std::vector<std::size_t> places = m_sheet.placesOf(point);
    // Shared values first, since a cell that is given the shared value follows it from then on.
    for (const bool ofOneCell : {false, true}) {
        for (std::size_t i = 0; i < m_axes.size(); ++i) {
            if (m_axes[i].variable.isOfOneCell() == ofOneCell)
                m_axes[i].variable.setIn(scenario, m_axes[i].values[places[i]]);
        }
    }
}

void Sweep::checkPoints() const {
    Scenario scenario = m_base;
    for (std::size_t point = 0; point < m_sheet.pointCount(); ++point) {
        moveTo(point, scenario);
        Refusal refusal = refuseSettings(scenario);
        if (!refusal) refusal = refuseTimeline(scenario);
        if (!refusal) continue;
        const auto values = transformed(m_axes, [&](const Axis& axis) {
            const Variable& setting = axis.variable;
            return setting.text() + '=' + formatValue(setting.specIn(scenario), setting.valueIn(scenario));
        });
        throw BadInput(Message(SL_TEXT("with {values}: {cause}"))
                           .with("values", fmt::to_string(fmt::join(values, ", ")))
                           .with("cause", *refusal));
    }
}

SweepRun Sweep::perform(std::size_t number, const ExperimentExecutor& executor) const {
    Scenario scenario = m_base;
    moveTo(number / m_sheet.seeds, scenario);
    const Plan plan(scenario);
    SweepRun run{LoadEstimate(plan).isStable(), theoryOf(plan)};
    const Result result = executor.resultOf(withLaterSeed(scenario, number % m_sheet.seeds));
    for (std::size_t i = 0; i < m_sheet.figures.size(); ++i)
        run.figures.push_back(result.number(i < kStandardPaths.size() ? kStandardPaths[i] : m_sheet.figures[i]));
    return run;
}

void Sweep::run(const ExperimentExecutor& executor, const std::function<void(std::size_t, SweepRun)>& onRun,
                Shard shard) const {
    const std::size_t count = shard.shareOf(m_sheet.runCount());
    std::mutex mutex;
    double done = 0;
    executor.forEach(count, [&](std::size_t turn) {
        const std::size_t number = turn * shard.count + shard.number - 1;
        SweepRun found = perform(number, executor);
        const std::scoped_lock lock(mutex);
        onRun(number, std::move(found));
        executor.onProgress(++done / static_cast<double>(count));
    });
}

SweepSheet Sweep::run(const ExperimentExecutor& executor, Shard shard) const {
    SweepSheet sheet = m_sheet;
    run(
        executor, [&](std::size_t number, SweepRun found) { sheet.runs.emplace(number, std::move(found)); }, shard);
    return sheet;
}

}  // namespace scalelab::experiments
