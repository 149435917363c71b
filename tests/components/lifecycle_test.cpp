#include <algorithm>

#include "engine/network/component.h"
#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"

namespace lifecycle_test {

using namespace scalelab;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

const char* const kPods = R"(
duration: 1m
sale: {seats: 1000}
nodes:
  fans: {kind: clients, rate: 100, mix: browse}
  lb: {kind: load_balancer, check_interval: off}
  api: {kind: app, replicas: 4, work: 10ms, work_distribution: constant}
  db: {kind: database}
wires: [fans -> lb -> api -> db]
)";

double fewestReady(const Result& result) {
    double fewest = 1e9;
    for (const Result& second : result.find("series")->children())
        fewest = std::min(fewest, at(second, "replicas.api"));
    return fewest;
}

}  // namespace

class LifecycleTest : public QObject {
    Q_OBJECT

private slots:
    // The first replica is probed at 2.5 s, 12.5 s and so on.
    void aHungReplicaIsWithdrawnAfterThreeTimedOutProbes() {
        const Overrides hang{"api.readiness_probe=process",
                             "timeline=[{at: 10s, fault: hang, target: api#1, for: 35s}]"};
        VERIFY_CONTAINS(eventsOf(kPods, hang), "\n33.5 api#1 fails its readiness probe");
        VERIFY_CONTAINS(eventsOf(kPods, hang), "\n52.5 api#1 is ready");
        const Result result = simulate(kPods, hang);
        QCOMPARE(at(result, "series[40].replicas.api"), 3);
        QCOMPARE(at(result, "nodes.api.restarts"), 0);
    }

    void aLivenessProbeReplacesAHungProcess() {
        const Overrides hang{"duration=90s", "api.liveness_probe=process",
                             "timeline=[{at: 10s, fault: hang, target: api#1}]"};
        VERIFY_CONTAINS(eventsOf(kPods, hang), "\n33.5 api#1 fails its liveness probe");
        VERIFY_CONTAINS(eventsOf(kPods, hang), "\n63.5 api#1 is restarted");
        VERIFY_CONTAINS(eventsOf(kPods, hang), "\n68.5 api#1 is ready");
        QCOMPARE(sumOfSeries(simulate(kPods, hang), "failed", 70, 90), 0);
        VERIFY_CONTAINS(eventsOf(kPods, hang + Overrides{"api.grace_period=0"}), "\n38.5 api#1 is ready");
    }

    // Each replica has some 75 requests of 3 s in hand when its third probe of the database fails.
    void aFailedLivenessProbeLetsWorkFinish() {
        const Overrides probed{"api.liveness_probe=database", "api.work=3s", "api.cores=200", "api.threads=500",
                               "timeline=[{at: 5s, fault: delay, target: api -> db, by: 600ms, for: 40s}]"};
        const Result graceful = simulate(kPods, probed);
        QCOMPARE(at(graceful, "nodes.api.restarts"), 4);
        QCOMPARE(at(graceful, "nodes.api.cut_short"), 0);
        QCOMPARE(at(simulate(kPods, probed + Overrides{"api.grace_period=1s"}), "nodes.api.cut_short"), 4);
        QCOMPARE(at(simulate(kPods, probed + Overrides{"api.shutdown=abrupt"}), "nodes.api.cut_short"), 4);
    }

    // A fifth of 100 calls a second, for the 5 s that it takes to start.
    void withNoReadinessProbeANewReplicaGetsTrafficAtOnce() {
        const Overrides more{"timeline=[{at: 10s, set: {api.replicas: 5}}]"};
        QCOMPARE(at(simulate(kPods, more), "requests.failed"), 0);
        const Result unprobed = simulate(kPods, more + Overrides{"api.readiness_probe=off"});
        QCOMPARE(sumOfSeries(unprobed, "failed", 0, 10), 0);
        VERIFY_NEAR(at(unprobed, "failures.unreachable"), 100, 15);
        QCOMPARE(
            at(simulate(kPods, more + Overrides{"api.readiness_probe=off", "api.startup_probe=1m"}), "requests.failed"),
            0);
    }

    void aReadinessProbeThatIsOffGetsAWarning() {
        QCOMPARE(warningsAbout(kPods), "");
        VERIFY_CONTAINS(warningsAbout(kPods, {"api.readiness_probe=off"}), "write listening");
        VERIFY_CONTAINS(warningsAbout(kPods, {"timeline=[{at: 1s, set: {api.readiness_probe: off}}]"}),
                        "write listening");
        VERIFY_CONTAINS(warningsAbout(kCells, {"shop#2/api.readiness_probe=off"}), "write listening");
    }

    void noProbeSeesALostMachine_data() {
        QTest::addColumn<QString>("probe");
        for (const char* probe : {"off", "listening", "process", "request"}) QTest::newRow(probe) << probe;
    }

