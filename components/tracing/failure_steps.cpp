#include "components/tracing/failure_steps.h"

#include <algorithm>
#include <array>

#include "engine/network/component.h"

namespace scalelab::tracing {
namespace {

using diagrams::Step;

/// By Condition.
constexpr std::array kConditionNews{SL_TEXT("{member} is back"), SL_TEXT("{member} dies"),
                                    SL_TEXT("{member} loses power"), SL_TEXT("{member} hangs"),
                                    SL_TEXT("{member} is cut off")};

bool isDeath(const ConditionChange& change) {
    return change.condition == Condition::Dead || change.condition == Condition::PoweredOff;
}

class FailureSteps {
public:
    explicit FailureSteps(Draft& draft) : m_draft(draft), m_transcript(draft.transcript) {
        const auto [first, last] = std::ranges::minmax_element(draft.entries(), std::less(), &Draft::Entry::moment);
        m_first = first->moment;
        m_last = last->moment;
    }

    void addAll() {
        std::vector<const Shipment*> shipments;
        for (const Shipment& shipment : m_transcript.shipments) {
            if (isWorthShowing(shipment)) shipments.push_back(&shipment);
        }
        for (const Shipment* shipment : shipments) {
            m_draft.laneFor(shipment->to, {});
            if (const std::optional<Moment> loss = lossOf(*shipment)) goOnToTakeover(shipment->from, *loss);
        }
        if (m_draft.detail.showsNextDeath) goOnToNextDeath();
        addConditions();
        for (const Shipment* shipment : shipments) addShipment(*shipment);
        addHealthChanges();
        addTakeovers();
    }

private:
    bool isMeanwhile(Moment moment) const { return m_first < moment && !(m_last < moment); }
    bool hasLane(const Actor& actor) const { return !m_draft.lanesOf(actor).empty(); }

    // A copy to a server that plays no other part would only add a lane.
    bool isWorthShowing(const Shipment& shipment) const {
        if (!m_draft.narrator.includes(m_transcript.exchanges[shipment.exchange].request) || !hasLane(shipment.from))
            return false;
        return hasLane(shipment.to) || std::ranges::any_of(m_transcript.takeovers, [&](const Takeover& takeover) {
                   return !shipment.applied && shipment.sent < takeover.moment && shipment.to.isPartOf(takeover.to);
               });
    }

    /// When its sender died, or else was replaced, if it never arrived. It follows all the deaths of that instant.
    std::optional<Moment> lossOf(const Shipment& shipment) const {
        if (shipment.applied) return std::nullopt;
        std::optional<Moment> loss;
        for (const ConditionChange& change : m_transcript.conditions) {
            const bool isSender = change.actor == shipment.from && isDeath(change) && shipment.sent < change.moment;
            if (loss ? change.moment.at == loss->at : isSender) loss = change.moment;
        }
        for (const Takeover& takeover : m_transcript.takeovers) {
            if (takeover.from == shipment.from && shipment.sent < takeover.moment)
                return std::min(loss.value_or(takeover.moment), takeover.moment);
        }
        return loss;
    }

    void goOnToTakeover(const Actor& sender, Moment loss) {
        const auto takeover = std::ranges::find_if(m_transcript.takeovers, [&](const Takeover& each) {
            return !(each.moment < loss) && sender.isPartOf(each.from);
        });
        m_last = std::max(m_last, takeover != m_transcript.takeovers.end() ? takeover->moment : loss);
    }

    void goOnToNextDeath() {
        std::optional<Moment> death;
        for (const ConditionChange& change : m_transcript.conditions) {
            if (death ? change.moment.at == death->at
                      : isDeath(change) && m_last < change.moment && hasLane(change.actor))
                death = change.moment;
        }
        m_last = death.value_or(m_last);
    }

    bool isPartOfCellsChange(const ConditionChange& change) const {
        return std::ranges::any_of(m_transcript.conditions, [&](const ConditionChange& other) {
            return other.moment.at == change.moment.at && other.condition == change.condition &&
                   other.actor.member == change.actor.member->component().ingress();
        });
    }

