#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "engine/kernel/list.h"
#include "engine/kernel/time.h"
#include "engine/kernel/witness.h"

namespace scalelab {

class Simulator;

/// Something that happens at an instant. Its owner keeps it; destroying it cancels it.
class Event : public ListHook, Pinned {
public:
    Event() = default;
    virtual ~Event() { cancel(); }

    virtual void fire() = 0;
    inline void cancel();
    bool isPending() const { return m_heapOwner != nullptr || is_linked(); }

private:
    friend class Simulator;
    Simulator* m_heapOwner = nullptr;
    std::size_t m_heapIndex = 0;
};

/// An event that calls a function, for things that happen outside any task.
class Timer final : public Event {
public:
    explicit Timer(std::function<void()> action) : m_action(std::move(action)) {}
    void fire() override { m_action(); }

private:
    std::function<void()> m_action;
};

/// The virtual clock and its events. Those of one instant fire in the order in which they were scheduled.
class Simulator : Pinned {
public:
    Instant now() const { return m_now; }

    /// Fires `event`, which must not be pending, later in the current instant.
    void post(Event& event) { m_ready.push_back(event); }
    void postAll(List<Event>& events) { m_ready.splice(m_ready.end(), events); }
    void schedule(Event& event, Duration delay);

    Instant nextEventTime() const;

    /// Fires every event up to and including `limit`, and leaves the clock there.
    void runUntil(Instant limit);

    /// Null unless requests are being followed.
    Witness* witness() const { return m_witness; }
    void setWitness(Witness* witness) { m_witness = witness; }

private:
    friend class Event;

    struct Entry {
        Instant at;
        std::uint64_t order;
        Event* event;

        bool operator<(const Entry& other) const {
            // Without a branch, which would go either way at random.
            return (at - kStart).count() - static_cast<Duration::rep>(order < other.order) <
                   (other.at - kStart).count();
        }
    };

    void remove(Event& event);
    void place(std::size_t index, const Entry& entry);
    void siftUp(std::size_t hole, const Entry& entry);

    Instant m_now;
    std::uint64_t m_scheduled = 0;
    Witness* m_witness = nullptr;
    std::vector<Entry> m_heap;
    List<Event> m_ready;  // Zero delays are most of all events, and need no ordering.
};

void Event::cancel() {
    if (m_heapOwner != nullptr) m_heapOwner->remove(*this);
    unlink();
}

}  // namespace scalelab