    // A quarter of 100 calls a second, for 50 s.
    void noProbeSeesALostMachine() {
        QFETCH(QString, probe);
        const Result result = simulate(kPods, {"duration=90s", "fans.timeout=1s", "api.liveness_probe=process",
                                               "api.readiness_probe=" + probe.toStdString(),
                                               "timeline=[{at: 10s, fault: power_off, target: api#1}]"});
        VERIFY_NEAR(at(result, "failures.timeout"), 1250, 6);
        QCOMPARE(sumOfSeries(result, "failed", 62, 90), 0);
        QCOMPARE(at(result, "nodes.api.restarts"), 0);
    }

    void aReplicaOnALostMachineIsEvicted() {
        const Overrides lost{"duration=7m", "fans.rate=5", "timeline=[{at: 10s, fault: power_off, target: api#1}]"};
        VERIFY_CONTAINS(eventsOf(kPods, lost), "\n60 api#1 is marked as not ready");
        VERIFY_CONTAINS(eventsOf(kPods, lost), "\n360 api#1 is evicted");
        const Result result = simulate(kPods, lost + Overrides{"api.price=1"});
        QCOMPARE(at(result, "series[363].replicas.api"), 3);
        QCOMPARE(at(result, "series[366].replicas.api"), 4);
        VERIFY_NEAR(at(result, "nodes.api.cost_per_hour"), 4, 0.001);
        QCOMPARE(at(simulate(kPods, lost + Overrides{"api.evict_after=never"}), "series[415].replicas.api"), 3);
    }

    void aMachineThatComesBackKeepsItsReplica() {
        const Overrides lost{"duration=7m", "fans.rate=5",
                             "timeline=[{at: 10s, fault: power_off, target: api#1, for: 2m}]"};
        QVERIFY(!eventsOf(kPods, lost).contains("evicted"));
        const Result result = simulate(kPods, lost);
        QCOMPARE(at(result, "series[136].replicas.api"), 4);
        QVERIFY(at(result, "nodes.api.members[0].received") > 300);
    }

    void aLostZonesReplicasMoveOnlyToAnotherOfTheirZones() {
        const Overrides outage{"db.zone=3", "api.lost_after=5s", "api.evict_after=10s",
                               "timeline=[{at: 10s, fault: zone_outage, zone: 1}]"};
        QCOMPARE(at(simulate(kPods, outage), "series[55].replicas.api"), 0);
        const Result spread = simulate(kPods, outage + Overrides{"api.zones=2"});
        QCOMPARE(at(spread, "series[28].replicas.api"), 2);
        QCOMPARE(at(spread, "series[31].replicas.api"), 4);
    }

    void aSchedulerOnALostMachineIsReplacedToo() {
        const QString events = eventsOf(
            kPods,
            {"duration=7m", "wires=[fans -> api, cron -> db]",
             "nodes={fans: {kind: clients, rate: 1}, api: {kind: app}, cron: {kind: scheduler}, db: {kind: database}}",
             "timeline=[{at: 10s, fault: power_off, target: cron}]"});
        VERIFY_CONTAINS(events, "\n360 cron#1 is evicted");
        VERIFY_CONTAINS(events, "\n365 cron#1 is ready");
    }

    void aNewReplicaGetsNoTrafficUntilItsFirstPassedProbe() {
        const Result result =
            simulate(kPods, {"api.readiness_probe=request", "timeline=[{at: 10s, set: {api.replicas: 5}}]"});
        QCOMPARE(at(result, "series[18].replicas.api"), 4);
        QCOMPARE(at(result, "series[20].replicas.api"), 5);
        VERIFY_NEAR(at(result, "nodes.api.members[4].received"), 40 * 20, 6);
    }

    void probesAreNoCalls() {
        const Result result = simulate(kPods, {"api.readiness_probe=database", "api.probe_period=100ms"});
        QCOMPARE(at(result, "nodes.api.received"), at(result, "requests.sent"));
    }

    void onlyAProbeOfTheDatabaseFailsWithIt() {
        const Overrides outage{"timeline=[{at: 10s, fault: kill, target: db}]"};
        QCOMPARE(at(simulate(kPods, outage + Overrides{"api.readiness_probe=database"}), "series[50].replicas.api"), 0);
        QCOMPARE(at(simulate(kPods, outage + Overrides{"api.readiness_probe=request"}), "series[50].replicas.api"), 4);
    }

    void overloadFailsAProbeThatQueues() {
        const Overrides rush{"fans.rate=2000", "api.probe_period=2s", "duration=20s"};
        QVERIFY(at(simulate(kPods, rush + Overrides{"api.liveness_probe=request"}), "nodes.api.restarts") >= 4);
        QCOMPARE(at(simulate(kPods, rush + Overrides{"api.liveness_probe=process"}), "nodes.api.restarts"), 0);
    }

