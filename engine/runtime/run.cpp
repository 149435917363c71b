#include "engine/runtime/run.h"

#include <algorithm>

#include "engine/metrics/report.h"
#include "engine/model/flow.h"
#include "engine/model/value_text.h"
#include "engine/text/names.h"

namespace scalelab {
namespace {

constexpr Duration kLongestDrain = 5min;

}  // namespace

Run::Run(Scenario scenario, Duration openLength, RunObserver* observer)
    : m_scenario(std::move(scenario)),
      m_plan(m_scenario),
      m_world(m_plan),
      m_observer(observer),
      m_faults(m_world),
      m_chaos(m_world, m_faults),
      m_warmupEnd(kStart + m_scenario.settings.get(kWarmup)),
      m_arrivalsEnd(kStart + m_scenario.length().value_or(openLength)),
      m_transient(m_world) {
    for (const auto& component : m_world.components) {
        if (auto* source = dynamic_cast<Source*>(component.get())) m_sources.push_back(source);
    }
    m_chaos.setLevel(m_scenario.settings.get(kChaos));
    m_curve.startCurve(m_scenario, Flow(m_plan).isStable());
}

// Within one instant the order is: events, the end of the second, the timeline, actions from outside, and last the
// end of arrivals. The last waits until the clock is asked to move on, since more actions may come before that.
void Run::advanceTo(Instant target) {
    if (now() == kStart) {
        m_world.simulator.runUntil(kStart);
        closeInstant();
    }
    while (m_phase != Phase::Finished && now() < target) {
        if (m_phase == Phase::Arriving && now() == m_arrivalsEnd) stopArrivals();
        if (m_phase == Phase::Draining && (isDrained() || now() == m_arrivalsEnd + kLongestDrain)) {
            return finish();
        }
        m_world.simulator.runUntil(nextStop(target));
        closeInstant();
    }
}

bool Run::isDrained() const {
    return m_world.unfinished == 0 &&
           std::ranges::none_of(m_world.components, [](const auto& each) { return each->hasWorkDue(); });
}

Instant Run::nextStop(Instant target) const {
    Instant stop = std::min(target, m_secondEnd);
    if (m_nextEntry < m_scenario.timeline.size()) stop = std::min(stop, m_scenario.timeline[m_nextEntry].at);
    if (now() < m_warmupEnd) stop = std::min(stop, m_warmupEnd);
    if (m_phase == Phase::Arriving) return std::min(stop, m_arrivalsEnd);
    return std::min({stop, m_world.simulator.nextEventTime(), m_arrivalsEnd + kLongestDrain});
}

void Run::closeInstant() {
    if (now() == m_secondEnd) closeSecond();
    if (now() == m_warmupEnd && m_usageAtWarmup.empty()) {
        closeSlice();
        m_usageAtWarmup = usages();
    }
    const std::vector<TimelineEntry>& timeline = m_scenario.timeline;
    // An entry is refused only if actions from outside have removed its target, and then it does nothing.
    while (m_nextEntry < timeline.size() && timeline[m_nextEntry].at <= now()) {
        dispatch(timeline[m_nextEntry++].action, true);
    }
}

void Run::closeSlice() {
    m_curve.add(m_world.recorder.slice(), now() - m_sliceStart, regime());
    m_world.recorder.closeSlice();
    m_sliceStart = now();
}

void Run::closeSecond() {
    const bool heldRate = holdsRateAt(m_secondEnd - 1s);
    closeSlice();
    m_world.recorder.closeSecond(m_world.readyCounts());
    m_secondEnd += 1s;
    if (m_phase != Phase::Arriving) return;

    if (heldRate) {
        m_transient.check();
    } else {
        m_transient.restart();
    }
    for (Source* source : m_sources) source->secondEnded();
    const bool endsWithLoad = !m_scenario.settings.get(kDuration) && !m_sources.empty();
    if (endsWithLoad && std::ranges::all_of(m_sources, &Source::isExhausted)) m_arrivalsEnd = now();
}

void Run::stopArrivals() {
    closeSlice();
    for (Source* source : m_sources) source->stopArrivals();
    m_chaos.setLevel(ChaosLevel::Off);
    m_usageAtEnd = usages();
    if (now() < m_warmupEnd) m_usageAtWarmup = m_usageAtEnd;
    m_warmupEnd = std::min(m_warmupEnd, now());
    m_world.arrivalsStoppedAt = now();
    m_phase = Phase::Draining;
}

void Run::finish() {
    // Fans who are still waiting give up, so that every request that was sent has an outcome.
    for (Source* source : m_sources) source->giveUp();
    m_world.simulator.runUntil(now());
    closeSlice();
    const bool isMidSecond = now() > m_secondEnd - 1s;
    if (isMidSecond || !m_world.recorder.isSecondEmpty()) m_world.recorder.closeSecond(m_world.readyCounts());
    m_phase = Phase::Finished;
}

Refusal Run::perform(const Action& action) {
    advanceTo(now());
    if (m_phase == Phase::Finished) return SL_TEXT("This run has finished. Reset or Play starts another.");
    return dispatch(action, false);
}

Refusal Run::dispatch(const Action& action, bool isFromTimeline) {
    if (Refusal refusal = refuseAction(m_scenario, action)) return refusal;
    if (m_observer != nullptr) m_observer->aboutToPerform(action, isFromTimeline);

    std::visit(Overloaded{[&](const Fault& fault) { m_faults.inject(fault); },
                          [&](const Recover& recover) { m_faults.recover(recover.target); },
                          [&](const ChangeSetting& setting) { change(setting); },
                          [&](const NodeAction& named) { performOnNode(named); },
                          [&](const DomainAction& named) {
                              const Choice* known = findByKey(m_scenario.catalog->domain.actions, named.key);
                              m_world.journal.note(Happening::Sort::Change, known->label);
                              m_world.domain->perform(named);
                          }},
               action);
    m_world.simulator.runUntil(now());
    return std::nullopt;
}

void Run::performOnNode(const NodeAction& action) {
    const Node& node = *m_scenario.findNode(action.target.node);
    m_world.journal.note(Happening::Sort::Change, Message(SL_TEXT("{place}: {cause}"))
                                                      .with("place", action.target.text())
                                                      .with("cause", findByKey(node.kind->actions, action.key)->label));
    for (const PlanNode* copy : m_plan.copiesOf(node)) {
        if (action.target.picksCell(copy->copy)) m_world.component(*copy).perform(action.key);
    }
}

void Run::change(const ChangeSetting& change) {
    // It can end an override even if it changes no value.
    const bool isSame = m_scenario.valueOf(change.path) == change.value;
    m_scenario.apply(change);
    if (isSame) return;
    closeSlice();
    m_world.journal.note(Happening::Sort::Change,
                         Message(SL_TEXT("{setting} = {value}"))
                             .with("setting", change.path.text())
                             .with("value", formatValue(m_scenario.specOf(change.path), change.value)));

    const Node* node = m_scenario.findNode(change.path.owner);
    if (node != nullptr) {
        m_plan.update();
        m_world.reconfigure(*node);
        m_world.domain->planChanged();
    } else if (change.path.owner == m_scenario.domainOwner()) {
        m_world.domain->configure(m_scenario.domainSettings);
    } else if (m_phase == Phase::Arriving) {
        m_chaos.setLevel(m_scenario.settings.get(kChaos));
    }
    if (m_phase != Phase::Arriving) return;

    const bool stable = Flow(m_plan).isStable();
    if (node != nullptr && m_scenario.isReplicaCount(change.path)) {
        m_curve.resize(*node, stable);
    } else {
        m_curve.startCurve(m_scenario, stable);
    }
    m_transient.restart();
}

CurveRecorder::Regime Run::regime() const {
    using enum CurveRecorder::Regime;
    if (m_phase != Phase::Arriving || m_sliceStart < m_warmupEnd || !holdsRateAt(m_sliceStart)) return Uncounted;
    return m_transient.isOver() ? Steady : Transient;
}

bool Run::holdsRateAt(Instant instant) const {
    return std::ranges::all_of(m_sources, [&](const Source* source) { return source->holdsRateAt(instant); });
}

bool Run::canSettle() const {
    const auto isCharted = [](const Node& node) { return node.kind->isCharted(); };
    if (m_phase != Phase::Arriving || m_sources.empty() || std::ranges::none_of(m_scenario.nodes, isCharted))
        return false;
    return !m_curve.isSettled();
}

Run::Usages Run::usages() const {
    Usages all;
    for (const auto& component : m_world.components) {
        std::vector<Usage>& members = all.emplace_back();
        for (const auto& member : component->members()) members.push_back(member->cores().usage());
    }
    return all;
}

Result Run::result() const {
    const auto usageOf = [](const Usages& usages, const Member& member) {
        const std::size_t node = member.component().node().index;
        return node < usages.size() && member.index() < usages[node].size() ? usages[node][member.index()] : Usage{};
    };
    Measurements measured{.duration = m_arrivalsEnd - kStart,
                          .totals = m_world.recorder.totals(),
                          .domainFields = m_world.domain->report(true)->figures,
                          .curve = curve(),
                          .series = m_world.recorder.series()};
    for (const auto& component : m_world.components) {
        NodeMeasurements& node = measured.nodes.emplace_back(NodeMeasurements{{}, component->results()});
        for (const auto& member : component->members()) {
            const Usage cores = usageOf(m_usageAtEnd, *member) - usageOf(m_usageAtWarmup, *member);
            node.members.push_back({member->received(), cores, member->ownResults()});
            // A cell's cores are those inside it.
            if (const PlanNode* cell = component->node().cell) {
                measured.nodes[cell->index].members[component->node().copy].cores += cores;
            }
        }
    }
    return report(m_plan, measured);
}

Result runToEnd(const Scenario& scenario) {
    Run run(scenario);
    run.advanceTo(kNever);
    return run.result();
}

}  // namespace scalelab
