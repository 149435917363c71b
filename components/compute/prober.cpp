#include "components/compute/prober.h"

#include <algorithm>
#include "components/compute/pod.h"
#include "components/workload/routes.h"
#include "engine/network/component.h"

namespace scalelab::compute {

Prober::Prober(Pod& pod, const ProbeRules& rules, Duration delay)
    : m_pod(pod),
      m_rules(rules),
      m_ids(pod.component().stream("probe") / pod.index() / pod.incarnation()),
      m_process(pod.process().simulator(), pod.component().world().unfinished) {
    m_process.spawnBackground(probeStartup(delay));
}

Job Prober::probeStartup(Duration delay) {
    co_await Yield();
    co_await Sleep(delay);
    for (Duration waited{}; m_rules.startupLimit && !m_pod.isListening();) {
        if (m_pod.isRestarting()) co_return;
        if (waited >= *m_rules.startupLimit) {
            m_pod.logEvent(SL_TEXT("{member} fails its start-up probe"));
            m_pod.restart();
            co_return;
        }
        const Duration pause = std::min(m_rules.period, *m_rules.startupLimit - waited);
        co_await Sleep(pause);
        waited += pause;
    }
    if (m_rules.liveness != ProbeDepth::Off)
        m_process.spawnBackground(probeRepeatedly(m_rules.liveness, &Prober::restartIfFailing));
    if (m_rules.readiness != ProbeDepth::Off) {
        m_process.spawnBackground(probeRepeatedly(m_rules.readiness, &Prober::withdrawOrReadmit));
    } else {
        m_pod.setWithheld(false);
    }
}

Job Prober::probeRepeatedly(ProbeDepth depth, void (Prober::*act)(int failures)) {
    for (int failures = 0;;) {
        const Instant next = m_pod.component().now() + m_rules.period;
        const bool hasPassed = co_await probe(depth);
        failures = hasPassed ? 0 : failures + 1;
        (this->*act)(failures);
        co_await Sleep(std::max<Duration>(0s, next - m_pod.component().now()));
    }
}

Task<bool> Prober::probe(ProbeDepth depth) {
    if (m_pod.isListening() && m_pod.faults().isHung) {
        co_await Sleep(m_rules.timeout);
        co_return m_pod.isListening() && !m_pod.faults().isHung;
    }
    if (depth == ProbeDepth::Process) co_return m_pod.isListening();
    Request request{.id = RequestId{(m_ids / ++m_sent).bits()},
                    .routingKey = kNoRoutingKey,
                    .route = static_cast<std::uint8_t>(Route::Probe)};
    request.payload.put(ProbeCall{.asksDatabase = depth == ProbeDepth::Database});
    const Reply reply = co_await Call(*this, request, &m_pod.component().world().timeouts.lane(m_rules.timeout));
    co_return reply.ok();
}

void Prober::withdrawOrReadmit(int failures) {
    if (failures == 0 && m_pod.isWithheld() && m_pod.isListening()) {
        m_pod.logEvent(SL_TEXT("{member} is ready"));
        m_pod.setWithheld(false);
    }
    if (failures < m_rules.failures || m_pod.isWithheld()) return;
    m_pod.logEvent(SL_TEXT("{member} fails its readiness probe, and gets no traffic"));
    m_pod.setWithheld(true);
}

void Prober::restartIfFailing(int failures) {
    if (failures < m_rules.failures || m_pod.isRestarting()) return;
    m_pod.logEvent(SL_TEXT("{member} fails its liveness probe"));
    m_pod.restart();
}

Target Prober::choose(const Request&) {
    return {nullptr, &m_pod};
}

}  // namespace scalelab::compute
