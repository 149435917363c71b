#include <fmt/format.h>
#include <QRegularExpression>

#include "engine/analysis/advice.h"
#include "support/runs.h"
#include "support/topics.h"

namespace cell_checks_test {

using namespace scalelab;
using namespace scalelab::analysis;
using namespace scalelab::test;

namespace {

/// Only what a test wires is used. Checks are 2 s apart, and three take a cell out of rotation.
const char* const kPair = R"(
duration: 40s
sale: {seats: 20000, tenants: 40}
nodes:
  fans: {kind: clients, rate: 50, mix: reserve, timeout: 2s}
  edge: {kind: cell_router, shard_size: 2, sharding: active_passive}
  shop:
    kind: cell
    count: 2
    entry: api
    nodes:
      lb: {kind: load_balancer}
      api: {kind: app, replicas: 2, work: 2ms, startup: 1s}
      db: {kind: database}
    wires: [lb -> api -> db]
wires: [fans -> edge -> shop]
)";

const char* const kShallow = "edge.check_depth=entry";
const char* const kKillDatabase = "timeline=[{at: 10s, fault: kill, target: shop#1/db}]";

std::string atTenSeconds(const std::string& fault) {
    return fmt::format("timeline=[{{at: 10s, {}}}]", fault);
}

/// kPair with something else in its cells, and `outside` beside them.
std::string pairOf(const char* inside, const char* outside = "") {
    const std::string pair = kPair;
    return fmt::format("{}  shop: {{kind: cell, count: 2, {}}}\n  {}\nwires: [fans -> edge -> shop]\n",
                       pair.substr(0, pair.find("  shop:")), inside, outside);
}

std::string pairWithStandby(const char* settings) {
    return pairOf(fmt::format("entry: api, wires: [api -> db -> spare], nodes: {{api: {{kind: app, work: 2ms}}, "
                              "db: {{kind: database}}, spare: {{kind: standby, {}}}}}",
                              settings)
                      .c_str());
}

QString greyFailureIn(const Result& result) {
    const std::optional<Message> advice = Advice(result).greyFailure;
    return advice ? QString::fromStdString(advice->english()) : QString();
}

}  // namespace

class CellChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aCellWhoseDatabaseIsFullOfDeadConnectionsStaysOut() {
        const Overrides design{"duration=80s", "shop/api.pool_size=50",
                               atTenSeconds("fault: power_off, target: shop#1/api, for: 15s")};
        const Result deep = simulate(kPair, design);
        QCOMPARE(at(deep, "nodes.shop.members[0].tenants"), 0);
        QVERIFY(at(deep, "outage.total_s") < 15);
        const Result shallow = simulate(kPair, design + Overrides{kShallow});
        QCOMPARE(at(shallow, "tenants.without_cell"), 40);
        VERIFY_CONTAINS(greyFailureIn(shallow), "check_depth");
        QCOMPARE(at(simulate(kPair, design + Overrides{kShallow, "shop/db.keepalive=50s"}), "tenants.without_cell"), 0);
    }

    void aCellPassesAgainOnceItsDatabaseIsBack() {
        for (const char* fault : {"kill, target: shop#1/db", "power_off, target: shop#1/db", "kill, target: shop#1"}) {
            const Result result =
                simulate(kPair, {"duration=1m", atTenSeconds(fmt::format("fault: {}, for: 15s", fault))});
            QCOMPARE(at(result, "tenants.failed_over"), 40);
            QCOMPARE(at(result, "nodes.shop.members[0].tenants"), 40);
        }
    }

    // Three refusals take 4 to 6 s. Three silent checks wait out their timeouts too, and take 10 to 12 s.
    void aCellWhoseDatabaseFailsIsLeft_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<double>("soonest");
        const auto row = [](const char* fault, double soonest) { QTest::newRow(fault) << fault << soonest; };
        row("fault: kill, target: shop#1/db", 4);
        row("fault: errors, share: 100%, target: shop#1/db", 4);
        row("fault: hang, target: shop#1/db", 10);
        row("fault: power_off, target: shop#1/db", 10);
        row("fault: partition, target: shop#1/db", 10);
        row("fault: partition, target: shop#1/api -> shop#1/db", 10);
        row("fault: loss, share: 100%, target: shop#1/api -> shop#1/db", 10);
    }
    void aCellWhoseDatabaseFailsIsLeft() {
        QFETCH(QString, fault);
        QFETCH(double, soonest);
        for (const char* entry : {"shop.entry=api", "shop.entry=lb"}) {
            const Overrides changes{entry, atTenSeconds(fault.toStdString())};
            const Result result = simulate(kPair, changes);
            QCOMPARE(at(result, "tenants.failed_over"), 40);
            VERIFY_BETWEEN(at(result, "nodes.edge.time_to_recover_s"), soonest, soonest + 2);
            QCOMPARE(sumOfSeries(result, "failed", 25, 40), 0);
            QCOMPARE(at(result, "nodes.edge.errors.unnoticed"), at(result, "requests.failed"));
            QCOMPARE(greyFailureIn(result), "");

            const Result shallow = simulate(kPair, changes + Overrides{kShallow});
            QCOMPARE(at(shallow, "tenants.failed_over"), 0);
            QCOMPARE(
                greyFailureIn(shallow),
                "shop#1 had a grey failure: from 10s to 40s it could not serve, and still passed the health checks "
                "of edge. With edge.check_depth: data, the checks would ask its databases too.");
        }
    }

    void aSlowDatabaseFailsOnlyIfItMissesTheTimeout() {
        const auto failedOver = [](const char* fault) {
            return at(simulate(kPair, {"shop/db.work_distribution=constant", atTenSeconds(fault)}),
                      "tenants.failed_over");
        };
        QCOMPARE(failedOver("fault: slow, factor: 20, target: shop#1/db"), 0);
        QCOMPARE(failedOver("fault: slow, factor: 1100, target: shop#1/db"), 40);
        QCOMPARE(failedOver("fault: delay, by: 900ms, target: shop#1/api -> shop#1/db"), 0);
        QCOMPARE(failedOver("fault: delay, by: 1100ms, target: shop#1/api -> shop#1/db"), 40);
    }

    void oneReplicaThatReachesTheDatabaseIsEnough() {
        const Result result = simulate(kPair, {atTenSeconds("fault: partition, target: shop#1/api#1 -> shop#1/db")});
        QCOMPARE(at(result, "tenants.failed_over"), 0);
        VERIFY_NEAR(at(result, "requests.failed"), 30 * 25, 12);
    }

    void aBalancerThatReachesNoReplicaFailsItsCell() {
        const Result result = simulate(
            kPair, {"shop.entry=lb", kShallow, atTenSeconds("fault: partition, target: shop#1/lb -> shop#1/api")});
        QCOMPARE(at(result, "nodes.shop.members[1].tenants"), 40);
    }

    void everyPlacementFailsOverAndBack_data() {
        QTest::addColumn<Overrides>("placement");
        for (const char* routing : {"rendezvous", "modulo", "ring", "jump"}) {
            for (const char* sharding : {"shuffle", "fixed", "active_passive"}) {
                QTest::addRow("%s, %s", routing, sharding) << Overrides{
                    "shop.count=4", fmt::format("edge.routing={}", routing), fmt::format("edge.sharding={}", sharding)};
            }
        }
    }
    void everyPlacementFailsOverAndBack() {
        QFETCH(Overrides, placement);
        const double tenants =
            at(simulate(kPair, placement + Overrides{"duration=1s"}), "nodes.shop.members[0].tenants");
        const Result result =
            simulate(kPair, placement + Overrides{"edge.replication_lag=1ms",
                                                  atTenSeconds("fault: kill, target: shop#1/db, for: 15s")});
        QVERIFY(tenants > 0);
        QCOMPARE(at(result, "tenants.failed_over"), tenants);
        QCOMPARE(at(result, "nodes.shop.members[0].tenants"), tenants);
        QCOMPARE(sumOfSeries(result, "failed", 17, 40), 0);
        VERIFY_BETWEEN(at(result, "audit.lost_writes"), 0, 1);
    }

    void aTenantWithNoHealthyCellIsSentToItsFirst() {
        const Overrides failingChecks{"edge.check_timeout=1ms", "shop/db.work_distribution=constant"};
        const Result result = simulate(kPair, failingChecks + Overrides{"warmup=10s"});
        QCOMPARE(at(result, "requests.failed"), 0);
        QCOMPARE(at(result, "nodes.shop.members[0].received"), at(result, "requests.sent"));
        QCOMPARE(at(result, "tenants.without_cell"), 0);
        VERIFY_CONTAINS(eventsOf(kPair, failingChecks), "no healthy cell, and are still sent to their first: 40");
    }

    void aCellWithNoSpareServesAsSoonAsItsDatabaseIsBack() {
        const Result result =
            simulate(kPair, {"edge.shard_size=1", atTenSeconds("fault: kill, target: shop#1/db, for: 15s")});
        QCOMPARE(at(result, "nodes.edge.time_to_recover_s"), 15);
        QVERIFY(at(result, "nodes.edge.errors.cut_off") > at(result, "nodes.edge.errors.unnoticed"));
        QCOMPARE(at(result, "nodes.edge.errors.cut_off") + at(result, "nodes.edge.errors.unnoticed"),
                 at(result, "requests.failed"));
    }

    void beingSentToADeadFirstCellGivesUpNoWrites() {
        const Result result = simulate(kPair, {"duration=1m", "edge.replication_lag=1ms",
                                               "timeline=[{at: 2s, fault: kill, target: shop#1/db}, "
                                               "{at: 20s, fault: kill, target: shop#2/db, for: 20s}]"});
        VERIFY_BETWEEN(at(result, "audit.lost_writes"), 0, 1);
        QCOMPARE(sumOfSeries(result, "failed", 45, 60), 0);
    }

    void theCheckFollowsAStandbyThatTakesOver() {
        const Result quick = simulate(pairWithStandby("failover_after: 2s"), {kKillDatabase});
        QCOMPARE(at(quick, "tenants.failed_over"), 0);
        QCOMPARE(at(quick, "nodes.edge.time_to_recover_s"), 2);

        const Result late = simulate(pairWithStandby("failover_after: 15s"), {kKillDatabase});
        VERIFY_BETWEEN(at(late, "nodes.edge.time_to_recover_s"), 4, 6);
        QCOMPARE(at(late, "nodes.shop.members[0].tenants"), 40);
        QCOMPARE(sumOfSeries(late, "failed", 17, 40), 0);

        const Result noStandby =
            simulate(pairWithStandby("lag: 1s"), {atTenSeconds("fault: kill, target: shop#1/spare")});
        QCOMPARE(at(noStandby, "tenants.failed_over"), 0);
    }

    void aSharedDatabaseIsNotAsked() {
        const std::string shared =
            pairOf("entry: api, nodes: {api: {kind: app}}, wires: [api -> db]", "db: {kind: database}");
        const Result result = simulate(shared, {atTenSeconds("fault: kill, target: db")});
        QCOMPARE(at(result, "nodes.edge.errors.unnoticed"), at(result, "requests.failed"));
        VERIFY_CONTAINS(greyFailureIn(result), "No depth of check would have seen it");
        VERIFY_CONTAINS(greyFailureIn(result), "Other cells that had one: 1.");
        VERIFY_CONTAINS(warningsAbout(shared, {kShallow}), "its cells have no databases of their own");
    }

    void aCellWhoseEntryIsAQueueIsLeftForItsDatabaseAndNotForItsWorker() {
        const std::string queued = pairOf(
            "entry: jobs, nodes: {jobs: {kind: queue}, crew: {kind: worker}, db: {kind: database}}, "
            "wires: [jobs -> crew -> db]");
        QCOMPARE(at(simulate(queued, {kKillDatabase}), "tenants.failed_over"), 40);
        QCOMPARE(at(simulate(queued, {atTenSeconds("fault: kill, target: shop#1/crew")}), "tenants.failed_over"), 0);
    }

    void theAdviceOnAGreyFailureKeepsToTheMeasuredTime() {
        const std::string brief = atTenSeconds("fault: kill, target: shop#1/db, for: 10s");
        VERIFY_CONTAINS(greyFailureIn(simulate(kPair, {kShallow, brief, "warmup=15s"})), "from 15s to 20s");
        QCOMPARE(greyFailureIn(simulate(kPair, {kShallow, brief, "warmup=25s"})), "");
        VERIFY_CONTAINS(greyFailureIn(simulate(kPair, {kShallow, brief, "edge.shard_size=1"})), "a shard of two cells");
    }

    void theDepthCanChangeDuringARun() {
        const Result result = simulate(
            kPair, {kShallow,
                    "timeline=[{at: 5s, fault: kill, target: shop#1/db}, {at: 20s, set: {edge.check_depth: data}}]"});
        VERIFY_BETWEEN(at(result, "nodes.edge.time_to_recover_s"), 15 + 4, 15 + 6);
    }

    void aCellWithNoPowerIsSilent_data() {
        QTest::addColumn<Overrides>("loss");
        QTest::newRow("power_off") << Overrides{atTenSeconds("fault: power_off, target: shop#1")};
        QTest::newRow("its zone") << Overrides{"shop.zones=2", atTenSeconds("fault: zone_outage, zone: 1")};
    }
    void aCellWithNoPowerIsSilent() {
        QFETCH(Overrides, loss);
        const Result result =
            simulate(kPair, loss + Overrides{"wires=[fans -> edge, {from: edge, to: shop, retries: 2}]"});
        VERIFY_BETWEEN(at(result, "nodes.edge.time_to_recover_s"), 10, 12);
        QCOMPARE(at(result, "failures.timeout"), at(result, "requests.failed"));
        VERIFY_NEAR(at(result, "requests.failed"), 11 * 50, 15);

        const Overrides guarded =
            loss + Overrides{"wires=[fans -> edge, {from: edge, to: shop, retries: 1, timeout: 200ms}]"};
        QCOMPARE(at(simulate(kPair, guarded), "requests.failed"), 0);
        QVERIFY(!eventsOf(kPair, guarded).contains(QRegularExpression(R"(\n1\d(\.\d+)? tenants fail over)")));
    }

    void aVoteThatNeverComesTakesItsTimeout() {
        const Overrides twoPhase{"edge.replication=two_phase", "edge.prepare_timeout=1500ms", "warmup=11s"};
        const Result silent = simulate(kPair, twoPhase + Overrides{atTenSeconds("fault: power_off, target: shop#2")});
        VERIFY_NEAR(at(silent, "latency_ms.p50"), 1500, 3);
        VERIFY_BETWEEN(static_cast<double>(silent.find("series")->size()), 40, 45);
        const Result cutOff =
            simulate(kPair, twoPhase + Overrides{atTenSeconds("fault: partition, target: shop#2/db")});
        VERIFY_NEAR(at(cutOff, "latency_ms.p50"), 1500, 3);
    }

    void preparedRowsAreFreedSoonAfterThePowerIsBack() {
        const Result result = simulate(kPair, {"edge.replication=two_phase", "edge.cell_latency=100ms", "duration=45s",
                                               atTenSeconds("fault: power_off, target: shop#2, for: 30s")});
        QCOMPARE(at(result, "nodes.shop#2/db.locks_held"), 0);
        QCOMPARE(at(result, "audit.lost_writes"), 0);
        VERIFY_BETWEEN(static_cast<double>(result.find("series")->size()), 45, 47);
    }

    // The power goes again while a backlog is being replayed. TCP alone would find out 20 s after it is back.
    void aReplayGoesOnSoonAfterThePowerIsBack() {
        const Result result = simulate(kPair, {"duration=70s", "edge.copy_work=5ms",
                                               "timeline=[{at: 1s, fault: kill, target: shop#1, for: 19s}, "
                                               "{at: 21s, fault: power_off, target: shop#1, for: 27s}]"});
        QCOMPARE(at(result, "nodes.shop.members[0].tenants"), 40);
        QVERIFY(at(result, "nodes.shop.members[0].received") > 150);
    }

    void aMoveWaitsForACellWithNoPowerAndNoLonger() {
        const char* timeline =
            "timeline=[{at: 5s, set: {shop.count: 3}}, {at: 5700ms, fault: power_off, target: shop#3, for: 27s}]";
        const Result result =
            simulate(kPair, {"duration=1m", "sale.seats=200000", "edge.shard_size=1", "shop/api.startup=0s", timeline});
        VERIFY_BETWEEN(at(result, "nodes.edge.time_to_move_s"), 27, 42);
        QCOMPARE(at(result, "audit.lost_writes"), 0);
    }
};

SCALELAB_TEST(CellChecksTest);

}  // namespace cell_checks_test

#include "cell_checks_test.moc"
