#pragma once

#include "components/compute/replica_context.h"
#include "components/work.h"
#include "components/workload/queued_requests.h"

namespace scalelab::compute {

/// One run of a scheduler's job.
struct JobRun {
    PeriodicJob job{};
    /// The most rows to take at a time.
    int batch = 0;
    /// The time between reading a batch and acting on it.
    Work work{};
    /// The `token` of the job's row in `leases` when the run began, for its writes to be checked against. Zero is none.
    std::int64_t fencingToken = 0;
};

/// A workload's code in one process: a replica, or an instance of a function. It runs after the node's own work.
class RequestHandler : NonMovable {
public:
    explicit RequestHandler(ReplicaContext& context) : replica(context) {}
    virtual ~RequestHandler() = default;

    /// A request of one of the workload's routes. A coroutine must take it by value.
    virtual Task<Reply> serve(const Request& request) = 0;
    /// The same where the node passes that route on to another service.
    virtual Task<Reply> delegate(Request request) {
        return callOnce(replica.node.routingOf(routeOf(request)).delegate, request);
    }
    /// A request from a queue. It serves that and its next step, as its client would have asked for them.
    virtual Task<Reply> serveQueued(Request request, Redelivery redelivery) {
        return carryOut(replica.member, request, redelivery,
                        [this](const Request& step) { return replica.serve(step); });
    }
    /// An event from a queue. After a success it is published to the node's own queues.
    virtual Task<Reply> handleEvent(const Request&) { return replyAtOnce(kDone); }
    /// For a scheduler that has a database. It says how many rows it has dealt with.
    virtual Task<std::int64_t> runJob(Request, JobRun) { co_return 0; }

    /// Takes on the node's settings, before the first request and after each change.
    virtual void configure(const Settings&) {}
    /// The process has ended, and what it kept in memory with it.
    virtual void forget() {}

    ReplicaContext& replica;
};

}  // namespace scalelab::compute
