#include "components/sql/row_history.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace scalelab::sql {

const RowImage* RowHistory::Snapshot::olderImageOf(RowKey key) const {
    if (isCurrent()) return nullptr;
    const auto found = m_history.m_latest.find(key);
    if (found == m_history.m_latest.end() || found->second->commit <= m_commits) return nullptr;
    const Entry* entry = found->second;
    while (entry->previousCommit > m_commits) entry = entry->previous;
    return &entry->before;
}

void RowHistory::Snapshot::addOlderImages(std::uint32_t table, RowChanges& rows) const {
    const std::deque<Entry>& entries = m_history.m_entries;
    for (auto entry = entries.rbegin(); entry != entries.rend() && entry->commit > m_commits; ++entry) {
        if (entry->before.key.table == table && entry->previousCommit <= m_commits) rows.push_back(entry->before);
    }
}

void RowHistory::add(Entry entry) {
    const Entry*& latest = m_latest[entry.before.key];
    entry.previous = latest;
    entry.previousCommit = latest != nullptr ? latest->commit : 0;
    latest = &m_entries.emplace_back(std::move(entry));
}

void RowHistory::forgetUnseen() {
    const std::uint64_t oldest = hasSnapshots() ? m_snapshots.front().m_commits : m_commits;
    for (; !m_entries.empty() && m_entries.front().commit <= oldest; m_entries.pop_front()) {
        const auto found = m_latest.find(m_entries.front().before.key);
        if (found->second == &m_entries.front()) m_latest.erase(found);
    }
}

// One transaction that stays open would otherwise keep every version that later ones once needed.
void RowHistory::compact() {
    std::vector<std::uint64_t> seen;
    for (const Snapshot& snapshot : m_snapshots) seen.push_back(snapshot.m_commits);
    m_latest.clear();
    for (Entry& entry : std::exchange(m_entries, {})) {
        const auto kept = m_latest.find(entry.before.key);
        const auto reader = std::ranges::lower_bound(seen, kept != m_latest.end() ? kept->second->commit : 0);
        if (reader != seen.end() && *reader < entry.commit) add(std::move(entry));
    }
    m_sizeToCompact = 2 * m_entries.size() + kLeastSizeToCompact;
}

}  // namespace scalelab::sql
