#include "components/compute/fleet.h"

#include <algorithm>
#include <utility>
#include "components/compute/autoscaling_settings.h"
#include "components/compute/pod.h"
#include "components/contradictions.h"
#include "components/kinds.h"
#include "components/prices.h"
#include "components/reporting.h"

namespace scalelab {

Pod& Fleet::pod(std::size_t index) const {
    return static_cast<Pod&>(*members()[index]);
}

void Fleet::configure(const Settings& settings) {
    Shop::configure(settings);
    m_work = Work(*this, m_workSetting);
    m_probeRules = ProbeRules(settings);
    m_deployment.configure();
    m_autoscaler.configure();
    m_peak = std::max(m_peak, node().size());
}

bool Fleet::mayLaunch(const Member& member) const {
    return !m_deployment.isUnderWay() || pod(member.index()).hasExited();
}

std::vector<double> Fleet::results() const {
    return figures(m_restarts, m_cutShort, m_peak, m_autoscaler.scaledOut(), m_autoscaler.scaledIn(),
                   m_deployment.completed(), m_deployment.rolledBack());
}

std::vector<Message> Fleet::status() {
    if (m_deployment.isUnderWay()) return {m_deployment.describe()};
    if (m_restarts > 0) return {counted(SL_TEXT("restarts: {count}"), m_restarts)};
    if (!m_autoscaler.isOn()) return {};
    return {Message(SL_TEXT("autoscales, {fewest} to {most}"))
                .with("fewest", node().settings().get(kMinReplicas))
                .with("most", node().settings().get(kMaxReplicas))};
}

Kind asFleet(Kind kind) {
    kind.settings.insert(kind.settings.end(), {kTargetUtilization, kZones, kZone, kSubstrate});
    kind.size = &kReplicas;
    kind.zones = &kZones;
    kind.startup = &kStartup;
    kind.faults = kWorkFaults;
    kind.drawsChaos = true;
    kind.tariff.perHour = [](const PlanNode& node) {
        return hourlyPriceOfCores(node.settings(), node.settings().get(kPodCores));
    };
    return kind;
}

Kind withLifecycle(Kind kind) {
    std::vector<SettingSpec>& settings = kind.settings;
    const bool takesRequests = kind.wiring.serves == Protocol::Request;
    settings.insert(settings.end(),
                    {kReadinessProbe, kLivenessProbe, kStartupProbe, kProbePeriod, kProbeTimeout, kProbeFailures,
                     kProbeDelay, kColdRequests, kColdFactor, kCrashBackoff, kShutdown, kGracePeriod});
    if (takesRequests) settings.insert(settings.end(), {kDeregisterDelay, kPreStop});
    settings.insert(settings.end(),
                    {kFleetVersion, kMaxSurge, kMaxUnavailable, kResize, kAutoscale, kMinReplicas, kMaxReplicas});
    if (!takesRequests) settings.insert(settings.end(), {kScaleOn, kTargetDepth});
    settings.insert(settings.end(), {kScaleDownAfter, kPrescaleTo, kPrescaleAt, kPrescaleFor});
    kind = asFleet(std::move(kind));
    kind.faults.insert(kind.faults.end(), {FaultKind::BadVersion, FaultKind::CrashingVersion});
    kind.resultFields.insert(kind.resultFields.end(), {"restarts", "cut_short", "peak_replicas", "scaled_out",
                                                       "scaled_in", "rollouts.completed", "rollouts.rolled_back"});
    kind.largestSize = [](const Settings& node) { return autoscales(node) ? node.get(kMaxReplicas) : 0; };
    kind.refuse = refuseInEveryCell<refuseAutoscaling>;
    return kind;
}

}  // namespace scalelab
