#pragma once

#include "components/messaging/message_store.h"
#include "engine/kernel/task.h"
#include "engine/network/component.h"

namespace scalelab::messaging {

class Queue;

/// A consumer's subscription to a queue: the queue, and the wire from it.
struct Feed {
    Queue* queue;
    const Link* link;

    /// Brings a message across the wire. False if it never arrives.
    Task<bool> fetch(const Member& consumer, const Delivery& delivery) const;
    /// Crosses back, and acknowledges the message if it is done with.
    Task<bool> report(const Member& consumer, const Delivery& delivery, bool isDone) const;
};

/// A component that pulls messages from the queues that are wired to it.
class Consumer {
public:
    explicit Consumer(Simulator& simulator) : m_simulator(simulator) {}
    virtual ~Consumer() = default;

    void subscribe(Queue& queue, const Link& link) { m_feeds.push_back({&queue, &link}); }
    virtual bool hasRoom() const = 0;
    /// Takes one message. It must have room, and one of its queues something to deliver.
    virtual void pull() = 0;

protected:
    const std::vector<Feed>& feeds() const { return m_feeds; }
    /// The one with the oldest visible message, or null.
    const Feed* oldestFeed() const;
    /// Later in this instant, it takes all the messages that it has room for.
    void pollSoon() {
        if (!m_poll.isPending()) m_simulator.post(m_poll);
    }

private:
    Simulator& m_simulator;
    std::vector<Feed> m_feeds;
    Timer m_poll{[this] {
        while (hasRoom() && oldestFeed() != nullptr) pull();
    }};
};

class Queue final : public Component {
public:
    using Component::Component;

    bool canDeliver() const { return isUp() && m_store.visible() > 0; }
    Instant oldestPublishedAt() const { return m_store.oldestPublishedAt(); }
    std::int64_t depth() const { return m_store.depth(); }
    Delivery receive() { return m_store.receive(); }
    /// A queue that is down loses the acknowledgement, and delivers the message again later.
    void acknowledge(MessageId id) {
        if (isUp()) m_store.acknowledge(id);
    }

    RandomKey packetRng(const Delivery& delivery) const {
        return m_packetStream / static_cast<std::uint64_t>(delivery.id) / delivery.request.step;
    }

    static ResultFields<Queue> resultFields();
    std::vector<Message> status() override;
    void perform(std::string_view action) override;

private:
    class Broker;

    void connect() override;
    void configure(const Settings& settings) override;
    std::unique_ptr<Member> makeMember(std::size_t index) override;

    bool isUp() const { return !members().empty() && members().front()->isResponsive(); }
    void wake();
    void offer();

    MessageStore m_store{world(), node(), [this] { wake(); }};
    int m_maxDepth = 0;
    std::int64_t m_rejected = 0;
    std::vector<Consumer*> m_consumers;
    std::vector<double> m_weights;
    Timer m_offer{[this] { offer(); }};
    Random m_rng{stream("consumer")};
    RandomKey m_packetStream = stream("packets");
};

}  // namespace scalelab::messaging
