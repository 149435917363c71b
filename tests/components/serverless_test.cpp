#include <cmath>

#include "support/runs.h"
#include "support/topics.h"

namespace serverless_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

const char* const kFunction = R"(
duration: 1m
sale: {seats: 1000}
nodes:
  fans: {kind: clients, rate: 100, mix: browse}
  fn: {kind: serverless, work: 100ms}
  db: {kind: database}
  jobs: {kind: queue}
  api: {kind: app, work: 1ms}
  mail: {kind: email}
wires: [fans -> fn]
)";

}  // namespace

class ServerlessTest : public QObject {
    Q_OBJECT

private slots:
    void itThrottlesAsErlangBSays() {
        const Result result = simulate(kFunction, {"duration=30m", "fn.concurrency=12", "fn.cold_start=0"});
        VERIFY_NEAR(at(result, "requests.error_rate"), 0.1197, 3);
        QCOMPARE(at(result, "nodes.fn.throttled"), at(result, "failures.rejected"));
    }

    void anInstanceIsWarmUntilItHasIdledTooLong() {
        const Result result = simulate(
            kFunction, {"duration=5h", "fans.rate=0.1", "fn.work=1us", "fn.cold_start=1ms", "fn.keep_warm=10s"});
        VERIFY_NEAR(at(result, "nodes.fn.cold_starts") / at(result, "requests.sent"), std::exp(-1), 10);
        VERIFY_NEAR(at(result, "latency_ms.p99"), 1, 2);
    }

    void whatARushAddedFallsIdle() {
        const Result result = simulate(
            kFunction, {"fn.keep_warm=10s", "timeline=[{at: 10s, fault: surge, target: fans, factor: 20, for: 5s}]"});
        VERIFY_BETWEEN(at(result, "nodes.fn.peak_instances"), 500, 1000);
        VERIFY_BETWEEN(at(result, "nodes.fn.instances"), 12, 30);
    }

    void provisionedInstancesNeverStartCold() {
        const Result result = simulate(kFunction, {"fn.provisioned=40", "fn.keep_warm=1ms"});
        QCOMPARE(at(result, "nodes.fn.cold_starts"), 0);
        QCOMPARE(at(result, "nodes.fn.instances"), 40);
        VERIFY_CONTAINS(complaintAbout(kFunction, {"fn.provisioned=1001"}),
                        "provisioned (1001) cannot be above concurrency (1000)");
    }

    void itAddsABurstAndThenARate() {
        VERIFY_NEAR(at(simulate(kFunction,
                                {"duration=20s", "fn.work=25s", "fn.work_distribution=constant", "fn.scaling_rate=5"}),
                       "requests.ok"),
                    50 + 5 * 20, 2);
    }

    void eachInstanceKeepsAConnection() {
        const Overrides few{"wires=[fans -> fn -> db]", "db.connections=8"};
        VERIFY_BETWEEN(at(simulate(kFunction, few), "requests.error_rate"), 0.2, 0.5);
        QCOMPARE(at(simulate(kFunction, few + Overrides{"fn.db_proxy=true"}), "requests.failed"), 0);
    }

    void newInstancesWaitForAHungDatabase() {
        QCOMPARE(at(simulate(kFunction, {"wires=[fans -> fn -> db]", "db.connections=1000",
                                         "timeline=[{at: 10s, fault: hang, target: db, for: 3s}]"}),
                    "requests.failed"),
                 0);
    }

    void itSellsSeatsAsAnAppDoes() {
        const Overrides race{"wires=[fans -> fn -> db]", "fans.mix=buy", "fans.hot_seats=2", "duration=10s"};
        const Result result = simulate(kFunction, race);
        QVERIFY(at(result, "sale.sold") > 100);
        QCOMPARE(at(result, "audit.double_sold"), 0);
        QVERIFY(at(simulate(kFunction, race + Overrides{"fn.locking=memory_lock"}), "audit.double_sold") > 0);
        VERIFY_CONTAINS(warningsAbout(kFunction, {"fans.mix=buy"}), "sold twice");
    }

    void aQueueKeepsWhatItHasNoRoomFor() {
        const Result result =
            simulate(kFunction, {"wires=[fans -> api -> db, api -> jobs -> fn -> mail, fn -> db]", "fans.mix=buy",
                                 "fn.concurrency=3", "fn.idempotent=true", "duration=10s",
                                 "timeline=[{at: 5s, fault: kill, target: fn, for: 2s}]"});
        QCOMPARE(at(result, "nodes.fn.peak_instances"), 3);
        QCOMPARE(at(result, "nodes.mail.delivered"), at(result, "sale.sold"));
        QCOMPARE(at(result, "nodes.jobs.redelivered"), 3);
    }

    void poisonTakesOneInstance() {
        const Result result = simulate(kFunction, {"sale.tenants=10", "timeline=[{at: 0s, fault: poison, tenant: 3}]"});
        QCOMPARE(at(result, "tenants.affected"), 1);
        VERIFY_BETWEEN(at(result, "nodes.fn.cold_starts"), at(result, "requests.failed") - 100,
                       at(result, "requests.failed") + 100);
    }

