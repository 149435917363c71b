#pragma once

#include <memory>
#include <optional>

#include "components/population.h"
#include "engine/network/world.h"

namespace scalelab {

namespace sql {
class Statement;
}

/// A TraceObserver that is also told what components do besides calling each other. Only a replay has one.
class ServiceObserver : public TraceObserver {
public:
    static ServiceObserver* of(const World& world) {
        TraceObserver* observer = world.tracer.observer();
        return observer != nullptr ? dynamic_cast<ServiceObserver*>(observer) : nullptr;
    }

    /// A server has done with the statement that is attached to `request`, whether or not its caller still waits.
    virtual void statementEnded(const Request& /*request*/, Outcome) {}
    /// Another cell's database has taken its part in the commit of the statement `cause`.
    virtual void peerAnswered(const Request& /*cause*/, const Member& /*from*/, const Member& /*peer*/,
                              const sql::Statement&, Outcome) {}
    /// The rows that the statement `cause` commits are due at another server. `rows` tells them from all others.
    virtual void rowsSent(const Request& /*cause*/, const Member& /*from*/, const Member& /*to*/,
                          const std::shared_ptr<const void>& /*rows*/) {}
    virtual void rowsApplied(const Member& /*to*/, const void* /*rows*/) {}
    virtual void messageDelivered(const Request& /*message*/, const Member& /*queue*/, const Member& /*consumer*/,
                                  bool /*isRepeat*/) {}
    virtual void healthChanged(const Component& /*checker*/, const Member& /*checked*/, bool /*isHealthy*/) {}
    /// Between two cells for one tenant, or between two database servers for all.
    virtual void failedOver(const Member& /*from*/, const Member& /*to*/, std::optional<Tenant>) {}
};

}  // namespace scalelab
