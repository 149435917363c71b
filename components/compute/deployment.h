#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include "components/compute/release.h"
#include "engine/network/component.h"

namespace scalelab::compute {

/// What a replica was started with.
struct Build {
    int version = 0;
    /// Zero where a change of cores takes no restart.
    int cores = 0;
    /// The share of its calls that a bad one fails.
    double bug = 0;
    bool crashes = false;
    /// The fault that released it, or zero for a sound one.
    FaultId cause{};
    /// The release of the cell around it, whose bug is part of `bug`.
    Release cell{};

    bool isSound() const { return cause == FaultId{}; }
    bool operator==(const Build&) const = default;
};

class Fleet;
class Pod;

/// The rolling update of Kubernetes: replaces a fleet's replicas until each runs the build that it should.
class Deployment : NonMovable {
public:
    explicit Deployment(Fleet& fleet) : m_fleet(fleet) {}

    /// Starts a rollout if the version has changed, or the cores where that takes a restart.
    void configure();
    /// Rolls out the configured version, unless that is under way. A faulty version's number brings its fault back.
    void followVersion();
    /// Rolls out a faulty version. A single replica that the fault names is replaced at once.
    void release(FaultId id, const Fault& fault);
    /// Rolls back to the last sound version, if that fault's version is still the target or a canary.
    void withdraw(FaultId id);
    /// Withdraws every faulty version, except canaries other than `build`.
    void recover(const Build& build);

    /// What its cell runs when its first replicas start.
    void startWith(Release release);
    /// Rolls out, or back, if its cell has a new release.
    void followCell(Release release, RolloutDirection direction);

    /// What a replica that starts now runs.
    Build nextBuild() const { return inCell(m_next.value_or(m_target)); }
    /// What every replica ran before this rollout.
    const Build& established() const { return m_established; }
    bool isUnderWay() const { return m_isUnderWay; }
    bool isRollingBack() const { return m_isUnderWay && m_rollbackVersion; }
    bool isStalled() const { return m_isUnderWay && m_isStalled; }

    /// A rollout that is rolled back is not completed, even if it had replaced every replica.
    std::int64_t completed() const { return m_completed; }
    std::int64_t rolledBack() const { return m_rolledBack; }
    Message describe() const;

private:
    Build inCell(Build build) const;
    void rollOut();
    void rollBack(int version);
    void beginRollback(int version);
    void begin();
    void step();
    bool isCurrent(const Pod& pod) const;
    void retireOutdated();
    void launchCurrent();
    int surge() const;
    void finish();

    Fleet& m_fleet;
    int m_configuredVersion = 0;
    int m_newestVersion = 0;
    int m_soundVersion = 0;
    Build m_established;
    /// These two are without the cell's release.
    Build m_target;
    std::optional<Build> m_next;
    Release m_cellRelease;
    /// The versions of the faults that have not ended.
    std::map<int, Build> m_faulty;
    /// The faults that have given single replicas a version of their own.
    std::set<FaultId> m_canaries;
    bool m_isUnderWay = false;
    /// The version that it is going back to, if it is.
    std::optional<int> m_rollbackVersion;
    /// Whether the last rollout is among those completed.
    bool m_isCounted = false;
    bool m_isStalled = false;
    /// The replicas that are ready on the right build.
    int m_updated = 0;
    Instant m_progressAt;
    Timer m_step{[this] { step(); }};
    std::int64_t m_completed = 0;
    std::int64_t m_rolledBack = 0;
};

}  // namespace scalelab::compute
