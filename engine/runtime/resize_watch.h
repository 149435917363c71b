#pragma once

#include <algorithm>
#include <vector>

#include "engine/network/world.h"

namespace scalelab::runtime {

/// Waits until each node whose replica count has changed has had all its replicas ready. What clients see before then
/// says nothing about the new count.
class ResizeWatch {
public:
    explicit ResizeWatch(World& world) : m_world(world) {}

    void resized(const Node& node) {
        if (std::ranges::count(m_awaited, &node) == 0) m_awaited.push_back(&node);
        m_checkedCounts.reset();
    }

    /// Looks at the replicas as they are now.
    void check() {
        if (!isWaiting() || m_checkedCounts == m_world.readyCounts()) return;
        m_checkedCounts = m_world.readyCounts();
        const auto isReady = [&](const PlanNode* copy) {
            return copy->isRemoved() || (*m_checkedCounts)[copy->index] >= copy->size();
        };
        std::erase_if(m_awaited,
                      [&](const Node* node) { return std::ranges::all_of(m_world.plan.copiesOf(*node), isReady); });
    }

    bool isWaiting() const { return !m_awaited.empty(); }

private:
    World& m_world;
    std::vector<const Node*> m_awaited;
    ReadyCounts m_checkedCounts;
};

}  // namespace scalelab::runtime
