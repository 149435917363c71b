#pragma once

#include <deque>
#include <memory>
#include <span>
#include <vector>

#include "components/sql/values.h"
#include "engine/kernel/list.h"

namespace scalelab::sql {

/// Serializable snapshot isolation, by PostgreSQL's rules. A transaction that reads what a concurrent one writes must
/// come before it. Every anomaly has two such conflicts in a row, of which the last transaction commits first, and one
/// of those transactions is made to fail.
class ConflictTracker : NonMovable {
    struct Record;

public:
    /// One serializable transaction, from its snapshot on. Each of its methods returns false if it must fail.
    class Participant : NonMovable {
    public:
        Participant(ConflictTracker& tracker, bool isReadOnly);
        /// It counts as committed if `prepare` has allowed that.
        ~Participant();

        bool noteReads(std::span<const RowKey> keys);
        bool noteWrites(std::span<const RowKey> keys);
        /// After this it can no longer be made to fail.
        bool prepare();

    private:
        ConflictTracker& m_tracker;
        std::shared_ptr<Record> m_record;
    };

    /// The committed transactions that it still has to remember.
    std::size_t remembered() const { return m_committed.size(); }

private:
    using RecordRef = std::shared_ptr<Record>;

    /// Calls `visit` with the others that have not ended before `own` began, until it returns false.
    bool forEachConcurrent(const Record& own, const auto& visit) const;
    void end(const RecordRef& record);

    std::uint64_t m_clock = 0;
    /// In order of beginning, and of ending.
    std::vector<RecordRef> m_open;
    std::deque<RecordRef> m_committed;
};

}  // namespace scalelab::sql
