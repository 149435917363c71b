#include "components/race/explore.h"

#include <algorithm>
#include <mutex>

#include "components/race/serial_order.h"

namespace scalelab::race {
namespace {

/// Places in the race.
using Steps = std::vector<std::size_t>;
/// For each connection, the groups of steps that it sends together.
using Turns = std::vector<std::vector<Steps>>;

Turns turnsOf(const CompiledRace& race) {
    using Verb = postgres::Command::Verb;
    Turns turns(race.connections.size());
    for (std::size_t step = 0; step < race.steps.size(); ++step) {
        std::vector<Steps>& own = turns[race.steps[step].connection];
        const Verb last = own.empty() ? Verb::Read : race.steps[own.back().back()].command.verb;
        if (last != Verb::Begin && last != Verb::SetTransaction) own.emplace_back();
        own.back().push_back(step);
    }
    return turns;
}

/// If no step waited.
double countInterleavings(const Turns& turns) {
    double count = 1;
    double placed = 0;
    for (const std::vector<Steps>& own : turns) {
        for (std::size_t turn = 1; turn <= own.size(); ++turn) count = count * ++placed / static_cast<double>(turn);
    }
    return count;
}

struct Finding {
    bool keepsInvariants = true;
    std::size_t length = SIZE_MAX;
    /// Between connections. Few are easier to read.
    std::size_t switches = 0;
    Steps steps{};

    auto operator<=>(const Finding&) const = default;
};

class Explorer {
public:
    Explorer(const CompiledRace& race, const Turns& turns)
        : m_race(race), m_turns(turns), m_player(race), m_spare(race) {}

    /// Those that begin with the turns of these connections.
    void playAllFrom(const std::vector<std::size_t>& start, const std::stop_token& stop) {
        // For each turn of the present interleaving, the connections still to be tried there. The last is its own.
        std::vector<std::vector<std::size_t>> choices =
            transformed(start, [](std::size_t each) { return std::vector{each}; });
        do {
            if (stop.stop_requested()) throw experiments::ExperimentExecutor::Stopped();
            if (!play(choices)) return;
            judge();
            while (!choices.empty() && choices.back().size() == 1) choices.pop_back();
            if (!choices.empty()) choices.back().pop_back();
        } while (!choices.empty());
    }

    Exploration counts;
    Finding best;

private:
    bool play(std::vector<std::vector<std::size_t>>& choices) {
        m_player.rewind();
        m_brokenAfter.reset();
        checkInvariants();
        std::vector<std::size_t> taken(m_turns.size());
        for (std::size_t turn = 0;; ++turn) {
            std::vector<std::size_t> able;
            for (std::size_t each = m_turns.size(); each-- > 0;) {
                if (taken[each] < m_turns[each].size() && !m_player.isWaiting(each)) able.push_back(each);
            }
            // One that ends within a given start is counted under only one of the starts that it is a part of.
            if (able.empty())
                return std::ranges::all_of(std::span(choices).subspan(turn),
                                           [](const auto& rest) { return rest.back() == 0; });
            if (turn == choices.size()) choices.push_back(able);
            const std::size_t connection = choices[turn].back();
            if (std::ranges::count(able, connection) == 0) return false;
            const std::size_t commits = m_player.committed().size();
            for (const std::size_t step : m_turns[connection][taken[connection]++]) m_player.send(step);
            if (m_player.committed().size() > commits) checkInvariants();
        }
    }

    void checkInvariants() {
        for (std::size_t i = 0; i < m_race.invariants.size() && !m_brokenAfter; ++i) {
            if (!m_player.offenders(i).empty()) m_brokenAfter = m_player.sent().size();
        }
    }

    void judge() {
        const SerialOrder::Verdict verdict = findSerialOrder(m_player, m_spare).verdict;
        const bool isUnexplained = verdict == SerialOrder::Verdict::None;
        ++counts.tried;
        counts.broken += static_cast<int>(m_brokenAfter.has_value());
        counts.unexplained += static_cast<int>(isUnexplained);
        counts.undecided += static_cast<int>(verdict == SerialOrder::Verdict::TooManyToTry);
        Steps steps = transformed(m_player.sent(), &SentStep::step);
        if (m_brokenAfter) {
            steps.resize(*m_brokenAfter);
            offer(false, std::move(steps));
        } else if (isUnexplained && best.keepsInvariants) {
            offerUnexplainedStart(steps);
        }
    }

    void offerUnexplainedStart(const Steps& steps) {
        m_player.rewind();
        for (std::size_t length = 1; length <= std::min(steps.size(), best.length); ++length) {
            const std::size_t commits = m_player.committed().size();
            m_player.send(steps[length - 1]);
            if (m_player.committed().size() > commits &&
                findSerialOrder(m_player, m_spare).verdict == SerialOrder::Verdict::None)
                return offer(true, transformed(m_player.sent(), &SentStep::step));
        }
    }

    void offer(bool keepsInvariants, Steps steps) {
        std::size_t switches = 0;
        for (std::size_t i = 1; i < steps.size(); ++i)
            switches +=
                static_cast<std::size_t>(m_race.steps[steps[i]].connection != m_race.steps[steps[i - 1]].connection);
        best = std::min(best, Finding{keepsInvariants, steps.size(), switches, std::move(steps)});
    }

    const CompiledRace& m_race;
    const Turns& m_turns;
    Player m_player;
    Player m_spare;
    std::optional<std::size_t> m_brokenAfter;
};

}  // namespace

Exploration explore(const Race& race, const experiments::ExperimentExecutor& executor) {
    const CompiledRace compiled(race);
    const Turns turns = turnsOf(compiled);
    const double count = countInterleavings(turns);
    if (count > kMostInterleavings) {
        throw BadInput(
            SL_TEXT("the steps can be interleaved in more than 500,000 ways, which is the most that are explored"),
            {race.steps.front().sql.origin.source});
    }
    // Each part of the work has its own first turns, which are the digits of its number.
    constexpr double kLeastInPart = 200;
    std::size_t parts = 1;
    std::size_t digits = 0;
    for (; static_cast<double>(parts) * kLeastInPart < count; ++digits) parts *= turns.size();

    Exploration all;
    Finding best;
    std::mutex mutex;
    std::size_t done = 0;
    executor.forEach(parts, [&](std::size_t part) {
        std::vector<std::size_t> start;
        for (; start.size() < digits; part /= turns.size()) start.push_back(part % turns.size());
        Explorer explorer(compiled, turns);
        explorer.playAllFrom(start, executor.stop);
        const std::scoped_lock lock(mutex);
        for (const auto member :
             {&Exploration::tried, &Exploration::broken, &Exploration::unexplained, &Exploration::undecided})
            all.*member += explorer.counts.*member;
        best = std::min(best, explorer.best);
        executor.onProgress(static_cast<double>(++done) / static_cast<double>(parts));
    });
    if (all.broken + all.unexplained > 0)
        all.shortest.emplace(race).steps = transformed(best.steps, [&](std::size_t step) { return race.steps[step]; });
    return all;
}

Message Exploration::describe() const {
    const Phrase phrase = undecided > 0
                              ? SL_TEXT(
                                    "Interleavings tried: {tried}. With a broken invariant: {broken}. With no serial "
                                    "order: {unexplained}, and {undecided} with too many orders to try.")
                              : SL_TEXT(
                                    "Interleavings tried: {tried}. With a broken invariant: {broken}. With no serial "
                                    "order: {unexplained}.");
    return Message(phrase)
        .with("tried", tried)
        .with("broken", broken)
        .with("unexplained", unexplained)
        .with("undecided", undecided);
}

}  // namespace scalelab::race
