#include "components/messaging/message_store.h"

namespace scalelab {

void MessageStore::configure(Duration visibilityTimeout, int maxReceives) {
    m_visibility = &m_timeouts.lane(visibilityTimeout);
    m_maxReceives = maxReceives;
}

void MessageStore::publish(const Request& request) {
    if (visible() == 0) m_visibleSince = m_world.simulator.now();
    Stored& stored = m_fresh.emplace_back(Stored{request, m_world.simulator.now()});
    stored.request.trace = m_world.tracer.branch(request.trace, m_nodeIndex);
    m_counts.published += static_cast<std::int64_t>(request.measured);
    ++m_world.unfinished;
}

Instant MessageStore::oldestPublishedAt() const {
    return (m_returned.empty() ? m_fresh.front() : m_received.at(*m_returned.begin()).message).publishedAt;
}

Delivery MessageStore::receive() {
    Received& received = takeOldest();
    m_visibility->arm(received);
    return {received.id, received.message.request.next(static_cast<std::uint32_t>(received.receives++))};
}

MessageStore::Received& MessageStore::takeOldest() {
    if (!m_returned.empty()) return m_received.at(m_returned.extract(m_returned.begin()).value());

    const MessageId id{m_nextId++};
    Received& received = m_received.try_emplace(m_received.end(), id, *this, id, m_fresh.front())->second;
    m_fresh.pop_front();
    if (received.message.request.measured) {
        ++m_counts.firstDeliveries;
        m_counts.waitMs += toMilliseconds(m_world.simulator.now() - received.message.publishedAt);
    }
    return received;
}

void MessageStore::acknowledge(MessageId id) {
    if (const auto found = m_received.find(id); found != m_received.end()) remove(found->second, m_counts.acked);
}

void MessageStore::reveal(Received& received) {
    if (received.receives >= m_maxReceives) {
        ++m_deadLetters;
        return remove(received, m_counts.deadLettered);
    }
    if (visible() == 0) m_visibleSince = m_world.simulator.now();
    m_returned.insert(received.id);
    m_becameVisible();
}

void MessageStore::remove(Received& received, std::int64_t& counter) {
    const MessageId id = received.id;
    counter += static_cast<std::int64_t>(received.message.request.measured);
    m_world.tracer.end(received.message.request.trace, m_nodeIndex);
    --m_world.unfinished;
    m_returned.erase(id);
    m_received.erase(id);
}

}  // namespace scalelab
