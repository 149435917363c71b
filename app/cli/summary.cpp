#include "app/cli/summary.h"

#include <fmt/format.h>
#include <algorithm>

#include "engine/metrics/advice.h"
#include "engine/model/quantities.h"

namespace scalelab {
namespace {

std::string count(const Result& result, std::string_view path) {
    return formatRounded(result.number(path).value_or(0)).english;
}

std::string percent(const Result& result, std::string_view path) {
    return fmt::format("{:.2f}%", 100 * result.number(path).value_or(0));
}

std::string milliseconds(const Result& result, std::string_view path) {
    const std::optional<double> value = result.number(path);
    return value ? fmt::format("{:.1f} ms", *value) : "none";
}

const std::string& text(const Result& result, std::string_view path) {
    return std::get<std::string>(result.find(path)->leaf());
}

std::string latencies(const Result& group) {
    std::vector<std::string> parts;
    for (const std::string& key : group.keys()) parts.push_back(key + ' ' + milliseconds(group, key));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string counts(const Result& group) {
    std::vector<std::string> parts;
    for (const std::string& key : group.keys()) parts.push_back(count(group, key) + ' ' + key);
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string nodeTable(const Result& nodes) {
    std::size_t width = 4;
    for (const std::string& path : nodes.keys()) width = std::max(width, path.size());
    std::string table = fmt::format("\n{:<{}}  replicas     received  utilization\n", "node", width);
    for (std::size_t i = 0; i < nodes.keys().size(); ++i) {
        const Result& node = nodes.children()[i];
        if (node.find("sent") != nullptr) continue;
        table +=
            fmt::format("{:<{}}  {:>8}  {:>11}  {:>11}\n", nodes.keys()[i], width, count(node, "replicas"),
                        count(node, "received"), node.number("utilization") > 0 ? percent(node, "utilization") : "-");
    }
    return table;
}

std::string curveTable(const Result& curve) {
    if (curve.children().empty()) return {};
    std::string table = "\nreplicas     mean of ok           p99   errors\n";
    for (const Result& point : curve.children()) {
        table += fmt::format(
            "{:>8}  {:>13}  {:>12}  {:>7}  {}{}{}\n", count(point, "replicas"), milliseconds(point, "mean_ms"),
            milliseconds(point, "p99_ms"), percent(point, "error_rate"), text(point, "node"),
            point.number("stable") == 0 ? ", overloaded" : "", point.number("settled") == 0 ? ", not settled" : "");
    }
    return table;
}

std::string adviceList(const Advice& advice) {
    std::string list = "\n";
    for (const Message& line : advice.lines()) list += line.english() + '\n';
    return list;
}

std::string checkList(const Result* checks, const char* met, const char* unmet) {
    std::string list;
    for (const Result& line : checks != nullptr ? checks->children() : std::vector<Result>()) {
        const std::optional<double> actual = line.number("actual");
        list += fmt::format("{}  {}  ({})\n", line.number("ok") == 1 ? met : unmet, text(line, "check"),
                            actual ? fmt::format("{:.6g}", *actual) : "no value");
    }
    return list.empty() ? list : '\n' + list;
}

}  // namespace

std::string summarize(const Result& result) {
    const std::string& title = text(result, "title");
    std::string summary = fmt::format("{}{}{}, seed {}\n\n", title, title.empty() ? "" : ": ",
                                      formatDuration(fromSeconds(result.number("duration_s").value_or(0))),
                                      std::get<std::int64_t>(result.find("seed")->leaf()));
    summary += fmt::format("requests   {} sent, {} ok ({} a second), {} failed ({})\n", count(result, "requests.sent"),
                           count(result, "requests.ok"), count(result, "requests.goodput"),
                           count(result, "requests.failed"), percent(result, "requests.error_rate"));
    if (result.number("requests.failed") > 0)
        summary += fmt::format("failures   {}\n", counts(*result.find("failures")));
    summary += fmt::format("latency    {}\n", latencies(*result.find("latency_ms")));
    if (result.number("requests.failed") > 0)
        summary += fmt::format("  of ok    {}\n", latencies(*result.find("ok_latency_ms")));
    summary +=
        fmt::format("sale       {}\naudit      {}\n", counts(*result.find("sale")), counts(*result.find("audit")));
    return summary + nodeTable(*result.find("nodes")) + curveTable(*result.find("curve")) + adviceList(Advice(result)) +
           checkList(result.find("expectations"), "ok    ", "FAILED") +
           checkList(result.find("goals"), "goal met   ", "goal missed");
}

}  // namespace scalelab
