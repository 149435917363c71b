#include <fmt/format.h>
#include <cmath>

#include "engine/network/component.h"
#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"

namespace cell_recovery_test {

using namespace scalelab;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

/// Only what a test wires is used. Checks stop at the entry. They are 2 s apart, and three take a cell out of rotation.
const char* const kPair = R"(
duration: 30s
sale: {seats: 20000, tenants: 20}
nodes:
  fans: {kind: clients, rate: 50, mix: reserve, timeout: 2s}
  edge: {kind: cell_router, shard_size: 2, sharding: active_passive, check_depth: entry}
  shop:
    kind: cell
    count: 2
    entry: lb
    nodes:
      lb: {kind: load_balancer}
      api: {kind: app, replicas: 2, work: 2ms, startup: 1s}
      db: {kind: database}
      jobs: {kind: queue}
      crew: {kind: worker, work: 1ms}
      cache: {kind: cache}
      helper: {kind: app, work: 1ms}
    wires: [lb -> api -> db, api -> jobs -> crew, api -> cache, api -> helper]
wires: [fans -> edge -> shop]
)";

const char* const kStandbys = R"(
duration: 30s
sale: {seats: 20000, tenants: 20}
nodes:
  fans: {kind: clients, rate: 50, mix: reserve, timeout: 2s}
  edge: {kind: cell_router}
  shop:
    kind: cell
    count: 2
    entry: api
    nodes: {api: {kind: app, work: 2ms}, db: {kind: database}, spare: {kind: standby, failover_after: 7s}}
    wires: [api -> db -> spare]
wires: [fans -> edge -> shop]
)";

const char* const kRetries = "wires=[fans -> edge, {from: edge, to: shop, retries: 1}]";
const char* const kKillDatabase = "timeline=[{at: 10s, fault: kill, target: shop#1/db}]";

std::string atTenSeconds(const std::string& fault) {
    return fmt::format("timeline=[{{at: 10s, {}}}]", fault);
}

bool hasNoTimeToRecover(const Result& result) {
    return std::isnan(at(result, "nodes.edge.time_to_recover_s")) &&
           std::isnan(at(result, "tenants.time_to_recover_s"));
}

QString cardOfRouter(Run& run) {
    QStringList lines;
    const PlanNode& router = *run.world().plan.copiesOf(*run.scenario().findNode(NodeId::parse("edge"))).front();
    for (const Message& line : run.world().component(router).status()) lines << line.english().c_str();
    return lines.join("; ");
}

}  // namespace

class CellRecoveryTest : public QObject {
    Q_OBJECT

private slots:
    void aFailureThatChecksMissIsMeasured_data() {
        QTest::addColumn<QString>("fault");
        for (const char* fault :
             {"fault: kill, target: shop#1/db", "fault: hang, target: shop#1/db", "fault: partition, target: shop#1/db",
              "fault: errors, share: 100%, target: shop#1/db", "fault: partition, target: shop#1/api -> shop#1/db",
              "fault: kill, target: shop#1/jobs", "fault: hang, target: shop#1/helper",
              "fault: errors, share: 100%, target: shop#1"})
            QTest::newRow(fault) << fault;
    }
    void aFailureThatChecksMissIsMeasured() {
        QFETCH(QString, fault);
        const Result lasting = simulate(kPair, {atTenSeconds(fault.toStdString())});
        QVERIFY(hasNoTimeToRecover(lasting));
        QCOMPARE(at(lasting, "tenants.without_cell"), 20);
        QCOMPARE(at(lasting, "tenants.failed_over"), 0);
        VERIFY_NEAR(at(lasting, "requests.failed"), 20 * 50, 10);
        QCOMPARE(at(lasting, "nodes.edge.errors.unnoticed"), at(lasting, "requests.failed"));

        const Result passing = simulate(kPair, {atTenSeconds(fault.toStdString() + ", for: 8s")});
        QCOMPARE(at(passing, "nodes.edge.time_to_recover_s"), 8);
        QCOMPARE(at(passing, "tenants.time_to_recover_s"), 8);
        QCOMPARE(at(passing, "tenants.without_cell"), 0);
    }

