#include "engine/metrics/advice.h"

#include "engine/metrics/limits.h"
#include "engine/model/quantities.h"
#include "engine/text/names.h"

#include <fmt/format.h>
#include <cmath>
#include <utility>

namespace scalelab {

namespace {

std::string textOf(const Result& leaf) {
    const auto* text = std::get_if<std::string>(&leaf.leaf());
    return text != nullptr ? *text : std::string();
}

std::string percentAt(const Result& group, std::string_view path) {
    return fmt::format("{:.0f}%", 100 * group.number(path).value_or(0));
}

Message about(Phrase phrase, const Result& finding) {
    return Message(phrase).with("node", textOf(*finding.find("node"))).with("share", percentAt(finding, "share"));
}

Message explainBottleneck(const Result& diagnosis) {
    const Result& bottleneck = *diagnosis.find("bottleneck");
    const Result& busiest = *diagnosis.find("busiest");
    const Choice* limit = findByKey(kLimits, textOf(*bottleneck.find("limit")));
    if (limit == &kLimits.front()) return about(SL_TEXT("The bottleneck is {node}: it was {share} busy."), bottleneck);
    if (limit != nullptr)
        return about(SL_TEXT("The bottleneck is {node}: {share} of its calls found {limit}."), bottleneck)
            .with("limit", limit->label);
    if (!busiest.number("share")) return SL_TEXT("Nothing was a bottleneck.");
    return about(SL_TEXT("Nothing was full for long. The busiest node was {node}, at {share}."), busiest);
}

std::string namesIn(const Result& list) {
    std::vector<std::string> names;
    for (const Result& each : list.children()) names.push_back(textOf(each));
    return fmt::format("{}", fmt::join(names, ", "));
}

Message explainSinglePoints(const Result& diagnosis) {
    const Result& points = *diagnosis.find("single_points");
    const std::size_t count = points.children().size();
    Message text =
        Message(count == 0   ? SL_TEXT("No one replica is a single point of failure.")
                : count == 1 ? SL_TEXT("{nodes} is a single point of failure: requests fail for as long as it is down.")
                             : SL_TEXT("Requests fail for as long as any one of these is down: {nodes}."))
            .with("nodes", namesIn(points));
    const Result& inOneZone = *diagnosis.find("in_one_zone");
    if (inOneZone.children().empty()) return text;
    return Message(SL_TEXT("{points} One zone holds every replica of {nodes}."))
        .with("points", std::move(text))
        .with("nodes", namesIn(inOneZone));
}

Message explainCost(const Result& cost) {
    const std::optional<double> perMillion = cost.number("per_million");
    return Message(perMillion ? SL_TEXT("It costs {hourly} an hour, or {each} for a million requests served.")
                              : SL_TEXT("It costs {hourly} an hour, and served no request."))
        .with("hourly", formatDollars(cost.number("per_hour").value_or(0)))
        .with("each", formatDollars(perMillion.value_or(0)));
}

}  // namespace

Advice::Advice(const Result& result)
    : bottleneck(explainBottleneck(*result.find("diagnosis"))),
      singlePoints(explainSinglePoints(*result.find("diagnosis"))),
      cost(explainCost(*result.find("cost"))) {
    const Result& nodes = *result.find("diagnosis.sizing");
    for (std::size_t i = 0; i < nodes.keys().size(); ++i) {
        const Result& node = nodes.children()[i];
        if (node.number("busy") == 0) continue;
        sizing.push_back(
            Message(SL_TEXT("{node} needs {needed} replicas to stay under {target} with one lost, and has {replicas}."))
                .with("node", nodes.keys()[i])
                .with("needed", formatRounded(node.number("needed").value_or(0)))
                .with("target", percentAt(node, "target"))
                .with("replicas", formatRounded(node.number("replicas").value_or(0))));
    }
}

Numeral formatDollars(double dollars) {
    if (dollars >= 100) return {'$' + formatRounded(std::round(dollars)).english};
    return {dollars >= 0.1 || dollars == 0 ? fmt::format("${:.2f}", dollars) : fmt::format("${:.3f}", dollars)};
}

}  // namespace scalelab
