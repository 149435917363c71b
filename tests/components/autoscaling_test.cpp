#include <QRegularExpression>

#include "support/runs.h"
#include "support/topics.h"

namespace autoscaling_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

/// Work for 3.76 replicas.
const char* const kScaled = R"(
duration: 1m
nodes:
  fans: {kind: clients, rate: 376, mix: browse}
  lb: {kind: load_balancer, policy: least_connections}
  api: {kind: app, replicas: 4, cores: 10, work: 100ms, autoscale: true}
wires: [fans -> lb -> api]
)";

const char* const kWaitingWorkers = R"(
duration: 3m
nodes:
  fans: {kind: clients, rate: 100, mix: browse}
  jobs: {kind: queue}
  crew: {kind: worker, work: 1ms, autoscale: true}
  fraud: {kind: thirdparty, work: 200ms}
wires: [fans -> jobs -> crew -> fraud]
)";

}  // namespace

class AutoscalingTest : public QObject {
    Q_OBJECT

private slots:
    void itExplainsEachDecision() {
        const QString events = eventsOf(kScaled);
        QVERIFY2(events.contains(QRegularExpression(R"(\n15 api: util 9\d% / target 60%: 4 to 7\n)")),
                 qPrintable(events));
        VERIFY_CONTAINS(events, "\n20 api#7 is ready");
        VERIFY_CONTAINS(events, ": stays at 7");
    }

    void withinTenPerCentNothingChanges() {
        const Overrides large{"api.replicas=40", "api.work_distribution=constant", "api.scale_down_after=0",
                              "duration=31s"};
        QCOMPARE(at(simulate(kScaled, large + Overrides{"fans.rate=2570"}), "nodes.api.replicas"), 40);
        QCOMPARE(at(simulate(kScaled, large + Overrides{"fans.rate=2250"}), "nodes.api.replicas"), 40);
        QCOMPARE(at(simulate(kScaled, large + Overrides{"fans.rate=2750"}), "nodes.api.replicas"), 46);
    }

    void itAtMostDoublesOrAddsFour() {
        const Result result = simulate(kScaled, {"api.replicas=1", "api.target_utilization=5%", "api.startup=0"});
        QCOMPARE(at(result, "series[15].replicas.api"), 5);
        QCOMPARE(at(result, "series[30].replicas.api"), 10);
        QCOMPARE(at(result, "series[45].replicas.api"), 20);
    }

    void startingReplicasCountAsIdle() {
        QCOMPARE(at(simulate(kScaled, {"fans.rate=1000", "api.startup=2m"}), "nodes.api.peak_replicas"), 7);
    }

    // Two of four take all the work. The other two have been ready before, so their idle cores count in the mean.
    void anOldReplicaThatIsNotReadyIsMeasured() {
        const Overrides hung{"api.readiness_probe=process",
                             "api.probe_period=1s",
                             "api.scale_down_after=0",
                             "fans.rate=90",
                             "duration=31s",
                             "timeline=[{at: 0s, fault: hang, target: api#1}, {at: 0s, fault: hang, target: api#2}]"};
        const QString events = eventsOf(kScaled, hung);
        QVERIFY2(events.contains(QRegularExpression(R"(\n15 api: util 2\d% / target 60%: 4 to 2\n)")),
                 qPrintable(events));
    }

    void replicasThatOverloadMakesUnreadyStillCallForMore() {
        const Result result =
            simulate(kScaled, {"fans.rate=2000", "api.readiness_probe=request", "api.probe_period=1s", "duration=16s"});
        QCOMPARE(at(result, "nodes.api.peak_replicas"), 7);
    }

    void aYoungReplicaCountsOnceItHasBeenReadyForAWholeReading() {
        const QString events = eventsOf(kScaled, {"fans.rate=2000"});
        VERIFY_CONTAINS(events, "\n30 api: util 100% / target 60%, 3 unmeasured: stays at 7");
        VERIFY_CONTAINS(events, "\n45 api: util 100% / target 60%: 7 to 12");
    }

