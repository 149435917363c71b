#include "components/cells/rollout.h"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "components/compute/deployment.h"
#include "components/reporting.h"
#include "components/sharding/cell_settings.h"
#include "engine/text/lists.h"

namespace scalelab::cells {
namespace {

constexpr Duration kReplacementCheckPeriod = 100ms;

bool anyDeployment(std::span<CellIngress* const> cells, bool (compute::Deployment::*test)() const) {
    return std::ranges::any_of(cells,
                               [&](const CellIngress* cell) { return std::ranges::any_of(cell->deployments(), test); });
}

}  // namespace

std::vector<CellIngress*> Rollout::ingresses() const {
    return transformed(m_cell.members(), [](const auto& member) { return static_cast<CellIngress*>(member.get()); });
}

bool Rollout::anyRuns(compute::Release release) const {
    return std::ranges::count(ingresses(), release, &CellIngress::release) > 0;
}

bool Rollout::anyRunsBug() const {
    return std::ranges::any_of(ingresses(),
                               [](const CellIngress* cell) { return !cell->isPinned() && cell->release().bug > 0; });
}

compute::Release Rollout::releaseOf(int version) const {
    const auto bad = m_bad.find(version);
    return {version, bad != m_bad.end() ? bad->second.bug : 0};
}

void Rollout::followVersion() {
    const int version = settings().get(sharding::kVersion);
    if (std::exchange(m_configured, version) != version) moveTo(releaseOf(version));
}

void Rollout::repeatVersion(std::optional<int> cellNumber) {
    const compute::Release release = releaseOf(m_configured);
    if (!cellNumber) return moveTo(release);
    const auto index = static_cast<std::size_t>(*cellNumber - 1);
    if (index >= m_cell.members().size() || ingresses()[index]->release().bug == 0) return;
    ingresses()[index]->deploy(release, compute::RolloutDirection::Back);
    if (release.bug == 0 && !anyRunsBug()) rollBack(m_lastSound);
}

void Rollout::moveTo(compute::Release release) {
    const bool callsOff = isUnderWay() && release == m_established;
    if (callsOff || (release.bug == 0 && release.version <= m_lastSound.version && anyRunsBug()))
        return rollBack(release);
    const bool isOnItsWay = isUnderWay() ? m_isForAll && release == m_onTrial : release == m_established;
    if (!isOnItsWay) begin(release, {});
}

void Rollout::releaseBug(FaultId id, double bug, const MemberPath& target) {
    for (const CellIngress* cell : ingresses()) m_newest = std::max(m_newest, cell->release().version);
    m_bad.emplace(m_newest + 1, BadRelease{id, bug});
    begin({m_newest + 1, bug}, target);
}

void Rollout::withdraw(FaultId id) {
    const auto found = std::ranges::find(m_bad, id, [](const auto& each) { return each.second.cause; });
    if (found == m_bad.end()) return;
    const compute::Release bad = releaseOf(found->first);
    m_bad.erase(found);
    if (bad == m_onTrial && (isUnderWay() || anyRuns(bad))) return rollBack(m_lastSound);
    // A later rollout goes on.
    if (m_established == bad) m_established = m_lastSound;
    for (CellIngress* cell : ingresses()) {
        if (cell->release() == bad) cell->deploy(m_established, compute::RolloutDirection::Back);
    }
}

void Rollout::recover(const CellIngress& cell) {
    const bool runsBug = cell.release().bug > 0;
    std::erase_if(m_bad, [&](const auto& each) { return runsBug || !anyRuns(releaseOf(each.first)); });
    if (runsBug) rollBack(m_lastSound);
}

void Rollout::begin(compute::Release release, const MemberPath& target) {
    // A rollout that is under way is called off.
    if (isUnderWay()) deployEverywhere(m_established, compute::RolloutDirection::Back);
    m_newest = std::max(m_newest, release.version);
    m_onTrial = release;
    m_isForAll = !target.number;
    m_isCounted = m_wasRolledBack = false;
    m_order = ingresses();
    std::erase_if(m_order, [&](const CellIngress* cell) {
        return !target.picksMember(cell->index()) || cell->isPinned() || cell->state() == MemberState::Retired;
    });
    const auto others = std::ranges::stable_partition(m_order, &CellIngress::isPilot);
    const bool isInWaves = settings().get(sharding::kRolloutPace) == sharding::RolloutPace::Waves;
    m_nextWave = isInWaves ? std::max<std::size_t>(1, m_order.size() - others.size()) : m_order.size();
    m_updated = 0;
    deployWave();
}

void Rollout::deployWave() {
    for (const std::size_t end = std::min(m_order.size(), m_updated + m_nextWave); m_updated < end; ++m_updated)
        m_order[m_updated]->deploy(m_onTrial, compute::RolloutDirection::Out);
    m_nextWave *= 2;
    noteAt(m_cell, LogEvent::Type::Change, describeWave());
    startBaking();
    awaitReplicas();
}

void Rollout::awaitReplicas() {
    const auto updated = std::span(m_order).first(m_updated);
    if (anyDeployment(updated, &compute::Deployment::isStalled)) {
        return rollBack(m_established, Message(SL_TEXT("v{version} does not become ready, and is rolled back"))
                                           .with("version", m_onTrial.version));
    }
    if (!anyDeployment(updated, &compute::Deployment::isUnderWay)) return startBaking();
    m_cell.world().simulator.schedule(m_replacement, kReplacementCheckPeriod);
}

void Rollout::startBaking() {
    m_countsAtWave = countsOfUpdated();
    m_bake.cancel();
    m_cell.world().simulator.schedule(m_bake, settings().get(sharding::kBake));
}

// A wave can fail while its replicas are being replaced, but it passes only after a whole bake on the new ones.
void Rollout::judgeWave() {
    const CallMeter::Counts counts = countsOfUpdated();
    const auto failed = static_cast<double>(counts.failed - m_countsAtWave.failed);
    const double calls = failed + static_cast<double>(counts.ok - m_countsAtWave.ok);
    if (failed > calls * settings().get(sharding::kMaxErrors)) {
        return rollBack(m_established,
                        Message(SL_TEXT("v{version} is rolled back, since its cells failed {percent}% of their calls"))
                            .with("version", m_onTrial.version)
                            .with("percent", std::lround(100 * failed / calls)));
    }
    if (m_replacement.isPending()) return m_cell.world().simulator.schedule(m_bake, settings().get(sharding::kBake));
    // A wave that had no calls has proved nothing.
    if (calls == 0) m_nextWave = 1;
    m_updated < m_order.size() ? deployWave() : finish();
}

void Rollout::finish() {
    ++m_completed;
    m_isCounted = true;
    noteAt(m_cell, LogEvent::Type::Observation,
           Message(SL_TEXT("v{version} has been rolled out")).with("version", m_onTrial.version));
    if (!m_isForAll) return;
    // Cells that were added meanwhile get it too.
    deployEverywhere(m_established = m_onTrial, compute::RolloutDirection::Out);
    if (m_established.bug == 0) m_lastSound = m_established;
}

void Rollout::rollBack(compute::Release release, Message news) {
    ++m_rolledBack;
    m_completed -= static_cast<std::int64_t>(std::exchange(m_isCounted, false));
    m_wasRolledBack = true;
    noteAt(m_cell, LogEvent::Type::Recovery, std::move(news));
    deployEverywhere(m_established = release, compute::RolloutDirection::Back);
    if (release.bug == 0) m_lastSound = release;
}

void Rollout::rollBack(compute::Release release) {
    rollBack(release, Message(SL_TEXT("rolling back to v{version}")).with("version", release.version));
}

void Rollout::deployEverywhere(compute::Release release, compute::RolloutDirection direction) {
    m_replacement.cancel();
    m_bake.cancel();
    for (CellIngress* cell : ingresses()) cell->deploy(release, direction);
}

CallMeter::Counts Rollout::countsOfUpdated() const {
    CallMeter::Counts sum;
    for (CellIngress* ingress : std::span(m_order).first(m_updated)) {
        sum.ok += ingress->meter()->counts().ok;
        sum.failed += ingress->meter()->counts().failed;
    }
    return sum;
}

Message Rollout::describe() const {
    if (isUnderWay()) return describeWave();
    const bool isRollingBack = m_wasRolledBack && anyDeployment(ingresses(), &compute::Deployment::isRollingBack);
    return Message(isRollingBack ? SL_TEXT("rolling back to v{version}") : SL_TEXT("v{version}"))
        .with("version", m_established.version);
}

Message Rollout::describeWave() const {
    return Message(SL_TEXT("v{version} is on {updated} of {cells}"))
        .with("version", m_onTrial.version)
        .with("updated", m_updated)
        .with("cells", m_order.size());
}

}  // namespace scalelab::cells
