#pragma once

#include <optional>

#include "engine/metrics/histogram.h"

namespace scalelab {

/// The requests that finished in some stretch of time.
class Tally {
public:
    void record(Duration latency, bool ok) {
        m_all.record(latency);
        if (!ok) return;
        ++m_ok;
        m_okNanoseconds += static_cast<double>(latency.count());
    }

    Tally& operator+=(const Tally& other) {
        m_all += other.m_all;
        m_ok += other.m_ok;
        m_okNanoseconds += other.m_okNanoseconds;
        return *this;
    }

    void addSuccesses(const Histogram& latencies) {
        m_all += latencies;
        m_ok += latencies.count();
        m_okNanoseconds += latencies.sumNanoseconds();
    }

    void clear() {
        m_all.clear();
        m_ok = 0;
        m_okNanoseconds = 0;
    }

    std::int64_t count() const { return m_all.count(); }
    std::int64_t ok() const { return m_ok; }
    std::int64_t failed() const { return count() - m_ok; }
    double errorRate() const { return count() > 0 ? static_cast<double>(failed()) / static_cast<double>(count()) : 0; }

    /// Over successes only: quick refusals would otherwise make an overloaded design look fast.
    std::optional<double> okMeanMs() const {
        return m_ok > 0 ? std::optional(m_okNanoseconds / static_cast<double>(m_ok) / 1e6) : std::nullopt;
    }

    /// Over every request.
    std::optional<double> percentileMs(double share) const {
        return count() > 0 ? std::optional(m_all.percentileMs(share)) : std::nullopt;
    }

private:
    Histogram m_all;
    std::int64_t m_ok = 0;
    double m_okNanoseconds = 0;
};

}  // namespace scalelab