    void itScalesInAfterFiveMinutes() {
        const Overrides quiet{"duration=6m", "api.replicas=10", "fans.rate=90"};
        const Result result = simulate(kScaled, quiet);
        QCOMPARE(at(result, "series[298].replicas.api"), 10);
        QCOMPARE(at(result, "series[300].replicas.api"), 2);
        VERIFY_CONTAINS(eventsOf(kScaled, quiet), "stays at 10, not 2: more were needed in the last 5m");
    }

    void itKeepsWithinItsBounds() {
        VERIFY_CONTAINS(eventsOf(kScaled, {"api.max_replicas=5"}), "4 to 5, not 7: that is max_replicas");
        QCOMPARE(at(simulate(kScaled, {"api.min_replicas=12"}), "series[21].replicas.api"), 12);
    }

    void itPrescalesOnSchedule() {
        const Result result = simulate(kScaled, {"fans.rate=200", "api.scale_down_after=0", "api.prescale_to=20",
                                                 "api.prescale_at=7s", "api.prescale_for=30s"});
        QCOMPARE(at(result, "series[10].replicas.api"), 4);
        QCOMPARE(at(result, "series[12].replicas.api"), 20);
        QCOMPARE(at(result, "series[40].replicas.api"), 20);
        QCOMPARE(at(result, "series[46].replicas.api"), 4);
    }

    void onlyQueueDepthSeesWorkersThatWait() {
        QCOMPARE(at(simulate(kWaitingWorkers), "nodes.crew.peak_replicas"), 1);
        const Overrides byDepth{"crew.scale_on=queue_depth", "crew.target_depth=100"};
        VERIFY_BETWEEN(at(simulate(kWaitingWorkers, byDepth), "nodes.jobs.wait_ms.mean"), 0, 5'000);
        VERIFY_CONTAINS(eventsOf(kWaitingWorkers, byDepth), "/ target 100 each: 1 to 5, not 1");
    }

    void eachCellScalesByItself() {
        const Result result = simulate(
            kCells, {"fans.rate=600", "fans.noisy_share=50%", "shop/api.work=30ms", "shop/api.autoscale=true"});
        QCOMPARE(at(result, "nodes.shop#1/api.replicas"), 4);
        QCOMPARE(at(result, "nodes.shop#2/api.replicas"), 2);
    }

    void contradictionsAreRefusedByName() {
        VERIFY_CONTAINS(complaintAbout(kScaled, {"api.min_replicas=9", "api.max_replicas=5"}),
                        "api: min_replicas (9) cannot be above max_replicas (5)");
        VERIFY_CONTAINS(complaintAbout(kScaled, {"api.prescale_to=101"}),
                        "prescale_to (101) cannot be above max_replicas");
        VERIFY_CONTAINS(complaintAbout(kScaled, {"timeline=[{at: 1s, set: {api.min_replicas: 101}}]"}),
                        "min_replicas (101)");
        VERIFY_CONTAINS(complaintAbout(kCells, {"shop#2/api.min_replicas=101"}), "min_replicas (101)");
    }

    void oneSetCanRaiseBothBounds() {
        QCOMPARE(complaintAbout(kScaled, {"timeline=[{at: 1s, set: {api.min_replicas: 150, api.max_replicas: 200}}]"}),
                 "");
    }

    void aLoadThatItCanGrowToMeetIsNoWarning() {
        QCOMPARE(warningsAbout(kScaled, {"fans.rate=1000"}), "");
        VERIFY_CONTAINS(warningsAbout(kScaled, {"fans.rate=1000", "api.max_replicas=8"}), "can serve 800");
    }
};

SCALELAB_TEST(AutoscalingTest);

}  // namespace autoscaling_test

#include "autoscaling_test.moc"
