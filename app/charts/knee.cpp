#include "app/charts/knee.h"

#include <algorithm>

#include "engine/metrics/outage.h"

namespace scalelab::app {

std::optional<int> kneeOf(const std::map<int, CurvePoint>& points) {
    for (auto candidate = points.begin(); candidate != points.end(); ++candidate) {
        const CurvePoint& point = candidate->second;
        const auto before = points.find(candidate->first - 1);
        const auto after = std::next(candidate);
        if (!point.stable || !point.p99Ms || point.errorRate > kOutageErrorRate || before == points.end() ||
            after == points.end())
            continue;
        const auto isLittleBetter = [&](const auto& later) { return later.second.p99Ms > *point.p99Ms * 2 / 3; };
        if (before->second.p99Ms >= 2 * *point.p99Ms && std::all_of(after, points.end(), isLittleBetter))
            return candidate->first;
    }
    return std::nullopt;
}

}  // namespace scalelab::app
