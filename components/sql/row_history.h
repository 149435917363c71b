#pragma once

#include <deque>
#include <unordered_map>

#include "components/sql/values.h"
#include "engine/kernel/list.h"

namespace scalelab::sql {

/// What rows were before the commits that some snapshot must not see.
class RowHistory : NonMovable {
public:
    /// The database as it is when this is made.
    class Snapshot : public ListHook, NonMovable {
    public:
        explicit Snapshot(RowHistory& history) : m_history(history), m_commits(history.m_commits) {
            history.m_snapshots.push_back(*this);
        }
        ~Snapshot() {
            unlink();
            m_history.forgetUnseen();
        }

        bool isCurrent() const { return m_commits == m_history.m_commits; }
        /// The row as it sees it, or null if no commit has changed the row since. With no fields it did not exist.
        const RowImage* olderImageOf(RowKey key) const;
        /// Adds those of all the rows of `table` that have changed since.
        void addOlderImages(std::uint32_t table, RowChanges& rows) const;

    private:
        friend class RowHistory;
        RowHistory& m_history;
        std::uint64_t m_commits;
    };

    bool hasSnapshots() const { return !m_snapshots.empty(); }
    std::size_t size() const { return m_entries.size(); }

    /// To be called before `changes` are written. `read` gives a row as it stands.
    void noteCommit(const RowChanges& changes, const auto& read) {
        if (!hasSnapshots()) return;
        ++m_commits;
        for (const RowImage& row : changes) {
            if (m_snapshots.back().olderImageOf(row.key) == nullptr) add({m_commits, read(row)});
        }
        if (m_entries.size() > m_sizeToCompact) compact();
    }

private:
    struct Entry {
        std::uint64_t commit;
        RowImage before;
        /// The same row's entry before this one. It is valid while `previousCommit` is later than some snapshot.
        const Entry* previous = nullptr;
        std::uint64_t previousCommit = 0;
    };

    static constexpr std::size_t kLeastSizeToCompact = 4'096;

    void add(Entry entry);
    void forgetUnseen();
    void compact();

    /// The oldest first.
    List<Snapshot> m_snapshots;
    std::deque<Entry> m_entries;
    /// Its order reaches no result.
    std::unordered_map<RowKey, const Entry*, RowKeyHash> m_latest;
    std::uint64_t m_commits = 0;
    std::size_t m_sizeToCompact = kLeastSizeToCompact;
};

}  // namespace scalelab::sql
