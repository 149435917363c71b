#include "engine/metrics/advice.h"
#include "engine/runtime/run.h"
#include "support/runs.h"

using namespace scalelab;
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

}  // namespace

class DiagnosisTest : public QObject {
    Q_OBJECT

private slots:
    void itNamesTheCauseAndNotWhatWaitsForIt() {
        VERIFY_CONTAINS(bottleneckWith({}), "Nothing was full for long. The busiest node was api, at 6");
        VERIFY_CONTAINS(bottleneckWith({"api.work=40ms"}), "The bottleneck is api: it was 100% busy.");
        VERIFY_CONTAINS(bottleneckWith({"db.work=20ms"}), "The bottleneck is db: it was 100% busy.");
        VERIFY_CONTAINS(bottleneckWith({"db.work=5ms", "db.connections=2"}), "is db: ");
        VERIFY_CONTAINS(bottleneckWith({"db.work=5ms", "db.connections=2"}), "no free connection.");
        VERIFY_CONTAINS(bottleneckWith({"db.work=10ms", "api.pool_size=1"}), "no free connection in the pool");
        VERIFY_CONTAINS(bottleneckWith({"api.threads=2"}), "no free thread");
        VERIFY_CONTAINS(bottleneckWith({"timeline=[{at: 0s, fault: slow, target: api#3, factor: 3}]"}), "is api#3");
    }

    // Each message keeps one of a replica's 4 cores for 101 ms, so there is work for 5 replicas.
    void itSeesAWorkerThatIsBehindWithIdleCores() {
        const Result result = simulate(kShop, {"nodes={fans: {kind: clients, rate: 200}, jobs: {kind: queue}, crew: "
                                               "{kind: worker, work: 1ms}, fraud: {kind: thirdparty}}",
                                               "wires=[fans -> jobs -> crew -> fraud]"});
        VERIFY_CONTAINS(Advice(result).bottleneck.english().c_str(), "The bottleneck is crew");
        QCOMPARE(at(result, "diagnosis.sizing.crew.needed"), 10);
    }

    void itListsTheSinglePointsOfFailure() {
        VERIFY_CONTAINS(Advice(simulate(kShop)).singlePoints.english().c_str(), "One zone holds every replica of api.");
        VERIFY_CONTAINS(Advice(simulate(kShop)).singlePoints.english().c_str(), "is down: lb, db.");
        QCOMPARE(at(simulate(kShop, {"wires=[fans -> api -> db -> spare]"}), "diagnosis.single_point_count"), 0);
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

    void askingEarlyChangesNothing() {
        Run run(read(kShop));
        run.advanceTo(kStart + 10s);
        VERIFY_NEAR(at(run.result(), "nodes.api.utilization"), 0.625, 6);
        VERIFY_NEAR(at(run.result(), "cost.per_hour"), at(simulate(kShop), "cost.per_hour"), 0.001);
        run.advanceTo(kNever);
        QCOMPARE(jsonOf(run.result()), jsonOf(simulate(kShop)));
    }
};

QTEST_APPLESS_MAIN(DiagnosisTest)
#include "diagnosis_test.moc"
