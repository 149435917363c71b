#pragma once

#include "components/prices.h"
#include "components/work.h"

// The settings that a database shares with its read replicas, and those of its followers.

namespace scalelab {

inline constexpr Setting<int> kDatabaseCores = coresSetting(8, SL_TEXT("Statements that it can work on at once."));
inline constexpr Setting<Duration> kStatementWork =
    workSetting(2ms, SL_TEXT("The mean time that a statement keeps a core."));
inline constexpr Setting<int> kStatementQueueLimit =
    queueLimitSetting(SL_TEXT("Statements that may wait for a connection. The rest are rejected at once."));

inline constexpr Setting<int> kConnections{
    .key = "connections",
    .label = SL_TEXT("Connections"),
    .help = SL_TEXT("A statement or a transaction keeps one until it ends. A pool keeps its own even when idle."),
    .initial = 100,
    .min = 1,
    .max = 1'000'000,
    .live = true};

inline constexpr Phrase kLocksGroup = SL_TEXT("Row locks");

inline constexpr Setting<std::optional<Duration>> kLockTimeout{
    .key = "lock_timeout",
    .label = SL_TEXT("Lock timeout"),
    .help = SL_TEXT("A statement that waits this long for a row fails, and its transaction with it."),
    .min = 1us,
    .max = 1h,
    .noneWord = "none",
    .live = true,
    .group = kLocksGroup};

inline constexpr Setting<Duration> kDeadlockTimeout{
    .key = "deadlock_timeout",
    .label = SL_TEXT("Deadlock check"),
    .help = SL_TEXT("A statement that has waited this long looks for a cycle of waits, and fails if it is in one."),
    .initial = 1s,
    .min = 1us,
    .max = 1h,
    .live = true,
    .group = kLocksGroup};

enum class Replication : std::uint8_t { Async, Sync };

inline constexpr auto kReplications =
    std::to_array<Choice>({{"async", SL_TEXT("Asynchronous")}, {"sync", SL_TEXT("Synchronous")}});

inline constexpr Setting<Replication> kReplication{
    .key = "replication",
    .label = SL_TEXT("Replication"),
    .help = SL_TEXT("A synchronous commit waits for the standby, so a failover loses nothing. It is slower, and it "
                    "hangs while the standby is down."),
    .choices = kReplications};

inline constexpr Setting<Duration> kLag{
    .key = "lag",
    .label = SL_TEXT("Lag"),
    .help = SL_TEXT("How long after a commit its rows arrive. Those still on their way when the primary dies do not."),
    .initial = 200ms,
    .max = 1h,
    .live = true,
    .matters = [](const Settings& follower) { return follower.get(kReplication) == Replication::Async; }};

inline constexpr Setting<std::optional<Duration>> kFailoverAfter{
    .key = "failover_after",
    .label = SL_TEXT("Fail over after"),
    .help = SL_TEXT("It takes over once the primary has been dead or hung for this long."),
    .initial = 10s,
    .min = 1ms,
    .max = 1h,
    .noneWord = "never",
    .live = true};

inline double hourlyPriceOfServer(const PlanNode& node) {
    return node.settings().get(kDatabaseCores) * kDatabaseCoreHour;
}

/// Statements a second that one server can finish.
inline double statementCapacity(const Settings& settings) {
    return throughputOf(std::min(settings.get(kDatabaseCores), settings.get(kConnections)),
                        toSeconds(settings.get(kStatementWork)));
}

}  // namespace scalelab
