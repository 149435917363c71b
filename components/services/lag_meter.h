#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include "components/messaging/message_store.h"
#include "engine/model/quantities.h"
#include "engine/text/message.h"

namespace scalelab {

/// How long after an event was published a service that is fed by events came to know of it.
class LagMeter {
public:
    void record(const Delivery& event, Instant now) {
        m_latest = now - event.publishedAt;
        if (!event.request.measured) return;
        ++m_events;
        m_sumMs += toMilliseconds(m_latest);
        m_longest = std::max(m_longest, m_latest);
    }

    std::int64_t events() const { return m_events; }
    double meanMs() const { return m_sumMs / static_cast<double>(m_events); }
    double maxMs() const { return m_events > 0 ? toMilliseconds(m_longest) : std::nan(""); }
    Message describe() const { return Message(SL_TEXT("lag {time}")).with("time", formatRoughly(m_latest)); }

private:
    std::int64_t m_events = 0;
    double m_sumMs = 0;
    Duration m_longest{};
    Duration m_latest{};
};

}  // namespace scalelab
