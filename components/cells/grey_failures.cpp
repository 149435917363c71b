#include "components/cells/grey_failures.h"

#include "components/cells/data_check.h"
#include "components/sharding/router_settings.h"
#include "components/sharding/topology.h"
#include "components/traffic/backends.h"
#include "engine/text/lists.h"

namespace scalelab::cells {

void GreyFailures::begin(const CellCopy& cell) {
    const Instant now = m_world.nowInMeasuredTime();
    if (!m_ongoing.contains(cell.slot))
        m_ongoing.emplace(cell.slot, Ongoing{&cell.ingress, {cell.ingress.path(), now, now}});
}

void GreyFailures::end(const CellCopy& cell) {
    if (const auto ended = m_ongoing.extract(cell.slot)) keepIfLongest(m_longest, cell.slot, ended.mapped());
}

void GreyFailures::notePassedCheck(const CellIngress& cell, const PlanNode& router) {
    auto* found = findBy(m_ongoing, &cell, [](const auto& each) { return each.second.cell; });
    if (found == nullptr) return;
    Ongoing& ongoing = found->second;
    ongoing.counts = ++ongoing.passes >= router.settings().get(traffic::kCheckFall) || ongoing.counts;
    ongoing.failure.hasSpare = sharding::leadRouterOf(router).settings().get(sharding::kShardSize) > 1;
    if (ongoing.failure.remedy.empty() && wouldFailDataCheck(cell))
        ongoing.failure.remedy = router.kind().healthChecks.deeperCheck(router);
}

void GreyFailures::keepIfLongest(std::map<sharding::CellSlot, GreyFailure>& longest, sharding::CellSlot slot,
                                 const Ongoing& ongoing) const {
    GreyFailure failure = ongoing.failure;
    failure.to = m_world.nowInMeasuredTime();
    const auto known = longest.find(slot);
    if (ongoing.counts && failure.length() > (known != longest.end() ? known->second.length() : 0s))
        longest.insert_or_assign(slot, std::move(failure));
}

std::vector<GreyFailure> GreyFailures::longestOfEachCell() const {
    std::map<sharding::CellSlot, GreyFailure> longest = m_longest;
    for (const auto& [slot, ongoing] : m_ongoing) keepIfLongest(longest, slot, ongoing);
    return transformed(longest, [](const auto& each) { return each.second; });
}

}  // namespace scalelab::cells
