#pragma once

#include <variant>

#include "components/boxoffice/statements.h"

// The values of a statement's named parameters.

namespace scalelab {

enum class Parameter : std::uint8_t {
    Seat,
    Beside,
    Hold,
    Order,
    Fan,
    Tenant,
    Key,
    Number,
    State,
    Job,
    Now,
    Until,
    Since,
    Expired,
    Seats,
    Orders,
};

/// One value in a row, or of a parameter. `std::monostate` is NULL.
using Field = std::variant<std::monostate, std::int64_t, std::string>;

/// A statement as it is about to execute.
struct Arguments {
    const Query& query;
    Fan fan;
    Tenant tenant;
    IdempotencyKey key;
    Instant now;
    std::span<const Row> rows{};

    Field valueOf(Parameter parameter) const;
};

/// From a name such as ":seat", which must be one.
Parameter parameterNamed(std::string_view name);

/// The statement's text with its values filled in, and times in seconds, for people to read.
std::string spellOut(const Arguments& arguments);

}  // namespace scalelab
