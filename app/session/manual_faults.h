#pragma once

#include <vector>

#include "engine/runtime/snapshot.h"

namespace scalelab::app {

/// The faults that the user has caused and ended by hand, at their times, so that a changed design can meet the same.
class ManualFaults {
public:
    /// In order of time. Those that have been put in the document's timeline are not among them.
    std::vector<TimelineEntry> entries() const;
    /// How many of those are faults, and not their ends.
    int count() const;

    /// Notes those that the run reports, and says whether there were any.
    bool follow(const runtime::Snapshot& snapshot);
    /// Prepares them for a new run of `design`. Returns how many faults were dropped for lack of their target.
    int repeatIn(const Scenario& design);
    /// The entries are about to become part of the document's timeline.
    void markKept();
    /// The timeline that the run must have, so that each fault happens exactly once.
    std::vector<TimelineEntry> timelineFor(const Scenario& planned) const;

private:
    /// Made in this run, which repeats them by itself after a rewind.
    std::vector<TimelineEntry> m_made;
    /// The same, and now also in the document's timeline.
    std::vector<TimelineEntry> m_kept;
    /// Made in earlier runs.
    std::vector<TimelineEntry> m_repeated;
};

}  // namespace scalelab::app
