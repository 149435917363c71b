#include <cmath>

#include "support/runs.h"
#include "support/topics.h"

namespace traffic_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

const char* const kOneServer =
    "duration: 30m\n"
    "nodes: {fans: {kind: clients, rate: 70, mix: browse}, api: {kind: app, cores: 1, work: 10ms}}\n"
    "wires: [fans -> api]\n";

const char* const kTwoPools =
    "duration: 20s\n"
    "nodes:\n"
    "  fans: {kind: clients, rate: 1000, mix: browse}\n"
    "  lb: {kind: load_balancer}\n"
    "  big: {kind: app, cores: 100}\n"
    "  small: {kind: app, replicas: 2, cores: 100}\n"
    "wires: [fans -> lb -> small, {from: lb, to: big, weight: 6}]\n";

double receivedBy(const Result& result, int replica) {
    return at(result, "nodes.api.members[" + std::to_string(replica - 1) + "].received");
}

}  // namespace

class TrafficTest : public QObject {
    Q_OBJECT

private slots:
    void replicasBehindARandomBalancerAreExactlyMM10() {
        const Result nine = simulate(kFleet, {"duration=3m", "warmup=5s"});
        VERIFY_NEAR(at(nine, "latency_ms.mean"), 31.45, 5);
        VERIFY_NEAR(at(nine, "latency_ms.p99"), 118.6, 9);
        VERIFY_NEAR(at(nine, "nodes.api.utilization"), 8.0 / 9, 1);
        const Result twelve = simulate(kFleet, {"api.replicas=12"});
        VERIFY_NEAR(at(twelve, "latency_ms.mean"), 21.05, 2);
        VERIFY_NEAR(at(twelve, "latency_ms.p50"), 15.06, 2);
        VERIFY_NEAR(at(twelve, "latency_ms.p99"), 93.55, 3);
    }

    void eachWorkDistributionWaitsAsPollaczekKhinchineSays() {
        const auto mean = [](double squaredVariation) { return 10 + 10 * 0.7 / 0.3 * (1 + squaredVariation) / 2; };
        VERIFY_NEAR(at(simulate(kOneServer), "latency_ms.mean"), mean(1), 5);
        VERIFY_NEAR(at(simulate(kOneServer, {"api.work_distribution=constant"}), "latency_ms.mean"), mean(0), 4);
        VERIFY_NEAR(
            at(simulate(kOneServer, {"api.work_distribution=lognormal", "api.work_sigma=0.6"}), "latency_ms.mean"),
            mean(std::exp(0.36) - 1), 5);
    }

    void anOverloadedFleetServesItsCapacityAndRejectsTheRest() {
        const Result result = simulate(kFleet, {"api.replicas=2", "warmup=5s"});
        VERIFY_NEAR(at(result, "requests.goodput"), 1000, 2);
        VERIFY_NEAR(at(result, "ok_latency_ms.p50"), 2400, 4);
        QCOMPARE(at(result, "failures.rejected"), at(result, "requests.failed"));
    }

    void withNoQueueThreadsBlockAsErlangBSays() {
        // B(2, 0.7) = 0.245 / (1 + 0.7 + 0.245)
        const Result result = simulate(kOneServer, {"api.cores=8", "api.threads=2", "api.queue_limit=0"});
        VERIFY_NEAR(at(result, "requests.error_rate"), 0.12596, 3);
    }

    void aTimeoutFreesTheFanButNotTheCore() {
        const Result result = simulate(kOneServer, {"duration=5m", "api.cores=10", "fans.timeout=10ms"});
        VERIFY_NEAR(at(result, "failures.timeout") / at(result, "requests.sent"), std::exp(-1), 3);
        QCOMPARE(at(result, "latency_ms.max"), 10);
        VERIFY_NEAR(at(result, "nodes.api.utilization"), 0.07, 3);
    }

    void latencyIsPaidEachWay() {
        const Result result = simulate(kOneServer, {"duration=5s", "api.cores=50", "api.work_distribution=constant",
                                                    "wires=[{from: fans, to: api, latency: 7ms}]"});
        QCOMPARE(at(result, "latency_ms.mean"), 24);
        QCOMPARE(at(result, "latency_ms.max"), 24);
    }

