#pragma once

#include <algorithm>
#include <boost/intrusive/set.hpp>
#include <cstdint>
#include <deque>
#include <utility>
#include <vector>
#include "components/compute/replica_context.h"
#include "components/compute/serverless_settings.h"
#include "components/token_bucket.h"
#include "engine/kernel/timeouts.h"

namespace scalelab::compute {

/// The execution environments of one function, as AWS Lambda keeps them.
class Instances : NonMovable {
public:
    class Instance final : public Timeout {
    public:
        explicit Instance(Instances& owner) : context(owner.m_node, owner.m_platform), m_owner(owner) {}

        ReplicaContext context;
        bool isWarm = false;

        bool operator<(const Instance& other) const { return m_number < other.m_number; }

    private:
        friend class Instances;

        void expire() override { m_owner.expire(*this); }

        Instances& m_owner;
        /// Counts up as they are started.
        std::uint64_t m_number = 0;
        boost::intrusive::set_member_hook<> m_idleHook;
    };

    Instances(ServiceNode& service, Member& platform) : m_node(service), m_platform(platform) {}

    void configure() {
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

    /// Zero if one is idle, or a new one may start.
    Duration timeToNextInstance() const { return m_idle.empty() ? m_scalingLimit.timeToToken(m_node.now()) : 0s; }

    /// The oldest idle one, so that those which a rush added fall idle. Otherwise a new one, which is not warm yet.
    Instance& take() {
        if (m_idle.empty()) {
            m_scalingLimit.take(m_node.now());
            return create();
        }
        Instance& instance = *m_idle.begin();
        m_idle.erase(m_idle.begin());
        instance.unlink();
        return instance;
    }

    /// It connects to its database as it starts.
    void warm(Instance& instance) {
        instance.isWarm = true;
        instance.context.stateChanged(MemberState::Ready);
    }

    void giveBack(Instance& instance) {
        m_idle.insert(instance);
        m_keepWarm->arm(instance);
    }

    /// For one that has been taken.
    void discard(Instance& instance) {
        instance.isWarm = false;
        instance.context.stateChanged(MemberState::Dead);
        m_unused.push_back(&instance);
    }

    /// Call it once their jobs have been killed.
    void discardAll() {
        m_idle.clear();
        m_unused.clear();
        for (Instance& instance : m_all) {
            instance.unlink();
            discard(instance);
        }
    }

    /// Starts the provisioned ones that are missing. At the run's start they have no cold start.
    void provision() {
        if (!m_node.hasBegun() || m_platform.state() != MemberState::Ready) return;
        const Duration coldStart = m_node.now() == kStart ? 0s : m_node.node().settings().get(kColdStart);
        while (alive() < m_provisioned) m_platform.process().spawnBackground(prepare(create(), coldStart));
    }

    int alive() const { return static_cast<int>(m_all.size() - m_unused.size()); }
    int peak() const { return m_peak; }

private:
    Instance& create() {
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

    Job prepare(Instance& instance, Duration coldStart) {
        co_await Sleep(coldStart);
        warm(instance);
        giveBack(instance);
    }

    void expire(Instance& instance) {
        if (alive() <= m_provisioned) return;
        m_idle.erase(m_idle.iterator_to(instance));
        discard(instance);
    }

    ServiceNode& m_node;
    Member& m_platform;
    TokenBucket m_scalingLimit{10};
    TimeoutLane* m_keepWarm = nullptr;
    int m_provisioned = 0;
    int m_peak = 0;
    std::deque<Instance> m_all;
    /// Those that have been shut down. Their storage is reused.
    std::vector<Instance*> m_unused;
    std::uint64_t m_started = 0;
    boost::intrusive::set<
        Instance, boost::intrusive::member_hook<Instance, boost::intrusive::set_member_hook<>, &Instance::m_idleHook>>
        m_idle;
};

}  // namespace scalelab::compute
