#include "engine/metrics/recorder.h"

#include <utility>

namespace scalelab {

void Recorder::closeSlice() {
    m_second += m_slice;
    m_slice.clear();
}

void Recorder::closeSecond(ReadyCounts ready) {
    m_series.push_back(Second::of(m_second, std::ssize(m_series) + 1, std::exchange(m_offered, 0)));
    m_series.back().ready = std::move(ready);
    m_second.clear();
}

}  // namespace scalelab
