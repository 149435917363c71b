#pragma once

#include <cstdint>
#include "components/compute/lifecycle_settings.h"
#include "engine/kernel/task.h"
#include "engine/network/call.h"

namespace scalelab::compute {

class Pod;

/// The payload of a probe.
struct ProbeCall {
    bool asksDatabase = false;
};

/// The kubelet's start-up, readiness and liveness probes of a replica, from one start until it exits. They run beside
/// it, so its hang does not stop them, and they cross no network. Destroy it from the event loop.
class Prober final : Chooser, NonMovable {
public:
    /// The first probe comes after `delay`.
    Prober(Pod& pod, const ProbeRules& rules, Duration delay);

private:
    Job probeStartup(Duration delay);
    Job probeRepeatedly(ProbeDepth depth, void (Prober::*act)(int failures));
    Task<bool> probe(ProbeDepth depth);
    /// They act on a readiness and on a liveness probe. `failures` is the number of failed probes in a row.
    void withdrawOrReadmit(int failures);
    void restartIfFailing(int failures);
    Target choose(const Request& request) override;

    Pod& m_pod;
    ProbeRules m_rules;
    RandomKey m_ids;
    std::uint64_t m_sent = 0;
    Process m_process;
};

}  // namespace scalelab::compute
