#pragma once

#include <deque>
#include <utility>

#include "engine/metrics/event_log.h"
#include "engine/metrics/series.h"

namespace scalelab {

/// The calls that one member gets, refusals too, with latency from when each reached it.
class CallMeter {
public:
    static constexpr std::size_t kMostSeconds = 600;

    /// Only a window reads the seconds, so they are kept only while `eventLog` is on.
    explicit CallMeter(const EventLog& eventLog) : m_eventLog(eventLog) {}

    void arrived(Instant now) {
        closeSecondsBefore(now);
        ++m_offered;
    }

    void finished(bool isMeasured, Duration latency, Outcome outcome, Instant now) {
        ++(outcome == Outcome::Ok ? m_counts.ok : m_counts.failed);
        if (isMeasured) m_measured.record(latency, outcome);
        if (!m_eventLog.isOn()) return;
        closeSecondsBefore(now);
        m_second.record(latency, outcome);
    }

    struct Counts {
        std::int64_t ok = 0;
        std::int64_t failed = 0;
    };
    /// Warm-up included.
    const Counts& counts() const { return m_counts; }
    const Tally& measured() const { return m_measured; }

    /// The latest whole seconds. Everything up to and including `now` must have happened.
    const std::deque<Second>& secondsUntil(Instant now) {
        closeSecondsBefore(now + 1ns);
        return m_seconds;
    }

private:
    void closeSecondsBefore(Instant now) {
        for (; m_eventLog.isOn() && m_secondEnd < now; m_secondEnd += 1s) {
            if (m_seconds.size() == kMostSeconds) m_seconds.pop_front();
            m_seconds.push_back(Second::of(m_second, (m_secondEnd - kStart) / 1s, std::exchange(m_offered, 0)));
            m_second.clear();
        }
    }

    const EventLog& m_eventLog;
    Counts m_counts;
    Tally m_measured;

    Tally m_second;
    std::int64_t m_offered = 0;
    Instant m_secondEnd = kStart + 1s;
    std::deque<Second> m_seconds;
};

}  // namespace scalelab