    /// Whether it is the reason why its member was out of order when the diagram begins.
    bool lastsUntilStart(const ConditionChange& change) const {
        return change.condition != Condition::Working && change.moment < m_first &&
               std::ranges::none_of(m_transcript.conditions, [&](const ConditionChange& later) {
                   return later.actor.member == change.actor.member && change.moment < later.moment &&
                          later.moment < m_first;
               });
    }

    void addConditions() {
        for (const ConditionChange& change : m_transcript.conditions) {
            if (!hasLane(change.actor) || !(isMeanwhile(change.moment) || lastsUntilStart(change)) ||
                isPartOfCellsChange(change))
                continue;
            const bool isBack = change.condition == Condition::Working;
            m_draft.add(change.moment, {.type = isBack ? Step::Type::Up : Step::Type::Down,
                                        .text = Message(kConditionNews[static_cast<std::size_t>(change.condition)])
                                                    .with("member", nameOf(change.actor)),
                                        .severity = isBack ? Step::Severity::Normal : Step::Severity::Trouble,
                                        .lanes = m_draft.lanesOf(change.actor),
                                        .route = {change.actor.path}});
        }
    }

    void addShipment(const Shipment& shipment) {
        const Exchange& cause = m_transcript.exchanges[shipment.exchange];
        const auto add = [&](Moment moment, Step::Type type, Phrase text) -> Draft::Entry& {
            return m_draft.add(moment, {.type = type,
                                        .text = text,
                                        .from = m_draft.laneFor(shipment.from, cause.request),
                                        .to = m_draft.laneFor(shipment.to, cause.request),
                                        .party = m_draft.parties.of(cause.request),
                                        .route = {shipment.from.path, shipment.to.path}});
        };
        const Moment committed = cause.execution ? cause.execution->ended.value_or(shipment.sent) : shipment.sent;
        if (!shipment.applied || committed.at < shipment.applied->at)
            add(committed, Step::Type::Pending, SL_TEXT("not shipped yet"));
        if (shipment.applied && isMeanwhile(*shipment.applied))
            add(*shipment.applied, Step::Type::Call, SL_TEXT("the write arrives"));
        if (const std::optional<Moment> loss = lossOf(shipment)) {
            Draft::Entry& entry = add(*loss, Step::Type::Lost, SL_TEXT("the write never arrives"));
            entry.step.severity = Step::Severity::Wrong;
            entry.showsRowOf = entry.step.to;
        }
    }

    void addHealthChanges() {
        for (const HealthChange& change : m_transcript.healthChanges) {
            const std::vector<Actor>& actors = m_draft.actors();
            const auto checker = std::ranges::find(actors, change.checker,
                                                   [](const Actor& actor) { return &actor.member->component(); });
            if (checker == actors.end() || !hasLane(change.checked) || !isMeanwhile(change.moment)) continue;
            const Phrase news = change.isHealthy ? SL_TEXT("{member} passes its checks again")
                                                 : SL_TEXT("{member} has failed its checks");
            m_draft.add(change.moment, {.type = Step::Type::Note,
                                        .text = Message(news).with("member", nameOf(change.checked)),
                                        .from = static_cast<std::size_t>(checker - actors.begin()),
                                        .route = {checker->path, change.checked.path}});
        }
    }

    void addTakeovers() {
        for (const Takeover& takeover : m_transcript.takeovers) {
            if (!isMeanwhile(takeover.moment) || !(hasLane(takeover.from) || hasLane(takeover.to))) continue;
            const Phrase news = takeover.from.kind().isContainer()
                                    ? SL_TEXT("The router fails over from {from} to {to}")
                                    : SL_TEXT("{to} takes over from {from}");
            m_draft.add(takeover.moment,
                        {.type = Step::Type::Announcement,
                         .text = Message(news).with("from", nameOf(takeover.from)).with("to", nameOf(takeover.to)),
                         .route = {takeover.to.path}});
        }
    }

    Draft& m_draft;
    const Transcript& m_transcript;
    /// The stretch of the run that the diagram covers.
    Moment m_first;
    Moment m_last;
};

}  // namespace

void addFailureSteps(Draft& draft) {
    if (!draft.entries().empty()) FailureSteps(draft).addAll();
}

}  // namespace scalelab::tracing
