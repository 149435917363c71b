#pragma once

#include <map>

#include "engine/kernel/simulator.h"

namespace scalelab {

/// One armed timeout. Unlinking or destroying it disarms it.
class Timeout : public ListHook, NonMovable {
public:
    virtual ~Timeout() = default;
    virtual void expire() = 0;

private:
    friend class TimeoutLane;
    Instant m_deadline;
};

/// Timeouts of one length expire in the order in which they were armed, so they need a list and a single event.
/// Nearly all are disarmed in time, and would otherwise each be filed and filed again.
class TimeoutLane final : Event {
public:
    TimeoutLane(Simulator& simulator, Duration length) : m_simulator(simulator), m_length(length) {}

    void arm(Timeout& timeout) {
        timeout.m_deadline = m_simulator.now() + m_length;
        m_armed.push_back(timeout);
        if (!isPending()) m_simulator.schedule(*this, m_length);
    }

    void expireUntil(Instant limit) {
        while (!m_armed.empty() && m_armed.front().m_deadline <= limit) {
            Timeout& timeout = m_armed.front();
            m_armed.pop_front();
            timeout.expire();
        }
    }

private:
    void fire() override {
        expireUntil(m_simulator.now());
        // One that expired may have armed another, and so scheduled this for later than the first is due.
        cancel();
        if (!m_armed.empty()) m_simulator.schedule(*this, m_armed.front().m_deadline - m_simulator.now());
    }

    Simulator& m_simulator;
    Duration m_length;
    List<Timeout> m_armed;
};

/// A lane for each length in use. Those armed before a change of length keep theirs.
class Timeouts {
public:
    explicit Timeouts(Simulator& simulator) : m_simulator(simulator) {}

    TimeoutLane& lane(Duration length) { return m_lanes.try_emplace(length, m_simulator, length).first->second; }
    void expireAll() {
        for (auto& [length, lane] : m_lanes) lane.expireUntil(kNever);
    }

private:
    Simulator& m_simulator;
    std::map<Duration, TimeoutLane> m_lanes;
};

}  // namespace scalelab
