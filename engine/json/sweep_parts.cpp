#include "engine/json/sweep_parts.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "engine/text/lists.h"
#include "engine/text/problem.h"

namespace scalelab::json {

namespace {

using experiments::Shard;
using experiments::SweepSheet;
using Json = nlohmann::ordered_json;

constexpr int kPartFormat = 1;

Json headingOf(const SweepSheet& sheet) {
    const Overloaded leafAsJson{[](std::monostate) { return Json(); }, [](const auto& leaf) { return Json(leaf); }};
    Json axes = Json::array();
    for (const SweepSheet::Column& axis : sheet.axes) {
        const auto values = transformed(axis.values, [&](const auto& value) { return std::visit(leafAsJson, value); });
        axes.push_back({{"setting", axis.setting}, {"values", values}});
    }
    return {{"title", sheet.title},
            {"fingerprint", sheet.fingerprint},
            {"seeds", sheet.seeds},
            {"axes", axes},
            {"figures", sheet.figures}};
}

Result::Leaf leafIn(const Json& value) {
    if (value.is_boolean()) return value.get<bool>();
    if (value.is_number_integer()) return value.get<std::int64_t>();
    return value.is_number() ? Result::Leaf(value.get<double>()) : value.get<std::string>();
}

void requireSound(bool isSound) {
    if (!isSound) throw BadInput(SL_TEXT("it is damaged: its runs do not fit its sweep"));
}

experiments::SweepRun runIn(const Json& json) {
    experiments::SweepRun run{json.at("stable").get<bool>()};
    if (const Json& theory = json.at("theory"); theory.is_string()) {
        const auto* key = std::ranges::find(kAssumptions, theory.get<std::string>());
        requireSound(key != kAssumptions.end());
        run.theory.unmet = static_cast<Assumption>(key - kAssumptions.begin());
    } else {
        run.theory.exact = {theory.at(0).get<double>(), theory.at(1).get<double>()};
    }
    for (const Json& figure : json.at("figures"))
        run.figures.push_back(figure.is_null() ? std::nullopt : std::optional(figure.get<double>()));
    return run;
}

std::pair<SweepSheet, Shard> partIn(const Json& json) {
    if (!json.contains("part_format"))
        throw BadInput(SL_TEXT("it is not a part of a sweep; those come from sweep --shard"));
    if (json.at("part_format") != kPartFormat) throw BadInput(SL_TEXT("it needs a newer ScaleLab"));
    const Shard shard = Shard::parse(json.at("shard").get<std::string>());
    const Json& heading = json.at("sweep");
    SweepSheet sheet{.title = heading.at("title").get<std::string>(),
                     .fingerprint = heading.at("fingerprint").get<std::string>(),
                     .seeds = heading.at("seeds").get<std::size_t>(),
                     .figures = heading.at("figures").get<std::vector<std::string>>()};
    requireSound(sheet.seeds >= 1 && sheet.seeds <= experiments::kMostRuns &&
                 sheet.figures.size() >= SweepSheet::kStandardFigures);
    for (const Json& axis : heading.at("axes")) {
        sheet.axes.push_back({axis.at("setting").get<std::string>(), transformed(axis.at("values"), leafIn)});
        requireSound(sheet.runCount() >= 1 && sheet.runCount() <= experiments::kMostRuns);
    }
    for (const Json& entry : json.at("runs")) {
        const auto number = entry.at("run").get<std::size_t>();
        const auto [run, isNew] = sheet.runs.emplace(number, runIn(entry));
        requireSound(isNew && number < sheet.runCount() && shard.has(number) &&
                     run->second.figures.size() == sheet.figures.size());
    }
    if (sheet.runs.size() < shard.shareOf(sheet.runCount())) {
        throw BadInput(Message(SL_TEXT("it was stopped after {done} of its {count} runs; run that shard again"))
                           .with("done", sheet.runs.size())
                           .with("count", shard.shareOf(sheet.runCount())));
    }
    return {std::move(sheet), shard};
}

std::pair<SweepSheet, Shard> readPart(const PartFile& file) {
    try {
        return withOrigin({file.name}, [&] { return partIn(Json::parse(file.bytes)); });
    } catch (const Json::exception& error) {
        throw BadInput(Message(SL_TEXT("it is not a whole part of a sweep: {reason}")).with("reason", error.what()),
                       {file.name});
    }
}

}  // namespace

std::string writePart(const SweepSheet& sheet, Shard shard) {
    Json runs = Json::array();
    for (const auto& [number, run] : sheet.runs) {
        const auto figures = transformed(run.figures, [](auto figure) { return figure ? Json(*figure) : Json(); });
        const std::optional<experiments::Theory::Latency>& exact = run.theory.exact;
        const Json theory =
            exact ? Json{exact->meanMs, exact->p99Ms} : Json(kAssumptions[static_cast<std::size_t>(run.theory.unmet)]);
        runs.push_back({{"run", number}, {"stable", run.stable}, {"theory", theory}, {"figures", figures}});
    }
    const Json part{{"part_format", kPartFormat},
                    {"shard", fmt::format("{}/{}", shard.number, shard.count)},
                    {"sweep", headingOf(sheet)},
                    {"runs", runs}};
    return part.dump() + '\n';
}

SweepSheet mergeParts(const std::vector<PartFile>& files) {
    auto [whole, first] = readPart(files.front());
    std::map<std::size_t, std::string> names{{first.number, files.front().name}};
    const Json heading = headingOf(whole);
    for (const PartFile& file : std::span(files).subspan(1)) {
        auto [sheet, shard] = readPart(file);
        const auto refuse = [&](Phrase why, const std::string& other) {
            return BadInput(Message(why).with("other", other), {file.name});
        };
        if (headingOf(sheet) != heading)
            throw refuse(SL_TEXT("it is of another sweep than {other}: the scenario, options or version differ"),
                         files.front().name);
        if (shard.count != first.count)
            throw refuse(SL_TEXT("it is one of another number of shards than {other}"), files.front().name);
        if (!names.emplace(shard.number, file.name).second)
            throw refuse(SL_TEXT("it repeats the shard in {other}"), names.at(shard.number));
        whole.runs.merge(sheet.runs);
    }
    constexpr std::size_t kMostListed = 20;
    std::vector<std::size_t> missing;
    for (std::size_t number = 1; number <= first.count && missing.size() < kMostListed; ++number) {
        if (!names.contains(number)) missing.push_back(number);
    }
    if (missing.empty()) return std::move(whole);
    throw BadInput(Message(SL_TEXT("of {count} shards, these are missing: {numbers}"))
                       .with("count", first.count)
                       .with("numbers", fmt::format("{}{}", fmt::join(missing, ", "),
                                                    names.size() + missing.size() < first.count ? ", …" : "")));
}

}  // namespace scalelab::json