    void aFailureThatRequestsSurviveIsNoOutage_data() {
        QTest::addColumn<Overrides>("changes");
        QTest::newRow("a worker") << Overrides{atTenSeconds("fault: kill, target: shop#1/crew")};
        QTest::newRow("a cache") << Overrides{atTenSeconds("fault: kill, target: shop#1/cache"), "fans.mix=browse"};
        QTest::newRow("an unused queue") << Overrides{atTenSeconds("fault: kill, target: shop#1/jobs"),
                                                      "fans.mix=browse"};
        QTest::newRow("the passive cell") << Overrides{atTenSeconds("fault: kill, target: shop#2/db")};
        QTest::newRow("a service with a fallback")
            << Overrides{atTenSeconds("fault: kill, target: shop#1/helper"), "shop/api->shop/helper.fallback=true"};
    }
    void aFailureThatRequestsSurviveIsNoOutage() {
        QFETCH(Overrides, changes);
        const Result result = simulate(kPair, changes);
        QCOMPARE(at(result, "requests.failed"), 0);
        QCOMPARE(at(result, "tenants.without_cell"), 0);
        QVERIFY(hasNoTimeToRecover(result));
    }

    void theTimeCountsFromTheFirstFailureInside() {
        Run run(read(kPair,
                     {"timeline=[{at: 5s, fault: kill, target: shop#1/db}, {at: 20s, fault: kill, target: shop#1}]"}));
        run.advanceTo(kStart + 15s);
        QCOMPARE(cardOfRouter(run), "2 of 2 in rotation; 1 of those cannot serve; unserved tenants: 20");
        run.advanceTo(kNever);
        VERIFY_BETWEEN(at(run.result(), "nodes.edge.time_to_recover_s"), 15 + 4, 15 + 6);
        VERIFY_CONTAINS(cardOfRouter(run), "recovered in 2");
    }

    void theEventLogTellsWhatTheRouterHasNotNoticed() {
        const QString events = eventsOf(kPair, {atTenSeconds("fault: kill, target: shop#1/db, for: 8s")});
        VERIFY_CONTAINS(events, "\n10 shop#1 cannot serve, and edge still holds it healthy");
        VERIFY_CONTAINS(events, "\n18 shop#1 can serve again\n18 edge has a working cell for every tenant again");
    }

    void anEarlierRecoveryIsNotShownWhileNoCellIsInRotation() {
        Run run(
            read(kPair, {"timeline=[{at: 5s, fault: kill, target: shop#1}, {at: 15s, fault: kill, target: shop#2}]"}));
        run.advanceTo(kNever);
        const Result result = run.result();
        QVERIFY(hasNoTimeToRecover(result));
        QVERIFY(!cardOfRouter(run).contains("recovered"));
        VERIFY_BETWEEN(at(result, "nodes.edge.errors.unnoticed"), 2 * 3.5 * 50, 2 * 6.5 * 50);
        QCOMPARE(at(result, "nodes.edge.errors.unnoticed") + at(result, "nodes.edge.errors.cut_off"),
                 at(result, "requests.failed"));
    }

    void aTenantNeedNotAskToHaveRecovered() {
        const Result result = simulate(kPair, {"fans.rate=0", atTenSeconds("fault: kill, target: shop#1")});
        VERIFY_BETWEEN(at(result, "nodes.edge.time_to_recover_s"), 4, 6);
    }

    void aRetryThatReachesAnotherCellIsARecovery() {
        const Result result = simulate(kPair, {kKillDatabase, kRetries});
        QCOMPARE(at(result, "requests.failed"), 0);
        QCOMPARE(at(result, "nodes.edge.time_to_recover_s"), 0);
        // With no timeout, a call that hangs is never retried.
        QVERIFY(hasNoTimeToRecover(simulate(kPair, {atTenSeconds("fault: hang, target: shop#1/db"), kRetries})));
    }

