#pragma once

#include <vector>

#include "engine/kernel/resource.h"
#include "engine/network/call.h"

namespace scalelab {

enum class MemberState : std::uint8_t { Starting, Ready, Dead, Retired };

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

    /// Serves a call as a job of this member, or refuses it at once if the member is not up.
    void accept(const Request& request, Responder responder) {
        if (!m_up) return;
        count(request);
        if (request.hops >= m_mostHops) return responder.send({Outcome::Error});
        Request arrived = request;
        ++arrived.hops;
        m_process.spawn(serve(arrived, std::move(responder)));
    }

    /// Every call so far, and those of requests that arrived after the warm-up.
    std::int64_t calls() const { return m_calls; }
    std::int64_t received() const { return m_received; }

    virtual bool passesCheck() const { return m_up; }
    virtual std::int64_t waiting() const { return m_cores.waiting(); }
    /// Whether its backlog has been empty at some moment since `instant`.
    virtual bool drainedSince(Instant instant) const { return m_cores.drainedSince(instant); }

    /// Counts the health checkers that hold it to be down.
    void changeDistrust(int change) { m_distrust += change; }
    bool isDistrusted() const { return m_distrust > 0; }

    /// Starts afresh, free of the faults of whatever had this number before.
    void launch(Duration startup);
    void retire();

    /// Kills overlap: the member is dead while any lasts, or while its cell is. The number is for `endKill`.
    std::uint32_t kill();
    void endKill(std::uint32_t life);
    /// Ends every kill, here and inside.
    void recover();

    /// Takes on the component's current settings.
    virtual void configure() {}

protected:
    /// The request is taken by value because a reference could dangle after the first suspension.
    virtual Job serve(Request request, Responder responder);
    virtual void stateChanged() {}

    void count(const Request& request) {
        ++m_calls;
        m_received += static_cast<std::int64_t>(request.measured);
    }
    const std::vector<Component*>& inside() const { return m_inside; }

    Resource m_cores;

private:
    friend class Component;

    void boot(Duration startup);
    void becomeReady();
    void updateDead();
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
    int m_kills = 0;
    std::uint32_t m_life = 0;
    int m_distrust = 0;
    std::int64_t m_calls = 0;
    std::int64_t m_received = 0;
};

}  // namespace scalelab
