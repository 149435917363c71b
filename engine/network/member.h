#pragma once

#include <vector>

#include "engine/kernel/resource.h"
#include "engine/model/fault.h"
#include "engine/network/call.h"

namespace scalelab {

enum class MemberState : std::uint8_t { Starting, Ready, Dead, Retired };

/// How a member answers a health check.
enum class Health : std::uint8_t { Refuses, Silent, Passes };

/// One replica, or one cell's gateway: the unit that is started, called and killed.
class Member : Pinned {
public:
    Member(Component& component, std::size_t index);
    virtual ~Member() = default;

    Component& component() const { return m_component; }
    std::size_t index() const { return m_index; }
    std::string path() const;
    Process& process() { return m_process; }
    const Resource& cores() const { return m_cores; }

    MemberState state() const;
    /// Whether callers know its address: from when it is first ready until it is retired, dead or not.
    bool isListed() const { return m_listed; }
    /// A retired replica takes no new calls, but finishes those that it has.
    bool isDraining() const { return !m_wanted && m_process.hasJobs(); }

    /// Ready, and not hung.
    bool isResponsive() const { return m_up && !m_process.isFrozen(); }
    bool isHung() const { return m_process.isFrozen(); }
    double slowdown() const { return m_slowdown; }
    double errorShare() const { return m_errorShare; }
    /// How long `work` takes it.
    Duration paced(Duration work) const {
        return m_slowdown == 1 ? work : fromNanoseconds(static_cast<double>(work.count()) * m_slowdown);
    }

    /// Serves a call as a job of this member, or refuses it at once if the member is not up.
    void accept(const Request& request, Responder responder) {
        if (!m_up) return;
        count(request);
        if (isHung()) return m_process.spawn(admitOnThaw(request, std::move(responder)));
        admit(request, std::move(responder));
    }

    /// Every call so far, and those of requests that arrived after the warm-up.
    std::int64_t calls() const { return m_calls; }
    std::int64_t received() const { return m_received; }

    virtual Health health() const { return !m_up ? Health::Refuses : isHung() ? Health::Silent : Health::Passes; }
    virtual std::int64_t waiting() const { return m_cores.waiting(); }
    /// Whether its backlog has been empty at some moment since `instant`.
    virtual bool drainedSince(Instant instant) const { return m_cores.drainedSince(instant); }

    /// For a source, which gets no calls: the requests that it sends show as its rate instead.
    void countSent() { ++m_calls; }

    /// Counts the health checkers that hold it to be down.
    void changeDistrust(int change) { m_distrust += change; }
    bool isDistrusted() const { return m_distrust > 0; }

    /// Starts afresh, free of the faults of whatever had this number before.
    void launch(Duration startup);
    void retire();

    /// Faults overlap: a member is dead or hung while any such fault lasts, on it or on its cell. Slowdowns multiply.
    void afflict(FaultId id, FaultKind kind, double amount);
    /// False if the fault had ended already.
    bool cure(FaultId id);
    /// Ends every fault, here and inside.
    void recover();
    /// What the fault `flush` does.
    virtual void flush() {}

    /// Takes on the component's current settings.
    virtual void configure() {}

protected:
    /// The request is taken by value because a reference could dangle after the first suspension.
    virtual Job serve(Request request, Responder responder);
    /// Its state has changed, or it has hung or thawed.
    virtual void stateChanged() {}
    /// Whether the fault `errors` fails this call.
    bool failsByFault(const Request& request) const {
        return m_errorShare > 0 && request.luck(m_errorStream).uniform() < m_errorShare;
    }

    void count(const Request& request) {
        ++m_calls;
        m_received += static_cast<std::int64_t>(request.measured);
    }
    const std::vector<Component*>& inside() const { return m_inside; }

    Resource m_cores;

private:
    friend class Component;

    struct Affliction {
        FaultId id;
        FaultKind kind;
        double amount;
    };

    void admit(const Request& request, Responder responder) {
        if (request.hops >= m_mostHops || failsByFault(request)) return responder.send({Outcome::Error});
        Request arrived = request;
        ++arrived.hops;
        m_process.spawn(serve(arrived, std::move(responder)));
    }
    Job admitOnThaw(Request request, Responder responder);
    void boot(Duration startup);
    void becomeReady();
    void weighAfflictions();
    void updateFaults();
    void announce();

    Component& m_component;
    std::size_t m_index;
    /// A request that has visited as many nodes as there are is going round a loop.
    std::size_t m_mostHops;
    Process m_process;
    Timer m_startup;
    std::vector<Component*> m_inside;

    bool m_wanted = false;
    bool m_up = false;
    bool m_dead = false;
    bool m_listed = false;
    std::vector<Affliction> m_afflictions;
    double m_slowdown = 1;
    double m_errorShare = 0;
    RandomKey m_errorStream;
    int m_distrust = 0;
    std::int64_t m_calls = 0;
    std::int64_t m_received = 0;
};

}  // namespace scalelab
