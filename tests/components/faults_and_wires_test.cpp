#include "support/runs.h"
#include "support/time_taken.h"
#include "support/topics.h"

namespace faults_and_wires_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

const char* const kChain =
    "duration: 20s\n"
    "nodes:\n"
    "  fans: {kind: clients, rate: 500, mix: browse}\n"
    "  lb: {kind: load_balancer, check_interval: off}\n"
    "  api: {kind: app, replicas: 2, cores: 500, threads: 5000, work: 10ms}\n"
    "  fraud: {kind: thirdparty, work: 100ms}\n"
    "wires: [fans -> lb -> api]\n";

Overrides toFraud(const std::string& wire) {
    return {"wires=[fans -> api, {from: api, to: fraud, " + wire + "}]"};
}

}  // namespace

class FaultsAndWiresTest : public QObject {
    Q_OBJECT

private slots:
    void aHungReplicaAnswersItsBacklogAfterwards() {
        const Result result = simulate(kChain, {"timeline=[{at: 5s, fault: hang, target: api#1, for: 4s}]"});
        QCOMPARE(at(result, "requests.failed"), 0);
        VERIFY_BETWEEN(at(result, "latency_ms.max"), 3990, 4200);
        VERIFY_NEAR(sumOfSeries(result, "ok", 5, 9), 1000, 10);
        VERIFY_NEAR(sumOfSeries(result, "ok", 9, 10), 1500, 10);
    }

    void checksOfAHungReplicaTimeOut() {
        // The first check at 3 s; three of 2 s each, with 2 s between them.
        const Result result =
            simulate(kChain, {"lb.check_interval=2s", "timeline=[{at: 2s, fault: hang, target: api#1}]"});
        VERIFY_NEAR(at(result, "failures.timeout"), 11 * 250, 6);
    }

    void slowdownsMultiplyTheWork() {
        const Result result = simulate(kChain, {"timeline=[{at: 0s, fault: slow, target: api, factor: 2}, {at: 0s, "
                                                "fault: slow, target: api, factor: 3}]"});
        VERIFY_NEAR(at(result, "latency_ms.mean"), 6 * at(simulate(kChain), "latency_ms.mean"), 0.01);
    }

    void eachRetryOfAnErrorDrawsAgain() {
        const Overrides errors{"timeline=[{at: 0s, fault: errors, target: fraud, share: 50%}]"};
        VERIFY_NEAR(at(simulate(kChain, errors + toFraud("retries: 0")), "requests.error_rate"), 0.5, 4);
        const Result result = simulate(kChain, errors + toFraud("retries: 2"));
        VERIFY_NEAR(at(result, "requests.error_rate"), 0.125, 8);
        VERIFY_NEAR(at(result, "nodes.fraud.received") / at(result, "requests.sent"), 1.75, 2);
    }

    void aTimeoutCutsOffTheTailOfEachAttempt() {
        VERIFY_NEAR(at(simulate(kChain, toFraud("timeout: 100ms")), "requests.error_rate"), std::exp(-1), 4);
        VERIFY_NEAR(at(simulate(kChain, toFraud("timeout: 100ms, retries: 1")), "requests.error_rate"), std::exp(-2),
                    8);
    }

    void backoffDoubles() {
        const Scenario scenario =
            read(kChain, Overrides{"api.work=0", "timeline=[{at: 0s, fault: kill, target: fraud}]"} +
                             toFraud("retries: 3, backoff: 100ms"));
        VERIFY_NEAR(meanMsTaken(scenario), 100 + 200 + 400, 0.01);
    }

    void aBalancersRetryGoesToAnotherReplica() {
        const Result result = simulate(kChain, {"wires=[fans -> lb, {from: lb, to: api, retries: 1}]",
                                                "lb.policy=random", "timeline=[{at: 5s, fault: kill, target: api#1}]"});
        QCOMPARE(at(result, "requests.failed"), 0);
    }

    void aQuotaIsRenewedEachPeriod() {
        const Result result = simulate(
            kChain, Overrides{"fraud.quota=1000", "fraud.quota_period=5s", "api.work=0"} + toFraud("retries: 0"));
        QCOMPARE(at(result, "requests.ok"), 4000);
        QCOMPARE(at(result, "nodes.fraud.over_quota"), at(result, "failures.rejected"));
    }

    void aClosedLoopHidesAnOverload() {
        const Overrides overloaded{"api.cores=2"};
        const Result open = simulate(kChain, overloaded);
        const Result closed = simulate(kChain, overloaded + Overrides{"fans.users=20"});
        QVERIFY(at(open, "latency_ms.p99") > 3000);
        QVERIFY(at(closed, "latency_ms.p99") < 150);
        QVERIFY(at(closed, "requests.sent") < 0.8 * at(open, "requests.sent"));
    }
};

SCALELAB_TEST(FaultsAndWiresTest);

}  // namespace faults_and_wires_test

#include "faults_and_wires_test.moc"
