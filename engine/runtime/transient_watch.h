#pragma once

#include <algorithm>
#include <optional>

#include "engine/model/load_estimate.h"
#include "engine/network/component.h"

namespace scalelab::runtime {

/// Decides when the transient after a change is over: new replicas are ready, and since then every backlog that can
/// drain has been empty at least once.
class TransientWatch {
public:
    explicit TransientWatch(World& world) : m_world(world) {}

    void restart() {
        m_over = false;
        m_allReadyAt.reset();
        m_judgedCounts.reset();
    }

    /// Called at the end of each second.
    void check() {
        if (m_over) return;
        const Instant now = m_world.simulator.now();
        if (!m_allReadyAt) {
            if (std::ranges::any_of(m_world.components, hasNewMember)) return;
            m_allReadyAt = now;
        }
        m_over = !m_world.hasBacklogSince(*m_allReadyAt) ||
                 now - *m_allReadyAt >= (canDrain() ? kLongestTransient : kTimeToFill);
    }

    bool isOver() const { return m_over; }

private:
    /// A backlog that outlasts this is the steady state, whatever the configured rates say.
    static constexpr Duration kLongestTransient = 5min;
    /// A backlog that cannot drain will never be empty, so it is given this long to build up instead.
    static constexpr Duration kTimeToFill = 3s;

    /// A member that restarts after a fault is listed, and its restart is part of what is being measured.
    static bool hasNewMember(const std::unique_ptr<Component>& component) {
        return std::ranges::any_of(component->members(), [](const auto& member) {
            return member->state() == MemberState::Starting && !member->isListed();
        });
    }

    bool canDrain() {
        if (ReadyCounts counts = m_world.readyCounts(); counts != m_judgedCounts) {
            m_canDrain = LoadEstimate(m_world.plan, *counts).isStable();
            m_judgedCounts = std::move(counts);
        }
        return m_canDrain;
    }

    World& m_world;
    bool m_over = false;
    std::optional<Instant> m_allReadyAt;
    ReadyCounts m_judgedCounts;
    bool m_canDrain = true;
};

}  // namespace scalelab::runtime
