#pragma once

#include "components/race/serial_order.h"
#include "engine/diagrams/sequence.h"

namespace scalelab::race {

/// A race that has been played in the order of its steps, so that a step's position is its place.
struct Playback {
    struct Breach {
        std::size_t invariant;
        /// The steps that had been sent when it first broke.
        std::size_t afterSteps;
        /// The most that its query returned.
        Rows rows;
    };

    /// Throws BadInput.
    explicit Playback(Race written);

    /// What has become of a step, once `sentSteps` have been sent.
    Message outcomeOf(std::size_t step, std::size_t sentSteps) const;
    bool isWaiting(std::size_t step, std::size_t sentSteps) const;
    Message describe(const Breach& breach) const;
    Message describeSerialOrder() const;

    std::shared_ptr<const CompiledRace> race;
    std::vector<SentStep> steps;
    /// The committed rows at the end.
    std::vector<Rows> tables;
    /// The first to break comes first.
    std::vector<Breach> breaches;
    SerialOrder serialOrder;
};

/// For JSON.
Result resultOf(const Playback& playback);
diagrams::Sequence sequenceOf(const Playback& playback);

}  // namespace scalelab::race
