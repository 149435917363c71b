#include <algorithm>
#include <cmath>
#include <numeric>

#include "app/course/steps.h"
#include "components/traffic/client_settings.h"
#include "components/workload/popularity.h"
#include "workloads/tickets/stadium.h"

namespace scalelab::course {

double meanSkew(const Diagram& diagram) {
    double sum = 0;
    double reads = 0;
    for (const Box& box : diagram.boxes) {
        if (!box.is(Family::Client)) continue;
        sum += box.traffic.reads * std::min(box.peek("zipfS"), kSkew.max);
        reads += box.traffic.reads;
    }
    return reads > 0 ? sum / reads : 0;
}

// Che's approximation: an LRU cache holds the pages that were asked for within some span of the latest reads.
int entriesForHitRatio(double hitRatio, double skew) {
    std::vector<double> shares(tickets::Stadium(Settings()).tenants);
    for (std::size_t i = 0; i < shares.size(); ++i) shares[i] = std::pow(static_cast<double>(i + 1), -skew);
    const double total = std::accumulate(shares.begin(), shares.end(), 0.0);
    double shortest = 0.1;
    double longest = 1e18;
    double entries = 0;
    while (longest > shortest * 1.001) {
        const double span = std::sqrt(shortest * longest);
        double hits = 0;
        entries = 0;
        for (const double share : shares) {
            const double isKept = 1 - std::exp(-span * share / total);
            entries += isKept;
            hits += isKept * share / total;
        }
        (hits < hitRatio ? shortest : longest) = span;
    }
    return std::max(1, static_cast<int>(std::lround(entries)));
}

}  // namespace scalelab::course
