#pragma once

#include "engine/model/setting.h"

namespace scalelab::sharding {

inline constexpr Setting<int> kRouterReplicas{
    {"replicas", SL_TEXT("Replicas"),
     SL_TEXT("With one, the router is a single point of failure. With more, callers need a balancer or retries "
             "to avoid a dead one.")},
    {.initial = 1, .min = 1, .max = 10'000, .live = true}};

enum class Routing : std::uint8_t { Rendezvous, Modulo, Ring, Jump, Table };

inline constexpr auto kRoutings = std::to_array<Choice>({{"rendezvous", SL_TEXT("Rendezvous")},
                                                         {"modulo", SL_TEXT("Modulo")},
                                                         {"ring", SL_TEXT("Ring")},
                                                         {"jump", SL_TEXT("Jump")},
                                                         {"table", SL_TEXT("Table")}});
inline constexpr Setting<Routing> kRouting{
    {"routing", SL_TEXT("Routing"),
     SL_TEXT("How a tenant's first cell is chosen. When the count changes, modulo moves nearly every tenant, "
             "and the others only those that they must.")},
    {.choices = kRoutings, .live = true}};
inline constexpr Setting<int> kRingPoints{
    {"ring_points", SL_TEXT("Ring points"),
     SL_TEXT("Each cell's virtual nodes on the ring. With few, the cells get very unequal shares.")},
    {.initial = 160, .min = 1, .max = 1'000, .live = true, .matters = [](const Settings& router) {
         return router.get(kRouting) == Routing::Ring;
     }}};
inline constexpr Setting<std::string_view> kRoutingTable{
    {"table", SL_TEXT("Table"),
     SL_TEXT("Tenants and their cells, as in 0-9: shop#1, 42: shop#3. The rest go by rendezvous to the cells "
             "that are not pilots.")},
    {.type = ValueType::Table, .live = true, .matters = [](const Settings& router) {
         return router.get(kRouting) == Routing::Table;
     }}};

enum class CheckDepth : std::uint8_t { Data, Entry };

inline constexpr auto kCheckDepths =
    std::to_array<Choice>({{"data", SL_TEXT("Entry and data")}, {"entry", SL_TEXT("Entry only")}});
inline constexpr Setting<CheckDepth> kCheckDepth{
    {"check_depth", SL_TEXT("Check depth"),
     SL_TEXT("What must answer for a cell to pass: its entry and its own primary databases, or the entry alone. "
             "A tenant none of whose cells passes is still sent to its first.")},
    {.choices = kCheckDepths, .live = true}};

inline constexpr Phrase kShardsGroup = SL_TEXT("Shards and active/passive");

inline constexpr Setting<int> kShardSize{
    {"shard_size", SL_TEXT("Shard size"),
     SL_TEXT("The cells that each tenant lives in. It is served by the first of them that the router holds healthy.")},
    {.initial = 1, .min = 1, .max = 1'000, .group = kShardsGroup}};

enum class Sharding : std::uint8_t { Shuffle, Fixed, ActivePassive };

inline constexpr auto kShardings = std::to_array<Choice>({{"shuffle", SL_TEXT("Shuffle")},
                                                          {"fixed", SL_TEXT("Fixed groups")},
                                                          {"active_passive", SL_TEXT("Active, passive")}});
inline constexpr Setting<Sharding> kSharding{
    {"sharding", SL_TEXT("Sharding"),
     SL_TEXT("Shuffle draws each tenant's other cells. Fixed groups cells 1-2, 3-4 and so on. Active and "
             "passive does too, but only the first of a group takes requests.")},
    {.choices = kShardings, .group = kShardsGroup}};

enum class CellReplication : std::uint8_t { Async, TwoPhase, None };

inline constexpr auto kCellReplications = std::to_array<Choice>(
    {{"async", SL_TEXT("Asynchronous")}, {"two_phase", SL_TEXT("Two-phase")}, {"none", SL_TEXT("None")}});
inline constexpr Setting<CellReplication> kCellReplication{
    {"replication", SL_TEXT("Replication"),
     SL_TEXT("Asynchronous ships a write after its commit, so a failover loses the last ones. Two-phase loses "
             "none, and cannot write while any cell of the shard is down.")},
    {.choices = kCellReplications, .group = kShardsGroup, .matters = [](const Settings& router) {
         return router.get(kShardSize) > 1 || router.get(kCellReplication) == CellReplication::None;
     }}};

inline CellReplication replicationOf(const Settings& router) {
    return router.get(kShardSize) > 1 ? router.get(kCellReplication) : CellReplication::None;
}

inline constexpr Setting<Duration> kReplicationLag{
    {"replication_lag", SL_TEXT("Lag"), SL_TEXT("How long after its commit a write reaches the shard's other cells.")},
    {.initial = 200ms, .max = 1h, .live = true, .group = kShardsGroup, .matters = [](const Settings& router) {
         return replicationOf(router) == CellReplication::Async;
     }}};
inline constexpr Setting<Duration> kPrepareTimeout{
    {"prepare_timeout", SL_TEXT("Vote timeout"),
     SL_TEXT("How long a two-phase commit waits for the other cells, in each phase.")},
    {.initial = 1s, .min = 1us, .max = 1h, .live = true, .group = kShardsGroup, .matters = [](const Settings& router) {
         return replicationOf(router) == CellReplication::TwoPhase;
     }}};

inline constexpr Phrase kBetweenCellsGroup = SL_TEXT("Between cells");

inline constexpr Setting<Duration> kCellLatency{
    {"cell_latency", SL_TEXT("Latency"),
     SL_TEXT("The time that a two-phase message, or a moving tenant's rows, take from one cell to another.")},
    {.initial = 1ms, .max = 1h, .live = true, .group = kBetweenCellsGroup}};
inline constexpr Setting<Duration> kCopyWork{
    {"copy_work", SL_TEXT("Work a row"),
     SL_TEXT(
         "The time that a database's core takes to read or write one row, when tenants move or a cell catches up.")},
    {.initial = 100us, .max = 1min, .live = true, .group = kBetweenCellsGroup}};
inline constexpr Setting<int> kMovesAtOnce{
    {"moves_at_once", SL_TEXT("Moves at once"),
     SL_TEXT("Tenants that may be leaving each cell at the same time, and entering it.")},
    {.initial = 4, .min = 1, .max = 1'000, .live = true, .group = kBetweenCellsGroup}};

}  // namespace scalelab::sharding
