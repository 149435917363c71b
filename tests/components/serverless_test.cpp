#include <cmath>

#include "support/runs.h"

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

    // $0.20, and 100,000 GB-s at $0.0000166667.
    void itCostsWhatLambdaDoes() {
        const Overrides alone{
            "nodes={fans: {kind: clients}, fn: {kind: serverless, work: 100ms, work_distribution: constant, "
            "cold_start: 0}}"};
        VERIFY_NEAR(at(simulate(kFunction, alone), "cost.per_million"), 1.86667, 0.01);
    }
};

QTEST_APPLESS_MAIN(ServerlessTest)
#include "serverless_test.moc"
