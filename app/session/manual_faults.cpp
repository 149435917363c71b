#include "app/session/manual_faults.h"

#include <algorithm>

#include "engine/model/rules.h"

namespace scalelab::app {
namespace {

/// Within an instant, those of `first` come first.
std::vector<TimelineEntry> mergedByTime(std::vector<TimelineEntry> first, const std::vector<TimelineEntry>& second) {
    first.insert(first.end(), second.begin(), second.end());
    std::ranges::stable_sort(first, {}, &TimelineEntry::at);
    return first;
}

bool isFault(const TimelineEntry& entry) {
    return std::holds_alternative<Fault>(entry.action);
}

}  // namespace

std::vector<TimelineEntry> ManualFaults::entries() const {
    return mergedByTime(m_repeated, m_made);
}

int ManualFaults::count() const {
    return static_cast<int>(std::ranges::count_if(m_repeated, isFault) + std::ranges::count_if(m_made, isFault));
}

bool ManualFaults::follow(const runtime::Snapshot& snapshot) {
    const std::size_t before = m_made.size();
    for (const auto& [entry, cause] : snapshot.events.actions) {
        if (cause == Cause::Hand && (isFault(entry) || std::holds_alternative<Recover>(entry.action)))
            m_made.push_back(entry);
    }
    return m_made.size() != before;
}

int ManualFaults::repeatIn(const Scenario& design) {
    const int before = count();
    const std::vector<TimelineEntry> wanted = entries();
    *this = {};
    // The design's own timeline may add or remove the replica that a fault names.
    Scenario inForce = design;
    auto planned = design.timeline.begin();
    for (const TimelineEntry& entry : wanted) {
        for (; planned != design.timeline.end() && planned->at <= entry.at; ++planned)
            refuseOrApply(inForce, planned->action);
        if (!refuseAction(inForce, entry.action)) m_repeated.push_back(entry);
    }
    if (count() == 0) m_repeated.clear();
    return before - count();
}

void ManualFaults::markKept() {
    m_kept = mergedByTime(std::move(m_kept), std::exchange(m_made, {}));
    m_repeated.clear();
}

std::vector<TimelineEntry> ManualFaults::timelineFor(const Scenario& planned) const {
    std::vector<TimelineEntry> timeline = planned.timeline;
    for (const TimelineEntry& kept : m_kept) {
        if (const auto found = std::ranges::find(timeline, kept); found != timeline.end()) timeline.erase(found);
    }
    return mergedByTime(std::move(timeline), m_repeated);
}

}  // namespace scalelab::app