    void aSlowStarterNeedsAStartupProbe() {
        const Overrides slow{"duration=3m", "api.startup=45s", "api.liveness_probe=process",
                             "timeline=[{at: 10s, set: {api.replicas: 5}}]"};
        QCOMPARE(at(simulate(kPods, slow), "series[175].replicas.api"), 4);
        QCOMPARE(at(simulate(kPods, slow + Overrides{"api.startup_probe=1m"}), "series[62].replicas.api"), 5);
        VERIFY_CONTAINS(eventsOf(kPods, slow + Overrides{"api.startup_probe=25s"}),
                        "\n35 api#5 fails its start-up probe");
    }

    void aCrashLoopBacksOffAsTheKubeletDoes() {
        const QString events = eventsOf(kPods, {"duration=20m", "fans.rate=1", "api.crash_backoff=true",
                                                "timeline=[{at: 0s, fault: crashing_version, target: api#1}]"});
        for (const char* line :
             {"\n5 api#1 crashes\n", "\n10 api#1 crashes, and backs off for 10s",
              "\n25 api#1 crashes, and backs off for 20s", "\n50 api#1 crashes, and backs off for 40s",
              "\n345 api#1 crashes, and backs off for 5m\n", "\n650 api#1 crashes, and backs off for 5m\n"})
            VERIFY_CONTAINS(events, line);
    }

    void aCrashingVersionStallsItsRollout() {
        const Overrides crashing{"duration=11m", "fans.rate=1",
                                 "timeline=[{at: 0s, fault: crashing_version, target: api}]"};
        VERIFY_CONTAINS(eventsOf(kPods, crashing), "\n600 api: rollout stalled at 0 of 4");
        QCOMPARE(fewestReady(simulate(kPods, crashing)), 3);
    }

    void aCrashLoopTakesTimeEvenWithNoStartup() {
        VERIFY_BETWEEN(
            at(simulate(kPods, {"api.startup=0", "timeline=[{at: 0s, fault: crashing_version, target: api}]"}),
               "nodes.api.restarts"),
            100, 125);
    }

    // 100 requests at 5 down to 1.04 times the work cost 202 requests' worth more.
    void aColdReplicaWorksHarder() {
        const Overrides restart{"api.replicas=1", "api.cores=100", "wires=[fans -> api]", "api.startup=0",
                                "timeline=[{at: 10s, fault: kill, target: api, for: 1ns}]"};
        const auto total = [](const Result& result) {
            return at(result, "ok_latency_ms.mean") * at(result, "requests.ok");
        };
        VERIFY_NEAR(
            total(simulate(kPods, restart + Overrides{"api.cold_requests=100"})) - total(simulate(kPods, restart)),
            2020, 0.1);
    }

