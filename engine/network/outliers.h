#pragma once

#include "engine/kernel/simulator.h"
#include "engine/model/wire_rules.h"

#include <map>

namespace scalelab {

class Member;

/// Envoy's ejection after failures in a row: the replicas behind one wire that one caller avoids.
class Outliers : NonMovable {
public:
    explicit Outliers(const WireRules& rules) : m_rules(rules) {}

    bool isEjected(const Member& member) const;
    /// How long the member is ejected for, if this failure ejects it.
    std::optional<Duration> record(Member& member, bool hasFailed);
    void forget();
    /// Drops what it knows of the replica that had this member's index, if a new one has taken its place.
    void forgetReplaced(const Member& member);

private:
    struct Host {
        Host(Outliers& owner, Member& replica);

        const Member& member;
        std::uint32_t generation;
        int failures = 0;
        std::int64_t multiplier = 0;
        Instant returnsAt;
        Timer readmission;
    };

    const WireRules& m_rules;
    /// By index, the members that have ever failed.
    std::map<std::size_t, Host> m_hosts;
    int m_ejected = 0;
};

}  // namespace scalelab
