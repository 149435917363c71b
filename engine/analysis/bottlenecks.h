#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "engine/analysis/measurements.h"
#include "engine/kernel/resource.h"
#include "engine/metrics/limits.h"
#include "engine/network/component.h"

namespace scalelab::analysis {

/// In whole seconds of the run.
struct TimeWindow {
    std::int64_t from = 0;
    std::int64_t to = 0;

    Period period() const { return {static_cast<double>(from), static_cast<double>(to)}; }
};

/// A node's running totals at the end of a second.
struct NodeSample {
    std::int64_t second = 0;
    std::int64_t calls = 0;
    /// The messages that wait for it then.
    double backlog = 0;
    Usage cores{};
    /// By member index. Empty unless it has several replicas.
    std::vector<Usage> memberCores{};
    LimitCounts limits{};
};

struct NodeWindow {
    const Component* component;
    const NodeSample* start;
    const NodeSample* end;
    /// Whether one of its members was hung, powered off or cut off, or one of its wires cut, and so kept its callers
    /// waiting.
    bool wasUnresponsive;
};

struct Bottleneck {
    const PlanNode* node = nullptr;
    /// The node's, or that of its one replica that was full.
    std::string path;
    Limit limit = Limit::Cores;
    /// Of the cores that were busy, or else of the calls that met the limit.
    double share = 0;
    TimeWindow window;
};

/// Finds the limit that held up the most requests, and when it did.
class BottleneckFinder {
public:
    /// Takes every node that was active in one window, in the plan's order. In it the sources sent `sent` requests.
    void addWindow(std::span<const NodeWindow> nodes, double sent);
    std::optional<Bottleneck> worst() const;

private:
    struct Finding;

    /// Windows in a row with the same finding. The usages are running totals, of cores or of calls.
    struct Episode {
        TimeWindow window;
        Usage atStart{};
        Usage atEnd{};
        double weight = 0;
    };

    struct Record {
        const PlanNode* node = nullptr;
        std::string path;
        double weight = 0;
        Episode current;
        Episode heaviest;
    };

    static std::optional<Finding> findingAt(const NodeWindow& node, double statements);
    void record(const Finding& finding, double sent);

    /// By plan index, member index and limit.
    std::map<std::tuple<std::size_t, std::optional<std::size_t>, Limit>, Record> m_records;
};

}  // namespace scalelab::analysis
