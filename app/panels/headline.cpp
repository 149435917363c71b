#include "app/panels/headline.h"

#include <QLabel>

#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab {

std::optional<Headline> Headline::of(const Snapshot& snapshot) {
    if (snapshot.breakdown) return Headline{};
    if (snapshot.result)
        return Headline{true, snapshot.result->number("latency_ms.p99"),
                        snapshot.result->number("requests.error_rate")};
    if (snapshot.news.seconds.empty()) return std::nullopt;
    const Second& last = snapshot.news.seconds.back().figures;
    const auto finished = static_cast<double>(last.ok + last.failed);
    return Headline{false, last.p99Ms,
                    finished > 0 ? std::optional(static_cast<double>(last.failed) / finished) : std::nullopt};
}

void Headline::showIn(QLabel& p99, QLabel& errors) const {
    p99.setText(p99Ms ? displayLatency(*p99Ms) : "–");
    errors.setText(errorRate ? displayShare(*errorRate) : "–");
    theme::setFlag(p99, "alarm", p99Ms >= 1000);
    theme::setFlag(errors, "alarm", errorRate > 0);
}

}  // namespace scalelab
