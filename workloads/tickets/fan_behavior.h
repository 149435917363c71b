#pragma once

#include "components/traffic/client_behavior.h"
#include "components/traffic/client_settings.h"
#include "workloads/tickets/hot_seats.h"
#include "workloads/tickets/purchase.h"
#include "workloads/tickets/sale_settings.h"

namespace scalelab::tickets {

/// Which seats fans want, and how they go on to check out or to try another.
class FanBehavior final : public traffic::ClientBehavior {
public:
    FanBehavior(const Component& fans, const Stadium& stadium) : traffic::ClientBehavior(fans), hotSeats(stadium) {}

    void configure(const Settings& settings) override {
        traffic::ClientBehavior::configure(settings);
        hotSeats.resize(static_cast<std::size_t>(settings.get(kHotSeats)));
        m_hotShare = settings.get(kHotShare);
        m_pairShare = settings.get(kPairShare);
        m_abandon = settings.get(traffic::kAbandon);
        m_otherSeats = settings.get(kOtherSeats);
    }

    HotSeats hotSeats;

private:
    /// A visit's `memory`.
    struct SeatAttempts {
        /// The seat's place among the hot ones, if it is one.
        std::uint32_t hotPlace = UINT32_MAX;
        int otherSeatsTried = 0;
    };

    void aimAt(traffic::Visit& visit, std::uint32_t item, Random& rng) override {
        Request& request = visit.request;
        Purchase purchase{.seat = Seat{item}};
        if (!isAboutCatalog(routeOf(request))) {
            SeatAttempts attempts{.otherSeatsTried = visit.memory.as<SeatAttempts>().otherSeatsTried};
            if (!hotSeats.isEmpty() && rng.uniform() < m_hotShare) {
                attempts.hotPlace = rng.below(hotSeats.size());
                purchase.seat = hotSeats.seatAt(attempts.hotPlace);
                item = numberOf(purchase.seat);
            }
            visit.memory.put(attempts);
            // A pair stays inside one tenant's block, which is all that one cell is sure to have.
            if (m_pairShare > 0 && rng.uniform() < m_pairShare) {
                const bool hasLeft = item > m_population.firstItem(m_population.ownerOf(item));
                const bool hasRight = item + 1 < m_population.endItem(m_population.ownerOf(item));
                if (hasLeft || hasRight) purchase.beside = hasRight && (!hasLeft || rng.below(2) == 0) ? 1 : -1;
            }
            request.key = m_world.newKey();
        }
        request.routingKey = numberOf(m_population.ownerOf(item));
        request.payload.put(purchase);
    }

    bool continueAfter(traffic::Visit& visit, const Reply& reply, Random& rng) override {
        Request& request = visit.request;
        const Route route = routeOf(request);
        if (route != kReserve && route != kBuy) return false;
        Purchase purchase = purchaseOf(request);
        auto attempts = visit.memory.as<SeatAttempts>();
        hotSeats.seatHasGone(attempts.hotPlace, purchase.seat);

        const Answer answer = answerOf(reply);
        if (answer.status != PurchaseStatus::Held) {
            if (attempts.otherSeatsTried++ >= m_otherSeats) return false;
            visit.memory.put(attempts);
            aimAt(visit, m_popularity.drawItem(rng), rng);
            return true;
        }
        if (route == kReserve || rng.uniform() < m_abandon) return false;
        purchase.hold = answer.hold;
        request.payload.put(purchase);
        request.route = static_cast<std::uint8_t>(kCheckout);
        request.key = m_world.newKey();
        return true;
    }

    double m_hotShare = 0;
    double m_pairShare = 0;
    double m_abandon = 0;
    int m_otherSeats = 0;
};

}  // namespace scalelab::tickets
