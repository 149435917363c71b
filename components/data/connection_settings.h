#pragma once

#include <algorithm>

#include "engine/kernel/timeouts.h"
#include "engine/model/isolation.h"
#include "engine/model/plan.h"

// The settings of whatever calls a database.

namespace scalelab::data {

inline constexpr Phrase kDataGroup = SL_TEXT("Database and cache");

inline constexpr Setting<int> kPoolSize{
    {"pool_size", SL_TEXT("Pool size"),
     SL_TEXT("Connections that each replica opens as it starts, and keeps. With 0 it has no pool of its own.")},
    {.max = 100'000, .live = true, .group = kDataGroup}};

inline constexpr Setting<Duration> kPoolTimeout{
    {"pool_timeout", SL_TEXT("Pool timeout"), SL_TEXT("How long a statement waits for one of the pool's connections.")},
    {.initial = 30s, .min = 1us, .max = 1h, .live = true, .group = kDataGroup, .matters = [](const Settings& node) {
         return node.get(kPoolSize) > 0;
     }}};

enum class Connect : std::uint8_t { Pooler, Direct };

inline constexpr auto kConnectChoices =
    std::to_array<Choice>({{"pooler", SL_TEXT("Through a pooler")}, {"direct", SL_TEXT("Directly")}});

inline constexpr Setting<Connect> kConnect{
    {"connect", SL_TEXT("Connect"),
     SL_TEXT(
         "A shared pooler such as PgBouncer lends a connection for each statement or transaction, and makes it "
         "wait if none is free. A direct one is opened each time, which costs work, and is refused if none is free.")},
    {.choices = kConnectChoices, .live = true, .group = kDataGroup, .matters = [](const Settings& node) {
         return node.get(kPoolSize) == 0;
     }}};

inline constexpr Setting<bool> kDatabaseProxy{
    {"db_proxy", SL_TEXT("Database proxy"),
     SL_TEXT(
         "Instances borrow connections from a shared pooler. Otherwise each keeps its own for as long as it is warm.")},
    {.live = true}};

inline constexpr Setting<Isolation> kIsolation{
    {"isolation", SL_TEXT("Isolation"),
     SL_TEXT("What a transaction sees of others, as in PostgreSQL. The higher levels make one fail where it would "
             "have acted on rows that have changed. A lone statement is a transaction too.")},
    {.choices = kIsolations, .live = true, .group = kDataGroup}};

inline constexpr Setting<int> kTransactionRetries{
    {"transaction_retries", SL_TEXT("Transaction retries"),
     SL_TEXT("How often a transaction is run again from its start, after a serialization failure or a deadlock.")},
    {.max = 100, .live = true, .group = kDataGroup}};

inline bool connectsDirectly(const Settings& node) {
    return node.get(kPoolSize) == 0 && node.get(kConnect) == Connect::Direct;
}

/// Whether its replicas or instances keep connections to their database open, in a pool or one each.
inline bool keepsConnections(const PlanNode* caller) {
    const bool isFunction = std::ranges::count(caller->kind().settings, kDatabaseProxy.key, &SettingSpec::key) > 0;
    return isFunction ? !caller->settings().get(kDatabaseProxy) : caller->settings().get(kPoolSize) > 0;
}

/// How one node's replicas reach its databases.
struct ConnectionRules {
    int poolSize = 0;
    TimeoutLane* poolTimeout = nullptr;
    bool isDirect = false;
    Isolation isolation{};
    int transactionRetries = 0;
};

}  // namespace scalelab::data
