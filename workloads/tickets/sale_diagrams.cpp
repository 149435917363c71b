#include "workloads/tickets/sale_diagrams.h"

#include <algorithm>
#include <set>
#include <span>

#include "components/protocols.h"
#include "components/tracing/failover_search.h"
#include "components/tracing/failure_steps.h"
#include "components/tracing/request_steps.h"
#include "components/tracing/traced_replay.h"
#include "engine/experiments/trace.h"
#include "engine/model/quantities.h"
#include "engine/text/problem.h"
#include "workloads/tickets/sale_narrator.h"
#include "workloads/tickets/sale_run.h"
#include "workloads/tickets/statements.h"

namespace scalelab::tickets {
namespace {

using diagrams::Sequence;
using experiments::ExperimentExecutor;

/// A replay goes on for this long after a request, to show the work that was still done for it.
constexpr Duration kAftermath = 2s;

/// By Violation.
constexpr std::array kVerdicts{SL_TEXT("{seat} is sold twice: both fans were told yes"),
                               SL_TEXT("The write is lost: {seat} was promised, and is not stored for that fan"),
                               SL_TEXT("One purchase of {seat} is charged more than once"),
                               SL_TEXT("The fan has paid for {seat}, and has no ticket and no refund"),
                               SL_TEXT("The fan has a ticket for {seat}, and has not paid"),
                               SL_TEXT("The hold has ended, and nothing frees {seat}"),
                               SL_TEXT("One purchase of {seat} gets more than one e-mail"),
                               SL_TEXT("One purchase of {seat} gets more than one ticket"),
                               SL_TEXT("With {seat} the fan is over the limit: no count saw all of their seats")};
static_assert(kVerdicts.size() == kViolations.size());

/// For the part of the work from the share `from` to `to`.
ExperimentExecutor partOf(const ExperimentExecutor& whole, double from, double to) {
    ExperimentExecutor part = whole;
    part.onProgress = [=](double done) { whole.onProgress(from + (to - from) * done); };
    return part;
}

bool isCauseOf(std::optional<Violation> violation, AnyEvent event, bool isRepeat) {
    if (event == AnyEvent(ServiceEvent::LostWebhook)) return violation == Violation::ChargedWithoutTicket;
    if (event == AnyEvent(ServiceEvent::ForgedWebhook)) return violation == Violation::TicketWithoutPayment;
    if (event == AnyEvent(ServiceEvent::Charged)) return isRepeat && violation == Violation::DoubleCharged;
    if (event == AnyEvent(ServiceEvent::Emailed)) return isRepeat && violation == Violation::DuplicateEmail;
    return event == AnyEvent(SaleEvent::HandedTicket) && isRepeat && violation == Violation::DuplicateTicket;
}

void recordEvents(tracing::TracedReplay& replay, std::optional<Violation> violation = std::nullopt) {
    SaleRun::of(replay.run().world())
        .setListener([&replay, violation, seen = std::set<std::pair<HoldId, AnyEvent>>()](
                         const Member& actor, const Request& request, AnyEvent event) mutable {
            if (!replay.follows(request)) return;
            const bool isRepeat = !seen.emplace(purchaseOf(request).hold, event).second;
            if (std::optional<Message> text = describeEvent(event, request, isRepeat))
                replay.addRemark(actor, request, std::move(*text), isCauseOf(violation, event, isRepeat));
        });
}

Sequence sequenceOf(const tracing::Transcript& transcript, SaleNarrator::Focus focus, const tracing::Detail& detail,
                    Message title) {
    const SaleNarrator narrator(std::move(focus));
    tracing::Draft draft(transcript, narrator, detail);
    tracing::addRequestSteps(draft);
    tracing::addFailureSteps(draft);
    Sequence sequence = std::move(draft).finish(std::move(title));
    if (sequence.steps.empty()) throw BadInput(SL_TEXT("There is nothing to draw: no call was made for it."));
    return sequence;
}

void conclude(Sequence& sequence, Message verdict, diagrams::Step::Severity severity) {
    const Instant end = sequence.steps.back().at;
    sequence.steps.push_back(
        {.type = diagrams::Step::Type::Verdict, .text = std::move(verdict), .at = end, .severity = severity});
}

// A hold may be named only on its way, so all that touches the seat is recorded, and the visits are picked afterwards.
tracing::Selection selectionFor(const Incident& incident) {
    if (incident.edit != EditId{}) {
        const auto isEdit = [incident](const Request& request, const sql::Statement* statement) {
            return tenantOf(request) == incident.tenant && (routeOf(request) == kEdit || statement == &kEditPage);
        };
        return {.wants = isEdit, .rowQuery = &kWatchPage, .rowKey = numberOf(incident.tenant)};
    }
    if (incident.fan) {
        const auto isOfFan = [fan = *incident.fan](const Request& request, const sql::Statement*) {
            return request.routingKey != kNoRoutingKey && Fan{request.client} == fan;
        };
        return {.wants = isOfFan};
    }
    const auto touchesSeat = [incident](const Request& request, const sql::Statement* statement) {
        if (request.routingKey == kNoRoutingKey)
            return statement == &kFindExpiredHolds || statement == &kReleaseHolds ||
                   statement == &kReleaseHoldsIfExpired;
        return !isAboutCatalog(routeOf(request)) && std::ranges::count(purchaseOf(request).seats(), incident.seat) > 0;
    };
    return {.wants = touchesSeat, .rowQuery = &kWatchSeat, .rowKey = numberOf(incident.seat)};
}

SaleNarrator::Focus focusOn(const Incident& incident, Violation violation, const tracing::Transcript& transcript) {
    SaleNarrator::Focus focus;
    const auto isItsHold = [&](const Request& request) {
        const HoldId hold = purchaseOf(request).hold;
        return request.routingKey != kNoRoutingKey && hold != HoldId{} &&
               (hold == incident.hold || hold == incident.rival);
    };
    std::set<RequestId> visits;
    for (const tracing::Remark& remark : transcript.remarks) {
        if (isItsHold(remark.request)) visits.insert(remark.request.id);
    }
    for (const tracing::Exchange& exchange : transcript.exchanges) {
        const Request& request = exchange.request;
        const tracing::Execution* execution = exchange.execution ? &*exchange.execution : nullptr;
        const bool isItsEdit = execution != nullptr && execution->statement == &kEditPage &&
                               request.payload.as<EditLabel>().edit == incident.edit;
        if (!isItsEdit && (exchange.protocol == kCacheProtocol || !isItsHold(request))) continue;
        visits.insert(request.id);
        if (violation == Violation::DuplicateTicket && execution != nullptr && execution->statement == &kIssueTicket &&
            execution->result.count > 0 && execution->ended)
            focus.firstTicket = std::min(*execution->ended, focus.firstTicket.value_or(*execution->ended));
    }
    if (incident.edit == EditId{} && !incident.fan) focus.seat = incident.seat;
    if (violation == Violation::DoubleSold || violation == Violation::LostWrite)
        focus.promisedHolds = {incident.hold, incident.rival};

    // A sweep that frees the seat afterwards belongs too, with what it had read before.
    const auto first = std::ranges::find_if(
        transcript.exchanges, [&](const tracing::Exchange& each) { return visits.contains(each.request.id); });
    for (const tracing::Exchange& exchange : transcript.exchanges) {
        const tracing::Execution* execution = exchange.execution ? &*exchange.execution : nullptr;
        if (first != transcript.exchanges.end() && execution != nullptr && execution->ended &&
            first->began < *execution->ended && execution->statement != &kFindExpiredHolds &&
            isSweepOf(*execution, incident.seat))
            visits.insert(exchange.request.id);
    }
    focus.includes = [visits](const Request& request) { return visits.contains(request.id); };
    return focus;
}

/// Up to the very instant of a double sale, and otherwise as far as the run has got.
void replayIncident(runtime::Run& run, const Incident& incident, Violation violation, Instant until,
                    const ExperimentExecutor& executor) {
    if (violation != Violation::DoubleSold) return executor.advanceWithProgress(run, until);
    const std::vector<Incident>& sales = SaleRun::of(run.world()).audit().doubleSales();
    std::size_t checked = 0;
    executor.advance(run, until, [&] {
        executor.onProgress(toSeconds(run.now()) / toSeconds(until));
        run.world().pauseOn = PauseEvent::Violation;
        const auto unchecked = std::span(sales).subspan(std::exchange(checked, sales.size()));
        return std::ranges::count(unchecked, incident) > 0;
    });
}

Sequence draw(const RunSoFar& run, const FindingSubject& subject, const ExperimentExecutor& executor) {
    const Violation violation = subject.violation;
    const ViolationName& name = kViolations[static_cast<std::size_t>(violation)];
    const std::vector<Incident>& incidents = run.findings->of(violation);
    const std::size_t place = placeOf(subject, *run.findings);
    if (place >= incidents.size()) {
        throw BadInput(
            Message(incidents.empty() ? SL_TEXT("{finding}: none so far") : SL_TEXT("{finding}: only {count} so far"))
                .with("finding", name.label)
                .with("count", incidents.size()));
    }
    const Incident& incident = incidents[place];
    tracing::TracedReplay replay(run.replayLog, selectionFor(incident));
    recordEvents(replay, violation);
    replayIncident(replay.run(), incident, violation, run.now, executor);

    const tracing::Transcript& transcript = replay.transcript();
    const bool isEdit = incident.edit != EditId{};
    const auto filled = [&](Phrase phrase) {
        return Message(phrase)
            .with("finding", name.label)
            .with("seat", nameOf(incident.seat))
            .with("tenant", numberOf(incident.tenant));
    };
    Sequence sequence = sequenceOf(
        transcript, focusOn(incident, violation, transcript),
        {.showsNextDeath = violation == Violation::LostWrite && transcript.readings.empty()},
        filled(isEdit ? SL_TEXT("{finding}: an edit of tenant {tenant}'s page") : SL_TEXT("{finding}: seat {seat}")));
    conclude(sequence,
             filled(isEdit ? SL_TEXT("The write is lost: the edit was confirmed, and is not stored")
                           : kVerdicts[static_cast<std::size_t>(violation)]),
             diagrams::Step::Severity::Wrong);
    return sequence;
}

void replayRequests(tracing::TracedReplay& replay, std::int64_t last, const ExperimentExecutor& executor) {
    recordEvents(replay);
    runtime::Run& run = replay.run();
    executor.advance(run, kNever, [&] {
        executor.onProgress(std::min(1.0, static_cast<double>(run.world().tracer.sent()) / static_cast<double>(last)));
        return replay.requestsEndedAt() != kNever;
    });
    if (replay.requestsEndedAt() == kNever)
        throw BadInput(Message(SL_TEXT("the run has only {count} requests")).with("count", run.world().tracer.sent()));
    executor.advance(run, replay.requestsEndedAt() + kAftermath);
}

Sequence sequenceOfRequest(const tracing::TracedReplay& replay, std::int64_t number, std::optional<Seat> watched) {
    const Message title = Message(SL_TEXT("Request {number}")).with("number", number);
    if (replay.numberedExchanges().empty()) return sequenceOf({}, {}, {}, title);
    const tracing::Exchange& own = replay.transcript().exchanges[replay.numberedExchanges().front()];
    const Duration latency = replay.requestsEndedAt() - own.began.at;
    Sequence sequence =
        sequenceOf(replay.transcript(), {.seat = watched},
                   {.showsProxies = !watched, .shortestWait = latency / 5, .firstClient = own.request.client}, title);
    conclude(sequence,
             Message(own.reply.ok() ? SL_TEXT("Fan 1 is answered after {time}")
                                    : SL_TEXT("Fan 1's request fails after {time}"))
                 .with("time", formatRoughly(latency)),
             own.reply.ok() ? diagrams::Step::Severity::Normal : diagrams::Step::Severity::Wrong);
    return sequence;
}

// If it has waited for a lock, a second replay follows the request that held it too.
Sequence draw(const RunSoFar& run, const RequestSubject& subject, const ExperimentExecutor& executor) {
    std::optional<Request> blocker;
    Seat seat{};
    {
        tracing::TracedReplay replay(run.replayLog, {.requests = {subject.number}});
        replayRequests(replay, subject.number, partOf(executor, 0, 0.5));
        for (const tracing::Exchange& exchange : replay.transcript().exchanges) {
            for (const tracing::Wait& wait : exchange.waits) {
                if (!blocker && wait.blocker && wait.blocker->routingKey != kNoRoutingKey) blocker = wait.blocker;
            }
        }
        if (blocker && isAboutCatalog(routeOf(replay.transcript().exchanges.front().request))) blocker.reset();
        if (!blocker) return sequenceOfRequest(replay, subject.number, std::nullopt);
        seat = purchaseOf(replay.transcript().exchanges.front().request).seat;
    }
    const auto isBlocker = [held = *blocker](const Request& request, const sql::Statement*) {
        return request.id == held.id && request.arrival == held.arrival;
    };
    tracing::TracedReplay replay(
        run.replayLog,
        {.requests = {subject.number}, .wants = isBlocker, .rowQuery = &kWatchSeat, .rowKey = numberOf(seat)});
    replayRequests(replay, subject.number, partOf(executor, 0.5, 1));
    return sequenceOfRequest(replay, subject.number, seat);
}

Sequence draw(const RunSoFar& run, const PercentileSubject& subject, const ExperimentExecutor& executor) {
    const auto tail = experiments::TailLatency::of(run.replayLog, subject.share, run.now, partOf(executor, 0, 0.6));
    return draw(run, RequestSubject{tail.example ? tail.example->request() : 1}, partOf(executor, 0.6, 1));
}

Sequence draw(const RunSoFar& run, const FailoverSubject& subject, const ExperimentExecutor& executor) {
    const std::optional<tracing::FoundFailover> failover =
        tracing::findFailover(run.replayLog, subject.place, run.now, partOf(executor, 0, 0.6));
    if (!failover)
        throw BadInput(subject.place == 0 ? SL_TEXT("No failover so far") : SL_TEXT("No further failover so far"));
    const auto filled = [&](Phrase phrase) {
        return Message(phrase).with("from", failover->from).with("to", failover->to);
    };
    if (failover->requests.empty()) return sequenceOf({}, {}, {}, {});

    tracing::TracedReplay replay(run.replayLog, {.requests = failover->requests, .tenant = failover->tenant});
    replayRequests(replay, std::ranges::max(failover->requests), partOf(executor, 0.6, 1));
    const bool isOfCell = failover->tenant.has_value();
    Sequence sequence = sequenceOf(replay.transcript(), {},
                                   {.showsProxies = isOfCell, .hidesCellInsides = isOfCell, .mergesClients = true},
                                   filled(SL_TEXT("Failover from {from} to {to}")));
    if (failover->gap) {
        conclude(
            sequence,
            filled(SL_TEXT("{to} answers {time} after {from} last did")).with("time", formatRoughly(*failover->gap)),
            diagrams::Step::Severity::Normal);
    }
    return sequence;
}

}  // namespace

RunSoFar RunSoFar::of(runtime::Run& run) {
    const bool hasFinished = run.phase() == runtime::Run::Phase::Finished;
    return {run.replayLog(), run.now(),
            std::static_pointer_cast<const Findings>(run.world().domain->report(hasFinished))};
}

std::size_t placeOf(const FindingSubject& subject, const Findings& findings) {
    const std::vector<Incident>& incidents = findings.of(subject.violation);
    std::size_t place = subject.place;
    for (std::size_t i = 0; i < incidents.size(); ++i) {
        if (incidents[i].seat == subject.seat) place = i;
    }
    return place;
}

Sequence drawDiagram(const RunSoFar& run, const DiagramSubject& subject, const ExperimentExecutor& executor) {
    return std::visit([&](const auto& each) { return draw(run, each, executor); }, subject);
}

}  // namespace scalelab::tickets
