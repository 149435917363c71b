#include "workloads/tickets/audit.h"

#include <algorithm>
#include <tuple>

namespace scalelab::tickets {

void Audit::observe(const Request& request, const Reply& reply, Instant now) {
    if (m_listener) m_listener(request, reply);
    if (routeOf(request) == kBrowse || reply.isOnlyAccepted) return;
    if (routeOf(request) == kEdit && reply.ok()) m_edits.noteConfirmed(request);
    const Answer answer = answerOf(reply);
    if (answer.status == PurchaseStatus::Held) promise(request, answer.hold, answer.until, now);
    if (answer.status == PurchaseStatus::Sold) promise(request, answer.hold, kNever, now);
}

void Audit::promise(const Request& request, HoldId hold, Instant until, Instant now) {
    // The news of a hold can outlast it on the way to the fan.
    if (isVoid(hold) || until <= now) return;
    m_longest.resize(m_seats);
    m_isSoldTwice.resize(m_seats);
    for (const Seat seat : purchaseOf(request).seats()) add({seat, Fan{request.client}, hold, until}, now);
}

void Audit::add(const Promise& promise, Instant now) {
    const std::uint32_t seat = numberOf(promise.seat);
    if (m_seatLimit > 0) countForFan(promise, now);
    Promise& longest = m_longest[seat];
    if (longest.until > now && longest.hold != promise.hold) {
        if (longest.fan != promise.fan && !m_isSoldTwice[seat]) {
            m_isSoldTwice[seat] = true;
            m_doubleSales.push_back({promise.seat, promise.hold, longest.hold});
            m_onDoubleSale();
        }
        m_rivals.push_back(promise.until > longest.until ? longest : promise);
    }
    if (promise.until > longest.until) longest = promise;

    if (m_rivals.size() < 2 * m_rivalsAtLastPruning + 1'000) return;
    std::erase_if(m_rivals, [&](const Promise& rival) { return rival.until <= now; });
    m_rivalsAtLastPruning = m_rivals.size();
}

void Audit::countForFan(const Promise& promise, Instant now) {
    auto& [promises, isOverLimit] = m_byFan[promise.fan];
    if (isOverLimit) return;
    std::erase_if(promises, [&](const Promise& each) { return each.until <= now; });
    if (const auto same = std::ranges::find(promises, promise.seat, &Promise::seat); same != promises.end()) {
        same->until = std::max(same->until, promise.until);
        return;
    }
    promises.push_back(promise);
    isOverLimit = std::ssize(promises) > m_seatLimit;
    if (!isOverLimit) return;
    const auto other = std::find_if(promises.rbegin(), promises.rend(),
                                    [&](const Promise& each) { return each.hold != promise.hold; });
    const HoldId rival = other != promises.rend() ? other->hold : HoldId{};
    m_fansOverLimit.push_back({.seat = promise.seat, .hold = promise.hold, .rival = rival, .fan = promise.fan});
}

void Audit::restock(HoldId newest) {
    m_byFan.clear();
    m_longest.clear();
    m_isSoldTwice.clear();
    m_rivals.clear();
    m_voidUpTo = newest;
}

std::vector<Promise> Audit::promises(Instant now) const {
    std::vector<Promise> live;
    const auto isLive = [&](const Promise& promise) { return promise.until > now; };
    std::ranges::copy_if(m_longest, std::back_inserter(live), isLive);
    if (m_rivals.empty()) return live;
    std::ranges::copy_if(m_rivals, std::back_inserter(live), isLive);
    // A hold that became a sale is there twice.
    std::ranges::sort(live, [](const Promise& a, const Promise& b) {
        return std::tie(a.seat, a.hold, b.until) < std::tie(b.seat, b.hold, a.until);
    });
    const auto repeats =
        std::ranges::unique(live, {}, [](const Promise& each) { return std::pair(each.seat, each.hold); });
    live.erase(repeats.begin(), repeats.end());
    return live;
}

}  // namespace scalelab::tickets
