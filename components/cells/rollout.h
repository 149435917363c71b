#pragma once

#include <span>
#include <vector>

#include "components/cells/gateway.h"

namespace scalelab {

/// Puts a release on a cell's copies wave by wave, and takes it off again if they then fail too many calls.
class Rollout : Pinned {
public:
    explicit Rollout(Component& cell);

    /// What the cells run, unless they are pinned or a rollout has reached them.
    Release established() const { return m_established; }
    /// Starts one if the cell's `version` has changed.
    void followVersion();
    /// Starts one of a new version with this bug, over the cells that `target` picks.
    void releaseBug(double bug, const MemberPath& target);
    /// Puts every cell back on the last version that had no bug.
    void rollBack();

    std::int64_t completed() const { return m_completed; }
    std::int64_t rolledBack() const { return m_rolledBack; }
    Message describe() const;

private:
    void begin(Release release, const MemberPath& target);
    void deployWave();
    void judgeWave();
    void deployEverywhere(Release release);
    CallMeter::Counts countsOfUpdated() const;
    void note(Happening::Sort sort, Message text) const;

    Component& m_cell;
    int m_configured;
    int m_newest;
    Release m_established;
    Release m_lastSound;

    Release m_onTrial;
    bool m_isForAll = false;
    /// In the order in which they get it.
    std::vector<Gateway*> m_line;
    std::size_t m_updated = 0;
    std::size_t m_nextWave = 0;
    CallMeter::Counts m_countsAtWave;
    Timer m_bake{[this] { judgeWave(); }};

    std::int64_t m_completed = 0;
    std::int64_t m_rolledBack = 0;
};

}  // namespace scalelab
