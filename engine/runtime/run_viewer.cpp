#include "engine/runtime/run_viewer.h"
#include "engine/network/safeguards.h"

#include <algorithm>

namespace scalelab {

RunViewer::RunViewer(Script script) : m_run(std::move(script), this) {
    m_run.world().journal.switchOn();
}

void RunViewer::open(std::optional<MemberPath> cell) {
    m_run.world().tracer.lookInto(cell.value_or(MemberPath{}));
    m_openCell = std::move(cell);
    m_secondsOfOpenCell.reset();
}

double RunViewer::nominalLoad() const {
    double load = 0;
    for (const Node& node : m_run.scenario().nodes) {
        if (node.kind->isSource()) load += node.settings.get(*node.kind->load);
    }
    return load;
}

Snapshot RunViewer::snapshot(Duration window, bool lasting) {
    const Duration unread = m_run.now() - m_metersReadAt;
    // Early on there is no full window yet, so each reading covers at least half of the time so far.
    if (unread > 0s && unread >= std::min(window, m_metersReadAt - kStart)) readMeters();
    countDomain(lasting);
    collectNews();
    collectOpenCell();
    if (m_run.phase() == Run::Phase::Finished && !m_result) m_result = std::make_shared<Result>(m_run.result());

    Snapshot snapshot;
    snapshot.now = m_run.now();
    snapshot.arrivalsEnd = m_run.arrivalsEnd();
    snapshot.canSettle = m_run.canSettle();
    snapshot.nodes = viewNodes();
    snapshot.wires = viewWires();
    for (const auto& [fault, zone] : m_run.world().zoneOutages) snapshot.zonesDown.insert(zone);
    snapshot.openCell = m_openCell;
    snapshot.secondsOfOpenCell = m_secondsOfOpenCell;
    snapshot.isPoisoned = !m_run.world().poisons.empty();
    snapshot.curve = viewCurve();
    snapshot.domain = m_domain;
    snapshot.report = m_report;
    snapshot.result = m_result;
    snapshot.news = std::exchange(m_news, {});
    return snapshot;
}

void RunViewer::aboutToPerform(const Action& action, Cause cause) {
    m_news.actions.push_back({{m_run.now(), action}, cause});
    if (const auto* named = std::get_if<DomainAction>(&action); named != nullptr && !named->subject) m_domainDueAt = {};
    if (!std::holds_alternative<ChangeSetting>(action)) return;
    m_news.earlierCurves.push_back(viewCurve());
    m_design.reset();
}

CurveView RunViewer::viewCurve() {
    if (!m_design) m_design = std::make_shared<Scenario>(m_run.scenario());
    return {m_design, m_run.curve()};
}

RunViewer::Meter& RunViewer::meterOf(const Member& member) {
    m_meters.resize(m_run.world().components.size());
    std::vector<Meter>& meters = m_meters[member.component().node().index];
    meters.resize(member.component().members().size());
    return meters[member.index()];
}

void RunViewer::readMeters() {
    const double seconds = toSeconds(m_run.now() - std::exchange(m_metersReadAt, m_run.now()));
    for (const auto& component : m_run.world().components) {
        for (const auto& member : component->members()) {
            Meter& meter = meterOf(*member);
            const Usage usage = member->cores().usage();
            const CallMeter::Counts outcomes =
                member->meter() != nullptr ? member->meter()->counts() : CallMeter::Counts{};
            const auto failed = static_cast<double>(outcomes.failed - meter.outcomes.failed);
            const auto ok = static_cast<double>(outcomes.ok - meter.outcomes.ok);
            meter = {usage,
                     member->calls(),
                     usage - meter.usage,
                     static_cast<double>(member->calls() - meter.calls) / seconds,
                     outcomes,
                     failed > 0 ? failed / (ok + failed) : 0};
        }
    }
}

std::vector<NodeView> RunViewer::viewNodes() {
    const World& world = m_run.world();
    std::vector<NodeView> views;
    for (const Node& node : m_run.scenario().nodes) {
        NodeView& view = views.emplace_back();
        Usage usage;
        std::vector<const PlanNode*> copies = world.plan.copiesOf(node);
        std::erase_if(copies, [&](const PlanNode* copy) { return !isOnShow(*copy); });
        for (const PlanNode* copy : copies) {
            for (const auto& member : world.component(*copy).members()) viewMember(*member, view, usage);
        }
        if (view.utilization) view.utilization = usage.share();
        std::ranges::sort(view.members, {},
                          [](const MemberView& member) { return std::pair(member.copy, member.index); });
        if (copies.size() == 1) view.status = world.component(*copies.front()).status();
    }
    return views;
}

std::map<WireId, WireView> RunViewer::viewWires() {
    std::map<WireId, WireView> views;
    for (const auto& component : m_run.world().components) {
        for (const Link& link : component->links()) {
            if (link.safeguards == nullptr || !link.safeguards->rules.breaker || !isOnShow(component->node())) continue;
            WireView& view = views[{component->node().node->id, link.to->node().node->id}];
            for (std::size_t state = 0; state < view.breakers.size(); ++state)
                view.breakers[state] += link.safeguards->countBreakers(static_cast<BreakerState>(state));
        }
    }
    for (const auto& [id, fault] : m_run.world().network.faults())
        views[{fault.target.node, fault.target.far->node}].faults.worsen(fault.kind, fault.amount);
    return views;
}

bool RunViewer::isOnShow(const PlanNode& copy) const {
    const bool isInOpenCell = m_openCell && m_openCell->node.contains(copy.node->id);
    return isInOpenCell ? m_openCell->picksMember(copy.copy) : !copy.isRemoved();
}

void RunViewer::viewCell(Member& gateway, MemberView& view) {
    view.isServing = gateway.health() == Health::Passes;
    view.failing = meterOf(gateway).failing;

    for (const Component* inner : gateway.inside()) {
        Usage usage;
        for (const auto& member : inner->members()) {
            usage += meterOf(*member).recentUsage;
            view.isHurtInside = view.isHurtInside || member->state() == MemberState::Dead || member->isHung() ||
                                member->slowdown() != 1 || member->errorShare() > 0;
        }
        view.utilization = std::max(view.utilization, usage.share());
    }
    // One that has been removed stays until its tenants have left.
    if (view.state == MemberState::Ready && std::cmp_greater_equal(gateway.index(), gateway.component().node().size()))
        view.state = MemberState::Retired;
}

void RunViewer::viewMember(Member& member, NodeView& view, Usage& usage) {
    const Meter& meter = meterOf(member);
    const MemberState state = member.state();
    view.callsPerSecond += meter.callsPerSecond;
    view.waiting += member.waiting();
    usage += meter.recentUsage;
    if (member.cores().capacity() > 0) view.utilization = 0;
    if (state == MemberState::Retired && !member.isDraining()) return;

    view.ready += static_cast<int>(state == MemberState::Ready);
    view.dead += static_cast<int>(state == MemberState::Dead);
    const bool isCell = member.component().node().kind().isContainer();
    if (++view.memberCount > NodeView::kMostMembers && !isCell) return;
    view.members.push_back({member.component().node().copy,
                            member.place(),
                            state,
                            member.isDistrusted(),
                            meter.recentUsage.share(),
                            member.isHung(),
                            member.slowdown(),
                            member.errorShare(),
                            member.isPartitioned(),
                            {},
                            member.surge(),
                            member.zone(),
                            member.badge()});
    member.worsen(view.members.back().network);
    if (isCell) viewCell(member, view.members.back());
}

void RunViewer::countDomain(bool lasting) {
    const WallClock::time_point started = WallClock::now();
    if (!lasting && started < m_domainDueAt) return;
    m_domain = Result::group();
    m_report = m_run.world().domain->report(m_run.phase() == Run::Phase::Finished);
    const std::vector<double>& figures = m_report->figures;
    for (std::size_t i = 0; i < figures.size(); ++i)
        m_domain.addAt(m_run.scenario().catalog->domain.resultFields[i], figures[i]);
    // In a huge stadium, count less often rather than starve the run.
    m_domainDueAt = started + std::max<WallClock::duration>(500ms, 10 * (WallClock::now() - started));
}

void RunViewer::collectNews() {
    World& world = m_run.world();
    m_news.happenings = world.journal.take();
    m_news.hops = world.tracer.take();
    const std::vector<Second>& series = world.recorder.series();
    for (; m_secondsSeen < series.size(); ++m_secondsSeen)
        m_news.seconds.push_back(viewSecond(series[m_secondsSeen], false));
}

SecondView RunViewer::viewSecond(const Second& second, bool isOfOpenCell) {
    const World& world = m_run.world();
    const Second& whole = world.recorder.series()[static_cast<std::size_t>(second.endsAt - 1)];
    SecondView view{second, {}};
    for (const Node& node : m_run.scenario().nodes) {
        int& ready = view.ready.emplace_back();
        for (const PlanNode* copy : world.plan.copiesOf(node))
            ready += !isOfOpenCell || isOnShow(*copy) ? whole.readyAt(copy->index) : 0;
    }
    return view;
}

void RunViewer::collectOpenCell() {
    const Node* cell = m_openCell ? m_run.scenario().findNode(m_openCell->node) : nullptr;
    if (cell == nullptr || (m_secondsOfOpenCell && m_news.seconds.empty())) return;
    auto seconds = std::make_shared<std::vector<SecondView>>();
    for (const auto& gateway : m_run.world().component(*m_run.world().plan.copiesOf(*cell).front()).members()) {
        if (!m_openCell->picksMember(gateway->index()) || gateway->meter() == nullptr) continue;
        for (const Second& second : gateway->meter()->secondsUntil(std::min(m_run.now(), m_run.arrivalsEnd()))) {
            if (kStart + std::chrono::seconds(second.endsAt) <= m_run.arrivalsEnd())
                seconds->push_back(viewSecond(second, true));
        }
    }
    m_secondsOfOpenCell = std::move(seconds);
}

}  // namespace scalelab
