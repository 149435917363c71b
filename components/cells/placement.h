#pragma once

#include <map>
#include <vector>

#include "components/boxoffice/stadium.h"
#include "engine/model/plan.h"

// Which cell each tenant lives in. It depends on the design alone, so it is the same under any load and any seed.

namespace scalelab {

enum class Routing : std::uint8_t { Rendezvous, Modulo };

inline constexpr auto kRoutings =
    std::to_array<Choice>({{"rendezvous", SL_TEXT("Rendezvous")}, {"modulo", SL_TEXT("Modulo")}});

inline constexpr Setting<Routing> kRouting{
    .key = "routing",
    .label = SL_TEXT("Routing"),
    .help = SL_TEXT("Modulo deals tenants out to the cells in turn. Rendezvous gives each to the cell that hashes "
                    "highest with it."),
    .choices = kRoutings};

/// One copy of a cell, as a router reaches it.
struct CellSlot {
    std::size_t wire;
    std::size_t copy;
};

/// Whether every request for `cell` comes through a router, so that each copy needs only its own tenants' seats.
bool isPartitioned(const PlanNode& cell);

/// For each of a router's wires, the share of all seats in each copy of the cell there.
std::vector<std::vector<double>> seatShares(const PlanNode& router, const Stadium& stadium);

class Placement {
public:
    Placement(const Plan& plan, const Stadium& stadium);

    /// By tenant. Empty if the router is wired to no cell.
    const std::vector<CellSlot>& tableOf(const PlanNode& router) const { return m_tables.at(router.index); }

    /// The tenants whose seats a database keeps, in order.
    const std::vector<Tenant>& tenantsOf(const PlanNode& database) const;

private:
    std::vector<Tenant> m_everyTenant;
    std::map<std::size_t, std::vector<CellSlot>> m_tables;
    /// By the plan index of a partitioned cell, and then by copy.
    std::map<std::size_t, std::vector<std::vector<Tenant>>> m_residents;
};

}  // namespace scalelab
