#pragma once

#include <unordered_map>

#include "components/boxoffice/messages.h"
#include "components/boxoffice/seat_store.h"

namespace scalelab {

/// The seats of a replica that has no database. Nothing comes between its check and its write, but no other replica
/// sees either.
class PrivateSeats final : public SeatStore {
public:
    Answer hold(Seat seat, Instant now, Duration term) {
        Instant& heldUntil = m_heldUntil[seat];
        if (heldUntil > now) return {};
        heldUntil = now + term;
        return {true, now, heldUntil};
    }

    void markTaken(std::vector<SeatState>& seats, Instant now) override {
        if (!m_counted) return;
        for (const auto& [seat, heldUntil] : m_heldUntil) {
            SeatState& state = seats[numberOf(seat)];
            if (heldUntil > now) state = std::max(state, SeatState::Held);
        }
    }

    void freeAll() override { m_heldUntil.clear(); }

    /// The holds of a replica that has been removed no longer count towards the sale.
    void setCounted(bool counted) { m_counted = counted; }

private:
    // Sparse, since there may be thousands of replicas. Its order reaches no result.
    std::unordered_map<Seat, Instant> m_heldUntil;
    bool m_counted = true;
};

}  // namespace scalelab
