#pragma once

#include <map>

#include "components/cells/data_check.h"
#include "components/cells/directory.h"
#include "components/sharding/router_settings.h"
#include "components/sharding/topology.h"
#include "components/traffic/backends.h"
#include "engine/metrics/grey_failure.h"
#include "engine/text/lists.h"

namespace scalelab::cells {

/// Keeps, for each cell, the longest stretch in which it could not serve and yet passed a router's checks.
class GreyFailures {
public:
    explicit GreyFailures(const World& world) : m_world(world) {}

    /// `cell` cannot serve, and the routers hold it healthy. A stretch that is under way goes on.
    void begin(const CellCopy& cell) {
        const Instant now = m_world.nowInMeasuredTime();
        if (!m_ongoing.contains(cell.slot))
            m_ongoing.emplace(cell.slot, Ongoing{&cell.ingress, {cell.ingress.path(), now, now}});
    }

    void end(const CellCopy& cell) {
        if (const auto ended = m_ongoing.extract(cell.slot)) keepIfLongest(m_longest, cell.slot, ended.mapped());
    }

    /// A stretch counts once the cell has passed as many checks as would have taken it out, had they failed.
    void notePassedCheck(const CellIngress& cell, const PlanNode& router) {
        auto* found = findBy(m_ongoing, &cell, [](const auto& each) { return each.second.cell; });
        if (found == nullptr) return;
        Ongoing& ongoing = found->second;
        ongoing.counts = ++ongoing.passes >= router.settings().get(traffic::kCheckFall) || ongoing.counts;
        ongoing.failure.hasSpare = sharding::leadRouterOf(router).settings().get(sharding::kShardSize) > 1;
        if (ongoing.failure.remedy.empty() && wouldFailDataCheck(cell))
            ongoing.failure.remedy = router.kind().healthChecks.deeperCheck(router);
    }

    /// The times are on the clock of World::nowInMeasuredTime.
    std::vector<GreyFailure> longestOfEachCell() const {
        std::map<sharding::CellSlot, GreyFailure> longest = m_longest;
        for (const auto& [slot, ongoing] : m_ongoing) keepIfLongest(longest, slot, ongoing);
        return transformed(longest, [](const auto& each) { return each.second; });
    }

private:
    struct Ongoing {
        const CellIngress* cell;
        GreyFailure failure;
        int passes = 0;
        bool counts = false;
    };

    void keepIfLongest(std::map<sharding::CellSlot, GreyFailure>& longest, sharding::CellSlot slot,
                       const Ongoing& ongoing) const {
        GreyFailure failure = ongoing.failure;
        failure.to = m_world.nowInMeasuredTime();
        const auto known = longest.find(slot);
        if (ongoing.counts && failure.length() > (known != longest.end() ? known->second.length() : 0s))
            longest.insert_or_assign(slot, std::move(failure));
    }

    const World& m_world;
    std::map<sharding::CellSlot, Ongoing> m_ongoing;
    std::map<sharding::CellSlot, GreyFailure> m_longest;
};

}  // namespace scalelab::cells
