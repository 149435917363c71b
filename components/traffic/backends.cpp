#include "components/traffic/backends.h"

#include <algorithm>

#include "components/service_observer.h"

namespace scalelab::traffic {

void Backends::connect() {
    m_byWire = std::vector<std::deque<Backend>>(m_proxy.links().size());
    for (const Link& link : m_proxy.links()) {
        link.to->addObserver(*this);
        // A proxy in a cell that is added during a run may call what is there already.
        for (const auto& member : link.to->members()) memberChanged(*member);
    }
}

void Backends::configure(const Settings& settings) {
    const std::optional<Duration> before = std::exchange(m_interval, settings.get(kCheckInterval));
    m_timeout = settings.get(kCheckTimeout).value_or(m_interval.value_or(0s));
    m_fall = settings.get(kCheckFall);
    m_rise = settings.get(kCheckRise);
    if (before != m_interval) restartChecks();
}

void Backends::setRunning(bool running) {
    if (std::exchange(m_running, running) != running) restartChecks();
}

Backend& Backends::find(const Target& target) {
    return m_byWire[static_cast<std::size_t>(target.link - m_proxy.links().data())][target.member->index()];
}

Health Backends::bestHealth() const {
    Health best = Health::Refuses;
    for (const std::deque<Backend>& group : m_byWire) {
        for (const Backend& backend : group) {
            if (backend.isListed())
                best = std::max(best, conditionsTo(backend).isCut ? Health::Silent : backend.target.member->health());
        }
    }
    return best;
}

Message Backends::summary() const {
    std::int64_t listed = 0;
    std::int64_t usable = 0;
    for (const std::deque<Backend>& group : m_byWire) {
        listed += std::ranges::count_if(group, &Backend::isListed);
        usable += std::ranges::count_if(group, &Backend::isUsable);
    }
    return Message(SL_TEXT("{usable} of {listed} in rotation")).with("usable", usable).with("listed", listed);
}

void Backends::memberChanged(Member& member) {
    const Link& link = *std::ranges::find(m_proxy.links(), &member.component(), &Link::to);
    std::deque<Backend>& group = m_byWire[static_cast<std::size_t>(&link - m_proxy.links().data())];
    while (group.size() <= member.index()) {
        Member* next = member.component().members()[group.size()].get();
        group.emplace_back().target = {&link, next};
    }
    Backend& backend = group[member.index()];
    const bool isNew = std::exchange(backend.target.generation, member.generation()) != member.generation();
    if (isNew) {
        backend.unlink();
        backend.connections = 0;
    }
    // A removed replica may stay listed for a while, and its removal does not make it healthy.
    const bool isDeparting = member.state() == MemberState::Retired && member.component().node().kind().hasReplicas();
    if (isNew || (!member.isListed() && !isDeparting)) setHealthy(backend, true);
    startChecks(backend);
    ++m_version;
}

void Backends::restartChecks() {
    m_checks.killJobs();
    for (std::deque<Backend>& group : m_byWire) {
        for (Backend& backend : group) {
            if (!m_running || !m_interval) setHealthy(backend, true);
            backend.isBeingChecked = false;
            startChecks(backend);
        }
    }
}

void Backends::startChecks(Backend& backend) {
    if (!m_running || !m_interval || backend.isBeingChecked || !backend.isListed()) return;
    backend.isBeingChecked = true;
    // First checks are spread over one interval, as HAProxy's are.
    const Member& member = *backend.target.member;
    const Duration delay =
        *m_interval * static_cast<Duration::rep>(member.place() + 1) / member.component().node().size();
    m_checks.spawnBackground(runHealthChecks(backend, delay));
}

// The first responsive replica of the proxy makes the check.
Conditions Backends::conditionsTo(const Backend& backend) const {
    const auto checker = std::ranges::find_if(m_proxy.members(), &Member::isResponsive);
    return m_proxy.world().network.along(
        {*backend.target.link, checker != m_proxy.members().end() ? (*checker)->index() : 0, *backend.target.member});
}

// A check crosses the wire like any call, but does not wait in the member's queue.
Job Backends::runHealthChecks(Backend& backend, Duration delay) {
    co_await Sleep(delay);
    while (backend.isListed()) {
        const Instant deadline = m_proxy.now() + m_timeout;
        const std::uint32_t generation = backend.target.generation;
        const Conditions network = conditionsTo(backend);
        const Duration there = backend.target.link->latency + network.drawLateness(m_packetRng);
        const Duration back = backend.target.link->latency + network.drawLateness(m_packetRng);
        Health health = Health::Silent;
        if (!network.isCut && there + back <= m_timeout) {
            co_await Sleep(there);
            health = backend.target.member->health();
        }
        if (health == Health::Passes && m_deepCheck) {
            const Health inside = co_await m_deepCheck(*backend.target.member, deadline - back);
            health = inside;
        }
        const Duration rest = health == Health::Silent ? std::max<Duration>(0s, deadline - m_proxy.now()) : back;
        co_await Sleep(rest);
        const bool passed = health == Health::Passes;
        if (backend.isListed() && backend.target.generation == generation) recordCheck(backend, passed);
        co_await Sleep(m_interval.value_or(0s));
    }
    backend.isBeingChecked = false;
}

void Backends::recordCheck(Backend& backend, bool passed) {
    backend.streak = passed == backend.healthy ? 0 : backend.streak + 1;
    if (backend.streak < (passed ? m_rise : m_fall)) return;
    if (ServiceObserver* observer = ServiceObserver::of(m_proxy.world()))
        observer->healthChanged(m_proxy, *backend.target.member, passed);
    setHealthy(backend, passed);
    const Phrase news =
        passed ? SL_TEXT("{proxy} puts {member} back in rotation") : SL_TEXT("{proxy} takes {member} out of rotation");
    m_proxy.world().eventLog.note(
        LogEvent::Type::Observation,
        Message(news).with("proxy", m_proxy.node().path).with("member", backend.target.member->path()));
}

void Backends::setHealthy(Backend& backend, bool healthy) {
    backend.streak = 0;
    if (std::exchange(backend.healthy, healthy) == healthy) return;
    healthy ? backend.target.member->markUp() : backend.target.member->markDown();
    ++m_version;
    if (m_onHealthChange) m_onHealthChange();
    m_proxy.world().domain->reachChanged(backend.target.member);
}

}  // namespace scalelab::traffic
