#include "components/race/serial_order.h"

#include <algorithm>
#include <set>

namespace scalelab::race {
namespace {

class OrderSearch {
public:
    OrderSearch(Player& played, Player& spare)
        : m_played(played), m_spare(spare), m_tables(played.committedTables()), m_isPlaced(played.committed().size()) {}

    SerialOrder search() {
        m_spare.rewind();
        if (placeRest()) return {SerialOrder::Verdict::Found, m_order};
        return {m_triesLeft > 0 ? SerialOrder::Verdict::None : SerialOrder::Verdict::TooManyToTry};
    }

private:
    bool givesSameAnswers(const std::vector<std::size_t>& positions) {
        return std::ranges::all_of(positions, [this](std::size_t position) {
            const SentStep& before = m_played.sent()[position];
            m_spare.sendAgain(before);
            const SentStep& now = m_spare.sent().back();
            return now.state == before.state && now.changed == before.changed &&
                   (now.rows == before.rows || sorted(now.rows) == sorted(before.rows));
        });
    }

    // The order of the commits is tried first, since it is usually the one.
    bool placeRest() {
        if (m_order.size() == m_isPlaced.size()) return m_spare.committedTables() == m_tables;
        if (!m_deadEnds.empty() && m_deadEnds.contains({m_isPlaced, m_spare.committedTables()})) return false;
        const Player::Mark mark = m_spare.mark();
        std::set<std::size_t> tried;
        for (std::size_t next = 0; next < m_isPlaced.size(); ++next) {
            const std::vector<std::size_t>& positions = m_played.committed()[next];
            const std::size_t connection = m_played.sent()[positions.front()].connection;
            if (m_isPlaced[next] || !tried.insert(connection).second) continue;
            if (m_spare.stepsTaken() > m_lastStep) m_triesLeft = 0;
            if (--m_triesLeft <= 0) return false;
            m_isPlaced[next] = true;
            m_order.push_back(connection);
            if (givesSameAnswers(positions) && placeRest()) return true;
            m_order.pop_back();
            m_isPlaced[next] = false;
            m_spare.rewind(mark);
        }
        std::vector<Rows> tables = m_spare.committedTables();
        // Large tables count as further tries, which bounds the memory as well as the time.
        for (const Rows& rows : tables) m_triesLeft -= std::ssize(rows) / 20;
        m_deadEnds.emplace(m_isPlaced, std::move(tables));
        return false;
    }

    Player& m_played;
    Player& m_spare;
    std::vector<Rows> m_tables;
    std::vector<bool> m_isPlaced;
    std::vector<std::size_t> m_order;
    std::set<std::pair<std::vector<bool>, std::vector<Rows>>> m_deadEnds;
    std::int64_t m_triesLeft = 20'000;
    std::int64_t m_lastStep = m_spare.stepsTaken() + 50'000'000;
};

}  // namespace

SerialOrder findSerialOrder(Player& played, Player& spare) {
    return OrderSearch(played, spare).search();
}

}  // namespace scalelab::race
