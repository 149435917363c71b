#include "components/sql/conflict_tracker.h"

#include <algorithm>
#include <boost/container/flat_set.hpp>
#include <boost/container/small_vector.hpp>
#include <ranges>

namespace scalelab::sql {
namespace {

constexpr std::uint64_t kNotYet = UINT64_MAX;

class KeySet {
public:
    /// False if it was there.
    bool add(RowKey key) {
        m_bits |= bitOf(key);
        return m_keys.insert(key).second;
    }
    bool contains(RowKey key) const { return (m_bits & bitOf(key)) != 0 && m_keys.contains(key); }
    bool isEmpty() const { return m_bits == 0; }

private:
    static std::uint64_t bitOf(RowKey key) {
        return std::uint64_t{1} << ((RowKeyHash()(key) + 13 * std::size_t{key.table}) % 64);
    }

    std::uint64_t m_bits = 0;
    boost::container::flat_set<RowKey, std::less<>, boost::container::small_vector<RowKey, 4>> m_keys;
};

}  // namespace

struct ConflictTracker::Record {
    bool isPrepared() const { return preparedAt != kNotYet; }

    /// Notes that `reader` must come before this writer. False if that could complete an anomaly.
    bool follow(const RecordRef& reader) {
        if (std::ranges::count(readers, reader) > 0) return true;
        const bool isPivot = firstSuccessorAt != kNotYet && firstSuccessorAt <= std::min(reader->endedAt, endedAt) &&
                             (!reader->isReadOnly || firstSuccessorAt <= reader->beganAt);
        const auto comesTooLate = [this](const RecordRef& first) {
            return !first->isDoomed && first->endedAt >= preparedAt &&
                   (!first->isReadOnly || first->beganAt >= preparedAt);
        };
        if (isPivot || (isPrepared() && std::ranges::any_of(reader->readers, comesTooLate))) return false;
        if (endedAt == kNotYet) readers.push_back(reader);
        reader->firstSuccessorAt = std::min(reader->firstSuccessorAt, preparedAt);
        return true;
    }

    /// By the tracker's clock.
    std::uint64_t beganAt = 0;
    std::uint64_t preparedAt = kNotYet;
    std::uint64_t endedAt = kNotYet;
    /// When the first of those that it must come before was prepared.
    std::uint64_t firstSuccessorAt = kNotYet;
    bool isReadOnly = false;
    /// It will fail, or has.
    bool isDoomed = false;
    KeySet reads;
    KeySet writes;
    /// While it is open: those that must come before it.
    std::vector<RecordRef> readers;
};

bool ConflictTracker::forEachConcurrent(const Record& own, const auto& visit) const {
    for (const RecordRef& other : m_open) {
        if (other.get() != &own && !other->isDoomed && !visit(other)) return false;
    }
    for (const RecordRef& other : std::views::reverse(m_committed)) {
        if (other->endedAt <= own.beganAt) break;
        if (!visit(other)) return false;
    }
    return true;
}

ConflictTracker::Participant::Participant(ConflictTracker& tracker, bool isReadOnly)
    : m_tracker(tracker), m_record(tracker.m_open.emplace_back(std::make_shared<Record>())) {
    m_record->beganAt = tracker.m_clock;
    m_record->isReadOnly = isReadOnly;
}

ConflictTracker::Participant::~Participant() {
    m_tracker.end(m_record);
}

bool ConflictTracker::Participant::noteReads(std::span<const RowKey> keys) {
    return std::ranges::all_of(keys, [this](RowKey key) {
        if (m_record->isDoomed) return false;
        return !m_record->reads.add(key) || m_tracker.forEachConcurrent(*m_record, [&](const RecordRef& writer) {
            if (!writer->writes.contains(key) || writer->follow(m_record)) return true;
            writer->isDoomed = !writer->isPrepared();
            return writer->isDoomed;
        });
    });
}

bool ConflictTracker::Participant::noteWrites(std::span<const RowKey> keys) {
    return std::ranges::all_of(keys, [this](RowKey key) {
        if (m_record->isDoomed) return false;
        return !m_record->writes.add(key) || m_tracker.forEachConcurrent(*m_record, [&](const RecordRef& reader) {
            return !reader->reads.contains(key) || m_record->follow(reader);
        });
    });
}

// The pivot fails and not the one that commits, so that a retry of the pivot does not fail in the same way.
bool ConflictTracker::Participant::prepare() {
    if (m_record->isDoomed) return false;
    const auto couldCloseACycle = [this](const RecordRef& first) {
        return first == m_record || (first->endedAt == kNotYet && !first->isReadOnly && !first->isDoomed);
    };
    for (const RecordRef& pivot : m_record->readers) {
        if (pivot->isDoomed || std::ranges::none_of(pivot->readers, couldCloseACycle)) continue;
        if (pivot->isPrepared()) return false;
        pivot->isDoomed = true;
    }
    m_record->preparedAt = ++m_tracker.m_clock;
    m_record->isReadOnly = m_record->writes.isEmpty();
    for (const RecordRef& reader : m_record->readers)
        reader->firstSuccessorAt = std::min(reader->firstSuccessorAt, m_record->preparedAt);
    return true;
}

void ConflictTracker::end(const RecordRef& record) {
    // A transaction that stays open while this many commit is made to fail, so that they can be forgotten.
    constexpr std::size_t kMostRemembered = 50'000;
    record->endedAt = ++m_clock;
    record->isDoomed = !record->isPrepared();
    record->readers.clear();
    std::erase(m_open, record);
    if (record->isPrepared()) m_committed.push_back(record);
    const auto mayStillConflict = [](const RecordRef& open) { return !open->isDoomed && !open->isPrepared(); };
    const auto oldest = std::ranges::find_if(m_open, mayStillConflict);
    const std::uint64_t horizon = oldest != m_open.end() ? (*oldest)->beganAt : m_clock;
    while (!m_committed.empty() && m_committed.front()->endedAt <= horizon) m_committed.pop_front();
    if (m_committed.size() > kMostRemembered) (*oldest)->isDoomed = true;
}

}  // namespace scalelab::sql
