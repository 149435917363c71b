#pragma once

#include <optional>

#include "components/compute/release.h"
#include "components/token_bucket.h"
#include "engine/metrics/call_meter.h"
#include "engine/network/choosers.h"
#include "engine/network/component.h"

namespace scalelab::compute {
class Deployment;
}

namespace scalelab::cells {

class Rollout;

/// The way into and out of one copy of a cell. To the engine it stands for that copy.
class CellIngress final : public Ingress, public compute::ReleaseSource {
public:
    /// `toEntry` is nothing if the cell has no entry.
    CellIngress(Component& cell, std::size_t copy, const std::optional<Link>& toEntry, Rollout& rollout);

    /// The tenants that have it in their shard, and those that it serves. The routers' directories count them.
    struct Tenants {
        std::int64_t resident = 0;
        std::int64_t served = 0;
    } tenants;
    /// A cell that is replaying its backlog after a restart fails its checks and refuses calls.
    bool isCatchingUp = false;

    bool isPilot() const { return m_isPilot; }
    /// Whether it has a version of its own, which rollouts leave alone.
    bool isPinned() const { return m_pin.has_value(); }
    /// What it runs, or what its replicas are being replaced with.
    compute::Release release() const { return m_release; }
    void deploy(compute::Release release, compute::RolloutDirection direction);
    compute::Release releaseFor(const compute::Fleet& fleet) const override;
    /// Those of the apps and workers inside.
    std::vector<compute::Deployment*> deployments() const;
    /// The share of calls that it fails itself, in a cell with no app for a release's bug to show in.
    double bug() const { return m_frontApps.empty() ? m_release.bug : 0; }
    /// Nothing if the cell has no entry.
    const std::optional<Link>& toEntry() const { return m_entry; }

    Health health() const override;
    void configure() override;
    void recover() override;
    CallMeter* meter() override { return &m_meter; }
    std::string badge() const override;
    static ResultFields<CellIngress> resultFields();

private:
    Job serve(Request request, Responder responder) override;
    Outcome screen(const Request& request);
    void callRefused(const Request& request) override;

    std::optional<Link> m_entry;
    DirectChooser m_toEntry;
    Rollout& m_rollout;
    /// The first apps on each way in.
    std::vector<const Component*> m_frontApps;
    /// What rollouts have given it, and the version that it is pinned to instead.
    compute::Release m_deployed;
    std::optional<int> m_pin;
    compute::Release m_release;
    bool m_isPilot = false;
    RandomKey m_bugStream = component().stream("bug");
    TokenBucket m_limit;
    std::int64_t m_limited = 0;
    CallMeter m_meter{component().world().eventLog};
};

}  // namespace scalelab::cells
