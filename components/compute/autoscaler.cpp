#include "components/compute/autoscaler.h"

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>
#include "components/compute/autoscaling_settings.h"
#include "components/compute/pod.h"
#include "components/contradictions.h"
#include "components/reporting.h"
#include "components/work.h"
#include "engine/model/quantities.h"
#include "engine/text/lists.h"

namespace scalelab::compute {
namespace {

constexpr Duration kSyncPeriod = 15s;
constexpr double kTolerance = 0.1;
constexpr int kLeastGrowthLimit = 4;
constexpr Duration kInitialisationPeriod = 5min;
constexpr Duration kInitialReadinessDelay = 30s;

// Starting uses CPU, so a young replica counts only if it was ready for all of the time that was measured. An older one
// is left out only if it has not been ready since its first moments.
bool isTooNewToMeasure(const PodStatus& pod, Instant now) {
    if (now < pod.createdAt() + kInitialisationPeriod)
        return !pod.isReady() || now < pod.readinessChangedAt() + kSyncPeriod;
    return !pod.isReady() && pod.readinessChangedAt() < pod.createdAt() + kInitialReadinessDelay;
}

double workOf(const Member& pod) {
    return static_cast<const Pod&>(pod).status().workDone(pod);
}

bool isWithinTolerance(double ratio) {
    return std::abs(ratio - 1) <= kTolerance + kRoundingSlack;
}

int roundUp(double replicas) {
    return static_cast<int>(std::ceil(std::min(replicas, 1e9) - kRoundingSlack));
}

}  // namespace

void Autoscaler::configure() {
    if (std::exchange(m_isOn, autoscales(settings())) || !m_isOn) return;
    m_history = {{m_fleet.now(), m_fleet.node().size()}};
    m_readAt = m_fleet.now();
    m_work = transformed(m_fleet.members(), [](const auto& member) { return workOf(*member); });
}

std::optional<int> Autoscaler::decide(std::int64_t backlog) {
    if (!m_isOn || m_fleet.node().isRemoved()) return std::nullopt;
    if ((m_fleet.now() - kStart) % kSyncPeriod != 0s) {
        const bool isDue = minReplicas() > settings().get(kMinReplicas) && m_fleet.node().size() < minReplicas();
        return isDue ? logDecision(SL_TEXT("pre-scaling on schedule"), minReplicas(), {minReplicas(), {}})
                     : std::nullopt;
    }
    Recommendation cores = recommendByCores();
    Recommendation reading =
        settings().get(kScaleOn) == ScaleOn::QueueDepth ? recommendByQueues(backlog) : std::move(cores);
    return logDecision(std::move(reading.reason), reading.size, applyLimits(reading.size));
}

// As in Kubernetes, unmeasured replicas damp the change. New and dead ones count as idle when scaling out, and dead
// ones as fully busy when scaling in.
Autoscaler::Recommendation Autoscaler::recommendByCores() {
    double busy = 0;
    int measured = 0;
    int unready = 0;
    int missing = 0;
    const auto elapsed = static_cast<double>((m_fleet.now() - std::exchange(m_readAt, m_fleet.now())).count());
    m_work.resize(m_fleet.members().size());
    for (const auto& member : m_fleet.members()) {
        const double total = workOf(*member);
        const double recent = total - std::exchange(m_work[member->index()], total);
        if (member->state() == MemberState::Retired) continue;
        if (member->state() == MemberState::Dead || elapsed == 0) {
            ++missing;
        } else if (isTooNewToMeasure(static_cast<const Pod&>(*member).status(), m_fleet.now())) {
            ++unready;
        } else {
            ++measured;
            busy += recent / (elapsed * member->cores().capacity());
        }
    }
    const int size = m_fleet.node().size();
    if (measured == 0) return {size, SL_TEXT("no replica is ready to be measured")};

    const double target = settings().get(kTargetUtilization);
    const bool isOver = busy / measured > target;
    const int counted = measured + missing + (isOver ? unready : 0);
    const double ratio = (busy + (isOver ? 0 : missing)) / counted / target;
    Message reading = Message(counted > measured ? SL_TEXT("util {busy}% / target {target}%, {others} unmeasured")
                                                 : SL_TEXT("util {busy}% / target {target}%"))
                          .with("busy", std::lround(100 * busy / measured))
                          .with("target", std::lround(100 * target))
                          .with("others", counted - measured);
    if (isWithinTolerance(ratio) || (ratio > 1) != isOver) return {size, std::move(reading)};
    const int wanted = roundUp(ratio * counted);
    return {isOver ? std::max(size, wanted) : std::min(size, wanted), std::move(reading)};
}

Autoscaler::Recommendation Autoscaler::recommendByQueues(std::int64_t backlog) const {
    const int size = m_fleet.node().size();
    const double needed = static_cast<double>(backlog) / settings().get(kTargetDepth);
    return {
        isWithinTolerance(needed / size) ? size : roundUp(needed),
        counted(SL_TEXT("depth {count} / target {target} each"), backlog).with("target", settings().get(kTargetDepth))};
}

Autoscaler::Recommendation Autoscaler::applyLimits(int wanted) {
    const int size = m_fleet.node().size();
    const Duration window = settings().get(kScaleDownAfter);
    while (!m_history.empty() && m_history.front().at <= m_fleet.now() - window) m_history.pop_front();
    m_history.push_back({m_fleet.now(), wanted});

    Recommendation limited{wanted, {}};
    const auto keepWithin = [&](int low, int high, Message reason) {
        if (limited.size < low || limited.size > high)
            limited = {std::clamp(limited.size, low, high), std::move(reason)};
    };
    const int most = std::ranges::max(m_history, {}, &PastRecommendation::size).size;
    keepWithin(std::min(size, most), INT_MAX,
               Message(SL_TEXT("more were needed in the last {window}")).with("window", formatDuration(window)));
    keepWithin(0, std::max(2 * size, size + kLeastGrowthLimit), SL_TEXT("it grows no faster"));
    keepWithin(
        minReplicas(), INT_MAX,
        minReplicas() > settings().get(kMinReplicas) ? SL_TEXT("it is pre-scaled") : SL_TEXT("that is min_replicas"));
    keepWithin(0, settings().get(kMaxReplicas), SL_TEXT("that is max_replicas"));
    return limited;
}

int Autoscaler::minReplicas() const {
    const Duration since = m_fleet.now() - kStart - settings().get(kPrescaleAt);
    const bool isPrescaled = since >= 0s && since < settings().get(kPrescaleFor);
    return std::max(settings().get(kMinReplicas), isPrescaled ? settings().get(kPrescaleTo) : 0);
}

std::optional<int> Autoscaler::logDecision(Message reading, int wanted, Recommendation limited) {
    const int size = m_fleet.node().size();
    const bool stays = limited.size == size;
    if (std::exchange(m_lastUnapplied, stays ? std::optional(wanted) : std::nullopt) == wanted && stays)
        return std::nullopt;
    Message text =
        Message(stays ? SL_TEXT("{node}: {reading}: stays at {size}") : SL_TEXT("{node}: {reading}: {size} to {next}"))
            .with("node", m_fleet.node().path)
            .with("reading", std::move(reading))
            .with("size", size)
            .with("next", limited.size);
    if (limited.size != wanted)
        text = Message(SL_TEXT("{decision}, not {wanted}: {reason}"))
                   .with("decision", std::move(text))
                   .with("wanted", wanted)
                   .with("reason", std::move(limited.reason));
    m_fleet.world().eventLog.note(stays ? LogEvent::Type::Observation : LogEvent::Type::Change, std::move(text));
    if (stays) return std::nullopt;
    ++(limited.size > size ? m_scaledOut : m_scaledIn);
    return limited.size;
}

std::optional<Message> refuseAutoscaling(const Settings& node) {
    const std::optional<Message> refusal = refuseAbove(node, kMinReplicas, kMaxReplicas);
    return refusal ? refusal : refuseAbove(node, kPrescaleTo, kMaxReplicas);
}

}  // namespace scalelab::compute
