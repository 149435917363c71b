#pragma once

#include <memory_resource>
#include <optional>
#include <unordered_map>

#include "components/data/query.h"
#include "engine/kernel/signal.h"
#include "engine/network/call.h"

namespace scalelab::data {

/// A statement that waits for the transaction that it belongs to.
struct Inbound {
    Request request;
    Responder responder;
    QueryRef query{&Query::of(request)};
};

/// The server's end of an open transaction.
struct Mailbox {
    explicit Mailbox(Simulator& simulator) : changed(simulator) {}

    std::optional<Inbound> next;
    /// Raised when a statement comes, and when the client goes.
    Signal changed;
};

class Channel;

/// The open channels of one cluster. A statement names its channel, since the client may be gone when it arrives.
class Channels : NonMovable {
public:
    /// Null once it is closed.
    Channel* find(ChannelId id) const {
        const auto found = m_open.find(id);
        return found != m_open.end() ? found->second : nullptr;
    }

private:
    friend class Channel;
    std::pmr::unsynchronized_pool_resource m_memory;
    std::pmr::unordered_map<ChannelId, Channel*> m_open{&m_memory};
    std::uint64_t m_made = 0;
};

/// The client's end of a connection, for as long as a transaction lasts.
/// Destroying it closes the connection, and the server then rolls back.
class Channel : NonMovable {
public:
    explicit Channel(Channels& channels) : m_channels(channels), m_id(ChannelId{++channels.m_made}) {
        channels.m_open.emplace(m_id, this);
    }
    ~Channel() {
        m_channels.m_open.erase(m_id);
        if (transaction != nullptr) transaction->changed.raise();
    }

    ChannelId id() const { return m_id; }

    /// Set by the server while it has a transaction open for this channel.
    Mailbox* transaction = nullptr;

private:
    Channels& m_channels;
    ChannelId m_id;
};

}  // namespace scalelab::data
