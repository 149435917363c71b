#include "workloads/tickets/history.h"

#include <fmt/format.h>

#include "engine/network/member.h"
#include "workloads/tickets/statements.h"

namespace scalelab::tickets {
namespace {

/// About 70 MB.
constexpr std::size_t kMostEntries = 550'000;

Phrase phraseOf(ServiceEvent event, bool) {
    switch (event) {
        case ServiceEvent::LostSession: return SL_TEXT("finds no session");
        case ServiceEvent::Charged: return SL_TEXT("charges the card for order {order}");
        case ServiceEvent::Declined: return SL_TEXT("declines the card for order {order}");
        case ServiceEvent::Replayed: return SL_TEXT("knows the key, and repeats its answer");
        case ServiceEvent::Refunded: return SL_TEXT("refunds order {order}");
        case ServiceEvent::SentProcessing: return SL_TEXT("sends the webhook \"processing\"");
        case ServiceEvent::SentSuccess: return SL_TEXT("sends the webhook \"succeeded\"");
        case ServiceEvent::SentDecline: return SL_TEXT("sends the webhook \"declined\"");
        case ServiceEvent::LostWebhook: return SL_TEXT("never sends the webhook with the outcome");
        case ServiceEvent::ForgedWebhook: return SL_TEXT("is impersonated: a forged \"succeeded\" is sent");
        case ServiceEvent::Published: return SL_TEXT("accepts a message for order {order}");
        case ServiceEvent::Stored: return SL_TEXT("stores the ticket's PDF");
        case ServiceEvent::Emailed: return SL_TEXT("sends the e-mail for order {order}");
    }
    return {};
}

Phrase phraseOf(SaleEvent event, bool) {
    switch (event) {
        case SaleEvent::HeldInMemory: return SL_TEXT("holds {seat} in its own memory");
        case SaleEvent::SoldInMemory: return SL_TEXT("sells {seat} in its own memory");
        case SaleEvent::HandedTicket: return SL_TEXT("hands over a ticket for {seat}");
        case SaleEvent::ToldHeld: return SL_TEXT("The fan is told: {seat} is held for you");
        case SaleEvent::ToldAwaiting: return SL_TEXT("The fan is told: your payment is on its way");
        case SaleEvent::ToldSold: return SL_TEXT("The fan is told: {seat} is yours");
        case SaleEvent::ToldNo: return SL_TEXT("The fan is told: you cannot have {seat}");
        case SaleEvent::ToldFailed: return SL_TEXT("The fan's checkout fails");
        case SaleEvent::RefusedWebhook: return SL_TEXT("refuses a webhook whose signature is wrong");
        case SaleEvent::Delivered: return SL_TEXT("receives the message for order {order}");
        case SaleEvent::Edited: return SL_TEXT("edits the page");
        case SaleEvent::Executed: break;
    }
    return {};
}

bool releasesHolds(const sql::Statement* sql) {
    return sql == &kReleaseHolds || sql == &kReleaseHoldsIfExpired;
}

Phrase outcomeOf(const sql::Statement* sql, bool hasRows) {
    if (sql->verb() == sql::Statement::Verb::Prepare) return SL_TEXT("prepares the commit on {server}");
    if (sql == &sql::kCommit || sql->verb() == sql::Statement::Verb::CommitPrepared)
        return SL_TEXT("commits on {server}");
    if (sql == &sql::kRollback) return SL_TEXT("rolls back on {server}");
    if (sql == &kReadFreeSeat || sql == &kLockFreeSeat) return SL_TEXT("finds {seat} free on {server}");
    if (releasesHolds(sql)) return SL_TEXT("frees {seat} on {server}");
    if (!hasRows) return SL_TEXT("matches no row on {server}");
    if (sql == &kReadOrder) return SL_TEXT("reads order {order} on {server}");
    if (sql == &kOpenOrder) return SL_TEXT("opens order {order} on {server}");
    if (sql == &kSellSeat) return SL_TEXT("sells {seat} on {server}");
    if (sql == &kAddToOutbox) return SL_TEXT("adds order {order} to the outbox on {server}");
    if (sql == &kIssueTicket) return SL_TEXT("writes a ticket on {server}");
    const bool isOfOrder = sql == &kPayOrder || sql == &kBeginRefund || sql == &kCloseOrder || sql == &kOverwriteOrder;
    return isOfOrder ? SL_TEXT("updates order {order} on {server}") : SL_TEXT("holds {seat} on {server}");
}

}  // namespace

History::Entry& History::add(const Member& actor, const Request& request, Event event) {
    if (m_entries.size() == kMostEntries) m_entries.pop_front();
    const bool isLabelled = event == Event(SaleEvent::Edited);
    const auto label = isLabelled ? request.payload.as<StatementLabel>() : StatementLabel{purchaseOf(request)};
    return m_entries.emplace_back(Entry{m_simulator.now(), &actor, label, Fan{request.client}, event});
}

History::Entry& History::add(const Member& server, const Request& request, const data::Query& query, SaleEvent event) {
    Entry& entry = add(server, request, event);
    entry.beginsTransaction = query.position == data::Query::Position::First;
    entry.statement = &query.statement;
    entry.caller = query.caller;
    for (std::size_t i = 0; const sql::SqlParameter& parameter : query.parameters) {
        Argument& argument = entry.arguments[i++];
        if (const auto* time = std::get_if<sql::ServerTime>(&parameter)) {
            argument = {sql::stampOf(entry.at + time->offset), Argument::kTime};
        } else if (const auto* text = std::get_if<std::string>(&parameter)) {
            argument = {std::ranges::find(kOrderStates, *text) - kOrderStates.begin(), Argument::kText};
        } else {
            argument = {std::get<std::int64_t>(parameter), Argument::kNumber};
        }
    }
    return entry;
}

void History::noteAnswer(const Member& fans, Request request, const Reply& reply) {
    const Answer answer = answerOf(reply);
    if (answer.status == PurchaseStatus::Held) {
        request.payload.put(Purchase{.hold = answer.hold, .seat = purchaseOf(request).seat});
        return note(fans, request, SaleEvent::ToldHeld);
    }
    if (routeOf(request) != kCheckout || reply.isOnlyAccepted) return;
    if (answer.status == PurchaseStatus::Nothing)
        return note(fans, request, reply.ok() ? SaleEvent::ToldNo : SaleEvent::ToldFailed);
    note(fans, request, answer.status == PurchaseStatus::Sold ? SaleEvent::ToldSold : SaleEvent::ToldAwaiting);
}

void History::noteEdit(const Member& server, const Request& request, const data::Query& query) {
    if (m_listener) m_listener(server, request, SaleEvent::Edited);
    if (isWatched()) add(server, request, query, SaleEvent::Edited);
}

// Most statements of a busy sale find a seat taken. They lead to no incident, and are not kept.
void History::noteStatement(const Member& server, const Request& request, const data::Query& query, bool hasFailed) {
    if (!isWatched()) return;
    const Purchase purchase = purchaseOf(request);
    const bool isSql = query.statement.verb() == sql::Statement::Verb::Sql;
    const bool hasRows = isSql ? query.result.count > 0 : &query.statement != &sql::kRollback;
    if (releasesHolds(&query.statement)) {
        for (std::size_t row = 0; !hasFailed && row < query.result.rows(); ++row)
            add(server, request, query, SaleEvent::Executed).label.purchase.seat = query.result.integer<Seat>(row);
    } else if (purchase.hold != HoldId{} && (hasRows || purchase.order != OrderId{})) {
        Entry& entry = add(server, request, query, SaleEvent::Executed);
        entry.hasRows = hasRows;
        entry.hasFailed = hasFailed;
    }
}

std::string History::spellOut(const Entry& entry) {
    std::string spelled = entry.beginsTransaction ? "BEGIN; " : "";
    std::string_view rest = entry.statement->text();
    for (std::size_t mark = rest.find('?'); mark != std::string_view::npos; mark = rest.find('?')) {
        const Argument argument = entry.arguments[static_cast<std::size_t>(rest[mark + 1] - '1')];
        const std::int64_t value = argument.value;
        spelled += rest.substr(0, mark);
        if (argument.type == Argument::kText) {
            spelled += fmt::format(
                "'{}'", value < std::ssize(kOrderStates) ? kOrderStates[static_cast<std::size_t>(value)] : "[…]");
        } else {
            spelled += argument.type == Argument::kTime ? fmt::format("{:.3f}s", toSeconds(Duration(value)))
                                                        : std::to_string(value);
        }
        rest.remove_prefix(mark + 2);
    }
    return spelled += rest;
}

StoryLine History::lineOf(const Entry& entry) {
    const Purchase& purchase = entry.label.purchase;
    const bool isStatement = entry.event == Event(SaleEvent::Executed);
    const bool isEdit = entry.label.edit != EditId{};
    const Phrase phrase = !isStatement ? std::visit([&](auto event) { return phraseOf(event, isEdit); }, entry.event)
                          : entry.hasFailed ? SL_TEXT("fails on {server}")
                                            : outcomeOf(entry.statement, entry.hasRows);
    return {.at = entry.at,
            .fan = purchase.hold != HoldId{} || isEdit ? std::optional(entry.fan) : std::nullopt,
            .actor = (isStatement ? entry.caller : entry.actor)->path(),
            .what = Message(phrase)
                        .with("seat", nameOf(purchase.seat))
                        .with("order", static_cast<std::uint64_t>(purchase.order))
                        .with("server", entry.actor->path()),
            .sql = entry.statement != nullptr ? spellOut(entry) : ""};
}

std::vector<StoryLine> History::storyOf(const Incident& incident) const {
    std::vector<StoryLine> story;
    for (const Entry& entry : m_entries) {
        if (entry.label.edit != EditId{} || incident.edit != EditId{}) {
            if (entry.label.edit == incident.edit) story.push_back(lineOf(entry));
            continue;
        }
        const Purchase& purchase = entry.label.purchase;
        const bool isRelease = purchase.hold == HoldId{};
        const bool belongs = isRelease ? purchase.seat == incident.seat && !story.empty()
                                       : purchase.hold == incident.hold || purchase.hold == incident.rival;
        if (belongs) story.push_back(lineOf(entry));
    }
    return story;
}

}  // namespace scalelab::tickets