    void aCallIsEndedAtTheTimeLimit() {
        const Result result = simulate(kFunction, {"fn.time_limit=100ms", "duration=5m"});
        VERIFY_NEAR(at(result, "requests.error_rate"), std::exp(-1), 3);
        QCOMPARE(at(result, "nodes.fn.timed_out"), at(result, "failures.timeout"));
        // The cold start is not part of it, and each call that is ended causes another.
        VERIFY_NEAR(at(result, "latency_ms.max"), 600, 1);
        VERIFY_NEAR(at(result, "nodes.fn.cold_starts"), at(result, "nodes.fn.timed_out"), 2);
        VERIFY_CONTAINS(warningsAbout(kFunction, {"fn.time_limit=100ms"}), "as long as its time limit");
    }

    // A GB-hour costs $0.06, and 100 calls a second cost $0.072 an hour.
    void stuckCallsAreBilledUntilTheirTimeLimit_data() {
        QTest::addColumn<QString>("fault");
        for (const char* fault : {"hang, target: db", "partition, target: db", "hang, target: fn"})
            QTest::newRow(fault) << fault;
    }
    void stuckCallsAreBilledUntilTheirTimeLimit() {
        QFETCH(QString, fault);
        const Overrides stuck{"wires=[fans -> fn -> db]", "db.connections=2000", "warmup=20s",
                              "timeline=[{at: 1s, fault: " + fault.toStdString() + "}]"};
        const Result unlimited = simulate(kFunction, stuck);
        VERIFY_NEAR(at(unlimited, "nodes.fn.cost_per_hour"), 1000 * 0.06, 0.01);
        const Result limited = simulate(kFunction, stuck + Overrides{"fn.time_limit=3s"});
        VERIFY_NEAR(at(limited, "nodes.fn.cost_per_hour"), 100 * 3.5 * 0.06 + 0.072, 4);
        QCOMPARE(at(limited, "nodes.fn.timed_out"), at(limited, "requests.sent"));
        VERIFY_NEAR(at(limited, "latency_ms.max"), 3500, 1);
    }

    void aKilledCallIsBilledUntilItDies() {
        for (const std::string fault : {"kill", "power_off"}) {
            const Result result =
                simulate(kFunction, {"fn.work=1h", "fn.work_distribution=constant", "fn.concurrency=10", "warmup=20s",
                                     "timeline=[{at: 30s, fault: " + fault + ", target: fn}]"});
            VERIFY_NEAR(at(result, "nodes.fn.cost_per_hour"), 10 * 0.06 / 4, 0.01);
        }
    }

    void aMessageWhoseCallIsEndedIsDeliveredAgain() {
        const Result result = simulate(
            kFunction, {"wires=[fans -> jobs -> fn]", "fans.rate=20", "fn.work=2s", "fn.work_distribution=constant",
                        "fn.time_limit=1s", "fn.cold_start=0", "jobs.visibility_timeout=3s", "jobs.max_receives=2"});
        QCOMPARE(at(result, "nodes.jobs.dead_lettered"), at(result, "requests.sent"));
        QCOMPARE(at(result, "nodes.fn.timed_out"), 2 * at(result, "requests.sent"));
        VERIFY_NEAR(at(result, "nodes.fn.cost_per_hour"), 2 * 20 * 0.06, 10);
    }

    void aCallThatIsEndedFreesItsLocksAndItsConnection() {
        const Result result = simulate(
            kFunction, {"wires=[fans -> fn -> db]", "fans.mix=buy", "fans.hot_seats=2", "fn.locking=row_lock",
                        "fn.work=1ms", "fn.time_limit=30ms", "db.work=10ms", "db.connections=200", "duration=20s"});
        QVERIFY(at(result, "nodes.fn.timed_out") > 200);
        QCOMPARE(at(result, "nodes.db.refused"), 0);
        QCOMPARE(at(result, "nodes.db.locks_held"), 0);
        QCOMPARE(at(result, "audit.double_sold"), 0);
    }

    void itTakesTenRequestsASecondForEachInstanceOfItsQuota() {
        const Overrides rush{"fans.rate=15000", "fn.work=1ms", "fn.cold_start=0", "duration=6s", "warmup=3s"};
        VERIFY_NEAR(at(simulate(kFunction, rush), "requests.goodput"), 10'000, 1);
        QCOMPARE(at(simulate(kFunction, rush + Overrides{"fn.concurrency=2000"}), "requests.failed"), 0);
    }

    // $0.20, and 100,000 GB-s at $0.0000166667. What runs after arrivals stop is not billed.
    void itCostsWhatLambdaDoes() {
        const Overrides alone{
            "nodes={fans: {kind: clients}, fn: {kind: serverless, work: 100ms, work_distribution: constant, "
            "cold_start: 0}}"};
        VERIFY_NEAR(at(simulate(kFunction, alone), "cost.per_million"), 1.86667, 0.2);
    }
};

SCALELAB_TEST(ServerlessTest);

}  // namespace serverless_test

#include "serverless_test.moc"
