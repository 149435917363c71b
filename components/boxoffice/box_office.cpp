#include "components/boxoffice/box_office.h"

#include <algorithm>

#include "components/boxoffice/sale_review.h"

namespace scalelab {

BoxOffice::BoxOffice(World& world)
    : m_simulator(world.simulator),
      m_stadium(world.plan.scenario().domainSettings),
      m_placement(world.plan, m_stadium),
      m_holdTerm(world.plan.scenario().domainSettings.get(kHoldTtl)),
      m_audit(m_stadium) {}

void BoxOffice::configure(const Settings& sale) {
    m_holdTerm = sale.get(kHoldTtl);
}

// Restock is the only action. It is the lecturer's hand, not a request, so it reaches even a dead database.
void BoxOffice::perform(const DomainAction&) {
    for (SeatStore* store : m_stores) store->freeAll();
    for (Crowd* crowd : m_crowds) crowd->returnToFront();
    m_audit.restock(m_simulator.now());
}

std::vector<double> BoxOffice::results() const {
    std::vector<SeatState> seats(m_stadium.seats);
    for (SeatStore* store : m_stores) store->markTaken(seats, m_simulator.now());
    const auto count = [&](SeatState state) { return static_cast<double>(std::ranges::count(seats, state)); };
    return {static_cast<double>(m_stadium.seats),
            count(SeatState::Free),
            count(SeatState::Held),
            count(SeatState::Sold),
            static_cast<double>(m_audit.doubleSold()),
            static_cast<double>(m_audit.tenantsSeen()),
            static_cast<double>(m_audit.tenantsAffected())};
}

Domain boxOfficeDomain() {
    return {.key = "sale",
            .title = SL_TEXT("Sale"),
            .settings = {kSeats, kFans, kTenants, kHoldTtl},
            .actions = {{kRestock, SL_TEXT("Restock")}},
            .resultFields = {"sale.seats", "sale.free", "sale.held", "sale.sold", "audit.double_sold", "tenants.seen",
                             "tenants.affected"},
            .refuse = refuseSale,
            .review = reviewSale,
            .start = [](World& world) -> std::unique_ptr<DomainState> { return std::make_unique<BoxOffice>(world); }};
}

}  // namespace scalelab
