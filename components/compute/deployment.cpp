#include "components/compute/deployment.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include "components/compute/fleet.h"
#include "components/compute/pod.h"

namespace scalelab {
namespace {

constexpr Duration kStepPeriod = 100ms;
constexpr Duration kProgressDeadline = 10min;
/// Keeps a rounding error from costing a replica.
constexpr double kSlack = 1e-9;

}  // namespace

void Deployment::configure() {
    const Settings& settings = m_fleet.node().settings();
    const Build before = m_target;
    if (const int version = settings.get(kFleetVersion); std::exchange(m_configured, version) != version) {
        m_target = {.version = m_soundVersion = version};
        m_newest = std::max(m_newest, version);
        m_singledOut.clear();
    }
    m_target.cores = settings.get(kResize) == Resize::Restart ? settings.get(kPodCores) : 0;
    if (m_fleet.members().empty()) {
        m_established = m_target.version;
    } else if (m_target != before) {
        begin();
    }
}

void Deployment::release(const Fault& fault) {
    const bool crashes = fault.kind == FaultKind::CrashingVersion;
    const Build faulty{++m_newest, m_target.cores, crashes ? 0 : fault.amount, crashes};
    if (fault.target.number) {
        m_singledOut[static_cast<std::size_t>(*fault.target.number - 1)] = faulty;
    } else {
        m_target = faulty;
        m_singledOut.clear();
    }
    begin();
}

void Deployment::rollBack() {
    if (m_target.version == m_soundVersion && m_singledOut.empty()) return;
    m_target = {m_soundVersion, m_target.cores};
    m_singledOut.clear();
    ++m_rolledBack;
    note(Happening::Sort::Recovery, Message(SL_TEXT("rolling back to v{version}")).with("version", m_soundVersion));
    begin();
}

Build Deployment::buildFor(std::size_t index) const {
    const auto own = m_singledOut.find(index);
    Build build = own != m_singledOut.end() ? own->second : m_target;
    build.cores = m_target.cores;
    return build;
}

int Deployment::surge() const {
    const int replaced = m_singledOut.empty() ? m_fleet.node().size() : 1;
    return m_isUnderWay ? static_cast<int>(std::ceil(m_fleet.node().settings().get(kMaxSurge) * replaced - kSlack)) : 0;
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
    const int size = m_fleet.node().size();
    int updated = 0;
    for (int i = 0; i < std::min<std::int64_t>(size, std::ssize(m_fleet.members())); ++i) {
        const Pod& pod = m_fleet.pod(static_cast<std::size_t>(i));
        updated += static_cast<int>(pod.state() == MemberState::Ready && pod.build() == buildFor(pod.index()));
    }
    if (updated == size || m_fleet.node().isRemoved()) return finish();
    if (std::exchange(m_updated, updated) < updated) {
        m_progressAt = m_fleet.now();
        m_isStalled = false;
    }
    if (m_fleet.now() - m_progressAt >= kProgressDeadline && !std::exchange(m_isStalled, true))
        note(Happening::Sort::Observation, describe());
    replaceOutdated();
    m_fleet.fillPlaces();
    m_fleet.world().simulator.schedule(m_step, kStepPeriod);
}

// One that is not ready can always go, since that costs nothing.
void Deployment::replaceOutdated() {
    const int size = m_fleet.node().size();
    const auto missing = static_cast<int>(m_fleet.node().settings().get(kMaxUnavailable) * size + kSlack);
    int spare = m_fleet.countMembers(MemberState::Ready) - size + (missing + surge() > 0 ? missing : 1);
    for (const auto& member : m_fleet.members()) {
        Pod& pod = m_fleet.pod(member->index());
        if (pod.state() == MemberState::Retired || pod.build() == buildFor(pod.index())) continue;
        if (pod.state() != MemberState::Ready || spare-- > 0) pod.retire();
    }
}

void Deployment::finish() {
    m_isUnderWay = false;
    m_established = m_target.version;
    ++m_completed;
    note(Happening::Sort::Observation, SL_TEXT("the rollout is complete"));
    m_fleet.fillPlaces();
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