    void betterInformedPoliciesWaitLess() {
        const auto meanUnder = [](const std::string& policy) {
            return at(simulate(kFleet, {"lb.policy=" + policy}), "latency_ms.mean");
        };
        const double roundRobin = meanUnder("round_robin");
        const double twoChoices = meanUnder("two_choices");
        const double least = meanUnder("least_connections");
        QVERIFY(meanUnder("random") > roundRobin + 2);
        QVERIFY(roundRobin > twoChoices + 1);
        QVERIFY(twoChoices > least + 0.5);
        VERIFY_BETWEEN(least, 20, 21.5);
    }

    void weightsAreHonoured() {
        const Result turns = simulate(kTwoPools);
        VERIFY_BETWEEN(at(turns, "nodes.big.received") - 0.75 * at(turns, "requests.sent"), -1, 1);
        VERIFY_BETWEEN(at(turns, "nodes.small.members[0].received") - at(turns, "nodes.small.members[1].received"), 0,
                       1);
        const auto shareOfBig = [](const std::string& change) {
            const Result result = simulate(kTwoPools, {change});
            return at(result, "nodes.big.received") / at(result, "requests.sent");
        };
        VERIFY_NEAR(shareOfBig("lb.policy=random"), 0.75, 2);
        VERIFY_NEAR(shareOfBig("lb.policy=hash"), 0.75, 2);
        VERIFY_NEAR(shareOfBig("lb.policy=least_connections"), 0.75, 6);
        VERIFY_NEAR(shareOfBig("wires=[fans -> small, {from: fans, to: big, weight: 4}]"), 0.8, 2);
        QCOMPARE(shareOfBig("wires=[fans -> lb -> small, {from: lb, to: big, weight: 0}]"), 0);
    }

    void hashingKeepsAFanOnOneReplica() {
        const Result result = simulate(kFleet, {"lb.policy=hash", "sale.fans=1", "fans.rate=100"});
        double busiest = 0;
        for (int replica = 1; replica <= 9; ++replica) busiest = std::max(busiest, receivedBy(result, replica));
        QCOMPARE(busiest, at(result, "requests.sent"));
    }

    void aDeadReplicaCostsItsShareUntilTheChecksRemoveIt() {
        const Overrides kill{"fans.rate=1200", "api.replicas=12", "timeline=[{at: 5s, fault: kill, target: api#2}]"};
        const auto failedWith = [&](const std::string& change) {
            Overrides overrides = kill;
            overrides.push_back(change);
            return at(simulate(kFleet, overrides), "failures.unreachable");
        };
        // 100 requests a second are its share.
        VERIFY_BETWEEN(failedWith("lb.check_fall=3"), 360, 640);
        VERIFY_BETWEEN(failedWith("lb.check_fall=6"), 930, 1270);
        VERIFY_BETWEEN(failedWith("lb.check_interval=200ms"), 25, 85);
        VERIFY_NEAR(failedWith("lb.check_interval=off"), 2500, 8);
        VERIFY_NEAR(failedWith("wires=[fans -> api]"), 2500, 8);
    }

    void aRevivedReplicaMustStartAndPassItsChecks() {
        const auto servedWith = [](const std::string& rise) {
            return simulate(kFleet, {"fans.rate=200", "api.replicas=1", "lb.check_rise=" + rise,
                                     "timeline=[{at: 1s, fault: kill, target: api, for: 8.5s}]"});
        };
        const Result result = servedWith("2");
        QCOMPARE(at(result, "series[13].replicas.api"), 0);
        QCOMPARE(at(result, "series[14].replicas.api"), 1);
        // It is ready at 14.5 s, and checked at 16 and 18 s.
        QCOMPARE(sumOfSeries(result, "ok", 2, 18), 0);
        QCOMPARE(sumOfSeries(result, "failed", 18, 30), 0);
        QCOMPARE(sumOfSeries(servedWith("4"), "ok", 2, 22), 0);
    }

    void aCheckThatOutlastsItsTimeoutFails() {
        Overrides far{"fans.rate=100", "wires=[fans -> lb, {from: lb, to: api, latency: 30ms}]"};
        QCOMPARE(at(simulate(kFleet, far), "requests.failed"), 0);
        far.emplace_back("lb.check_timeout=50ms");
        QCOMPARE(sumOfSeries(simulate(kFleet, far), "ok", 10, 30), 0);
    }

