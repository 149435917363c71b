#pragma once

#include "engine/model/plan.h"

namespace scalelab {

/// Dollars an hour for all of a node's members, whether they are used or not.
double hourlyPriceOf(const PlanNode& node);
/// Dollars for each million calls that it gets.
double callPriceOf(const PlanNode& node);

/// What the nodes have cost by the hour, while their sizes and settings changed.
class Bill {
public:
    /// Charges the time since the last call, or since `from` if that is later, at the plan's present prices.
    void accrue(const Plan& plan, Instant from, Instant now);
    double dollarsFor(const PlanNode& node) const { return node.index < m_dollars.size() ? m_dollars[node.index] : 0; }

private:
    std::vector<double> m_dollars;
    Instant m_until;
};

}  // namespace scalelab
