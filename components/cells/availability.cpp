#include "components/cells/availability.h"

#include <algorithm>

#include "components/cells/can_serve.h"
#include "components/reporting.h"
#include "components/sharding/topology.h"
#include "engine/network/safeguards.h"

namespace scalelab::cells {

Availability::Availability(World& world, const PlanNode& router, Directory& directory)
    : FederationPart(world, router, directory) {
    directory.onServingChange([this](Tenant tenant) {
        m_changedTenants.push_back(tenant);
        updateSoon();
    });
}

// A cell can depend on what is outside it, such as a database that the cells share.
void Availability::followPlan() {
    if (m_routerLinks.empty()) findRouterLinks();
    for (; m_componentsObserved < m_world.components.size(); ++m_componentsObserved)
        m_world.components[m_componentsObserved]->addObserver(*this);
    noteChange(nullptr);
}

// Ejection takes a tenant to its next cell as a retry does. A hedge does so only for a call that is kept waiting.
void Availability::findRouterLinks() {
    for (const PlanWire& wire : m_router.wires) {
        RouterLinks& toCell = m_routerLinks.emplace_back();
        for (const PlanNode* caller : wire.to->callers) {
            if (!sharding::isRouter(caller->kind()) || &sharding::leadRouterOf(*caller) != &m_router) continue;
            const Link& link =
                *std::ranges::find(m_world.component(*caller).links(), &m_world.component(*wire.to), &Link::to);
            toCell.links.push_back(&link);
            if (link.safeguards == nullptr) continue;
            const WireRules& rules = link.safeguards->rules;
            const int tries = rules.retries + static_cast<int>(rules.ejectAfter > 0);
            toCell.triesAfterRefusal = std::max(toCell.triesAfterRefusal, tries);
            toCell.triesAfterSilence = std::max(
                toCell.triesAfterSilence, (rules.timeout ? tries : 0) + static_cast<int>(rules.hedgeAfter.has_value()));
        }
    }
}

void Availability::noteChange(const Member* where) {
    const bool isInner = where != nullptr && !where->component().node().kind().isContainer();
    m_changedCells.insert(isInner ? where->component().ingress() : where);
    updateSoon();
}

// The update is immediate, since the first request of a new route may be the first to fail.
void Availability::addRoute(Route route) {
    m_routes = m_routes | ChoiceSet::of(route);
    m_changedCells.insert(nullptr);
    update();
    if (!m_isTwoPhase) return;
    for (const Tenant tenant : m_directory.tenants()) updateTenant(tenant);
}

// A cell that hangs starts to refuse once its queues are full, and retries then reach a cell that they otherwise would
// not.
void Availability::noteLastWriter(const Request& request, const CellCopy& cell) {
    const Tenant tenant{request.routingKey};
    if (m_writes.has(request.route) && cell.service.writes == Health::Passes &&
        cellReached(tenant, &CellCopy::Service::writes) == nullptr)
        m_directory[tenant].answering = static_cast<std::uint16_t>(m_directory.placeOf(cell, tenant));
}

void Availability::updateSoon() {
    if (!m_update.isPending()) m_world.simulator.post(m_update);
}

void Availability::update() {
    m_update.cancel();
    const bool wereAllServed = m_tenantsWithoutCell == 0;
    if (updateCells()) {
        for (const Tenant tenant : m_directory.tenants()) updateTenant(tenant);
    }
    for (const Tenant tenant : std::exchange(m_changedTenants, {})) updateTenant(tenant);
    if (wereAllServed || m_tenantsWithoutCell > 0) return;
    note(Message(SL_TEXT("{router} has a working cell for every tenant again")).with("router", m_router.path));
}

bool Availability::updateCells() {
    if (m_changedCells.empty()) return false;
    bool hasChanged = false;
    std::vector<const CellCopy*> failed;
    std::vector<const CellCopy*> recovered;
    m_cellsUnnoticed = 0;
    for (CellCopy& cell : m_directory.cells()) {
        const bool couldServe = cell.canServe();
        if (m_changedCells.contains(nullptr) || m_changedCells.contains(&cell.ingress)) {
            const CellCopy::Service service = assess(cell);
            hasChanged = std::exchange(cell.service, service) != service || hasChanged;
        }
        const bool hasTenants = cell.ingress.tenants.resident > 0;
        const bool isUnnoticed = hasTenants && !cell.canServe() && cell.isTrusted();
        isUnnoticed ? m_greyFailures.begin(cell) : m_greyFailures.end(cell);
        if (!hasTenants) continue;
        m_cellsUnnoticed += static_cast<std::int64_t>(isUnnoticed);
        if (couldServe && isUnnoticed) failed.push_back(&cell);
        if (!couldServe && cell.canServe()) recovered.push_back(&cell);
    }
    m_changedCells.clear();
    announce(failed, SL_TEXT("{cell} cannot serve, and {router} still holds it healthy"),
             SL_TEXT("{count} cells cannot serve, and {router} still holds them healthy"));
    announce(recovered, SL_TEXT("{cell} can serve again"), SL_TEXT("{count} cells can serve again"));
    return hasChanged;
}

CellCopy::Service Availability::assess(const CellCopy& cell) const {
    const auto isCut = [&](const Link* link) { return isWireCut(*link, cell.ingress); };
    const bool isCutOff = std::ranges::all_of(m_routerLinks[cell.slot.wire].links, isCut);
    const auto answerTo = [&](ChoiceSet routes) { return isCutOff ? Health::Silent : canServe(cell.ingress, routes); };
    const ChoiceSet asked = m_routes.size() > 0 ? m_routes : ChoiceSet::of(routesOf(m_router).all().front());
    const Health requests = answerTo(asked);
    const ChoiceSet writes{m_routes.bits & m_writes.bits};
    return {.requests = requests,
            .writes = requests == Health::Passes || writes.size() == 0 ? requests : answerTo(writes),
            .onlyAccepts = m_answersOnAcceptance && requests == Health::Passes && !canCarryOut(cell.ingress, asked),
            .wasTrusted = cell.isTrusted(),
            .canVote = !m_isTwoPhase || std::ranges::all_of(cell.databases, &CellDatabase::isReachable)};
}

void Availability::updateTenant(Tenant tenant) {
    TenantState& state = m_directory[tenant];
    const CellCopy& destination = m_directory.destinationOf(tenant);
    const bool isUnnoticed = !destination.canServe() && destination.isTrusted();
    if (!std::exchange(state.isUnnoticed, isUnnoticed) && isUnnoticed) {
        state.unnoticedAt = now();
        m_longestOutage = m_longestOutage.value_or(0s);
    }
    if (const CellCopy* writer = cellReached(tenant, &CellCopy::Service::writes))
        state.answering = static_cast<std::uint16_t>(m_directory.placeOf(*writer, tenant));

    const CellCopy* reached = cellReached(tenant, &CellCopy::Service::requests);
    const bool isServed = reached != nullptr && reached->canServe() && !cannotCommit(tenant);
    const bool wasServed = state.withoutCellSince == kNever;
    if (isServed == wasServed) return;
    if (isServed) m_longestOutage = std::max(m_longestOutage.value_or(0s), now() - state.withoutCellSince);
    state.withoutCellSince = isServed ? kNever : now();
    m_tenantsWithoutCell += isServed ? -1 : 1;
}

// Tries the destination, and then the shard's other trusted cells, in the order of Failover::nextFor.
const CellCopy* Availability::cellReached(Tenant tenant, Health CellCopy::Service::*answer) const {
    const CellCopy& destination = m_directory.destinationOf(tenant);
    Health last = destination.service.*answer;
    if (last == Health::Passes) return &destination;
    const RouterLinks& toCell = m_routerLinks[destination.slot.wire];
    int tries = 0;
    for (const CellCopy& next : m_directory.cellsOf(tenant)) {
        if (&next == &destination || !next.isTrusted()) continue;
        if (++tries > (last == Health::Silent ? toCell.triesAfterSilence : toCell.triesAfterRefusal)) break;
        last = next.service.*answer;
        if (last == Health::Passes) return &next;
    }
    return nullptr;
}

// A two-phase commit needs the vote of every cell of the shard.
bool Availability::cannotCommit(Tenant tenant) const {
    if (!m_isTwoPhase || (m_routes.bits & m_writes.bits) == 0) return false;
    return !std::ranges::all_of(m_directory.cellsOf(tenant), &CellCopy::Service::canVote, &CellCopy::service);
}

TenantStatus Availability::statusOf(Tenant tenant) const {
    const CellCopy* reached = cellReached(tenant, &CellCopy::Service::requests);
    if (reached != nullptr && reached->canServe()) {
        if (cannotCommit(tenant)) return TenantStatus::Failing;
        return reached->slot == m_directory.shardOf(tenant).front() ? TenantStatus::Served : TenantStatus::FailedOver;
    }
    const bool anyCanServe = std::ranges::any_of(m_directory.cellsOf(tenant), &CellCopy::canServe);
    return anyCanServe && m_directory.destinationOf(tenant).isTrusted() ? TenantStatus::Unnoticed
                                                                        : TenantStatus::CutOff;
}

// A request that was already inside its cell when that failed has no cause noted.
void Availability::noteFailure(const Request& request) {
    if (m_update.isPending()) update();
    TenantState& state = m_directory[Tenant{request.routingKey}];
    const auto noted = m_causes.extract(request.id);
    const TenantStatus cause = noted                                  ? noted.mapped()
                               : state.unnoticedAt >= request.arrival ? TenantStatus::Unnoticed
                                                                      : TenantStatus::Failing;
    if (cause == TenantStatus::Failing) state.failedAt = now();
    m_errorsCutOff += static_cast<std::int64_t>(request.measured && cause == TenantStatus::CutOff);
    m_errorsUnnoticed += static_cast<std::int64_t>(request.measured && cause == TenantStatus::Unnoticed);
}

void Availability::announce(const std::vector<const CellCopy*>& cells, Phrase one, Phrase many) const {
    constexpr std::size_t kMostCellsNamed = 3;
    if (cells.size() > kMostCellsNamed) return note(counted(many, std::ssize(cells)).with("router", m_router.path));
    for (const CellCopy* cell : cells)
        note(Message(one).with("cell", cell->ingress.path()).with("router", m_router.path));
}

}  // namespace scalelab::cells
