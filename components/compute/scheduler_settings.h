#pragma once

#include "components/work.h"
#include "engine/model/plan.h"

namespace scalelab::compute {

inline constexpr Setting<Duration> kEvery{
    {"every", SL_TEXT("Every"), SL_TEXT("Each replica starts the job at every multiple of this.")},
    {.initial = 10s, .min = 1ms, .max = kLongestRun, .live = true}};

inline constexpr Setting<int> kBatch{
    {"batch", SL_TEXT("Batch"), SL_TEXT("Rows that it takes at a time. After a full batch it takes another.")},
    {.initial = 500, .min = 1, .max = 100'000, .live = true}};

inline constexpr Phrase kCoordinationGroup = SL_TEXT("Coordination");

enum class Coordination : std::uint8_t { None, Lock, Leader };

inline constexpr auto kCoordinations = std::to_array<Choice>(
    {{"none", SL_TEXT("None")}, {"lock", SL_TEXT("Lock")}, {"leader", SL_TEXT("Leader election")}});

inline constexpr Setting<Coordination> kCoordination{
    {"coordination", SL_TEXT("Between replicas"),
     SL_TEXT("With none, every replica runs the job. A lock is taken for each run, and a leader keeps renewing "
             "its lease. Both are a row in the database.")},
    {.choices = kCoordinations, .live = true, .group = kCoordinationGroup}};

inline bool coordinates(const Settings& node) {
    return node.get(kCoordination) != Coordination::None;
}

inline constexpr Setting<Duration> kLockTtl{
    {"lock_ttl", SL_TEXT("Lease"),
     SL_TEXT("After this long another replica may take the lock or the lead, even if the first is only slow.")},
    {.initial = 15s,
     .min = 10ms,
     .max = kLongestRun,
     .live = true,
     .group = kCoordinationGroup,
     .matters = coordinates}};

inline constexpr Setting<bool> kFencing{
    {"fencing", SL_TEXT("Fencing"),
     SL_TEXT("Each lease has a higher number than the last, and the database refuses a write with an old one. "
             "A queue checks no such number.")},
    {.live = true, .group = kCoordinationGroup, .matters = coordinates}};

enum class Overlap : std::uint8_t { Allow, Forbid, Replace };

inline constexpr auto kOverlaps = std::to_array<Choice>(
    {{"allow", SL_TEXT("Allow")}, {"forbid", SL_TEXT("Forbid")}, {"replace", SL_TEXT("Replace")}});

inline constexpr Setting<Overlap> kOverlap{
    {"overlap", SL_TEXT("Overlap"),
     SL_TEXT("If a replica's last run is still going: start another, skip this one, or cancel the old one.")},
    {.choices = kOverlaps, .live = true, .group = kCoordinationGroup}};

inline constexpr std::string_view kSchedulerKey = "scheduler";

}  // namespace scalelab::compute
