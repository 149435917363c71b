#include "engine/kernel/timeouts.h"

namespace scalelab {

void TimeoutLane::expireUntil(Instant limit) {
    while (!m_armed.empty() && m_armed.front().m_deadline <= limit) {
        Timeout& timeout = m_armed.front();
        m_armed.pop_front();
        timeout.expire();
    }
}

void TimeoutLane::fire() {
    expireUntil(m_simulator.now());
    if (!m_armed.empty()) m_simulator.schedule(*this, m_armed.front().m_deadline - m_simulator.now());
}

void Timeouts::expireAll() {
    for (auto& [length, lane] : m_lanes) lane.expireUntil(kNever);
}

}  // namespace scalelab
