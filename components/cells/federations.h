#pragma once

#include <memory>
#include <span>
#include <vector>

#include "components/boxoffice/stadium.h"
#include "components/cells/blast_radius.h"
#include "engine/model/plan.h"
#include "engine/network/request.h"

namespace scalelab {

class Federation;
class History;
struct World;

/// Every federation of one run.
class Federations {
public:
    Federations(World& world, const Stadium& stadium, History& history);
    ~Federations();

    /// Null if the router is wired to no cell.
    Federation* of(const PlanNode& router) const;
    /// The tenants whose seats a database starts with, in order.
    std::span<const Tenant> foundersOf(const PlanNode& database) const;

    void followPlan();
    void deliverAll();
    /// A fan's request has failed.
    void noteFailure(const Request& request);

    struct TenantCounts {
        std::int64_t cutOff = 0;
        std::int64_t moved = 0;
        std::int64_t failedOver = 0;
    };
    TenantCounts countTenants() const;
    std::vector<BlastRadius> blastRadii() const;

private:
    std::vector<Tenant> m_everyTenant;
    std::vector<std::unique_ptr<Federation>> m_all;
};

}  // namespace scalelab
