#pragma once

#include <map>
#include <optional>
#include <vector>

#include "components/cells/cell_ingress.h"
#include "components/sharding/cell_settings.h"

namespace scalelab::cells {

/// Puts a release on a cell's copies wave by wave, and takes it off again if they then fail too many calls.
class Rollout : NonMovable {
public:
    explicit Rollout(Component& cell) : m_cell(cell) {}

    /// What the cells run, unless they are pinned or a rollout has reached them.
    compute::Release established() const { return m_established; }
    /// A bad version keeps its bug for as long as its fault lasts.
    compute::Release releaseOf(int version) const;
    /// Starts a rollout if the cell's `version` has changed.
    void followVersion();
    /// The same for a `version` that has been set to what it was, for all the cells or for the one with that number.
    void repeatVersion(std::optional<int> cellNumber);
    /// Starts a rollout of a new version with this bug, over the cells that `target` picks.
    void releaseBug(FaultId id, double bug, const MemberPath& target);
    /// Takes that fault's version off the cells that run it.
    void withdraw(FaultId id);
    /// If that cell runs a bad version, puts every cell back on the last one that had no bug.
    void recover(const CellIngress& cell);

    /// A rollout that is rolled back is not completed, even if it had reached every cell.
    std::int64_t completed() const { return m_completed; }
    std::int64_t rolledBack() const { return m_rolledBack; }
    Message describe() const;

private:
    struct BadRelease {
        FaultId cause;
        double bug;
    };

    const Settings& settings() const { return m_cell.node().settings(); }
    bool isUnderWay() const { return m_bake.isPending(); }
    std::vector<CellIngress*> ingresses() const;
    bool anyRuns(compute::Release release) const;
    bool anyRunsBug() const;
    void moveTo(compute::Release release);
    void begin(compute::Release release, const MemberPath& target);
    void deployWave();
    void awaitReplicas();
    void startBaking();
    void judgeWave();
    void finish();
    void rollBack(compute::Release release, Message news);
    void rollBack(compute::Release release);
    void deployEverywhere(compute::Release release, compute::RolloutDirection direction);
    CallMeter::Counts countsOfUpdated() const;
    Message describeWave() const;

    Component& m_cell;
    int m_configured = settings().get(sharding::kVersion);
    int m_newest = m_configured;
    compute::Release m_established{m_configured};
    compute::Release m_lastSound = m_established;
    /// By version.
    std::map<int, BadRelease> m_bad;

    compute::Release m_onTrial;
    bool m_isForAll = false;
    /// The cells that get the release on trial, in order.
    std::vector<CellIngress*> m_order;
    std::size_t m_updated = 0;
    std::size_t m_nextWave = 0;
    CallMeter::Counts m_countsAtWave;
    /// Pending while the wave's replicas are being replaced.
    Timer m_replacement{[this] { awaitReplicas(); }};
    Timer m_bake{[this] { judgeWave(); }};

    std::int64_t m_completed = 0;
    std::int64_t m_rolledBack = 0;
    /// Whether the last rollout is among those completed, or among those rolled back.
    bool m_isCounted = false;
    bool m_wasRolledBack = false;
};

}  // namespace scalelab::cells
