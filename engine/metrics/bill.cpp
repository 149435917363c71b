#include "engine/metrics/bill.h"

#include "engine/model/common_settings.h"

namespace scalelab {

double hourlyPriceOf(const PlanNode& node) {
    if (node.isRemoved()) return 0;
    if (const double price = node.settings().get(kPrice); price > 0) return node.size() * price;
    return node.kind().tariff.perHour != nullptr ? node.size() * node.kind().tariff.perHour(node) : 0;
}

double callPriceOf(const PlanNode& node) {
    return node.settings().get(kPrice) > 0 ? 0 : node.kind().tariff.perMillionCalls;
}

void Bill::accrue(const Plan& plan, Instant from, Instant now) {
    const double hours = toSeconds(now - std::max<Instant>(from, std::exchange(m_until, now))) / 3600;
    if (hours <= 0) return;
    m_dollars.resize(plan.nodes().size());
    for (const PlanNode& node : plan.nodes()) m_dollars[node.index] += hours * hourlyPriceOf(node);
}

}  // namespace scalelab
