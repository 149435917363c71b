#include <fmt/format.h>

#include "engine/kernel/random.h"
#include "support/runs.h"
#include "support/topics.h"

namespace cells_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

const char* const kQueuedCells = R"(
duration: 30s
nodes:
  fans: {kind: clients, rate: 200, mix: reserve}
  inbox: {kind: queue}
  edge: {kind: cell_router, routing: modulo}
  shop:
    kind: cell
    count: 4
    entry: jobs
    nodes: {jobs: {kind: queue}, crew: {kind: worker, work: 40ms}}
    wires: [jobs -> crew]
wires: [fans -> inbox -> edge -> shop]
)";

const char* const kSharedDatabase = R"(
duration: 20s
nodes:
  fans: {kind: clients, rate: 1000}
  edge: {kind: cell_router, routing: modulo}
  shop: {kind: cell, count: 10, entry: api, nodes: {api: {kind: app, work: 2ms}}, wires: [api -> db]}
  db: {kind: database}
wires: [fans -> edge -> shop]
)";

/// Every figure of one of the ten cells.
std::vector<double> figuresOf(const Result& result, std::uint32_t number) {
    std::vector<double> figures;
    for (const char* field : {"received", "failed", "mean_ms", "p99_ms", "tenants"})
        figures.push_back(at(result, fmt::format("nodes.shop.members[{}].{}", number - 1, field)));
    for (const char* field :
         {"api.received", "api.utilization", "api.members[0].received", "db.received", "db.utilization"})
        figures.push_back(at(result, fmt::format("nodes.shop#{}/{}", number, field)));
    return figures;
}

}  // namespace

class CellsTest : public QObject {
    Q_OBJECT

private slots:
    void cellsTogetherHoldEverySeatOnce() {
        for (const char* routing : {"edge.routing=modulo", "edge.routing=rendezvous"}) {
            const Result result = simulate(kCells, {routing});
            QCOMPARE(at(result, "sale.held"), 3000);
            QCOMPARE(at(result, "audit.double_sold"), 0);
            QCOMPARE(at(result, "nodes.shop.members[2].received"), at(result, "nodes.shop#3/api.received"));
            QCOMPARE(warningsAbout(kCells, {routing}), "");
        }
    }

    void cellsWithNoRouterEachSellEverySeat() {
        QVERIFY(at(simulate(kCells, {"wires=[fans -> shop]"}), "audit.double_sold") > 2900);
        VERIFY_CONTAINS(warningsAbout(kCells, {"wires=[fans -> shop]"}), "without a cell router");
    }

    void oneCellOfTenTakesATenthOfTheTenantsAndNoOther() {
        const Result calm = simulate(kCells, {"warmup=2s"});
        const Result result = simulate(kCells, {"warmup=2s", "timeline=[{at: 1s, fault: kill, target: shop#3}]"});
        QCOMPARE(at(result, "tenants.seen"), 1000);
        QCOMPARE(at(result, "tenants.affected"), 100);
        VERIFY_NEAR(at(result, "requests.error_rate"), 0.1, 6);
        QCOMPARE(at(result, "series[5].replicas.shop#3/api"), 0);
        QCOMPARE(at(result, "nodes.shop#4/db.utilization"), at(calm, "nodes.shop#4/db.utilization"));
    }

    void aRevivedCellServesOnceItsInsideHasStarted() {
        const Result result = simulate(kCells, {"timeline=[{at: 1s, fault: kill, target: shop#3, for: 7s}]"});
        QCOMPARE(at(result, "series[11].replicas.shop#3/api"), 0);
        QCOMPARE(at(result, "series[13].replicas.shop#3/api"), 2);
        // Its tenants have no other cell, so they do not wait for its checks to pass.
        QVERIFY(at(result, "series[12].failed") > 0);
        QCOMPARE(sumOfSeries(result, "failed", 13, 20), 0);
    }

