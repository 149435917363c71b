#include <fmt/format.h>

#include "engine/kernel/random.h"
#include "support/runs.h"
#include "support/topics.h"

namespace cell_replication_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

/// Nearly every hold is won, so it makes about 200 writes a second.
const char* const kPair = R"(
duration: 40s
sale: {seats: 200000, tenants: 100}
nodes:
  fans: {kind: clients, rate: 200, mix: reserve, timeout: 3s}
  edge: {kind: cell_router, routing: modulo, shard_size: 2, sharding: active_passive, replication_lag: 1s}
  shop:
    kind: cell
    count: 2
    entry: api
    nodes: {api: {kind: app, work: 2ms, startup: 1s}, db: {kind: database, work: 1ms}}
    wires: [api -> db]
wires: [fans -> edge -> shop]
)";

const char* const kTwoPhase = "edge.replication=two_phase";
const char* const kKillActive = "timeline=[{at: 10s, fault: kill, target: shop#1}]";

/// Faults and changes of the count, in a sale where fans fight over the seats.
Overrides randomTrial(std::uint64_t seed, bool withKills) {
    constexpr auto kTargets = std::to_array({"", "", "/api", "/db"});
    constexpr auto kFaults = std::to_array({"errors, share: 50%", "slow, factor: 100", "hang", "kill", "power_off"});
    constexpr auto kRoutings = std::to_array({"modulo", "ring", "rendezvous", "jump"});
    constexpr auto kShardings = std::to_array({"shuffle", "fixed", "active_passive"});
    constexpr auto kLockings = std::to_array({"conditional_update", "row_lock", "unique_constraint", "optimistic"});
    Random rng{RandomKey(seed)};
    std::vector<std::string> entries;
    for (std::uint32_t left = 1 + rng.below(8); left > 0; --left) {
        const std::uint32_t start = rng.below(25'000);
        const std::uint32_t sort = rng.below(5);
        if (sort == 0) {
            entries.push_back(fmt::format("{{at: {}ms, set: {{shop.count: {}}}}}", start, 3 + rng.below(4)));
            continue;
        }
        const std::uint32_t cell = 1 + rng.below(3);
        const char* target = sort == 1 ? "" : kTargets[rng.below(kTargets.size())];
        const char* fault = sort == 1 ? "partition" : kFaults[rng.below(withKills ? kFaults.size() : 1)];
        entries.push_back(fmt::format("{{at: {}ms, target: shop#{}{}, fault: {}, for: {}ms}}", start, cell, target,
                                      fault, 1 + rng.below(9'000)));
    }
    return {fmt::format("seed={}", seed),
            fmt::format("timeline=[{}]", fmt::join(entries, ", ")),
            "sale={seats: 3000, tenants: 30}",
            "fans.mix={browse: 20%, reserve: 30%, buy: 50%}",
            "shop.count=4",
            "edge.check_interval=500ms",
            fmt::format("edge.cell_latency={}ms", 1 + 20 * rng.below(2)),
            fmt::format("wires=[fans -> edge, {{from: edge, to: shop, timeout: 1s, retries: {}}}]", rng.below(3)),
            fmt::format("edge.routing={}", kRoutings[rng.below(kRoutings.size())]),
            fmt::format("edge.sharding={}", kShardings[rng.below(kShardings.size())]),
            fmt::format("edge.shard_size={}", 2 + rng.below(2)),
            fmt::format("shop/api.locking={}", kLockings[rng.below(kLockings.size())])};
}

}  // namespace

class CellReplicationTest : public QObject {
    Q_OBJECT

private slots:
    void aPassiveCellServesNobodyUntilItMust() {
        QCOMPARE(at(simulate(kPair), "nodes.shop.members[1].received"), 0);
        const Result result = simulate(kPair, {kKillActive});
        QCOMPARE(at(result, "tenants.failed_over"), 100);
        QCOMPARE(at(result, "tenants.cut_off"), 0);
        // Three checks, two seconds apart.
        VERIFY_BETWEEN(at(result, "nodes.edge.time_to_recover_s"), 4, 6);
        QCOMPARE(at(result, "nodes.edge.errors.unnoticed"), at(result, "requests.failed"));
        QCOMPARE(sumOfSeries(result, "failed", 17, 40), 0);
    }

    void anAsynchronousFailoverLosesTheWritesOfTheLag() {
        for (const int seconds : {1, 3}) {
            const Result result = simulate(kPair, {kKillActive, fmt::format("edge.replication_lag={}s", seconds)});
            VERIFY_NEAR(at(result, "audit.lost_writes"), 200 * seconds, 20);
            VERIFY_NEAR(at(result, "nodes.edge.writes_lost"), at(result, "audit.lost_writes"), 2);
            QVERIFY(at(result, "audit.double_sold") > 0);
        }
    }

    void aCellThatIsBackBeforeAnyoneNoticesLosesNothing() {
        const Result result = simulate(kPair, {"timeline=[{at: 10100ms, fault: kill, target: shop#1, for: 500ms}]"});
        QCOMPARE(at(result, "tenants.failed_over"), 0);
        QCOMPARE(at(result, "audit.lost_writes"), 0);
    }

    void aShardThatDiesAndReturnsTogetherLosesNothing() {
        const Result result =
            simulate(kPair, {"edge.sharding=fixed", "timeline=[{at: 10100ms, fault: kill, target: shop, for: 10s}]"});
        QCOMPARE(at(result, "tenants.cut_off"), 100);
        QCOMPARE(at(result, "audit.lost_writes"), 0);
    }

    void aTenantThatARetrySpillsIntoItsNextCellCountsAsFailedOver() {
        const Result result =
            simulate(kPair, {"shop.rate_limit=100", "wires=[fans -> edge, {from: edge, to: shop, retries: 1}]"});
        QCOMPARE(at(result, "tenants.failed_over"), 100);
    }

    void aRetryGoesToTheShardsNextCell() {
        const Result result =
            simulate(kPair, {kKillActive, "wires=[fans -> edge, {from: edge, to: shop, retries: 1}]"});
        QCOMPARE(at(result, "requests.failed"), 0);
    }

    void aRecoveredCellCatchesUpBeforeItServes() {
        const Overrides outage{"duration=1m", "edge.copy_work=4ms", "edge.replication_lag=1ms",
                               "timeline=[{at: 5s, fault: kill, target: shop#1, for: 15s}]"};
        const Result result = simulate(kPair, outage);
        // 2,000 rows at 4 ms each, while 200 more a second arrive.
        QVERIFY(at(result, "nodes.edge.catch_up_s") > 8);
        VERIFY_BETWEEN(at(result, "audit.lost_writes"), 0, 2);
        const Result quick = simulate(kPair, outage + Overrides{"edge.copy_work=10us"});
        QCOMPARE(at(quick, "nodes.shop.members[0].tenants"), 100);
        QVERIFY(at(quick, "nodes.shop.members[0].received") > at(result, "nodes.shop.members[0].received") + 1000);
        VERIFY_BETWEEN(at(quick, "audit.double_sold"), 0, 2);
    }

    void aPartitionStopsReplicationUntilItHeals() {
        const auto lostWith = [](const char* length) {
            return at(simulate(kPair, {fmt::format("timeline=[{{at: 5s, fault: partition, target: shop#2, for: {}}},"
                                                   "{{at: 15s, fault: kill, target: shop#1}}]",
                                                   length)}),
                      "audit.lost_writes");
        };
        VERIFY_NEAR(lostWith("20s"), 11 * 200, 8);
        VERIFY_NEAR(lostWith("5s"), 200, 20);
    }

    void withNoReplicationAFailoverForgetsEverything() {
        const Overrides none{kKillActive, "edge.replication=none"};
        VERIFY_NEAR(at(simulate(kPair, none), "audit.lost_writes"), 10 * 200, 8);
        VERIFY_CONTAINS(warningsAbout(kPair, none), "with no replication");
    }

    void twoPhaseCostsTwoRoundTrips() {
        const double plain = at(simulate(kPair), "latency_ms.mean");
        const double extra = at(simulate(kPair, {kTwoPhase, "edge.cell_latency=10ms"}), "latency_ms.mean") - plain;
        // For the 98% that win a seat: four trips, and two statements in the other cell.
        VERIFY_NEAR(extra, 0.98 * 42, 2);
    }

    void twoPhaseLosesNothingAndCannotWriteAlone() {
        const Result result = simulate(kPair, {kTwoPhase, kKillActive, "fans.mix={browse: 50%, reserve: 50%}"});
        QCOMPARE(at(result, "audit.lost_writes"), 0);
        QCOMPARE(at(result, "audit.double_sold"), 0);
        VERIFY_NEAR(sumOfSeries(result, "ok", 20, 40), 20 * 100, 8);
        VERIFY_NEAR(sumOfSeries(result, "failed", 20, 40), 20 * 100, 8);
        QVERIFY(at(result, "nodes.edge.aborted") > 2000);
    }

    void rowsStayLockedWhileTheCoordinatorIsDead() {
        const Overrides far{kTwoPhase, "edge.cell_latency=50ms"};
        const Result dead = simulate(kPair, far + Overrides{kKillActive});
        QVERIFY(at(dead, "nodes.edge.in_doubt") > 5);
        QCOMPARE(at(dead, "nodes.shop#2/db.locks_held"), at(dead, "nodes.edge.in_doubt"));
        const Result back =
            simulate(kPair, far + Overrides{"timeline=[{at: 10s, fault: kill, target: shop#1, for: 10s}]"});
        QCOMPARE(at(back, "nodes.shop#2/db.locks_held"), 0);
    }

    void twoPhaseSpreadsOneCellsSaturationToItsPartner() {
        const Overrides slow{"shop.count=4", "edge.sharding=fixed",
                             "timeline=[{at: 0s, fault: slow, target: shop#1/db, factor: 200}]"};
        QVERIFY(at(simulate(kPair, slow), "nodes.shop.members[1].p99_ms") < 20);
        const Result result = simulate(kPair, slow + Overrides{kTwoPhase});
        QVERIFY(at(result, "nodes.shop.members[1].p99_ms") > 900);
        QVERIFY(at(result, "nodes.shop.members[2].p99_ms") < 25);
    }

    void noFaultsOrMovesMakeTwoPhaseLoseOrResellASeat() {
        const auto trials = static_cast<std::uint64_t>(std::max(25, qEnvironmentVariableIntValue("SCALELAB_TRIALS")));
        double sold = 0;
        for (std::uint64_t seed = 1; seed <= trials; ++seed) {
            const Overrides trial = randomTrial(seed, true) + Overrides{kTwoPhase};
            const Result result = simulate(kPair, trial);
            for (const char* field : {"audit.double_sold", "audit.lost_writes", "nodes.shop#1/db.locks_held"}) {
                QVERIFY2(at(result, field) == 0,
                         fmt::format("{} is {} with {}", field, at(result, field), fmt::join(trial, "; ")).c_str());
            }
            sold += at(result, "sale.sold");
        }
        QVERIFY(sold > 800.0 * static_cast<double>(trials));
    }

    void noFaultsOrMovesMakeUnreplicatedCellsLoseOrResellASeat() {
        const auto trials = static_cast<std::uint64_t>(std::max(25, qEnvironmentVariableIntValue("SCALELAB_TRIALS")));
        for (std::uint64_t seed = 1; seed <= trials; ++seed) {
            const Overrides trial = randomTrial(seed, true) + Overrides{"edge.shard_size=1"};
            const Result result = simulate(kPair, trial);
            QVERIFY2(at(result, "audit.double_sold") + at(result, "audit.lost_writes") == 0,
                     fmt::format("{}", fmt::join(trial, "; ")).c_str());
        }
    }

    void asynchronousCellsAreSafeUntilATenantChangesCellInAHurry() {
        double mistakes = 0;
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            // A database's errors would fail a deeper check, and so cause a failover.
            const Overrides trial =
                randomTrial(seed, false) + Overrides{"wires=[fans -> edge -> shop]", "edge.check_depth=entry"};
            const Result result = simulate(kPair, trial);
            QVERIFY2(at(result, "audit.double_sold") + at(result, "audit.lost_writes") == 0,
                     fmt::format("{}", fmt::join(trial, "; ")).c_str());
            mistakes += at(simulate(kPair, randomTrial(seed, true)), "audit.double_sold");
        }
        QVERIFY(mistakes > 0);
    }
};

SCALELAB_TEST(CellReplicationTest);

}  // namespace cell_replication_test

#include "cell_replication_test.moc"
