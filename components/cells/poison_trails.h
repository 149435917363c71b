#pragma once

#include <algorithm>
#include <map>
#include <span>
#include <vector>

#include "components/cells/directory.h"

namespace scalelab::cells {

/// Keeps, for each poison fault, the cells that the routers have sent its tenant's requests to. It decides nothing.
class PoisonTrails {
public:
    explicit PoisonTrails(const World& world) : m_world(world) {}

    void noteSent(const Request& request, const CellCopy& cell) {
        for (const auto& [id, fault] : m_world.globalFaults) {
            if (fault.kind != FaultKind::Poison || fault.amount != request.routingKey) continue;
            std::vector<sharding::CellSlot>& trail = m_trails[id];
            if (std::ranges::count(trail, cell.slot) == 0) trail.push_back(cell.slot);
        }
    }

    /// In the order in which each cell got its first request.
    std::span<const sharding::CellSlot> of(FaultId poison) const {
        const auto found = m_trails.find(poison);
        return found != m_trails.end() ? found->second : std::span<const sharding::CellSlot>();
    }

private:
    const World& m_world;
    std::map<FaultId, std::vector<sharding::CellSlot>> m_trails;
};

}  // namespace scalelab::cells
