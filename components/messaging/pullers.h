#pragma once

#include <cstdint>
#include <vector>
#include "components/messaging/queue.h"
#include "engine/text/lists.h"

namespace scalelab::messaging {

/// A member that takes messages.
class Puller : public ListHook {
public:
    virtual ~Puller() = default;
    /// Receives one from `feed`.
    virtual void take(const Feed& feed) = 0;
};

/// A consumer whose members take messages in turn, as long as they have room.
class Pullers : public Consumer {
public:
    explicit Pullers(Simulator& simulator) : m_simulator(simulator) {}

    void subscribe(Queue& queue, const Link& link) override { m_feeds.push_back({&queue, &link}); }
    bool hasRoom() const override { return !m_withRoom.empty(); }
    void pull() override { m_withRoom.front().take(*oldestOf(m_feeds)); }

    void setRoom(Puller& puller, bool hasRoom) {
        if (!hasRoom || m_feeds.empty()) return puller.unlink();
        if (!puller.is_linked()) m_withRoom.push_back(puller);
        if (!m_poll.isPending()) m_simulator.post(m_poll);
    }

    /// The messages in its queues, those being worked on included.
    std::int64_t depth() const {
        return sumOf(m_feeds, [](const Feed& feed) { return feed.queue->depth(); });
    }

private:
    void pullWhilePossible() {
        while (hasRoom() && oldestOf(m_feeds) != nullptr) pull();
    }

    Simulator& m_simulator;
    std::vector<Feed> m_feeds;
    List<Puller> m_withRoom;
    Timer m_poll{[this] { pullWhilePossible(); }};
};

}  // namespace scalelab::messaging