    void overlappingKillsLastUntilTheLastEnds() {
        const Result result = simulate(kFleet, {"fans.rate=0", "api.startup=0",
                                                "timeline=[{at: 1s, fault: kill, target: api#1, for: 9.5s}, {at: 2s, "
                                                "fault: kill, target: api, for: 2.5s}]"});
        QCOMPARE(at(result, "series[3].replicas.api"), 0);
        QCOMPARE(at(result, "series[9].replicas.api"), 8);
        QCOMPARE(at(result, "series[10].replicas.api"), 9);
    }

    void scalingOutAndInFailsNoRequest() {
        const Result result = simulate(
            kFleet, {"fans.rate=900", "api.replicas=3", "wires=[fans -> lb, {from: lb, to: api, latency: 5ms}]",
                     "timeline=[{at: 4.5s, set: {api.replicas: 6}}, {at: 20s, set: {api.replicas: 2}}]"});
        QCOMPARE(at(result, "requests.failed"), 0);
        QCOMPARE(at(result, "series[8].replicas.api"), 3);
        QCOMPARE(at(result, "series[9].replicas.api"), 6);
        QCOMPARE(at(result, "nodes.api.replicas"), 2);
        VERIFY_NEAR(receivedBy(result, 6), 10.5 * 150, 8);
    }

    void eachProfileHasItsShapeAndLength_data() {
        QTest::addColumn<QString>("profile");
        QTest::addColumn<int>("seconds");
        QTest::addColumn<double>("requests");
        QTest::addColumn<double>("around70s");
        QTest::newRow("steady") << "steady" << 60 << 6'000.0 << 0.0;
        QTest::newRow("smoke") << "smoke" << 30 << 150.0 << 0.0;
        QTest::newRow("load") << "load" << 180 << 16'500.0 << 100.0;
        QTest::newRow("stress") << "stress" << 300 << 48'000.0 << 80.0;
        QTest::newRow("spike") << "spike" << 180 << 30'000.0 << 500.0;
        QTest::newRow("soak") << "soak" << 900 << 88'500.0 << 100.0;
        QTest::newRow("breakpoint") << "breakpoint" << 300 << 60'000.0 << 93.3;
    }
    void eachProfileHasItsShapeAndLength() {
        QFETCH(QString, profile);
        QFETCH(int, seconds);
        QFETCH(double, requests);
        QFETCH(double, around70s);
        const Result result =
            simulate(kFleet, {"duration=none", "fans.rate=100", "fans.profile=" + profile.toStdString()});
        QCOMPARE(at(result, "duration_s"), seconds);
        VERIFY_NEAR(at(result, "requests.sent"), requests, 400 / std::sqrt(requests));
        if (seconds > 80) VERIFY_NEAR(sumOfSeries(result, "offered", 60, 80) / 20, around70s, 9);
    }

    void aBreakpointTestFindsTheCapacityOrWhereTheGoalIsLost() {
        const auto breakingRate = [](const std::string& goal) {
            return at(simulate(kOneServer, {"duration=none", "fans.profile=breakpoint", "fans.p99_goal=" + goal}),
                      "nodes.fans.breaking_rate");
        };
        VERIFY_BETWEEN(breakingRate("500ms"), 85, 108);
        VERIFY_BETWEEN(breakingRate("10ms"), 30, 100);
    }

    void aLongChainIsNoLoop() {
        QString nodes = "duration: 1s\nnodes:\n  fans: {kind: clients}\n";
        QString chain = "fans";
        for (int i = 0; i < 300; ++i) {
            nodes += QString("  a%1: {kind: app, work: 1ms}\n").arg(i);
            chain += QString(" -> a%1").arg(i);
        }
        const Result result = simulate((nodes + "wires: [" + chain + "]").toStdString());
        VERIFY_NEAR(at(result, "latency_ms.mean"), 300, 4);
        QCOMPARE(at(result, "requests.failed"), 0);
    }

    void aLoopOfWiresEndsInAnError() {
        const Overrides loop{"duration=1s", "wires=[fans -> lb -> big -> lb]"};
        const Result result = simulate(kTwoPools, {loop[0], loop[1], "fans.rate=20"});
        QVERIFY(at(result, "requests.sent") > 0);
        QCOMPARE(at(result, "failures.error"), at(result, "requests.sent"));
        VERIFY_CONTAINS(warningsAbout(kTwoPools, loop), "lb: its wires form a loop");
    }
};

SCALELAB_TEST(TrafficTest);

}  // namespace traffic_test

#include "traffic_test.moc"
