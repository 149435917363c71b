#pragma once

#include <boost/intrusive/set.hpp>
#include <cstdint>
#include <deque>
#include <vector>
#include "components/compute/replica_context.h"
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

    void configure();
    /// Zero if one is idle, or a new one may start.
    Duration timeToNextInstance() const { return m_idle.empty() ? m_scalingLimit.timeToToken(m_node.now()) : 0s; }
    /// The oldest idle one, so that those which a rush added fall idle. Otherwise a new one, which is not warm yet.
    Instance& take();
    void warm(Instance& instance);
    void giveBack(Instance& instance);
    /// For one that has been taken.
    void discard(Instance& instance);
    /// Call it once their jobs have been killed.
    void discardAll();
    /// Starts the provisioned ones that are missing.
    void provision();

    int alive() const { return static_cast<int>(m_all.size() - m_unused.size()); }
    int peak() const { return m_peak; }

private:
    Instance& create();
    Job prepare(Instance& instance, Duration coldStart);
    void expire(Instance& instance);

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
