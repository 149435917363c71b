#pragma once

#include <cstdint>
#include <map>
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

    bool isSound() const { return bug == 0 && !crashes; }
    bool operator==(const Build&) const = default;
};

class Fleet;

/// The rolling update of Kubernetes: replaces a fleet's replicas until each runs the build that it should.
class Deployment : Pinned {
public:
    explicit Deployment(Fleet& fleet) : m_fleet(fleet) {}

    /// Starts a rollout if the version has changed, or the cores where that takes a restart.
    void configure();
    /// Starts one of a faulty version, over the replicas that the fault picks.
    void release(const Fault& fault);
    /// Starts one back to the last sound version, if a faulty one has been released.
    void rollBack();

    Build buildFor(std::size_t index) const;
    /// The version that every replica ran before this rollout.
    int establishedVersion() const { return m_established; }
    bool isUnderWay() const { return m_isUnderWay; }
    /// The replicas that it has beyond the fleet's size.
    int surge() const;

    std::int64_t completed() const { return m_completed; }
    std::int64_t rolledBack() const { return m_rolledBack; }
    Message describe() const;

private:
    void begin();
    void step();
    void replaceOutdated();
    void finish();
    void note(Happening::Sort sort, Message text) const;

    Fleet& m_fleet;
    int m_configured = 0;
    int m_newest = 0;
    int m_established = 0;
    int m_soundVersion = 0;
    Build m_target;
    /// By index, the replicas that a fault has given a version of their own.
    std::map<std::size_t, Build> m_singledOut;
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
