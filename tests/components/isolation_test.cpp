#include "support/runs.h"
#include "support/topics.h"

namespace isolation_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

const char* const kHotSeats = R"(
duration: 4s
sale: {seats: 2000, tenants: 1}
nodes:
  fans: {kind: clients, rate: 60, mix: reserve, hot_seats: 2, hot_share: 100%}
  api: {kind: app, replicas: 2, work: 0s, locking: row_lock}
  db: {kind: database, cores: 50, work: 30ms}
wires: [fans -> api -> db]
)";

const char* const kSaleOnCells = R"(
duration: 6s
warmup: 1s
sale: {seats: 1200, tenants: 12, seat_limit: 50}
nodes:
  fans: {kind: clients, rate: 80, mix: {browse: 30%, buy: 70%}, hot_seats: 3, hot_share: 50%, pair_share: 30%}
  edge: {kind: cell_router, shard_size: 2}
  shop:
    kind: cell
    count: 3
    entry: api
    nodes:
      api: {kind: app, work: 1ms, locking: row_lock, transaction_retries: 20}
      db: {kind: database, work: 3ms}
      spare: {kind: standby, replication: sync, failover_after: 200ms}
      reads: {kind: read_replica}
    wires: [api -> db -> spare, db -> reads]
wires: [fans -> edge -> shop]
)";

}  // namespace

class IsolationTest : public QObject {
    Q_OBJECT

private slots:
    void aWaiterFailsAboveReadCommittedAndARetryCostsTime() {
        QCOMPARE(at(simulate(kHotSeats), "nodes.db.serialization_failures"), 0);
        const Result strict = simulate(kHotSeats, {"api.isolation=repeatable_read"});
        QVERIFY(at(strict, "requests.failed") > 50);
        QCOMPARE(at(strict, "nodes.db.serialization_failures"), at(strict, "requests.failed"));
        const Result retried = simulate(kHotSeats, {"api.isolation=repeatable_read", "api.transaction_retries=5"});
        QCOMPARE(at(retried, "requests.failed"), 0);
        QCOMPARE(at(retried, "audit.double_sold"), 0);
        QVERIFY(at(retried, "nodes.db.utilization") > 1.2 * at(strict, "nodes.db.utilization"));
    }

    void aLevelProtectsOnlyWhatIsInOneTransaction() {
        const Overrides careless{"api.locking=check_then_write", "api.isolation=serializable"};
        QVERIFY(at(simulate(kHotSeats, careless), "audit.double_sold") > 10);
        QCOMPARE(at(simulate(kHotSeats, careless + Overrides{"api.hold_transaction=true"}), "audit.double_sold"), 0);
    }

    void aLoneStatementIsRetriedToo() {
        const char* const design = R"(
duration: 3s
sale: {seats: 10, tenants: 1}
nodes:
  fans: {kind: clients, rate: 100, mix: edit}
  api: {kind: app, isolation: repeatable_read}
  db: {kind: database}
  spare: {kind: standby, replication: sync}
wires: [fans -> api -> db, {from: db, to: spare, latency: 2ms}]
)";
        QVERIFY(at(simulate(design), "requests.failed") > 20);
        const Result retried = simulate(design, {"api.transaction_retries=50"});
        QCOMPARE(at(retried, "requests.failed"), 0);
        QCOMPARE(at(retried, "audit.lost_writes"), 0);
    }

    void onlySerializableKeepsTheSeatLimit() {
        const Overrides eager{"fans.hot_seats=0", "sale={seats: 2000, fans: 10, seat_limit: 4}",
                              "api.transaction_retries=20"};
        for (const char* level : {"api.isolation=read_committed", "api.isolation=repeatable_read"})
            QVERIFY(at(simulate(kHotSeats, eager + Overrides{level}), "audit.over_limit") > 1);
        const Result serial = simulate(kHotSeats, eager + Overrides{"api.isolation=serializable"});
        QCOMPARE(at(serial, "audit.over_limit"), 0);
        QCOMPARE(at(serial, "sale.held"), 40);
    }

    void aReplicaWithNoDatabaseCountsOnlyItsOwnSeats() {
        const Overrides alone{"fans.hot_seats=0", "sale={seats: 20000, fans: 10, seat_limit: 4}",
                              "wires=[fans -> api]"};
        QCOMPARE(at(simulate(kHotSeats, alone + Overrides{"api.replicas=1"}), "sale.held"), 40);
        QCOMPARE(at(simulate(kHotSeats, alone), "audit.over_limit"), 10);
    }

    void followersMovesAndTwoPhaseCommitWorkAtEachLevel_data() {
        QTest::addColumn<QString>("level");
        for (const char* level : {"read_committed", "repeatable_read", "serializable"}) QTest::newRow(level) << level;
    }
    void followersMovesAndTwoPhaseCommitWorkAtEachLevel() {
        QFETCH(QString, level);
        const std::vector<std::pair<Overrides, const char*>> trials{
            {{"edge.shard_size=1", "timeline=[{at: 2s, fault: kill, target: 'shop#1/db'}]"},
             "nodes.shop#1/db.failovers"},
            {{"edge.shard_size=1", "edge.routing=modulo", "timeline=[{at: 2s, set: {shop.count: 4}}]"},
             "tenants.moved"},
            {{"edge.replication=two_phase"}, "sale.sold"}};
        for (const auto& [overrides, proof] : trials) {
            const Result result =
                simulate(kSaleOnCells, overrides + Overrides{"shop/api.isolation=" + level.toStdString()});
            QVERIFY2(at(result, proof) > 0, proof);
            QVERIFY2(at(result, "sale.sold") > 100, proof);
            QCOMPARE(at(result, "audit.double_sold"), 0);
            QCOMPARE(at(result, "audit.lost_writes"), 0);
            QCOMPARE(at(result, "nodes.shop#1/db.locks_held"), 0);
        }
    }
};

SCALELAB_TEST(IsolationTest);

}  // namespace isolation_test

#include "isolation_test.moc"
