#include "components/compute/deployment.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>
#include "components/compute/fleet.h"
#include "components/compute/pod.h"

namespace scalelab {
namespace {

constexpr Duration kStepPeriod = 100ms;
constexpr Duration kProgressDeadline = 10min;

}  // namespace

void Deployment::configure() {
    const Settings& settings = m_fleet.node().settings();
    const Build before = m_target;
    if (const int version = settings.get(kFleetVersion); std::exchange(m_configured, version) != version) {
        m_target = {.version = m_soundVersion = version};
        m_newest = std::max(m_newest, version);
        m_canaries.clear();
    }
    m_target.cores = settings.get(kResize) == Resize::Restart ? settings.get(kPodCores) : 0;
    if (m_fleet.members().empty()) {
        m_established = m_target.version;
    } else if (m_target != before) {
        begin();
    }
}

void Deployment::release(FaultId id, const Fault& fault) {
    const bool crashes = fault.kind == FaultKind::CrashingVersion;
    const Build faulty{++m_newest, m_target.cores, crashes ? 0 : fault.amount, crashes, id};
    if (!fault.target.number) {
        m_target = faulty;
        m_canaries.clear();
        return begin();
    }
    for (Pod* pod : m_fleet.inOrderOfRemoval()) {
        if (!fault.target.picksMember(pod->place())) continue;
        m_canaries.insert(id);
        m_next = faulty;
        pod->retire();
        m_fleet.launchAnother().swapPlaces(*pod);
        return m_next.reset();
    }
}

void Deployment::withdraw(FaultId id) {
    if (m_target.cause != id && m_canaries.erase(id) == 0) return;
    if (m_target.cause == id) m_target = {m_soundVersion, m_target.cores};
    ++m_rolledBack;
    note(Happening::Sort::Recovery, Message(SL_TEXT("rolling back to v{version}")).with("version", m_target.version));
    begin();
}

bool Deployment::isCurrent(const Pod& pod) const {
    return pod.build() == m_target || (m_canaries.contains(pod.build().cause) && pod.build().cores == m_target.cores);
}

int Deployment::surge() const {
    return static_cast<int>(std::ceil(m_fleet.node().settings().get(kMaxSurge) * m_fleet.node().size() - kSlack));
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
    if (m_fleet.wantedSize() == 0) {
        m_isUnderWay = false;
        return;
    }
    launchCurrent();
    retireOutdated();
    launchCurrent();
    m_fleet.closeRanks();

    const std::vector<Pod*> pods = m_fleet.inOrderOfRemoval();
    const auto updated = static_cast<int>(std::ranges::count_if(
        pods, [&](const Pod* pod) { return pod->state() == MemberState::Ready && isCurrent(*pod); }));
    if (updated == m_fleet.node().size() && updated == std::ssize(pods)) return finish();
    if (std::exchange(m_updated, updated) < updated) {
        m_progressAt = m_fleet.now();
        m_isStalled = false;
    }
    if (m_fleet.now() - m_progressAt >= kProgressDeadline && !std::exchange(m_isStalled, true))
        note(Happening::Sort::Observation, describe());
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
    const auto missing = static_cast<int>(m_fleet.node().settings().get(kMaxUnavailable) * size + kSlack);
    int spare = m_fleet.countMembers(MemberState::Ready) - size + (missing + surge() > 0 ? missing : 1);
    const std::vector<Pod*> pods = m_fleet.inOrderOfRemoval();
    auto surplus = std::ranges::count_if(pods, [&](const Pod* pod) { return isCurrent(*pod); }) - size;
    for (Pod* pod : pods) {
        if (isCurrent(*pod) && surplus-- <= 0) continue;
        if (pod->state() != MemberState::Ready || spare-- > 0) pod->retire();
    }
}

void Deployment::finish() {
    m_isUnderWay = false;
    m_established = m_target.version;
    ++m_completed;
    note(Happening::Sort::Observation, SL_TEXT("the rollout is complete"));
}

Message Deployment::describe() const {
    return Message(m_isStalled ? SL_TEXT("rollout stalled at {updated} of {size}")
                               : SL_TEXT("rolling out: {updated} of {size}"))
        .with("updated", m_updated)
        .with("size", m_fleet.node().size());
}

void Deployment::note(Happening::Sort sort, Message text) const {
    m_fleet.world().journal.note(
        sort, Message(SL_TEXT("{place}: {cause}")).with("place", m_fleet.node().path).with("cause", std::move(text)));
}

}  // namespace scalelab
