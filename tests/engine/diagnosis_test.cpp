#include "engine/analysis/advice.h"
#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"

namespace diagnosis_test {

using namespace scalelab;
using namespace scalelab::analysis;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

const char* const kShop = R"(
duration: 30s
nodes:
  fans: {kind: clients, rate: 500, mix: browse}
  lb: {kind: load_balancer}
  api: {kind: app, replicas: 4, work: 20ms}
  db: {kind: database}
  spare: {kind: standby}
wires: [fans -> lb -> api -> db]
)";

QString bottleneckWith(const Overrides& overrides) {
    return QString::fromStdString(Advice(simulate(kShop, overrides)).bottleneck.english());
}

QString adviceOn(const Result& result) {
    QString text;
    for (const Message& line : Advice(result).lines()) text += QString::fromStdString(line.english() + '\n');
    return text;
}

}  // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void itNamesTheCauseAndNotWhatWaitsForIt() {
        VERIFY_CONTAINS(bottleneckWith({}), "No node ran short of capacity. The busiest was api, at 6");
        VERIFY_CONTAINS(bottleneckWith({"api.work=40ms"}), "The bottleneck is api: it was 100% busy from 0s to 30s.");
        VERIFY_CONTAINS(bottleneckWith({"db.work=20ms"}), "The bottleneck is db: it was 100% busy from 0s to 30s.");
        VERIFY_CONTAINS(bottleneckWith({"db.work=5ms", "db.connections=2"}), "is db: ");
        VERIFY_CONTAINS(bottleneckWith({"db.work=5ms", "db.connections=2"}), "no free connection.");
        VERIFY_CONTAINS(bottleneckWith({"db.work=10ms", "api.pool_size=1"}), "no free connection in the pool");
        VERIFY_CONTAINS(bottleneckWith({"api.threads=2"}), "no free thread");
        VERIFY_CONTAINS(bottleneckWith({"timeline=[{at: 0s, fault: slow, target: api#3, factor: 3}]"}), "is api#3");
    }

    // About 2% of the reads wait for the one connection.
    void aPoolThatIsSeldomFullIsNoBottleneckWhenReadsGoToAReplica() {
        VERIFY_CONTAINS(
            bottleneckWith({"nodes={fans: {kind: clients, rate: 100, mix: browse}, api: {kind: app, work: 1ms, "
                            "pool_size: 1}, db: {kind: database}, reads: {kind: read_replica, work: 200us}}",
                            "wires=[fans -> api -> db -> reads]"}),
            "No node ran short of capacity.");
    }

    // Each message keeps one of a replica's 4 cores for 101 ms, so there is work for 5 replicas.
    void itSeesAWorkerThatIsBehindWithIdleCores() {
        const Result result = simulate(kShop, {"nodes={fans: {kind: clients, rate: 200}, jobs: {kind: queue}, crew: "
                                               "{kind: worker, work: 1ms}, fraud: {kind: thirdparty}}",
                                               "wires=[fans -> jobs -> crew -> fraud]"});
        VERIFY_CONTAINS(Advice(result).bottleneck.english().c_str(), "The bottleneck is crew");
        QCOMPARE(at(result, "diagnosis.sizing.crew.needed"), 10);
    }

    void aWarmUpHidesNoWorkerThatIsBehind() {
        const Result result =
            simulate(kShop, {"nodes={fans: {kind: clients, rate: 200}, jobs: {kind: queue}, crew: "
                             "{kind: worker, cores: 1, work: 1ms}, fraud: {kind: thirdparty, work: 1s}}",
                             "wires=[fans -> jobs -> crew -> fraud]", "warmup=10s"});
        VERIFY_CONTAINS(adviceOn(result), "The bottleneck is crew: from 10s to 30s");
        VERIFY_NEAR(at(result, "diagnosis.sizing.crew.backlog"), 199 * 30, 5);
        VERIFY_NEAR(at(result, "diagnosis.sizing.crew.busy"), 200, 5);
    }

    void threadsAreNotBlamedForWhatTheyWaitFor() {
        const Overrides slow{"api.replicas=1", "api.work=1ms", "db.cores=64", "db.work=40ms", "api.pool_timeout=1s"};
        VERIFY_CONTAINS(bottleneckWith(slow + Overrides{"api.pool_size=10"}), "no free connection in the pool");
        VERIFY_NEAR(at(simulate(kShop, slow + Overrides{"api.pool_size=10"}), "diagnosis.sizing.api.busy"),
                    500 * 0.04 / 10, 5);
        VERIFY_CONTAINS(bottleneckWith(slow + Overrides{"api.pool_size=50", "db.connections=10"}), "is db: ");
        QVERIFY(!bottleneckWith({"timeline=[{at: 10s, fault: hang, target: db}]"}).contains("thread"));
    }

    // For 10 s there is work for 7.5 replicas, of which the four that there are manage 4.
    void aShortOverloadIsNotAveragedAway() {
        const Result result =
            simulate(kShop, {"duration=2m", "fans.rate=100", "api.queue_limit=10",
                             "timeline=[{at: 1m, fault: surge, target: fans, factor: 15, for: 10s}]"});
        VERIFY_CONTAINS(adviceOn(result), "The bottleneck is api");
        VERIFY_BETWEEN(at(result, "diagnosis.bottleneck.from_s"), 59, 61);
        VERIFY_BETWEEN(at(result, "diagnosis.bottleneck.to_s"), 70, 72);
        VERIFY_NEAR(at(result, "diagnosis.sizing.api.busy"), 7.5, 4);
        VERIFY_BETWEEN(at(result, "diagnosis.sizing.api.from_s"), 60, 65);
    }

    void aSpikeAfterSilenceIsMeasuredWhole() {
        const Result result =
            simulate(kShop, {"duration=1m", "fans.rate=0",
                             "timeline=[{at: 32s, set: {fans.rate: 600}}, {at: 42s, set: {fans.rate: 0}}]"});
        VERIFY_NEAR(at(result, "diagnosis.sizing.api.busy"), 3, 8);
    }

    // The active cell has work for 2.5 replicas until its database dies, and then it dies itself.
    void deadAndPassiveCellsDiluteNothing() {
        const Result result = simulate(
            kCells, {"fans.rate=500", "fans.mix=browse", "shop.count=2", "shop/api.replicas=4", "shop/api.work=20ms",
                     "edge.shard_size=2", "edge.sharding=active_passive", "edge.check_depth=entry", "duration=30s",
                     "timeline=[{at: 6s, fault: kill, target: shop#1/db}, {at: 20s, fault: kill, target: shop#1}]"});
        QCOMPARE(at(result, "diagnosis.sizing.shop/api.needed"), 6);
        VERIFY_CONTAINS(adviceOn(result),
                        "of the requests failed. shop#1/db was down from 6s to 30s. shop#1 was down "
                        "from 20s to 30s.\n");
    }

    void aDeadAppIsSizedForWhatItWasSent() {
        const Result result = simulate(kShop, {"timeline=[{at: 0s, fault: kill, target: api}]"});
        QCOMPARE(at(result, "diagnosis.sizing.api.needed"), 6);
        VERIFY_CONTAINS(adviceOn(result),
                        "From 0s to 30s, 100% of the requests failed. api#1 was down from 0s to 30s.");
        QVERIFY(!Advice(simulate(kShop)).failures);
    }

    void itListsTheSinglePointsOfFailure() {
        VERIFY_CONTAINS(Advice(simulate(kShop)).singlePoints.english().c_str(), "One zone holds every replica of api.");
        VERIFY_CONTAINS(Advice(simulate(kShop)).singlePoints.english().c_str(), "is down: lb, db.");
        QCOMPARE(at(simulate(kShop, {"wires=[fans -> lb -> api -> db -> spare]"}), "diagnosis.single_point_count"), 1);
    }

    // There is work for 2.5 replicas, so 5 stay under 60%, and one more may be lost.
    void itsAdviceHoldsWhenFollowed() {
        QCOMPARE(at(simulate(kShop), "diagnosis.sizing.api.needed"), 6);
        QCOMPARE(at(simulate(kShop, {"api.replicas=1"}), "diagnosis.sizing.api.needed"), 6);
        const Overrides loss{"timeline=[{at: 0s, fault: kill, target: api#1}]", "warmup=10s"};
        QVERIFY(at(simulate(kShop, loss + Overrides{"api.replicas=6"}), "nodes.api.utilization") < 0.6);
        QVERIFY(at(simulate(kShop, loss + Overrides{"api.replicas=5"}), "nodes.api.utilization") > 0.6);
    }

    void aMachineIsBilledWholeAndAContainerByTheCore() {
        VERIFY_NEAR(at(simulate(kShop, {"api.cores=5"}), "nodes.api.cost_per_hour"), 4 * 5 * 0.05826, 0.001);
        VERIFY_NEAR(at(simulate(kShop, {"api.cores=5", "api.substrate=vm"}), "nodes.api.cost_per_hour"), 4 * 8 * 0.048,
                    0.001);
    }

    void theBillFollowsTheReplicas() {
        const Result result = simulate(kShop, {"api.price=1", "lb.price=1", "db.price=1", "spare.price=1", "warmup=10s",
                                               "timeline=[{at: 25s, set: {api.replicas: 8}}]"});
        VERIFY_NEAR(at(result, "cost.per_hour"), 3 + 4 + 4 * 0.25, 0.001);
        VERIFY_NEAR(at(result, "cost.per_million"), 8 / (at(result, "requests.goodput") * 3600) * 1e6, 0.001);
    }

    void workThatASilenceHeldUpIsNoLackOfCapacity_data() {
        QTest::addColumn<QString>("fault");
        QTest::newRow("a hung database") << "fault: hang, target: db, for: 25s";
        QTest::newRow("one that is cut off") << "fault: partition, target: db, for: 10s";
        QTest::newRow("one that is powered off") << "fault: power_off, target: db, for: 10s";
        QTest::newRow("a cut wire") << "fault: partition, target: api -> db, for: 10s";
        QTest::newRow("a hung synchronous standby") << "fault: hang, target: spare";
    }
    void workThatASilenceHeldUpIsNoLackOfCapacity() {
        QFETCH(QString, fault);
        const Result result = simulate(
            "duration: 1m\n"
            "nodes: {fans: {kind: clients, mix: reserve}, lb: {kind: load_balancer}, api: {kind: app, replicas: 3},\n"
            "        db: {kind: database}, spare: {kind: standby, replication: sync, failover_after: 1h}}\n"
            "wires: [fans -> lb -> api -> db -> spare]\n",
            {"timeline=[{at: 10s, " + fault.toStdString() + "}]"});
        QVERIFY(at(result, "latency_ms.max") > 9'000);
        QVERIFY(!result.number("diagnosis.bottleneck.share"));
        QCOMPARE(at(result, "diagnosis.sizing.api.needed"), 2);
    }

    void aCellThatIsCutOffFromTheOthersIsNotDown() {
        const Result result =
            simulate(kCells, {"duration=3s", "timeline=[{at: 1s, fault: partition, target: shop#1}]"});
        QCOMPARE(result.find("diagnosis.down")->size(), 0U);
    }

    void askingEarlyChangesNothing() {
        Run run(read(kShop));
        run.advanceTo(kStart + 10s);
        VERIFY_NEAR(at(run.result(), "nodes.api.utilization"), 0.625, 6);
        VERIFY_NEAR(at(run.result(), "cost.per_hour"), at(simulate(kShop), "cost.per_hour"), 0.001);
        run.advanceTo(kNever);
        QCOMPARE(jsonOf(run.result()), jsonOf(simulate(kShop)));
    }
};

SCALELAB_TEST(DiagnosisTest);

}  // namespace diagnosis_test

#include "diagnosis_test.moc"