    void theTimeLastsUntilTheBalancerInsideUsesItsReplicasAgain() {
        const Result result =
            simulate(kPair, {"edge.check_interval=off", atTenSeconds("fault: kill, target: shop#1/api, for: 8s")});
        const double seconds = at(result, "nodes.edge.time_to_recover_s");
        VERIFY_BETWEEN(seconds, 8 + 1 + 2, 8 + 1 + 4);
        VERIFY_NEAR(at(result, "requests.failed"), 50 * seconds, 12);
    }

    void aStandbyEndsAnOutageAndASynchronousOneCanCauseIt() {
        QCOMPARE(at(simulate(kStandbys, {kKillDatabase}), "nodes.edge.time_to_recover_s"), 7);
        const Overrides killStandby{atTenSeconds("fault: kill, target: shop#1/spare, for: 5s")};
        QVERIFY(hasNoTimeToRecover(simulate(kStandbys, killStandby)));
        QCOMPARE(at(simulate(kStandbys, killStandby + Overrides{"shop/spare.replication=sync"}),
                    "nodes.edge.time_to_recover_s"),
                 5);
    }

    void twoPhaseHasNotRecoveredWhileNoWriteCanCommit() {
        const Overrides killed{"edge.replication=two_phase", atTenSeconds("fault: kill, target: shop#1")};
        QVERIFY(hasNoTimeToRecover(simulate(kPair, killed)));
        VERIFY_BETWEEN(at(simulate(kPair, killed + Overrides{"fans.mix=browse"}), "nodes.edge.time_to_recover_s"), 4,
                       6);
    }

    void onlyMeasuredFailuresAtTheCellAreUnnoticed() {
        const Result warm = simulate(kPair, {kKillDatabase, "warmup=20s"});
        QCOMPARE(at(warm, "nodes.edge.errors.unnoticed"), at(warm, "requests.failed"));
        const Result result = simulate(
            kPair, {"timeline=[{at: 10s, fault: kill, target: shop#1/db}, {at: 20s, fault: kill, target: edge}]"});
        VERIFY_NEAR(at(result, "nodes.edge.errors.unnoticed"), 10 * 50, 12);
    }

    void writesThatARetryReachesAreNotLost() {
        const Result result = simulate(kPair, {kKillDatabase, kRetries, "edge.replication_lag=1s"});
        VERIFY_NEAR(at(result, "audit.lost_writes"), 50, 35);
        VERIFY_NEAR(at(result, "sale.held"), 29 * 50, 10);
        // Nothing takes the tenants away from the dead database, which has all that they were told of.
        QCOMPARE(at(simulate(kPair, {kKillDatabase, "edge.replication_lag=1s"}), "audit.lost_writes"), 0);
    }

    void writesThatOverflowAHungCellAreNotLost() {
        const Result result =
            simulate(kPair, {atTenSeconds("fault: hang, target: shop#1/db"), kRetries, "edge.replication_lag=1ms",
                             "shop/api.threads=20", "shop/api.queue_limit=0"});
        VERIFY_NEAR(at(result, "requests.failed"), 40, 10);
        VERIFY_BETWEEN(at(result, "audit.lost_writes"), 0, 1);
    }

    void writesStayWithTheLastCellThatAnswered() {
        const Result result = simulate(
            kPair, {kRetries, "edge.replication_lag=1ms",
                    "timeline=[{at: 5s, fault: kill, target: shop#1/db}, {at: 20s, fault: kill, target: shop#2/db}]"});
        VERIFY_BETWEEN(at(result, "audit.lost_writes"), 0, 1);
    }
};

SCALELAB_TEST(CellRecoveryTest);

}  // namespace cell_recovery_test

#include "cell_recovery_test.moc"