    void anyFaultInOneCellChangesNoFigureOfAnother() {
        constexpr auto kTargets = std::to_array({"", "/api", "/api#1", "/db"});
        constexpr auto kFaults = std::to_array({"kill", "hang", "errors, share: 50%", "slow, factor: 40"});
        constexpr auto kRoutings = std::to_array({"modulo", "ring", "rendezvous", "jump"});
        for (std::uint64_t seed = 1; seed <= 16; ++seed) {
            Random rng{RandomKey(seed)};
            const Overrides design{fmt::format("seed={}", seed), "duration=8s",
                                   "fans.mix={browse: 40%, reserve: 30%, buy: 30%}",
                                   "wires=[{from: fans, to: edge, timeout: 1s, retries: 1}, edge -> shop]",
                                   fmt::format("edge.routing={}", kRoutings[rng.below(kRoutings.size())])};
            const std::uint32_t victim = 1 + rng.below(10);
            const std::string timeline =
                fmt::format("timeline=[{{at: {}ms, target: shop#{}{}, fault: {}, for: 3s}}]", rng.below(4'000), victim,
                            kTargets[seed % 4], kFaults[(seed - 1) / 4]);
            const Result calm = simulate(kCells, design);
            const Result hit = simulate(kCells, design + Overrides{timeline});
            for (std::uint32_t cell = 1; cell <= 10; ++cell)
                QVERIFY2((figuresOf(hit, cell) == figuresOf(calm, cell)) == (cell != victim),
                         fmt::format("cell {} with {}", cell, timeline).c_str());
        }
    }

    void aSharedDatabaseTakesEveryCellDown() {
        const Result result = simulate(kSharedDatabase, {"timeline=[{at: 5s, fault: kill, target: db}]"});
        QCOMPARE(at(result, "tenants.affected"), 1000);
        QCOMPARE(at(result, "nodes.shop.members[0].calls_out"), at(result, "nodes.shop.members[0].received"));
        VERIFY_CONTAINS(warningsAbout(kSharedDatabase), "db: ");
    }

    void oneCellCanBeBiggerThanTheRest() {
        const Result result = simulate(kCells, {"shop#2/api.replicas=8"});
        QCOMPARE(at(result, "nodes.shop#2/api.replicas"), 8);
        QCOMPARE(at(result, "nodes.shop#3/api.replicas"), 2);
        VERIFY_NEAR(at(result, "nodes.shop#2/api.utilization"), at(result, "nodes.shop#3/api.utilization") / 4, 10);
    }

    void oneCellCanChangeDuringARunAndThenFollowTheRestAgain() {
        const Result result = simulate(
            kCells, {"shop/api.startup=0s",
                     "timeline=[{at: 2s, set: {shop#2/api.replicas: 5}}, {at: 4s, set: {shop/api.replicas: 3}},"
                     "{at: 6s, set: {shop#2/api.replicas: 3}}, {at: 8s, set: {shop/api.replicas: 4}}]"});
        QCOMPARE(at(result, "series[4].replicas.shop#2/api"), 5);
        QCOMPARE(at(result, "series[4].replicas.shop#1/api"), 3);
        QCOMPARE(at(result, "series[9].replicas.shop#2/api"), 4);
    }

    void aNoisyNeighbourHurtsOnlyItsOwnCell() {
        const Overrides noisy{"fans.noisy_share=50%", "fans.noisy_tenant=13", "shop.rate_limit=300"};
        const Result result = simulate(kCells, noisy);
        VERIFY_NEAR(at(result, "nodes.shop.members[3].received"), 20 * 1100, 3);
        VERIFY_NEAR(at(result, "nodes.shop#4/api.received"), 21 * 300, 1);
        QCOMPARE(at(result, "nodes.shop.members[3].rate_limited"), at(result, "failures.rejected"));
        QCOMPARE(at(result, "tenants.affected"), 100);
    }

    void skewedTenantsFollowZipf() {
        const Result result = simulate(kCells, {"fans.skew=1", "sale.tenants=10"});
        VERIFY_NEAR(at(result, "nodes.shop.members[0].received") / at(result, "nodes.shop.members[3].received"), 4, 6);
    }

    void aLoneRouterIsASinglePointOfFailure() {
        const std::string kill = "timeline=[{at: 5s, fault: kill, target: edge#1}]";
        QCOMPARE(sumOfSeries(simulate(kCells, {kill}), "ok", 6, 20), 0);
        std::string balanced = kCells;
        balanced.insert(balanced.find("wires: [fans"), "  lb: {kind: load_balancer}\n");
        const Result result = simulate(balanced, {kill, "edge.replicas=3", "wires=[fans -> lb -> edge -> shop]"});
        QCOMPARE(sumOfSeries(result, "failed", 12, 20), 0);
    }

    void aPoisonPillFollowsItsTenantThroughItsShardAndNoFurther() {
        const Result result = simulate(
            kCells, {"duration=1m", "sale.tenants=100", "fans.mix=browse", "edge.shard_size=2", "edge.sharding=fixed",
                     "shop/api.startup=20s", "timeline=[{at: 5s, fault: poison, tenant: 4}]"});
        for (int cell = 0; cell < 10; ++cell)
            QCOMPARE(at(result, fmt::format("nodes.shop.members[{}].failed", cell)) > 0, cell == 4 || cell == 5);
        QCOMPARE(at(result, "tenants.affected"), 20);
    }

    void aPoisonThatHasEndedCrashesNothing() {
        const Result result = simulate(
            kCells, {"duration=40s", "sale.tenants=100", "timeline=[{at: 2s, fault: poison, tenant: 4, for: 5s}]"});
        QCOMPARE(at(result, "tenants.affected"), 10);
        QCOMPARE(sumOfSeries(result, "failed", 20, 40), 0);
    }

    void oneCellsBacklogSlowsNoOther() {
        const Result calm = simulate(kQueuedCells);
        const Result result =
            simulate(kQueuedCells, {"timeline=[{at: 5s, fault: hang, target: shop#2/crew, for: 15s}]"});
        QVERIFY(at(result, "nodes.shop#2/jobs.wait_ms.mean") > 5000);
        QCOMPARE(at(result, "nodes.shop#1/jobs.wait_ms.mean"), at(calm, "nodes.shop#1/jobs.wait_ms.mean"));
        QCOMPARE(at(result, "nodes.inbox.wait_ms.mean"), 0);
    }

    void messagesForADeadCellWaitForIt() {
        const Result result = simulate(kQueuedCells, {"timeline=[{at: 5s, fault: kill, target: shop#2, for: 10s}]"});
        double republished = 0;
        for (int cell = 1; cell <= 4; ++cell) republished += at(result, fmt::format("nodes.shop#{}/jobs.acked", cell));
        QCOMPARE(republished, at(result, "requests.sent"));
        QCOMPARE(at(result, "requests.failed"), 0);
    }

    void aRouterCanSubscribeToATopic() {
        const Result result = simulate(kQueuedCells, {"inbox.kind=topic"});
        QCOMPARE(at(result, "nodes.shop.received"), at(result, "requests.sent"));
    }

    void aBadVersionStopsAtThePilot() {
        const Overrides release{"duration=40s", "shop#7.pilot=true",
                                "timeline=[{at: 5s, fault: bad_version, target: shop, share: 50%}]"};
        const Result result = simulate(kCells, release);
        VERIFY_BETWEEN(at(result, "tenants.affected"), 95, 100);
        QCOMPARE(at(result, "nodes.shop.members[6].failed"), at(result, "requests.failed"));
        QCOMPARE(at(result, "nodes.shop.rollouts.rolled_back"), 1);
        QCOMPARE(at(result, "nodes.shop.members[6].version"), 1);
        QCOMPARE(sumOfSeries(result, "failed", 26, 40), 0);
        QVERIFY(at(simulate(kCells, release + Overrides{"shop.rollout=all_at_once"}), "tenants.affected") > 980);
    }

    void aBugUnderTheThresholdReachesEveryCellWaveByWave() {
        const Result result = simulate(
            kCells, {"duration=30s", "shop.bake=5s", "shop.max_errors=50%", "shop/api.startup=0",
                     "shop/api.max_surge=100%", "timeline=[{at: 0s, fault: bad_version, target: shop, share: 20%}]"});
        // One cell, then three, then seven, then all ten; each fails 200 calls in five seconds.
        VERIFY_NEAR(sumOfSeries(result, "failed", 0, 5), 200, 20);
        VERIFY_NEAR(sumOfSeries(result, "failed", 5, 10), 600, 12);
        VERIFY_NEAR(sumOfSeries(result, "failed", 10, 15), 1400, 8);
        VERIFY_NEAR(sumOfSeries(result, "failed", 15, 20), 2000, 8);
        QCOMPARE(at(result, "nodes.shop.rollouts.completed"), 1);
    }

    void aNewVersionLeavesAPinnedCellAlone() {
        const Result result = simulate(kCells, {"duration=50s", "shop.bake=1s", "shop#3.version=7",
                                                "timeline=[{at: 1s, set: {shop.version: 2}}]"});
        QCOMPARE(at(result, "nodes.shop.members[9].version"), 2);
        QCOMPARE(at(result, "nodes.shop.members[2].version"), 7);
        QCOMPARE(at(result, "requests.failed"), 0);
    }

    void aWaveThatHadNoCallsLeadsToOnlyOneMoreCell() {
        const Result result =
            simulate(kCells, {"duration=40s", "shop.bake=3s", "edge.routing=table", "shop#1.pilot=true",
                              "timeline=[{at: 1s, fault: bad_version, target: shop, share: 100%}]"});
        QCOMPARE(at(result, "nodes.shop.members[1].failed"), at(result, "requests.failed"));
        QCOMPARE(at(result, "nodes.shop.rollouts.rolled_back"), 1);
    }

    void aRetiredReplicaMakesNoChecksForAHungRouter() {
        const Result result = simulate(kCells, {"edge.replicas=2", "edge.shard_size=2", "fans.rate=100",
                                                "timeline=[{at: 1s, set: {edge.replicas: 1}}, {at: 2s, fault: hang, "
                                                "target: edge#1}, {at: 3s, fault: kill, target: shop#1}]"});
        QCOMPARE(at(result, "tenants.failed_over"), 0);
    }

    void aHungRouterKeepsNoCellFromAnother() {
        std::string twoRouters = kCells;
        twoRouters.insert(twoRouters.find("wires: [fans"), "  other: {kind: cell_router}\n");
        const Result result = simulate(
            twoRouters,
            {"wires=[fans -> edge -> shop, other -> shop]", "shop/api.startup=0s",
             "timeline=[{at: 1s, fault: kill, target: shop#1, for: 8s}, {at: 8s, fault: hang, target: other}]"});
        QCOMPARE(sumOfSeries(result, "failed", 14, 20), 0);
    }
};

SCALELAB_TEST(CellsTest);

}  // namespace cells_test

#include "cells_test.moc"
