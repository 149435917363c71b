#pragma once

#include <optional>
#include <vector>

#include "components/tracing/narrator.h"

namespace scalelab::tracing {

/// How much of the design a diagram shows.
struct Detail {
    /// Otherwise a balancer or a router that only passes a call on has no lane.
    bool showsProxies = false;
    /// A cell is one lane.
    bool hidesCellInsides = false;
    /// All the clients of a node are one lane, and no party.
    bool mergesClients = false;
    /// A shorter wait is left out, unless it is for a lock, a retry or a hang.
    Duration shortestWait = 100ms;
    /// It goes on after the last request, up to the next death of one of its lanes.
    bool showsNextDeath = false;
    /// This client is the first party, even if another comes first.
    std::optional<std::uint32_t> firstClient{};
};

/// A diagram whose steps are being gathered, in any order.
class Draft {
public:
    struct Entry {
        Moment moment;
        diagrams::Step step;
        /// The lane whose row is shown beside it in any case.
        std::optional<std::size_t> showsRowOf{};
    };

    Draft(const Transcript& source, const Narrator& words, const Detail& wanted);

    /// `request` tells a source's clients apart.
    std::size_t laneFor(const Actor& actor, const Request& request);
    /// The lanes that are `actor`, or are inside it.
    std::vector<std::size_t> lanesOf(const Actor& actor) const;
    /// By lane.
    const std::vector<Actor>& actors() const { return m_actors; }

    /// Steps with the same moment stay in the order in which they were added.
    Entry& add(Moment moment, diagrams::Step step);
    const std::vector<Entry>& entries() const { return m_entries; }
    /// Sorts the steps, and adds the watched row's values.
    diagrams::Sequence finish(Message title) &&;

    const Transcript& transcript;
    const Narrator& narrator;
    const Detail detail;
    Parties parties;

private:
    diagrams::Lane laneOf(const Actor& actor, diagrams::Party party) const;
    void addValuesOf(std::size_t lane);

    std::vector<Actor> m_actors;
    std::vector<diagrams::Lane> m_lanes;
    std::vector<Entry> m_entries;
};

}  // namespace scalelab::tracing
