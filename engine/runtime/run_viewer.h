#pragma once

#include <chrono>

#include "engine/metrics/call_meter.h"
#include "engine/runtime/run.h"
#include "engine/runtime/snapshot.h"

namespace scalelab {

/// A run, and the making of its snapshots. Looking changes nothing in the run.
class RunViewer final : RunObserver {
public:
    explicit RunViewer(Script script);

    Run& run() { return m_run; }
    /// Requests a second that its sources are set to send.
    double nominalLoad() const;

    /// Snapshots then show the inside of this one copy of a cell, and not of all together.
    void open(std::optional<MemberPath> cell);
    /// Rates are averaged over at least `window`. A `lasting` snapshot will be on show for a while, so it is worth
    /// fresh figures from the domain, which are slow to count.
    Snapshot snapshot(Duration window, bool lasting);
    /// The next rates count from now.
    void readMeters();

private:
    using WallClock = std::chrono::steady_clock;

    /// A member's running totals when its rates were last worked out, and those rates.
    struct Meter {
        Usage usage;
        std::int64_t calls = 0;
        Usage recentUsage;
        double callsPerSecond = 0;
        CallMeter::Counts outcomes{};
        double failing = 0;
    };

    void aboutToPerform(const Action& action, Cause cause) override;
    std::vector<NodeView> viewNodes();
    std::map<WireId, WireView> viewWires();
    void viewMember(Member& member, NodeView& view, Usage& usage);
    void viewCell(Member& gateway, MemberView& view);
    bool isOnShow(const PlanNode& copy) const;
    SecondView viewSecond(const Second& second, bool isOfOpenCell);
    void collectOpenCell();
    Meter& meterOf(const Member& member);
    void countDomain(bool lasting);
    void collectNews();
    CurveView viewCurve();

    News m_news;
    Run m_run;
    std::shared_ptr<const Scenario> m_design;
    std::shared_ptr<const Result> m_result;
    std::size_t m_secondsSeen = 0;
    std::optional<MemberPath> m_openCell;
    std::shared_ptr<const std::vector<SecondView>> m_secondsOfOpenCell;

    std::vector<std::vector<Meter>> m_meters;
    Instant m_metersReadAt;
    std::shared_ptr<const DomainReport> m_report;
    Result m_domain;
    WallClock::time_point m_domainDueAt;
};

}  // namespace scalelab
