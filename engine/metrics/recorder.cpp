#include "engine/metrics/recorder.h"

#include <utility>

namespace scalelab {

void Recorder::closeSlice() {
    m_second += m_slice;
    m_slice.clear();
}

void Recorder::closeSecond(ReadyCounts ready) {
    m_series.push_back({.endsAt = std::ssize(m_series) + 1,
                        .offered = std::exchange(m_offered, 0),
                        .ok = m_second.ok(),
                        .failed = m_second.failed(),
                        .p50Ms = m_second.percentileMs(0.5),
                        .p95Ms = m_second.percentileMs(0.95),
                        .p99Ms = m_second.percentileMs(0.99),
                        .ready = std::move(ready)});
    m_second.clear();
}

}  // namespace scalelab
