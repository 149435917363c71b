#include "components/cells/cell_ingress.h"

#include <algorithm>

#include "components/cells/rollout.h"
#include "components/compute/fleet.h"
#include "components/counted.h"
#include "components/sharding/cell_settings.h"

namespace scalelab::cells {
namespace {

std::vector<const Component*> firstAppsFrom(const Component& entry) {
    std::vector<const Component*> apps;
    std::vector<const Component*> reached{&entry};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        const Component& each = *reached[i];
        if (each.node().cell == nullptr || !each.node().serves(Protocol::Request)) continue;
        if (const auto* fleet = dynamic_cast<const compute::Fleet*>(&each); fleet != nullptr && fleet->takesReleases())
            apps.push_back(fleet);
        if (dynamic_cast<const compute::ServiceNode*>(&each) != nullptr) continue;
        for (const Link& link : each.links()) {
            if (std::ranges::count(reached, link.to) == 0) reached.push_back(link.to);
        }
    }
    return apps;
}

}  // namespace

CellIngress::CellIngress(Component& cell, std::size_t copy, const std::optional<Link>& toEntry, Rollout& rollout)
    : Ingress(cell, copy), m_entry(toEntry), m_rollout(rollout), m_deployed(rollout.established()) {
    if (m_entry) m_toEntry = DirectChooser(*m_entry);
    if (m_entry) m_frontApps = firstAppsFrom(*m_entry->to);
}

void CellIngress::configure() {
    const Node& cell = *component().node().node;
    const auto number = static_cast<int>(index() + 1);
    const Settings settings = cell.settingsIn(number);
    m_isPilot = settings.get(sharding::kPilot);
    m_limit.setRate(settings.get(sharding::kCellRateLimit));
    m_pin = cell.overrideOf(number, sharding::kVersion.key) != nullptr ? std::optional(settings.get(sharding::kVersion))
                                                                       : std::nullopt;
    deploy(m_deployed, compute::RolloutDirection::Out);
}

void CellIngress::deploy(compute::Release release, compute::RolloutDirection direction) {
    m_deployed = release;
    const compute::Release before = std::exchange(m_release, m_pin ? m_rollout.releaseOf(*m_pin) : release);
    if (before == m_release) return;
    for (Component* inner : inside()) {
        if (auto* fleet = dynamic_cast<compute::Fleet*>(inner))
            fleet->deployment().followCell(releaseFor(*fleet), direction);
    }
    if (before.bug != m_release.bug) component().world().domain->reachChanged(this);
}

// A call meets the bug once, however many apps it passes.
compute::Release CellIngress::releaseFor(const compute::Fleet& fleet) const {
    if (!fleet.takesReleases()) return {};
    return {m_release.version, std::ranges::count(m_frontApps, &fleet) > 0 ? m_release.bug : 0};
}

std::vector<compute::Deployment*> CellIngress::deployments() const {
    std::vector<compute::Deployment*> found;
    for (Component* inner : inside()) {
        if (auto* fleet = dynamic_cast<compute::Fleet*>(inner)) found.push_back(&fleet->deployment());
    }
    return found;
}

// An ingress is no healthier than its entry, since without that it could only turn requests away.
Health CellIngress::health() const {
    if (Member::health() != Health::Passes) return Member::health();
    Health best = Health::Refuses;
    if (!m_entry || isCatchingUp) return best;
    for (const Member* entry : m_entry->to->listed()) best = std::max(best, entry->healthAsEntry());
    return best;
}

void CellIngress::recover() {
    m_rollout.recover(*this);
    Ingress::recover();
}

Job CellIngress::serve(Request request, Responder responder) {
    const Instant start = component().now();
    m_meter.arrived(start);
    // The call counts as failed unless the entry answers it, and so also if the cell is killed.
    Outcome outcome = Outcome::Unreachable;
    const ScopeExit record(
        [&] { m_meter.finished(request.measured, component().now() - start, outcome, component().now()); });
    if (const Outcome refusal = screen(request); refusal != Outcome::Ok) {
        responder.send({refusal});
        co_return;
    }
    const Reply reply = co_await Call(m_toEntry, request);
    outcome = reply.outcome;
    responder.send(reply);
}

Outcome CellIngress::screen(const Request& request) {
    if (isCatchingUp) return Outcome::Unreachable;
    if (!m_limit.take(component().now())) {
        m_limited += static_cast<std::int64_t>(request.measured);
        component().noteLimit(Limit::Rate);
        return Outcome::Rejected;
    }
    return bug() > 0 && request.rng(m_bugStream).uniform() < bug() ? Outcome::Error : Outcome::Ok;
}

void CellIngress::callRefused(const Request& request) {
    m_meter.arrived(component().now());
    m_meter.finished(request.measured, 0s, Outcome::Unreachable, component().now());
}

std::string CellIngress::badge() const {
    return release().version != m_rollout.established().version ? 'v' + std::to_string(release().version) : "";
}

ResultFields<CellIngress> CellIngress::resultFields() {
    return {{"failed", Unit::Count, [](const CellIngress& cell) { return cell.m_meter.measured().failed(); },
             "Calls to the cell that failed."},
            {"rate_limited", Unit::Count, &CellIngress::m_limited, "Calls refused by the cell's rate limit."},
            {"mean_ms", Unit::Milliseconds, [](const CellIngress& cell) { return cell.m_meter.measured().okMeanMs(); },
             "The mean of its successes."},
            {"p99_ms", Unit::Milliseconds,
             [](const CellIngress& cell) { return cell.m_meter.measured().percentileMs(0.99); },
             "Over its successes and timeouts."},
            {"calls_out", Unit::Count, [](const CellIngress& cell) { return cell.callsOut.measured; },
             "Calls from inside the cell to nodes outside."},
            {"version", Unit::Count, [](const CellIngress& cell) { return cell.release().version; },
             "Its version at the end."},
            {"tenants", Unit::Count, [](const CellIngress& cell) { return cell.tenants.served; },
             "The tenants that it serves at the end.", SL_TEXT("Tenants on {node}")}};
}

}  // namespace scalelab::cells
