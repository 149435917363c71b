#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include "engine/network/component.h"

namespace scalelab {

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

    bool isSound() const { return cause == FaultId{}; }
    bool operator==(const Build&) const = default;
};

class Fleet;
class Pod;

/// The rolling update of Kubernetes: replaces a fleet's replicas until each runs the build that it should.
class Deployment : Pinned {
public:
    explicit Deployment(Fleet& fleet) : m_fleet(fleet) {}

    /// Starts a rollout if the version has changed, or the cores where that takes a restart.
    void configure();
    /// Starts one of a faulty version. A single replica that the fault names is replaced at once.
    void release(FaultId id, const Fault& fault);
    /// Starts one back to the last sound version, if that fault's is still wanted.
    void withdraw(FaultId id);

    /// What a replica that starts now runs.
    const Build& nextBuild() const { return m_next ? *m_next : m_target; }
    /// The version that every replica ran before this rollout.
    int establishedVersion() const { return m_established; }
    bool isUnderWay() const { return m_isUnderWay; }

    std::int64_t completed() const { return m_completed; }
    std::int64_t rolledBack() const { return m_rolledBack; }
    Message describe() const;

private:
    void begin();
    void step();
    bool isCurrent(const Pod& pod) const;
    void retireOutdated();
    void launchCurrent();
    int surge() const;
    void finish();
    void note(Happening::Sort sort, Message text) const;

    Fleet& m_fleet;
    int m_configured = 0;
    int m_newest = 0;
    int m_established = 0;
    int m_soundVersion = 0;
    Build m_target;
    std::optional<Build> m_next;
    /// The faults that have given single replicas a version of their own.
    std::set<FaultId> m_canaries;
    bool m_isUnderWay = false;
    bool m_isStalled = false;
    /// The replicas that are ready on the right build.
    int m_updated = 0;
    Instant m_progressAt;
    Timer m_step{[this] { step(); }};
    std::int64_t m_completed = 0;
    std::int64_t m_rolledBack = 0;
};

}  // namespace scalelab
