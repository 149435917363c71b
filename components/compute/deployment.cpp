#include "components/compute/deployment.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>
#include "components/compute/fleet.h"
#include "components/compute/pod.h"
#include "components/reporting.h"

namespace scalelab::compute {

void Deployment::configure() {
    const Settings& settings = m_fleet.node().settings();
    const int version = settings.get(kFleetVersion);
    const int cores = settings.get(kResize) == Resize::Restart ? settings.get(kPodCores) : 0;
    if (m_fleet.members().empty()) {
        m_configuredVersion = m_newestVersion = m_soundVersion = version;
        m_established = m_target = {version, cores};
        return;
    }
    if (std::exchange(m_target.cores, cores) != cores) rollOut();
    if (std::exchange(m_configuredVersion, version) != version) followVersion();
}

void Deployment::followVersion() {
    const auto faulty = m_faulty.find(m_configuredVersion);
    Build wanted = faulty != m_faulty.end() ? faulty->second : Build{.version = m_configuredVersion};
    wanted.cores = m_target.cores;
    if (wanted == m_target && m_canaries.empty()) return;

    const bool runsFaultyBuild = !m_target.isSound() || !m_canaries.empty();
    const bool cancelsRollout = m_isUnderWay && !m_rollbackVersion && wanted.version == m_established.version;
    const bool goesBack = cancelsRollout || (runsFaultyBuild && wanted.isSound() && wanted.version <= m_soundVersion);
    m_canaries.clear();
    m_newestVersion = std::max(m_newestVersion, wanted.version);
    if (wanted.isSound()) m_soundVersion = wanted.version;
    if (std::exchange(m_target, wanted) == wanted) return beginRollback(wanted.version);
    goesBack ? rollBack(wanted.version) : rollOut();
}

void Deployment::release(FaultId id, const Fault& fault) {
    const bool crashes = fault.kind == FaultKind::CrashingVersion;
    const Build faulty{++m_newestVersion, m_target.cores, crashes ? 0 : fault.amount, crashes, id};
    m_faulty.emplace(faulty.version, faulty);
    if (!fault.target.number) {
        m_target = faulty;
        m_canaries.clear();
        return rollOut();
    }
    for (Pod* pod : m_fleet.inOrderOfRemoval()) {
        if (!fault.target.picksMember(pod->place())) continue;
        m_canaries.insert(id);
        m_next = faulty;
        m_fleet.replace(*pod);
        return m_next.reset();
    }
}

void Deployment::withdraw(FaultId id) {
    std::erase_if(m_faulty, [&](const auto& each) { return each.second.cause == id; });
    if (m_target.cause == id) {
        m_target = {m_soundVersion, m_target.cores};
        rollBack(m_soundVersion);
    } else if (m_canaries.erase(id) > 0) {
        beginRollback(m_target.version);
    }
}

void Deployment::recover(const Build& build) {
    for (const auto& [version, faulty] : std::map(m_faulty)) {
        if (faulty.cause == build.cause || !m_canaries.contains(faulty.cause)) withdraw(faulty.cause);
    }
}

void Deployment::startWith(Release release) {
    m_cellRelease = release;
    m_established = inCell(m_target);
}

void Deployment::followCell(Release release, RolloutDirection direction) {
    if (std::exchange(m_cellRelease, release) == release) return;
    direction == RolloutDirection::Back ? rollBack(release.version) : rollOut();
}

Build Deployment::inCell(Build build) const {
    build.cell = m_cellRelease;
    build.bug += (1 - build.bug) * m_cellRelease.bug;
    return build;
}

void Deployment::rollOut() {
    m_isCounted = false;
    m_rollbackVersion.reset();
    begin();
}

void Deployment::rollBack(int version) {
    m_completed -= static_cast<std::int64_t>(std::exchange(m_isCounted, false));
    m_rollbackVersion = version;
    beginRollback(version);
}

// Rolling back only a canary does not turn a rollout that is under way into a rollback.
void Deployment::beginRollback(int version) {
    ++m_rolledBack;
    if (!m_isUnderWay) m_rollbackVersion = version;
    noteAt(m_fleet, LogEvent::Type::Recovery, Message(SL_TEXT("rolling back to v{version}")).with("version", version));
    begin();
}

bool Deployment::isCurrent(const Pod& pod) const {
    const Build& build = pod.build();
    const bool isCanary = m_canaries.contains(build.cause);
    return isCanary ? build.cores == m_target.cores && build.cell == m_cellRelease : build == inCell(m_target);
}

int Deployment::surge() const {
    return static_cast<int>(
        std::ceil(m_fleet.node().settings().get(kMaxSurge) * m_fleet.node().size() - kRoundingSlack));
}

void Deployment::begin() {
    m_isUnderWay = true;
    m_isStalled = false;
    m_updated = 0;
    m_progressAt = m_fleet.now();
    m_step.cancel();
    m_fleet.world().simulator.post(m_step);
}

void Deployment::step() {
    constexpr Duration kStepPeriod = 100ms;
    constexpr Duration kProgressDeadline = 10min;
    if (m_fleet.wantedSize() == 0) {
        m_isUnderWay = false;
        m_established = inCell(m_target);
        return;
    }
    launchCurrent();
    retireOutdated();
    launchCurrent();
    m_fleet.compactPlaces();

    const std::vector<Pod*> pods = m_fleet.inOrderOfRemoval();
    const auto updated = static_cast<int>(
        std::ranges::count_if(pods, [&](const Pod* pod) { return pod->status().isReady() && isCurrent(*pod); }));
    if (updated == m_fleet.node().size() && updated == std::ssize(pods)) return finish();
    if (std::exchange(m_updated, updated) < updated) {
        m_progressAt = m_fleet.now();
        m_isStalled = false;
    }
    if (m_fleet.now() - m_progressAt >= kProgressDeadline && !std::exchange(m_isStalled, true))
        noteAt(m_fleet, LogEvent::Type::Observation, describe());
    m_fleet.world().simulator.schedule(m_step, kStepPeriod);
}

void Deployment::launchCurrent() {
    const std::vector<Pod*> pods = m_fleet.inOrderOfRemoval();
    const auto current = std::ranges::count_if(pods, [&](const Pod* pod) { return isCurrent(*pod); });
    const int size = m_fleet.node().size();
    for (auto left = std::min(size - current, size + surge() - std::ssize(pods)); left > 0; --left)
        m_fleet.launchAnother();
}

// One that is not ready can always go, since that costs nothing. So can new ones beyond a size that was lowered.
void Deployment::retireOutdated() {
    const int size = m_fleet.node().size();
    const auto missing = static_cast<int>(m_fleet.node().settings().get(kMaxUnavailable) * size + kRoundingSlack);
    const std::vector<Pod*> pods = m_fleet.inOrderOfRemoval();
    const auto ready = std::ranges::count_if(pods, [](const Pod* pod) { return pod->status().isReady(); });
    auto spare = ready - size + (missing + surge() > 0 ? missing : 1);
    auto surplus = std::ranges::count_if(pods, [&](const Pod* pod) { return isCurrent(*pod); }) - size;
    for (Pod* pod : pods) {
        if (isCurrent(*pod) && surplus-- <= 0) continue;
        if (!pod->status().isReady() || spare-- > 0) pod->retire();
    }
}

void Deployment::finish() {
    m_isUnderWay = false;
    m_established = inCell(m_target);
    if (m_rollbackVersion)
        return noteAt(m_fleet, LogEvent::Type::Observation,
                      Message(SL_TEXT("rolled back to v{version}")).with("version", *m_rollbackVersion));
    ++m_completed;
    m_isCounted = true;
    noteAt(m_fleet, LogEvent::Type::Observation, SL_TEXT("the rollout is complete"));
}

Message Deployment::describe() const {
    const Phrase moving =
        m_rollbackVersion ? SL_TEXT("rolling back: {updated} of {size}") : SL_TEXT("rolling out: {updated} of {size}");
    return Message(m_isStalled ? SL_TEXT("rollout stalled at {updated} of {size}") : moving)
        .with("updated", m_updated)
        .with("size", m_fleet.node().size());
}

}  // namespace scalelab::compute
