#include "engine/model/load_estimate.h"
#include "engine/reference/manual.h"
#include "engine/runtime/run.h"
#include "engine/yaml/scenario_reader.h"
#include "support/guestbook.h"
#include "support/runs.h"
#include "support/topics.h"

namespace other_workload_test {

using namespace scalelab;
using namespace scalelab::reference;
using namespace scalelab::runtime;
using namespace scalelab::yaml;
using namespace scalelab::test;

namespace {

const char* const kTier =
    "duration: 10s\n"
    "nodes:\n"
    "  visitors: {kind: clients, rate: 200}\n"
    "  api: {kind: app, replicas: 2, work: 2ms}\n"
    "  jobs: {kind: queue, visibility_timeout: 1s}\n"
    "  crew: {kind: worker, replicas: 2, work: 2ms}\n"
    "  db: {kind: database, work: 1ms}\n"
    "  spare: {kind: standby, failover_after: 1s, lag: 500ms}\n"
    "wires: [visitors -> api -> db]\n";

const char* const kGuestbookCells =
    "duration: 20s\n"
    "nodes:\n"
    "  visitors: {kind: clients, rate: 100}\n"
    "  edge: {kind: cell_router, shard_size: 2}\n"
    "  site:\n"
    "    kind: cell\n"
    "    count: 3\n"
    "    entry: api\n"
    "    nodes: {api: {kind: app, work: 2ms, startup: 1s}, db: {kind: database, work: 1ms}}\n"
    "    wires: [api -> db]\n"
    "wires: [visitors -> edge -> site]\n";

Scenario guestbook(const char* yaml, const Overrides& overrides = {}) {
    return readScenario(guestbookCatalog(), yaml, "guestbook.yaml", overrides);
}

}  // namespace

class OtherWorkloadTest : public QObject {
    Q_OBJECT

private slots:
    void itsHandlersRunAndItsEstimateHolds() {
        const Scenario scenario = guestbook(kTier);
        const Result result = runToEnd(scenario);
        QCOMPARE(at(result, "requests.error_rate"), 0);
        VERIFY_NEAR(at(result, "guestbook.confirmed"), 1'000, 10);
        QCOMPARE(at(result, "guestbook.stored"), at(result, "guestbook.confirmed"));
        QCOMPARE(at(result, "audit.miscounted"), 0);
        QVERIFY(at(result, "nodes.db.lock_waits") > 0);
        QCOMPARE(at(result, "tenants.seen"), 20);
        const Plan plan(scenario);
        const double offered = LoadEstimate(plan).busiestCopy(plan, *scenario.findNode({{}, "db"})).offered;
        QCOMPARE(offered, 400);
        VERIFY_NEAR(at(result, "nodes.db.received") / 10, offered, 10);
    }

    void workersCarryOutWhatIsQueuedOnceDespiteAKill() {
        const Result result = runToEnd(guestbook(kTier, {"wires=[visitors -> jobs -> crew -> db]",
                                                         "timeline=[{at: 4s, fault: kill, target: db, for: 2s}]"}));
        QVERIFY(at(result, "nodes.jobs.redelivered") > 100);
        QCOMPARE(at(result, "completion.not_done"), 0);
        VERIFY_NEAR(at(result, "guestbook.confirmed"), 1'000, 10);
        QCOMPARE(at(result, "guestbook.stored"), at(result, "guestbook.confirmed"));
        QCOMPARE(at(result, "audit.miscounted"), 0);
    }

    void aStandbyLosesEntriesOnlyIfItIsAsynchronous() {
        const auto after = [](const std::string& replication) {
            return runToEnd(
                guestbook(kTier, {"wires=[visitors -> api -> db -> spare]", "spare.replication=" + replication,
                                  "timeline=[{at: 5s, fault: kill, target: db}]"}));
        };
        const Result synchronous = after("sync");
        QCOMPARE(at(synchronous, "nodes.db.failovers"), 1);
        QCOMPARE(at(synchronous, "audit.lost"), 0);
        QVERIFY(at(synchronous, "guestbook.stored") > 800);
        VERIFY_BETWEEN(at(after("async"), "audit.lost"), 30, 70);
    }

    void cellsFailOverAndLoseOnlyWhatWasNotShipped() {
        const auto after = [](const std::string& replication) {
            return runToEnd(guestbook(kGuestbookCells, {"edge.replication=" + replication, "edge.replication_lag=1s",
                                                        "timeline=[{at: 5s, fault: kill, target: 'site#1'}]"}));
        };
        const Result shipped = after("async");
        QVERIFY(at(shipped, "tenants.failed_over") > 0);
        QVERIFY(at(shipped, "audit.lost") > 0);
        QCOMPARE(at(shipped, "audit.lost"), at(shipped, "nodes.edge.writes_lost"));
        QCOMPARE(at(after("two_phase"), "audit.lost"), 0);
    }

    void tenantsMoveToANewCellWithAllTheirRows() {
        const Result result = runToEnd(guestbook(kGuestbookCells, {"timeline=[{at: 5s, set: {site.count: 5}}]"}));
        QVERIFY(at(result, "tenants.moved") > 0);
        QVERIFY(at(result, "nodes.edge.rows_moved") > 50);
        QCOMPARE(at(result, "audit.lost"), 0);
        QCOMPARE(at(result, "audit.miscounted"), 0);
    }

    void itsCatalogHasItsOwnRoutesAndNothingOfTheSale() {
        QCOMPARE(at(runToEnd(guestbook(kTier, {"visitors.mix=read"})), "guestbook.stored"), 0);
        QVERIFY_THROWS_EXCEPTION(BadInput, guestbook(kTier, {"visitors.mix=reserve"}));
        QVERIFY_THROWS_EXCEPTION(BadInput, guestbook(kTier, {"api.locking=row_lock"}));
        const QString reference = QString::fromStdString(referenceOf(guestbookCatalog()));
        VERIFY_CONTAINS(reference, "`sign`");
        for (const char* word : {"seat", "ticket", "stadium", "box office"})
            QVERIFY2(!reference.contains(word, Qt::CaseInsensitive), word);
    }
};

SCALELAB_TEST(OtherWorkloadTest);

}  // namespace other_workload_test

#include "other_workload_test.moc"
