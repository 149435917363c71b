#pragma once

#include <vector>

#include "components/boxoffice/stadium.h"

namespace scalelab {

/// Ordered so that a seat kept in several places counts as the most taken of its copies.
enum class SeatState : std::uint8_t { Free, Held, Sold };

/// A place where seats are kept: a database, or a replica's memory.
class SeatStore {
public:
    virtual ~SeatStore() = default;

    /// Raises the entry of each seat that is taken here at `now`.
    virtual void markTaken(std::vector<SeatState>& seats, Instant now) = 0;
    virtual void freeAll() = 0;
};

}  // namespace scalelab
