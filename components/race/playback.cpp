#include "components/race/playback.h"

#include <fmt/format.h>

#include "engine/text/lists.h"

namespace scalelab::race {
namespace {

using Verb = postgres::Command::Verb;

constexpr std::size_t kMostRowsInWords = 6;

void noteBreaches(Player& player, std::vector<Playback::Breach>& breaches) {
    for (std::size_t invariant = 0; invariant < player.race().invariants.size(); ++invariant) {
        Rows rows = player.offenders(invariant);
        if (rows.empty()) continue;
        Playback::Breach* known = findBy(breaches, invariant, &Playback::Breach::invariant);
        if (known == nullptr) known = &breaches.emplace_back(Playback::Breach{invariant, player.sent().size(), {}});
        if (rows.size() > known->rows.size()) known->rows = std::move(rows);
    }
}

Result tableOf(const Rows& rows) {
    const auto valueOf = [](const Result::Leaf& leaf) { return Result(leaf); };
    return Result::listOf(rows, [&](const Row& row) { return Result::listOf(row, valueOf); });
}

Result stepResultOf(const Playback& playback, const SentStep& sent) {
    const Race::Step& step = playback.race->race.steps[sent.step];
    const CompiledStatement& statement = playback.race->steps[sent.step];
    Result result = Result::group({{"tx", step.connection}, {"sql", step.sql.text}});
    if (sent.ending == 0) {
        result.add("waiting", true);
    } else if (sent.state != sql::SqlState::Success) {
        result.add("error", std::string(sql::codeOf(sent.state)));
    } else if (statement.command.columns.empty()) {
        result.add("changed", sent.changed);
    } else {
        result.add("rows", tableOf(sent.rows));
    }
    if (sent.hasRolledBack) result.add("rolled_back", true);
    result.add("waited_until", sent.waitedUntil ? Result(static_cast<std::int64_t>(*sent.waitedUntil)) : Result());
    return result;
}

}  // namespace

Playback::Playback(Race written) : race(std::make_shared<const CompiledRace>(std::move(written))) {
    Player player(*race);
    noteBreaches(player, breaches);
    for (std::size_t step = 0; step < race->steps.size(); ++step) {
        player.send(step);
        noteBreaches(player, breaches);
    }
    steps = player.sent();
    tables = player.committedTables();
    Player spare(*race);
    serialOrder = findSerialOrder(player, spare);
}

bool Playback::isWaiting(std::size_t step, std::size_t sentSteps) const {
    return steps[step].ending == 0 || steps[step].waitedUntil >= sentSteps;
}

Message Playback::outcomeOf(std::size_t step, std::size_t sentSteps) const {
    const SentStep& sent = steps[step];
    const CompiledStatement& statement = race->steps[step];
    if (isWaiting(step, sentSteps))
        return Message(SL_TEXT("waits for {connection}")).with("connection", race->connections[*sent.blocker]);
    if (sent.state != sql::SqlState::Success) {
        const bool isMistake = statement.mistake && statement.mistake->state == sent.state;
        return Message(SL_TEXT("error {code}: {cause}"))
            .with("code", sql::codeOf(sent.state))
            .with("cause", isMistake ? statement.mistake->cause : race::describe(sent.state));
    }
    if (sent.hasRolledBack || statement.command.verb == Verb::Rollback) return SL_TEXT("rolled back");
    if (!statement.command.usesRows()) return sent.hasCommitted ? SL_TEXT("committed") : SL_TEXT("done");
    if (!sent.rows.empty()) return Message(Phrase{"{rows}"}).with("rows", textOf(sent.rows, kMostRowsInWords));
    if (sent.changed == 0) return statement.command.columns.empty() ? SL_TEXT("no row changed") : SL_TEXT("no rows");
    if (sent.changed == 1) return SL_TEXT("1 row changed");
    return Message(SL_TEXT("{count} rows changed")).with("count", sent.changed);
}

Message Playback::describe(const Breach& breach) const {
    return Message(SL_TEXT("The invariant {name} is broken: {rows}"))
        .with("name", race->race.invariants[breach.invariant].name)
        .with("rows", textOf(breach.rows, kMostRowsInWords));
}

Message Playback::describeSerialOrder() const {
    if (serialOrder.verdict == SerialOrder::Verdict::None) return SL_TEXT("No serial order explains this.");
    if (serialOrder.verdict == SerialOrder::Verdict::TooManyToTry)
        return SL_TEXT("There are too many serial orders to try them all.");
    const auto names =
        transformed(serialOrder.connections, [this](std::size_t each) { return race->connections[each]; });
    if (names.empty()) return SL_TEXT("Nothing has committed.");
    if (names.size() == 1)
        return Message(SL_TEXT("Only {connection} has committed.")).with("connection", names.front());
    return Message(SL_TEXT("It is as if they ran one at a time: {order}."))
        .with("order", fmt::format("{}", fmt::join(names, ", ")));
}

Result resultOf(const Playback& playback) {
    const CompiledRace& race = *playback.race;
    Result tables = Result::group();
    for (std::size_t i = 0; i < race.tables.size(); ++i) tables.add(race.tables[i].name, tableOf(playback.tables[i]));
    Result audit = Result::group();
    for (std::size_t i = 0; i < race.invariants.size(); ++i) {
        const Playback::Breach* breach = findBy(playback.breaches, i, &Playback::Breach::invariant);
        audit.add(race.race.invariants[i].name, std::int64_t{breach != nullptr ? std::ssize(breach->rows) : 0});
    }
    const SerialOrder::Verdict verdict = playback.serialOrder.verdict;
    return Result::group(
        {{"isolation", std::string(kIsolations[static_cast<std::size_t>(race.race.isolation)].key)},
         {"steps", Result::listOf(playback.steps, [&](const SentStep& sent) { return stepResultOf(playback, sent); })},
         {"final", tables},
         {"audit", audit},
         {"has_serial_order",
          verdict == SerialOrder::Verdict::TooManyToTry ? Result() : Result(verdict == SerialOrder::Verdict::Found)}});
}

}  // namespace scalelab::race
