#pragma once

#include <vector>

#include "engine/model/setting.h"

// The settings that belong to no kind: those of the scenario itself, and those of every wire.

namespace scalelab {

inline constexpr int kFormatVersion = 1;

/// How long a scenario with no length of its own runs when nobody is there to stop it.
inline constexpr Duration kUnattendedLength = 1min;

enum class ChaosLevel : std::uint8_t { Off, Low, Medium, High };

inline constexpr auto kChaosLevels = std::to_array<Choice>(
    {{"off", SL_TEXT("Off")}, {"low", SL_TEXT("Low")}, {"medium", SL_TEXT("Medium")}, {"high", SL_TEXT("High")}});

inline constexpr Setting<std::string_view> kTitle{
    .key = "title", .label = SL_TEXT("Title"), .help = SL_TEXT("The name of the scenario.")};

inline constexpr Setting<std::string_view> kDescription{.key = "description",
                                                        .label = SL_TEXT("Description"),
                                                        .help = SL_TEXT("What the scenario shows, and what to try."),
                                                        .type = ValueType::Paragraph};

inline constexpr Setting<std::int64_t> kSeed{
    .key = "seed",
    .label = SL_TEXT("Seed"),
    .help = SL_TEXT("Fixes every random draw: the same seed gives the same run."),
    .initial = 1,
    .max = 999'999'999'999'999};

inline constexpr Setting<std::optional<Duration>> kDuration{
    .key = "duration",
    .label = SL_TEXT("Duration"),
    .help = SL_TEXT("When arrivals stop, warm-up included. With none, a load profile runs for its own length, and a "
                    "steady load until it is stopped."),
    .min = 1ns,
    .max = kLongestRun,
    .noneWord = "none"};

inline constexpr Setting<Duration> kWarmup{
    .key = "warmup",
    .label = SL_TEXT("Warm-up"),
    .help = SL_TEXT("Requests that arrive before this are left out of the totals and of the curve."),
    .max = kLongestRun};

inline constexpr Setting<ChaosLevel> kChaos{
    .key = "chaos",
    .label = SL_TEXT("Chaos"),
    .help = SL_TEXT("Kills a random replica every 60, 20 or 8 s on average, each for 20 to 40 s."),
    .choices = kChaosLevels,
    .live = true};

inline constexpr Setting<Duration> kLatency{
    .key = "latency",
    .label = SL_TEXT("Latency"),
    .help = SL_TEXT("The time that a call, and then its answer, spends on the wire."),
    .max = 1h};

inline constexpr Setting<double> kWeight{
    .key = "weight",
    .label = SL_TEXT("Weight"),
    .help = SL_TEXT("This wire's share of the calls, where the caller chooses between wires. A balancer gives this "
                    "weight to each replica at the far end."),
    .initial = 1,
    .max = 1e6};

inline constexpr Setting<std::optional<Duration>> kAttemptTimeout{
    .key = "timeout",
    .label = SL_TEXT("Timeout"),
    .help = SL_TEXT("How long the caller waits for each attempt. The callee goes on working without it."),
    .min = 1us,
    .max = kLongestRun,
    .noneWord = "none"};

inline constexpr Setting<int> kRetries{
    .key = "retries",
    .label = SL_TEXT("Retries"),
    .help = SL_TEXT("Further attempts after one fails. A balancer sends each to another replica."),
    .max = 100};

inline constexpr Setting<Duration> kBackoff{
    .key = "backoff",
    .label = SL_TEXT("Back-off"),
    .help = SL_TEXT("The pause before the first retry. It doubles for each one after."),
    .max = 1h,
    .matters = [](const Settings& wire) { return wire.get(kRetries) > 0; }};

inline constexpr Setting<bool> kIdempotencyKey{
    .key = "idempotency_key",
    .label = SL_TEXT("Idempotency key"),
    .help = SL_TEXT("Every attempt carries the same key, so that the callee can tell a retry from a new request."),
    .initial = true};

inline const std::vector<SettingSpec>& scenarioSettings() {
    static const std::vector<SettingSpec> kSpecs{kTitle, kDescription, kSeed, kDuration, kWarmup, kChaos};
    return kSpecs;
}

inline const std::vector<SettingSpec>& wireSettings() {
    static const std::vector<SettingSpec> kSpecs{kLatency, kWeight,  kAttemptTimeout,
                                                 kRetries, kBackoff, kIdempotencyKey};
    return kSpecs;
}

}  // namespace scalelab
