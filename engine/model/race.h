#pragma once

#include <string>
#include <vector>

#include "engine/model/isolation.h"
#include "engine/text/problem.h"

namespace scalelab {

/// SQL that a user has written, with its place for messages.
struct SqlText {
    std::string text;
    /// Of its first line.
    Origin origin{};
    /// Whether each of its lines is a line of the file.
    bool hasOwnLines = false;

    /// `line` counts from 0.
    Origin originOf(int line) const { return {origin.source, origin.line + (hasOwnLines ? line : 0)}; }
    bool operator==(const SqlText& other) const { return text == other.text; }
};

/// A few connections to one database, and the order in which they send their statements.
struct Race {
    static constexpr std::size_t kMostConnections = 8;
    static constexpr std::size_t kMostSteps = 200;

    struct Step {
        std::string connection;
        SqlText sql;

        bool operator==(const Step&) const = default;
    };
    /// Its query returns the rows that break it.
    struct Invariant {
        std::string name;
        SqlText query;

        bool operator==(const Invariant&) const = default;
    };

    std::string title{};
    SqlText setup{};
    /// Of each transaction that does not ask for another.
    Isolation isolation = Isolation::ReadCommitted;
    std::vector<Step> steps{};
    std::vector<Invariant> invariants{};

    bool operator==(const Race&) const = default;
};

inline constexpr Setting<std::string_view> kRaceTitle{{"title"}, {}};
inline constexpr Setting<std::string_view> kRaceSetup{{"setup"}, {.type = ValueType::Paragraph}};
inline constexpr Setting<Isolation> kRaceIsolation{{"isolation"}, {.choices = kIsolations}};

}  // namespace scalelab
