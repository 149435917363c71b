#include "engine/experiments/hunt.h"
#include "engine/experiments/trace.h"
#include "engine/network/network.h"
#include "support/runs.h"
#include "support/topics.h"

namespace lost_machines_test {

using namespace scalelab;
using namespace scalelab::experiments;
using namespace scalelab::test;

namespace {

/// Every call takes 100 ms and waits for nothing, so about ten are in flight at any moment.
const char* const kMachines = R"(
duration: 40s
nodes:
  fans: {kind: clients, rate: 100, mix: browse, timeout: 2s}
  web: {kind: app, work: 0, threads: 10000}
  gate: {kind: gateway, work: 0}
  lb: {kind: load_balancer}
  api: {kind: app, replicas: 3, zones: 3, cores: 1000, threads: 10000, work: 100ms, work_distribution: constant,
        startup: 0}
wires: [fans -> lb -> api]
)";

const Overrides kZoneLost{"timeline=[{at: 10s, fault: zone_outage, zone: 2}]"};

Overrides timeline(const std::string& entries) {
    return {"timeline=[" + entries + "]"};
}

}  // namespace

class LostMachinesTest : public QObject {
    Q_OBJECT

private slots:
    void callsInFlightAndNewOnesGetSilence_data() {
        QTest::addColumn<QString>("wires");
        QTest::addColumn<QString>("target");
        const auto row = [](const char* name, const char* wires, const char* target) {
            QTest::newRow(name) << wires << target;
        };
        row("a direct wire", "fans -> api", "api");
        row("with latency", "{from: fans, to: api, latency: 20ms}", "api");
        row("with a deadline", "{from: fans, to: api, deadline: 1s}", "api");
        row("with retries", "{from: fans, to: api, retries: 2}", "api");
        row("with a hedge", "{from: fans, to: api, hedge_after: 50ms}", "api");
        row("polled", "{from: fans, to: api, api: async, poll_interval: 30ms}", "api");
        row("with related items", "{from: fans, to: api, api: grpc, fetches: 3}", "api");
        row("a balancer", "fans -> lb -> api", "lb");
        row("a gateway", "fans -> gate -> api", "gate");
        row("behind a gateway", "fans -> gate -> api", "api");
        row("behind an app", "fans -> web -> api", "api");
    }
    void callsInFlightAndNewOnesGetSilence() {
        QFETCH(QString, wires);
        QFETCH(QString, target);
        const auto under = [&](const std::string& fault) {
            return simulate(kMachines,
                            Overrides{"wires=[" + wires.toStdString() + "]"} +
                                timeline("{at: 10s, fault: " + fault + ", target: " + target.toStdString() + "}"));
        };
        const Result silent = under("power_off");
        VERIFY_NEAR(at(silent, "failures.timeout"), 3'000, 7);
        QCOMPARE(at(silent, "requests.failed"), at(silent, "failures.timeout"));
        QCOMPARE(sumOfSeries(silent, "ok", 11, 40), 0);
        const Result refused = under("kill");
        QCOMPARE(at(refused, "failures.timeout"), 0);
        VERIFY_NEAR(at(refused, "failures.unreachable"), at(silent, "failures.timeout"), 0.5);
    }

    // Three checks time out in 10 to 12 s, and until then a third of the requests go to the lost zone.
    void retriesWithNoTimeoutDoNotHideALostZone() {
        const Overrides retried{"lb->api.retries=2"};
        VERIFY_BETWEEN(at(simulate(kMachines, retried + kZoneLost), "failures.timeout"), 300, 440);
        QCOMPARE(
            at(simulate(kMachines, retried + timeline("{at: 10s, fault: kill, target: api#2}")), "requests.failed"), 0);
    }

    void whatDoesHideALostZone_data() {
        QTest::addColumn<Overrides>("remedy");
        QTest::newRow("a timeout and a retry") << Overrides{"lb->api.timeout=300ms", "lb->api.retries=1"};
        QTest::newRow("a hedge") << Overrides{"lb->api.hedge_after=300ms"};
    }
    void whatDoesHideALostZone() {
        QFETCH(Overrides, remedy);
        const Result result = simulate(kMachines, remedy + kZoneLost);
        QCOMPARE(at(result, "requests.failed"), 0);
        VERIFY_NEAR(at(result, "latency_ms.max"), 400, 1);
    }

    void aBreakerAndAnEjectionNeedATimeout() {
        const Overrides guarded = Overrides{"lb.check_interval=off", "lb->api.eject_after=5", "lb->api.breaker=true",
                                            "lb->api.breaker_threshold=20%"} +
                                  kZoneLost;
        const Result waiting = simulate(kMachines, guarded);
        QCOMPARE(at(waiting, "nodes.lb.wires.api.ejections"), 0);
        QCOMPARE(at(waiting, "nodes.lb.wires.api.breaker_opened"), 0);
        VERIFY_CONTAINS(eventsOf(kMachines, guarded + Overrides{"lb->api.timeout=300ms"}), "lb ejects api#2");
    }

    void aBalancerLearnsOnlyFromItsChecks() {
        VERIFY_CONTAINS(eventsOf(kMachines, timeline("{at: 10s, fault: power_off, target: api#3}")),
                        "10 api#3 is powered off\n22 lb takes api#3 out of rotation");
        VERIFY_CONTAINS(eventsOf(kMachines, timeline("{at: 10s, fault: kill, target: api#3}")),
                        "10 api#3 is killed\n16 lb takes api#3 out of rotation");
    }

    void leastConnectionsAvoidsTheCallsThatStayOpen() {
        VERIFY_BETWEEN(
            at(simulate(kMachines, kZoneLost + Overrides{"lb.policy=least_connections"}), "failures.timeout"), 3, 20);
    }

    void aKeptConnectionStaysWithASilentReplicaUntilTcpGivesUp() {
        const Overrides pinned{"wires=[fans -> web, {from: web, to: lb, api: grpc, timeout: 1s}, lb -> api]",
                               "lb.level=connection", "fans.rate=5", "duration=1000s"};
        QCOMPARE(at(simulate(kMachines, pinned), "nodes.api.members[1].received"), 0);
        const Result crashed = simulate(kMachines, pinned + timeline("{at: 10s, fault: kill, target: api#1}"));
        VERIFY_BETWEEN(at(crashed, "requests.failed"), 0, 5);

        const Overrides lost = pinned + timeline("{at: 10s, fault: power_off, target: api#1}");
        const Result silent = simulate(kMachines, lost);
        QCOMPARE(sumOfSeries(silent, "ok", 11, 55), 0);
        QCOMPARE(sumOfSeries(simulate(kMachines, lost + Overrides{"web->lb.connection_age=30s"}), "failed", 32, 1'000),
                 0);

        const Result cutOff = simulate(kMachines, pinned + timeline("{at: 10s, fault: partition, target: api#1}"));
        QCOMPARE(sumOfSeries(cutOff, "ok", 11, 934), 0);
        QCOMPARE(sumOfSeries(cutOff, "failed", 940, 1'000), 0);
    }

    void anAsynchronousCallIsNotAcceptedByASilentCallee() {
        const Overrides polled = Overrides{"wires=[{from: fans, to: api, api: async, timeout: 100ms}]", "duration=5s"} +
                                 timeline("{at: 0s, fault: power_off, target: api, for: 6s}");
        VERIFY_NEAR(at(simulate(kMachines, polled), "latency_ms.max"), 100, 1);
        QCOMPARE(at(simulate(kMachines, polled), "nodes.api.received"), 0);
    }

    // The new calls are sent again and served. The machine knows nothing of the ten or so that it had.
    void whenThePowerIsBackTheLostCallsAreReset() {
        const Result result = simulate(kMachines, Overrides{"wires=[fans -> api]", "fans.timeout=1m"} +
                                                      timeline("{at: 10s, fault: power_off, target: api, for: 5s}"));
        VERIFY_BETWEEN(at(result, "failures.unreachable"), 3, 20);
        QCOMPARE(at(result, "failures.unreachable"), sumOfSeries(result, "failed", 16, 17));
        QCOMPARE(at(result, "failures.timeout"), 0);
    }

    void aFanWhoWaitsForEverFailsWhenTcpGivesUp() {
        static_assert(timeToGiveUp() == 924'600ms);
        const Overrides patient = Overrides{"fans.timeout=1h", "fans.rate=2", "duration=1000s"} +
                                  timeline("{at: 0s, fault: power_off, target: lb}");
        const Result result = simulate(kMachines, patient);
        QCOMPARE(sumOfSeries(result, "failed", 0, 924), 0);
        QVERIFY(at(result, "failures.unreachable") > 0);
        // The rest give up when the run ends.
        QCOMPARE(at(result, "failures.unreachable") + at(result, "failures.timeout"), at(result, "requests.sent"));
    }

    void aMemberIsSilentForAsLongAsItsPowerIsOff_data() {
        QTest::addColumn<QString>("faults");
        QTest::newRow("killed first")
            << "{at: 5s, fault: kill, target: api}, {at: 10s, fault: power_off, target: api, for: 10s}";
        QTest::newRow("killed meanwhile")
            << "{at: 10s, fault: power_off, target: api, for: 10s}, {at: 12s, fault: kill, target: api}";
    }
    void aMemberIsSilentForAsLongAsItsPowerIsOff() {
        QFETCH(QString, faults);
        const Result result = simulate(kMachines, Overrides{"wires=[fans -> api]", "fans.timeout=100ms", "api.work=0"} +
                                                      timeline(faults.toStdString()));
        QCOMPARE(at(result, "failures.timeout"), sumOfSeries(result, "offered", 10, 20));
        QCOMPARE(sumOfSeries(result, "ok", 10, 40), 0);
    }

    void mendingAReplicaDoesNotBringItsZoneBack() {
        const QString events = eventsOf(
            kMachines, timeline("{at: 10s, fault: zone_outage, zone: 2}, {at: 11s, action: recover, target: api#2}"));
        VERIFY_CONTAINS(events, "11 api#2 stays down");
        QVERIFY(!events.contains("restarts"));
    }

    void theMessagesOfALostWorkerComeBackAfterTheVisibilityTimeout() {
        const Overrides design{
            "nodes={fans: {kind: clients, mix: browse}, jobs: {kind: queue, visibility_timeout: 5s}, "
            "crew: {kind: worker, replicas: 2, cores: 100, work: 200ms}}",
            "wires=[fans -> jobs -> crew]"};
        const Result worker = simulate(kMachines, design + timeline("{at: 10s, fault: power_off, target: crew#1}"));
        VERIFY_BETWEEN(at(worker, "nodes.jobs.redelivered"), 1, 40);
        QCOMPARE(at(worker, "nodes.jobs.acked"), at(worker, "requests.sent"));

        const Result queue =
            simulate(kMachines, design + timeline("{at: 10s, fault: power_off, target: jobs, for: 3s}"));
        QCOMPARE(at(queue, "requests.failed"), 0);
        QCOMPARE(at(queue, "nodes.jobs.acked"), at(queue, "requests.sent"));
    }

    // The power goes when the one request is a second into its work.
    void aTraceShowsTheSilenceAsTimeOnTheNetwork_data() {
        QTest::addColumn<QString>("latency");
        QTest::newRow("on a bare wire") << "0";
        QTest::newRow("with latency") << "1us";
    }
    void aTraceShowsTheSilenceAsTimeOnTheNetwork() {
        QFETCH(QString, latency);
        const Overrides one =
            Overrides{"fans.rate=0", "fans.timeout=5s", "api.work=3s", "lb->api.latency=" + latency.toStdString()} +
            timeline("{at: 1s, action: browse, seat: 0}, {at: 2s, fault: power_off, target: api}");
        LatencyBreakdown breakdown;
        traceRequest({read(kMachines, one)}, 1, {}).addTo(breakdown);
        const std::vector<LatencyBreakdown::Part> parts = breakdown.parts();
        QCOMPARE(parts.size(), 2);
        QCOMPARE(parts[0].describe().english(), "api: on the network");
        VERIFY_NEAR(parts[0].meanMs, 4'000, 0.01);
        VERIFY_NEAR(parts[1].meanMs, 1'000, 0.01);
    }

    void aHuntFindsTheLostMachineThatAFallbackDoesNotHide() {
        const Scenario guarded =
            read(kMachines, {"nodes={fans: {kind: clients, mix: browse, timeout: 2s}, api: {kind: app}}",
                             "wires=[{from: fans, to: api, fallback: true}]", "expect=[requests.failed == 0]"});
        const std::optional<Counterexample> found = hunt(guarded, 20, kHuntFaults.initial, {});
        QVERIFY(found);
        QVERIFY(std::get<Fault>(found->faults.front().action).effects().isPoweredOff);
    }
};

SCALELAB_TEST(LostMachinesTest);

}  // namespace lost_machines_test

#include "lost_machines_test.moc"
