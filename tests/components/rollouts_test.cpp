#include "engine/runtime/run_viewer.h"
#include "support/runs.h"
#include "support/topics.h"

namespace rollouts_test {

using namespace scalelab;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

const char* const kApp = R"(
duration: 2m
nodes:
  fans: {kind: clients, rate: 100, mix: browse}
  lb: {kind: load_balancer}
  api: {kind: app, replicas: 4, work: 10ms, price: 1}
wires: [fans -> lb -> api]
)";

/// One wave takes 5 s to start its replicas and 5 s to bake. No error stops a rollout.
const char* const kTwoCells = R"(
duration: 2m
nodes:
  fans: {kind: clients, rate: 100, mix: browse}
  edge: {kind: cell_router, routing: modulo}
  shop:
    kind: cell
    count: 2
    entry: api
    bake: 5s
    max_errors: 100%
    nodes: {api: {kind: app, replicas: 1, work: 10ms, price: 1}}
wires: [fans -> edge -> shop]
)";

/// The entries, with each NODE in them replaced.
std::string timelineFor(const QString& node, QString entries) {
    return "timeline=[" + entries.replace("NODE", node).toStdString() + ']';
}

const QString kBadRelease = "{at: 10s, fault: bad_version, target: NODE, share: 30%}, ";

}  // namespace

class RolloutsTest : public QObject {
    Q_OBJECT

    static void addAppAndCell() {
        QTest::addColumn<QString>("node");
        QTest::newRow("an app") << "api";
        QTest::newRow("a cell") << "shop";
    }

    static const char* designOf(const QString& node) { return node == "api" ? kApp : kTwoCells; }

    static Result play(const QString& node, const QString& entries) {
        return simulate(designOf(node), {timelineFor(node, entries)});
    }

    static double rollouts(const Result& result, const QString& node, const char* outcome) {
        return at(result, "nodes." + node.toStdString() + ".rollouts." + outcome);
    }

private slots:
    void settingTheOldVersionUndoesABadRelease_data() { addAppAndCell(); }
    void settingTheOldVersionUndoesABadRelease() {
        QFETCH(QString, node);
        const Result result = play(node, kBadRelease + "{at: 50s, set: {NODE.version: 1}}");
        VERIFY_NEAR(sumOfSeries(result, "failed", 40, 50), 300, 20);
        QCOMPARE(sumOfSeries(result, "failed", 70, 120), 0);
        QCOMPARE(rollouts(result, node, "rolled_back"), 1);
        QCOMPARE(rollouts(result, node, "completed"), 0);
    }

    void aBadVersionsOwnNumberCuresNothing_data() { addAppAndCell(); }
    void aBadVersionsOwnNumberCuresNothing() {
        QFETCH(QString, node);
        for (const char* later : {"{at: 50s, set: {NODE.version: 2}}",
                                  "{at: 40s, set: {NODE.version: 1}}, {at: 70s, set: {NODE.version: 2}}"})
            VERIFY_NEAR(sumOfSeries(play(node, kBadRelease + later), "failed", 100, 120), 600, 15);
    }

    void aNewerVersionCuresItToo_data() { addAppAndCell(); }
    void aNewerVersionCuresItToo() {
        QFETCH(QString, node);
        const Result result = play(node, kBadRelease + "{at: 50s, set: {NODE.version: 3}}");
        QCOMPARE(sumOfSeries(result, "failed", 80, 120), 0);
        QCOMPARE(rollouts(result, node, "rolled_back"), 0);
    }

    void aRolloutThatIsRolledBackIsNotCompleted_data() { addAppAndCell(); }
    void aRolloutThatIsRolledBackIsNotCompleted() {
        QFETCH(QString, node);
        for (const char* entries : {"{at: 10s, fault: bad_version, target: NODE, share: 30%, for: 3s}",
                                    "{at: 10s, set: {NODE.version: 2}}, {at: 13s, set: {NODE.version: 1}}"}) {
            const Result result = play(node, entries);
            QCOMPARE(rollouts(result, node, "rolled_back"), 1);
            QCOMPARE(rollouts(result, node, "completed"), 0);
            const QString events = eventsOf(designOf(node), {timelineFor(node, entries)});
            VERIFY_CONTAINS(events, "rolled back to v1");
            QVERIFY2(!events.contains("complete") && !events.contains("rolled out"), qPrintable(events));
        }
    }

    void theSameVersionAgainStartsNothing_data() { addAppAndCell(); }
    void theSameVersionAgainStartsNothing() {
        QFETCH(QString, node);
        const Result result = play(node, "{at: 10s, set: {NODE.version: 1}}");
        QCOMPARE(rollouts(result, node, "rolled_back") + rollouts(result, node, "completed"), 0);
    }