    void aRemovedReplicaHasItsGracePeriod_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<double>("secondsOfArrivalsLost");
        QTest::newRow("30 s by default") << "api.shutdown=graceful" << 10.0;
        QTest::newRow("20 s") << "api.grace_period=20s" << 20.0;
        QTest::newRow("long enough") << "api.grace_period=41s" << 0.0;
        QTest::newRow("abrupt") << "api.shutdown=abrupt" << 40.0;
    }

    void aRemovedReplicaHasItsGracePeriod() {
        QFETCH(QString, setting);
        QFETCH(double, secondsOfArrivalsLost);
        const Result result =
            simulate(kPods, {setting.toStdString(), "fans.timeout=5m", "api.work=40s", "api.cores=5000",
                             "api.threads=5000", "timeline=[{at: 50s, set: {api.replicas: 3}}]"});
        VERIFY_NEAR(at(result, "failures.unreachable"), secondsOfArrivalsLost * 25, 8);
    }

    void aPauseBeforeStoppingCoversLateDeregistration() {
        const Overrides late{"api.deregister_delay=4s", "timeline=[{at: 20s, set: {api.replicas: 3}}]"};
        VERIFY_NEAR(at(simulate(kPods, late), "requests.failed"), 100, 20);
        QCOMPARE(at(simulate(kPods, late + Overrides{"api.pre_stop=4s"}), "requests.failed"), 0);
    }

    void aRolloutKeepsWithinItsBounds_data() {
        QTest::addColumn<QString>("surge");
        QTest::addColumn<QString>("unavailable");
        QTest::addColumn<double>("fewest");
        QTest::addColumn<double>("most");
        QTest::newRow("the defaults") << "25%"
                                      << "25%" << 8.0 << 13.0;
        QTest::newRow("none missing") << "10%"
                                      << "0%" << 10.0 << 11.0;
        QTest::newRow("neither") << "0%"
                                 << "0%" << 9.0 << 10.0;
    }

    void aRolloutKeepsWithinItsBounds() {
        QFETCH(QString, surge);
        QFETCH(QString, unavailable);
        QFETCH(double, fewest);
        QFETCH(double, most);
        Run run(read(kPods, {"duration=90s", "api.replicas=10", "api.max_surge=" + surge.toStdString(),
                             "api.max_unavailable=" + unavailable.toStdString(),
                             "timeline=[{at: 10s, set: {api.version: 2}}]"}));
        const Component& api = *run.world().components[2];
        double mostAtOnce = 0;
        while (run.phase() != Run::Phase::Finished) {
            run.advanceTo(run.now() + 100ms);
            mostAtOnce = std::max<double>(
                mostAtOnce, api.countMembers(MemberState::Ready) + api.countMembers(MemberState::Starting));
        }
        const Result result = run.result();
        QCOMPARE(fewestReady(result), fewest);
        QCOMPARE(mostAtOnce, most);
        QCOMPARE(at(result, "series[85].replicas.api"), 10);
        QCOMPARE(at(result, "nodes.api.rollouts.completed"), 1);
        QCOMPARE(at(result, "requests.failed"), 0);
    }

    void aProbeStopsOnlyTheBadVersionThatItCanSee() {
        const Overrides broken{"duration=2m",
                               "timeline=[{at: 10s, fault: bad_version, target: api, share: 100%, for: 1m}]"};
        const Result blind = simulate(kPods, broken + Overrides{"api.readiness_probe=process"});
        QCOMPARE(at(blind, "series[65].ok"), 0);
        QCOMPARE(at(blind, "series[115].failed"), 0);
        const Result seeing = simulate(kPods, broken + Overrides{"api.readiness_probe=request"});
        QCOMPARE(at(seeing, "requests.failed"), 0);
        QCOMPARE(at(seeing, "series[65].replicas.api"), 3);
        QCOMPARE(at(seeing, "series[115].replicas.api"), 4);
        QCOMPARE(at(seeing, "nodes.api.rollouts.rolled_back"), 1);
    }

    void withAFullSurgeOneWaveIsEnough() {
        VERIFY_CONTAINS(eventsOf(kPods, {"api.max_surge=100%", "api.max_unavailable=0", "api.startup=30s",
                                         "api.pre_stop=25s", "timeline=[{at: 10s, set: {api.version: 2}}]"}),
                        "\n40 api: the rollout is complete");
    }

    void afterARolloutTheNumbersStillNameTheReplicas() {
        const Result result = simulate(kPods, {"timeline=[{at: 1s, set: {api.version: 2}}, {at: 40s, fault: kill, "
                                               "target: api#1}, {at: 40s, fault: kill, target: api#4}]"});
        QCOMPARE(at(result, "series[45].replicas.api"), 2);
    }

    void theEndOfOneReleaseLeavesALaterOne() {
        const Result result = simulate(kPods, {"timeline=[{at: 1s, fault: bad_version, target: api, share: 100%, for: "
                                               "10s}, {at: 5s, fault: bad_version, target: api, share: 100%}]"});
        QCOMPARE(at(result, "series[55].ok"), 0);
    }

    void scalingInRemovesTheUnreadyFirst() {
        const Result result =
            simulate(kPods, {"timeline=[{at: 10s, fault: kill, target: api#1}, {at: 20s, set: {api.replicas: 1}}]"});
        QCOMPARE(sumOfSeries(result, "failed", 21, 60), 0);
    }

    void replicasCanComeAndGoInALostZone() {
        const Result result = simulate(
            kPods, {"db.zone=2",
                    "timeline=[{at: 5s, fault: zone_outage, zone: 1, for: 20s}, {at: 6s, set: {api.replicas: 1}}, {at: "
                    "7s, set: {api.replicas: 3, api.version: 2}}, {at: 8s, set: {api.replicas: 2}}]"});
        QCOMPARE(at(result, "series[55].replicas.api"), 2);
        QCOMPARE(at(result, "nodes.api.rollouts.completed"), 1);
    }

    void scalingUpCanTakeARestart() {
        const Overrides bigger{"api.replicas=1", "api.cores=1", "api.max_surge=0", "fans.rate=80",
                               "timeline=[{at: 20s, set: {api.cores: 8}}]"};
        QCOMPARE(at(simulate(kPods, bigger), "requests.failed"), 0);
        const Result restarted = simulate(kPods, bigger + Overrides{"api.resize=restart"});
        VERIFY_NEAR(at(restarted, "requests.failed"), 5 * 80, 15);
        VERIFY_BETWEEN(at(restarted, "series[50].p99_ms"), 10, 25);
    }
};

SCALELAB_TEST(LifecycleTest);

}  // namespace lifecycle_test

#include "lifecycle_test.moc"
