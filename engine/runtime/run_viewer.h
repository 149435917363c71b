#pragma once

#include <chrono>

#include "engine/runtime/member_readings.h"
#include "engine/runtime/run.h"
#include "engine/runtime/snapshot.h"

namespace scalelab::runtime {

/// Owns a run and makes snapshots of it. Making one changes nothing in the run.
class RunViewer final : RunObserver {
public:
    explicit RunViewer(ReplayLog replayLog) : m_run(std::move(replayLog), this) { m_run.world().eventLog.switchOn(); }

    Run& run() { return m_run; }
    /// Requests a second that its sources are set to send.
    double nominalLoad() const;

    /// Snapshots then show the inside of this one copy of a cell, and not of all together.
    void open(std::optional<MemberPath> cell);
    /// The domain's figures are slow to count, so they are sure to be fresh only if the run `isPaused`.
    Snapshot snapshot(bool isPaused);

private:
    using WallClock = std::chrono::steady_clock;

    void aboutToPerform(const Action& action, Cause cause) override;
    void secondEnded() override;
    std::vector<NodeView> viewNodes();
    std::map<WireId, WireView> viewWires();
    NodeLoad viewCopy(const Component& component, NodeView& view);
    void viewMember(Member& member, NodeView& view);
    void viewCell(Member& ingress, MemberView& view);
    bool isShown(const PlanNode& copy) const;
    SharedLog<Second> secondsOfOpenCell();
    MemberLoad loadOf(const Member& member) const;
    double hourlyCostOf(const Member& member) const;
    void refreshDomainReport(bool isPaused);
    CurveView viewCurve();

    RunEvents m_events;
    Run m_run;
    std::shared_ptr<const Scenario> m_design;
    std::shared_ptr<const Result> m_result;
    std::optional<MemberPath> m_openCell;

    /// Those of the last whole second, so that no figure depends on the playback speed or on when it was looked at.
    /// During the first second they span the run so far.
    MemberReadings m_secondStart;
    MemberReadings m_secondEnd;
    std::shared_ptr<const DomainReport> m_report;
    Result m_domain;
    WallClock::time_point m_domainDueAt;
};

}  // namespace scalelab::runtime
