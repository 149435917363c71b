#include "components/cells/rollout.h"

#include <algorithm>
#include <cmath>

#include "components/cells/cell_settings.h"

namespace scalelab {

Rollout::Rollout(Component& cell)
    : m_cell(cell),
      m_configured(cell.node().settings().get(kVersion)),
      m_newest(m_configured),
      m_established{m_configured},
      m_lastSound(m_established) {}

void Rollout::followVersion() {
    const int version = m_cell.node().settings().get(kVersion);
    if (std::exchange(m_configured, version) != version) begin({version}, {});
}

void Rollout::releaseBug(double bug, const MemberPath& target) {
    for (const auto& member : m_cell.members())
        m_newest = std::max(m_newest, static_cast<Gateway&>(*member).release().version);
    begin({m_newest + 1, bug}, target);
}

void Rollout::begin(Release release, const MemberPath& target) {
    // One that is under way is called off.
    if (m_bake.isPending()) deployEverywhere(m_established);
    m_newest = std::max(m_newest, release.version);
    m_onTrial = release;
    m_isForAll = !target.number;
    m_line.clear();
    for (const auto& member : m_cell.members()) {
        auto& gateway = static_cast<Gateway&>(*member);
        const bool isLeftOut = gateway.isPinned() || gateway.state() == MemberState::Retired;
        if (target.picksMember(gateway.index()) && !isLeftOut) m_line.push_back(&gateway);
    }
    const auto others = std::ranges::stable_partition(m_line, &Gateway::isPilot);
    const bool isInWaves = m_cell.node().settings().get(kRolloutPace) == RolloutPace::Waves;
    m_nextWave = isInWaves ? std::max<std::size_t>(1, m_line.size() - others.size()) : m_line.size();
    m_updated = 0;
    deployWave();
}

void Rollout::deployWave() {
    for (const std::size_t end = std::min(m_line.size(), m_updated + m_nextWave); m_updated < end; ++m_updated)
        m_line[m_updated]->deploy(m_onTrial);
    m_nextWave *= 2;
    m_countsAtWave = countsOfUpdated();
    m_cell.world().simulator.schedule(m_bake, m_cell.node().settings().get(kBake));
    note(Happening::Sort::Change, describe());
}

void Rollout::judgeWave() {
    const CallMeter::Counts counts = countsOfUpdated();
    const auto failed = static_cast<double>(counts.failed - m_countsAtWave.failed);
    const double calls = failed + static_cast<double>(counts.ok - m_countsAtWave.ok);
    if (failed > calls * m_cell.node().settings().get(kMaxErrors)) {
        ++m_rolledBack;
        deployEverywhere(m_established);
        return note(Happening::Sort::Recovery,
                    Message(SL_TEXT("v{version} failed {percent}% of its calls, and is rolled back"))
                        .with("version", m_onTrial.version)
                        .with("percent", std::lround(100 * failed / calls)));
    }
    // A wave that had no calls has proved nothing.
    if (calls == 0) m_nextWave = 1;
    if (m_updated < m_line.size()) return deployWave();
    ++m_completed;
    note(Happening::Sort::Observation,
         Message(SL_TEXT("v{version} has been rolled out")).with("version", m_onTrial.version));
    if (!m_isForAll) return;
    // Cells that were added meanwhile get it too.
    deployEverywhere(m_established = m_onTrial);
    if (m_established.bug == 0) m_lastSound = m_established;
}

void Rollout::rollBack() {
    ++m_rolledBack;
    deployEverywhere(m_established = m_lastSound);
    note(Happening::Sort::Recovery,
         Message(SL_TEXT("rolled back to v{version}")).with("version", m_established.version));
}

void Rollout::deployEverywhere(Release release) {
    m_bake.cancel();
    for (const auto& member : m_cell.members()) static_cast<Gateway&>(*member).deploy(release);
}

CallMeter::Counts Rollout::countsOfUpdated() const {
    CallMeter::Counts sum;
    for (Gateway* gateway : std::span(m_line).first(m_updated)) {
        sum.ok += gateway->meter()->counts().ok;
        sum.failed += gateway->meter()->counts().failed;
    }
    return sum;
}

Message Rollout::describe() const {
    if (!m_bake.isPending()) return Message(SL_TEXT("v{version}")).with("version", m_established.version);
    return Message(SL_TEXT("v{version} is on {updated} of {cells}"))
        .with("version", m_onTrial.version)
        .with("updated", m_updated)
        .with("cells", m_line.size());
}

void Rollout::note(Happening::Sort sort, Message text) const {
    m_cell.world().journal.note(
        sort, Message(SL_TEXT("{place}: {cause}")).with("place", m_cell.node().path).with("cause", std::move(text)));
}

}  // namespace scalelab
