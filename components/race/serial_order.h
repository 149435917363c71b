#pragma once

#include "components/race/player.h"

namespace scalelab::race {

/// Whether the committed transactions, run one at a time in some order, would have given the same answers and rows.
struct SerialOrder {
    enum class Verdict : std::uint8_t { Found, None, TooManyToTry };

    Verdict verdict = Verdict::Found;
    /// Whose each transaction is, in the order that was found.
    std::vector<std::size_t> connections{};
};

/// Each connection's own transactions keep their order. It tries them on `spare`, which plays the same race.
SerialOrder findSerialOrder(Player& played, Player& spare);

}  // namespace scalelab::race
