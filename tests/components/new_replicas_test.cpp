#include "support/runs.h"
#include "support/topics.h"

namespace new_replicas_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

const char* const kSlots = R"(
duration: 40s
nodes:
  fans: {kind: clients, rate: 100, mix: browse, timeout: 2s}
  web: {kind: app, work: 0, threads: 10000, startup: 0}
  lb: {kind: load_balancer, check_interval: off}
  api: {kind: app, replicas: 2, cores: 100, threads: 10000, work: 10ms, startup: 0}
wires: [fans -> lb -> api]
)";

/// api#2 has the fault from 1 s. At 20 s it is removed, and a new replica is stored where it was.
Overrides replacedAfter(const std::string& fault) {
    return {"timeline=[{at: 1s, fault: " + fault +
            ", target: api#2}, {at: 20s, set: {api.replicas: 1}}, {at: 20s, set: {api.replicas: 2}}]"};
}

/// The share of the requests from 20 s to 22 s that api#2 got.
double shareOfNewReplica(const Overrides& overrides) {
    const Result result = simulate(kSlots, overrides + Overrides{"warmup=20s", "duration=22s"});
    return at(result, "nodes.api.members[1].received") / at(result, "requests.sent");
}

}  // namespace

class NewReplicasTest : public QObject {
    Q_OBJECT

private slots:
    void aNewReplicaGetsItsShareAtOnce_data() {
        QTest::addColumn<Overrides>("overrides");
        QTest::newRow("after an ejection") << Overrides{"lb->api.eject_after=3"} + replacedAfter("errors, share: 100%");
        QTest::newRow("while the old one's calls time out")
            << Overrides{"lb->api.eject_after=1", "lb->api.timeout=19.5s"} + replacedAfter("partition");
        QTest::newRow("after failed checks")
            << Overrides{"lb.check_interval=2s", "api.deregister_delay=5s"} + replacedAfter("kill");
        QTest::newRow("while a check of the old one times out")
            << Overrides{"lb.check_interval=2s", "lb.check_timeout=18.5s", "lb.check_fall=1"} +
                   replacedAfter("partition");
        QTest::newRow("while the old one's connections stay open")
            << Overrides{"lb.policy=least_connections"} + replacedAfter("partition");
    }
    void aNewReplicaGetsItsShareAtOnce() {
        QFETCH(Overrides, overrides);
        VERIFY_NEAR(shareOfNewReplica(overrides), 0.5, 15);
    }

    void aRestartedReplicaIsStillEjected() {
        QCOMPARE(
            shareOfNewReplica({"lb->api.eject_after=3", "timeline=[{at: 10s, fault: kill, target: api#2, for: 1s}]"}),
            0);
    }

    void aRemovedReplicaLeavesRoomForAnotherEjection() {
        VERIFY_CONTAINS(
            eventsOf(kSlots,
                     {"api.replicas=3", "lb->api.eject_after=3",
                      "timeline=[{at: 1s, fault: errors, share: 100%, target: api#3}, {at: 5s, set: {api.replicas: "
                      "2}}, {at: 6s, fault: errors, share: 100%, target: api#2}]",
                      "duration=10s"}),
            "ejects api#2");
    }

    void removingADeadReplicaDoesNotPutItBackInRotation() {
        const Result result =
            simulate(kSlots, {"lb.check_interval=2s", "api.deregister_delay=5s",
                              "timeline=[{at: 1s, fault: kill, target: api#2}, {at: 20s, set: {api.replicas: 1}}]"});
        QCOMPARE(sumOfSeries(result, "failed", 10, 40), 0);
    }

    void aCallToTheOldReplicaNeverReachesTheNewOne() {
        const Result result =
            simulate(kSlots, Overrides{"fans.timeout=1m", "duration=20.001s"} + replacedAfter("partition"));
        VERIFY_NEAR(at(result, "failures.unreachable"), 19 * 50, 10);
    }

    void aNewCallerStartsWithAClosedBreaker() {
        const Overrides design{"wires=[fans -> web, {from: web, to: api, breaker: true, breaker_open: 1h}]"};
        const std::string outage = "timeline=[{at: 1s, fault: errors, share: 100%, target: api, for: 5s}";
        QCOMPARE(sumOfSeries(simulate(kSlots, design + Overrides{outage + "]"}), "ok", 10, 40), 0);
        const Result replaced = simulate(
            kSlots,
            design + Overrides{outage + ", {at: 10s, set: {web.version: 2}}, {at: 15s, set: {web.version: 3}}]"});
        QCOMPARE(sumOfSeries(replaced, "failed", 12, 40), 0);
    }
};

SCALELAB_TEST(NewReplicasTest);

}  // namespace new_replicas_test

#include "new_replicas_test.moc"
