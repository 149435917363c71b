#include "components/compute/instances.h"

#include <algorithm>
#include <utility>
#include "components/compute/serverless_settings.h"

namespace scalelab::compute {

void Instances::configure() {
    const Settings& settings = m_node.node().settings();
    m_scalingLimit.setRate(settings.get(kScalingRate));
    const TimeoutLane* before = std::exchange(m_keepWarm, &m_node.world().timeouts.lane(settings.get(kKeepWarm)));
    m_provisioned = settings.get(kProvisioned);
    for (Instance& instance : m_idle) {
        if (before != m_keepWarm) instance.unlink();
        if (!instance.is_linked()) m_keepWarm->arm(instance);
    }
    for (Instance& instance : m_all) {
        instance.context.configure();
        if (instance.isWarm) warm(instance);
    }
    provision();
}

Instances::Instance& Instances::take() {
    if (m_idle.empty()) {
        m_scalingLimit.take(m_node.now());
        return create();
    }
    Instance& instance = *m_idle.begin();
    m_idle.erase(m_idle.begin());
    instance.unlink();
    return instance;
}

Instances::Instance& Instances::create() {
    if (m_unused.empty()) {
        // Its handler and its connections are on the heap. The storage of an instance is never given back.
        const std::size_t heapBytes = m_node.node().calls(Protocol::Statement) ? 1'750 : 500;
        m_node.world().storedWork[m_node.node().index].add(sizeof(Instance) + heapBytes);
        m_unused.push_back(&m_all.emplace_back(*this));
    }
    Instance& instance = *m_unused.back();
    m_unused.pop_back();
    instance.m_number = ++m_started;
    m_peak = std::max(m_peak, alive());
    return instance;
}

// It connects to its database as it starts.
void Instances::warm(Instance& instance) {
    instance.isWarm = true;
    instance.context.stateChanged(MemberState::Ready);
}

void Instances::giveBack(Instance& instance) {
    m_idle.insert(instance);
    m_keepWarm->arm(instance);
}

void Instances::discard(Instance& instance) {
    instance.isWarm = false;
    instance.context.stateChanged(MemberState::Dead);
    m_unused.push_back(&instance);
}

void Instances::discardAll() {
    m_idle.clear();
    m_unused.clear();
    for (Instance& instance : m_all) {
        instance.unlink();
        discard(instance);
    }
}

void Instances::expire(Instance& instance) {
    if (alive() <= m_provisioned) return;
    m_idle.erase(m_idle.iterator_to(instance));
    discard(instance);
}

// Instances that are provisioned at the run's start have no cold start.
void Instances::provision() {
    if (!m_node.hasBegun() || m_platform.state() != MemberState::Ready) return;
    const Duration coldStart = m_node.now() == kStart ? 0s : m_node.node().settings().get(kColdStart);
    while (alive() < m_provisioned) m_platform.process().spawnBackground(prepare(create(), coldStart));
}

Job Instances::prepare(Instance& instance, Duration coldStart) {
    co_await Sleep(coldStart);
    warm(instance);
    giveBack(instance);
}

}  // namespace scalelab::compute
