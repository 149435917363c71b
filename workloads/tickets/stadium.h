#pragma once

#include <algorithm>
#include <cstdint>

#include "components/population.h"
#include "engine/model/setting.h"

namespace scalelab::tickets {

enum class Seat : std::uint32_t {};
enum class Fan : std::uint32_t {};

inline constexpr int kMaxSeats = 10'000'000;

inline constexpr Setting<int> kSeats{{"seats", SL_TEXT("Seats"), SL_TEXT("The size of the stadium.")},
                                     {.initial = 60'000, .min = 1, .max = kMaxSeats}};

inline constexpr Setting<int> kFans{
    {"fans", SL_TEXT("Fans"),
     SL_TEXT("The population that each arrival's fan is drawn from. It does not limit arrivals.")},
    {.initial = 2'000'000, .min = 1, .max = 2'000'000'000}};

inline constexpr Setting<int> kTenants{
    {"tenants", SL_TEXT("Tenants"), SL_TEXT("Equal blocks of seats. A cell router keeps each tenant in one cell.")},
    {.initial = 1'000, .min = 1, .max = kMaxSeats}};

inline constexpr Setting<Duration> kHoldTtl{
    {"hold_ttl", SL_TEXT("Hold time"), SL_TEXT("How long a won seat is kept before it is free again.")},
    {.initial = 10min, .min = 1ms, .max = kLongestRun, .live = true}};

inline constexpr Setting<int> kSeatLimit{
    {"seat_limit", SL_TEXT("Seats a fan"),
     SL_TEXT("The most seats that one fan may have. Each hold first counts the fan's seats, in the same transaction. "
             "With 0 there is no limit.")},
    {.max = 1'000}};

enum class Expiry : std::uint8_t { Lazy, Sweep };

inline constexpr auto kExpiries = std::to_array<Choice>({{"lazy", SL_TEXT("Lazy")}, {"sweep", SL_TEXT("By a sweep")}});

inline constexpr Setting<Expiry> kExpiry{
    {"expiry", SL_TEXT("Expiry"),
     SL_TEXT("Lazily, the next fan simply takes a seat whose hold has ended. Otherwise it stays blocked until a "
             "scheduler releases it.")},
    {.choices = kExpiries, .live = true}};

inline constexpr std::uint32_t kSeatsInRow = 100;
/// A catalog page counts the free seats among this many of its tenant's first.
inline constexpr std::uint32_t kSeatsOnPage = 60;

/// "A-12" for seat 11. Rows are lettered like a spreadsheet's columns.
inline std::string nameOf(Seat seat) {
    std::string row;
    for (std::uint32_t left = numberOf(seat) / kSeatsInRow + 1; left > 0; left = (left - 1) / 26)
        row.insert(row.begin(), static_cast<char>('A' + (left - 1) % 26));
    return row + '-' + std::to_string(numberOf(seat) % kSeatsInRow + 1);
}

/// The seats on sale, and how they divide between tenants.
struct Stadium : Population {
    explicit Stadium(const Settings& sale)
        : Population{static_cast<std::uint32_t>(sale.get(kFans)),
                     static_cast<std::uint32_t>(std::min(sale.get(kSeats), sale.get(kTenants))),
                     static_cast<std::uint32_t>(sale.get(kSeats))},
          seatLimit(sale.get(kSeatLimit)) {}

    std::uint32_t seats() const { return items; }
    Tenant tenantOf(Seat seat) const { return ownerOf(numberOf(seat)); }
    bool isOnPage(Seat seat) const { return numberOf(seat) - firstItem(tenantOf(seat)) < kSeatsOnPage; }
    double shareOnPages() const { return std::min(1.0, 1.0 * kSeatsOnPage * tenants / items); }

    /// For each fan, or 0.
    int seatLimit;
};

}  // namespace scalelab::tickets