    // Every old replica goes within a few steps, and no new one listens for 5 s.
    void withNoReadinessProbeARolloutDropsRequests() {
        const Overrides release{"lb.check_interval=off", "timeline=[{at: 10s, set: {api.version: 2}}]"};
        QCOMPARE(at(simulate(kApp, release), "requests.failed"), 0);
        VERIFY_NEAR(at(simulate(kApp, release + Overrides{"api.readiness_probe=off"}), "requests.failed"), 500, 15);
    }

    void aCellsRolloutReplacesItsReplicas() {
        const Overrides release{"timeline=[{at: 10s, set: {shop.version: 2}}]"};
        const QString events = eventsOf(kTwoCells, release);
        for (const char* line : {"\n15 shop#1/api: the rollout is complete",
                                 "\n25.1 shop#2/api: the rollout is complete", "\n30.2 shop: v2 has been rolled out"})
            VERIFY_CONTAINS(events, line);
        QCOMPARE(at(simulate(kTwoCells, release), "requests.failed"), 0);
        // With no spare replica, each cell's half of the fans wait 5 s for the new one.
        QVERIFY(at(simulate(kTwoCells, release + Overrides{"shop/api.max_surge=0"}), "requests.failed") > 450);
    }

    void aCellThatIsAddedStartsOnTheEstablishedVersion() {
        const Result result = play("shop", kBadRelease + "{at: 40s, set: {shop.count: 3}}");
        QCOMPARE(at(result, "nodes.shop#3/api.rollouts.completed"), 0);
        VERIFY_NEAR(at(result, "nodes.shop.members[2].failed") / at(result, "nodes.shop.members[2].received"), 0.3, 15);
    }

    void aRequestMeetsACellsBugOnce() {
        const Result result =
            simulate(kTwoCells, {"shop.nodes={api: {kind: app}, back: {kind: app}}", "shop.wires=[api -> back]",
                                 "timeline=[{at: 0s, fault: bad_version, target: shop, share: 30%}]"});
        VERIFY_NEAR(sumOfSeries(result, "failed", 60, 120), 1800, 8);
    }

    void aCellsVersionThatNeverBecomesReadyIsRolledBack() {
        const Result result =
            simulate(kTwoCells, {"duration=11m", "fans.rate=5", "shop/api.readiness_probe=request",
                                 "timeline=[{at: 1s, fault: bad_version, target: shop, share: 100%}]"});
        QCOMPARE(at(result, "requests.failed"), 0);
        QCOMPARE(at(result, "nodes.shop.rollouts.rolled_back"), 1);
    }

    void extraReplicasAreBilled() {
        const Overrides release{"api.startup=1m", "api.max_surge=100%", "api.max_unavailable=0",
                                "timeline=[{at: 10s, set: {api.version: 2}}]"};
        VERIFY_NEAR(at(simulate(kApp, release), "nodes.api.cost_per_hour"), 6, 0.1);
        VERIFY_NEAR(at(simulate(kApp, release + Overrides{"warmup=40s"}), "nodes.api.cost_per_hour"), 5.5, 0.1);
        VERIFY_NEAR(at(play("shop", "{at: 10s, set: {shop.version: 2}}"), "nodes.shop#1/api.cost_per_hour"),
                    125.0 / 120, 0.2);
    }

    void aDrainingReplicaIsBilledUntilItExits_data() {
        QTest::addColumn<QString>("setting");
        QTest::addColumn<double>("seconds");
        QTest::newRow("its last request") << "api.shutdown=graceful" << 20.0;
        QTest::newRow("its grace period") << "api.grace_period=12s" << 12.0;
        QTest::newRow("its pause") << "api.pre_stop=25s" << 25.0;
        QTest::newRow("at once") << "api.shutdown=abrupt" << 0.0;
    }

    void aDrainingReplicaIsBilledUntilItExits() {
        QFETCH(QString, setting);
        QFETCH(double, seconds);
        const Result result =
            simulate(kApp, {setting.toStdString(), "fans.timeout=1m", "api.work=20s", "api.work_distribution=constant",
                            "api.cores=1000", "api.threads=1000", "timeline=[{at: 1m, set: {api.replicas: 3}}]"});
        VERIFY_NEAR(at(result, "nodes.api.cost_per_hour"), 3.5 + seconds / 120, 0.1);
    }

    void aCardShowsThePriceOfWhatRuns() {
        RunViewer viewer({read(kTwoCells, {"timeline=[{at: 10s, set: {shop.version: 2}}]"})});
        for (const auto& [instant, dollars] :
             {std::pair(kStart + 9s, 2.0), {kStart + 12s, 3.0}, {kStart + 18s, 2.0}, {kStart + 1h, 250.0 / 120}}) {
            while (viewer.run().now() < instant && viewer.run().phase() != Run::Phase::Finished)
                viewer.run().advanceTo(instant);
            VERIFY_NEAR(viewer.snapshot(true).nodes[2].load.hourlyCost, dollars, 0.2);
        }
    }
};

SCALELAB_TEST(RolloutsTest);

}  // namespace rollouts_test

#include "rollouts_test.moc"
