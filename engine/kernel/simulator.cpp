#include "engine/kernel/simulator.h"

#include <cassert>
#include <utility>

namespace scalelab {

namespace {

// An event lies in the frame that it wakes, which after a long wait has left the processor's cache.
void prefetchAround(const Event* event) {
    constexpr std::ptrdiff_t kLine = 64;
    for (std::ptrdiff_t offset = -6 * kLine; offset <= 4 * kLine; offset += kLine)
        __builtin_prefetch(reinterpret_cast<const char*>(event) + offset);
}

}  // namespace

void Simulator::schedule(Event& event, Duration delay) {
    assert(!event.isPending() && delay >= 0s);
    if (delay == 0s) {
        post(event);
        return;
    }
    const Entry entry{m_now + delay, m_scheduled++, &event};
    event.m_heapOwner = this;
    m_heap.emplace_back();
    siftUp(m_heap.size() - 1, entry);
}

Instant Simulator::nextEventTime() const {
    if (!m_ready.empty()) return m_now;
    return m_heap.empty() ? kNever : m_heap.front().at;
}

void Simulator::runUntil(Instant limit) {
    assert(limit >= m_now);
    while (true) {
        // What the heap holds for this instant was scheduled at an earlier one, so it precedes the ready list.
        const Instant horizon = m_ready.empty() ? limit : m_now;
        Event* event = nullptr;
        if (!m_heap.empty() && m_heap.front().at <= horizon) {
            m_now = m_heap.front().at;
            event = m_heap.front().event;
            remove(*event);
            if (!m_heap.empty()) prefetchAround(m_heap.front().event);
        } else if (!m_ready.empty()) {
            event = &m_ready.front();
            m_ready.pop_front();
        } else {
            break;
        }
        event->fire();
    }
    m_now = limit;
}

void Simulator::remove(Event& event) {
    std::size_t hole = event.m_heapIndex;
    event.m_heapOwner = nullptr;
    const Entry last = m_heap.back();
    m_heap.pop_back();
    const std::size_t size = m_heap.size();
    if (hole == size) return;

    // The last entry nearly always belongs near the bottom: sink the hole all the way, then let the entry rise.
    Entry* const heap = m_heap.data();
    std::size_t child = 2 * hole + 1;
    for (; child + 1 < size; child = 2 * hole + 1) {
        child += static_cast<std::size_t>(heap[child + 1] < heap[child]);
        (heap[hole] = heap[child]).event->m_heapIndex = hole;
        hole = child;
    }
    if (child < size) place(std::exchange(hole, child), heap[child]);
    siftUp(hole, last);
}

void Simulator::place(std::size_t index, const Entry& entry) {
    m_heap[index] = entry;
    entry.event->m_heapIndex = index;
}

void Simulator::siftUp(std::size_t hole, const Entry& entry) {
    while (hole > 0 && entry < m_heap[(hole - 1) / 2]) {
        place(hole, m_heap[(hole - 1) / 2]);
        hole = (hole - 1) / 2;
    }
    place(hole, entry);
}

}  // namespace scalelab
