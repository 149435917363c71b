#pragma once

#include <optional>

#include "engine/model/ids.h"
#include "engine/model/setting.h"

namespace scalelab {

enum class FaultKind : std::uint8_t { Kill, Hang, Slow, Errors, Flush, Poison, Partition, BadVersion };

inline constexpr auto kFaultKinds = std::to_array<Choice>({{"kill", SL_TEXT("Kill")},
                                                           {"hang", SL_TEXT("Hang")},
                                                           {"slow", SL_TEXT("Slow down")},
                                                           {"errors", SL_TEXT("Fail calls")},
                                                           {"flush", SL_TEXT("Flush")},
                                                           {"poison", SL_TEXT("Poison pill")},
                                                           {"partition", SL_TEXT("Partition")},
                                                           {"bad_version", SL_TEXT("Bad version")}});

/// One injection of a fault, on however many members.
enum class FaultId : std::uint64_t {};

inline constexpr Setting<double> kSlowFactor{.key = "factor", .min = 1, .max = 1e6};
inline constexpr Setting<double> kErrorShare{.key = "share", .max = 1, .type = ValueType::Share};

inline constexpr Setting<int> kPoisonedTenant{.key = "tenant", .max = 1'000'000'000};

inline const Choice& choiceOf(FaultKind kind) {
    return kFaultKinds[static_cast<std::size_t>(kind)];
}

/// The key that says how bad such a fault is, or null.
inline const Setting<double>* amountOf(FaultKind kind) {
    if (kind == FaultKind::Slow) return &kSlowFactor;
    return kind == FaultKind::Errors || kind == FaultKind::BadVersion ? &kErrorShare : nullptr;
}

/// Otherwise it is one blow, and the component decides what comes of it.
inline bool lasts(FaultKind kind) {
    return kind != FaultKind::Flush && kind != FaultKind::BadVersion;
}

struct Fault {
    FaultKind kind = FaultKind::Kill;
    MemberPath target;
    /// Without a length the fault lasts until a Recover.
    std::optional<Duration> length{};
    /// The value of `amountOf(kind)`.
    double amount = 0;
    /// A poison has no target: it goes wherever requests with this routing key do.
    std::uint32_t tenant = 0;

    bool operator==(const Fault&) const = default;
};

}  // namespace scalelab
