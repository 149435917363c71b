#include "engine/analysis/advice.h"
#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"

namespace connections_test {

using namespace scalelab;
using namespace scalelab::analysis;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

const char* const kTier = R"(
duration: 20s
sale: {seats: 20000}
wires: [fans -> api -> db]
nodes:
  fans: {kind: clients, rate: 200, mix: reserve}
  api: {kind: app, cores: 16, work: 0, startup: 1s}
  db: {kind: database, cores: 64, work: 5ms}
)";

std::string tierWith(const std::string& node) {
    return kTier + ("  " + node);
}

const Overrides kDirect{"api.connect=direct"};
const Overrides kTransactions{"api.locking=row_lock", "db.work=20ms"};
const char* const kSpare = "spare: {kind: standby, failover_after: 2s, zone: 2}";
const Overrides kStandby{"api.zone=2", "wires=[fans -> api -> db -> spare]"};

Overrides at5s(const std::string& fault) {
    return {"timeline=[{at: 5s, fault: " + fault + "}]"};
}

}  // namespace

class ConnectionsTest : public QObject {
    Q_OBJECT

private slots:
    void theAdviceNamesADatabaseThatDeadConnectionsFill() {
        const Result result =
            simulate(kTier, at5s("power_off, target: api, for: 2s") + Overrides{"duration=40s", "api.pool_size=100"});
        QVERIFY(at(result, "requests.error_rate") > 0.7);
        VERIFY_CONTAINS(QString::fromStdString(Advice(result).bottleneck.english()), "The bottleneck is db");
    }

    void refusalsAtAStandbyThatHasTakenOverCount() {
        const Result result = simulate(tierWith(kSpare), kStandby + kDirect + at5s("kill, target: db") +
                                                             Overrides{"db.connections=2", "warmup=10s"});
        QVERIFY(at(result, "failures.rejected") > 100);
        QVERIFY(at(result, "nodes.db.refused") > 1.3 * at(result, "failures.rejected"));
    }

    // The login's 3 ms and two round trips, once for each transaction.
    void aDirectConnectionCostsWorkAndRoundTrips() {
        const Overrides far{"api->db.latency=1ms", "api.locking=row_lock"};
        const Result pooler = simulate(kTier, far);
        const Result direct = simulate(kTier, far + kDirect);
        VERIFY_NEAR(at(direct, "latency_ms.mean") - at(pooler, "latency_ms.mean"), 3 + 4, 4);
        VERIFY_NEAR(at(direct, "nodes.db.utilization") - at(pooler, "nodes.db.utilization"), 200 * 0.003 / 64, 6);
    }

    // Erlang B for 1.6 erlangs on two connections is 33%.
    void directConnectionsAreRefusedWhereThePoolerQueues() {
        const Overrides two{"db.connections=2"};
        QCOMPARE(at(simulate(kTier, two), "requests.failed"), 0);
        const Result direct = simulate(kTier, two + kDirect);
        VERIFY_NEAR(at(direct, "requests.error_rate"), 0.33, 8);
        QCOMPARE(at(direct, "nodes.db.refused"), at(direct, "failures.rejected"));
    }

    void theForecastCountsTheOpeningOfConnections() {
        const Overrides busy{"db.cores=2", "fans.rate=300"};
        QCOMPARE(warningsAbout(kTier, busy), "");
        VERIFY_CONTAINS(warningsAbout(kTier, busy + kDirect), "250");
        VERIFY_CONTAINS(warningsAbout(kTier, busy + kDirect), "opening direct connections is 38% of its work");
        VERIFY_NEAR(at(simulate(kTier, busy + kDirect + Overrides{"warmup=5s"}), "requests.goodput"), 250, 5);
    }

    void aSilentClientKeepsItsLocksAndItsConnections() {
        for (const char* connect : {"api.connect=pooler", "api.connect=direct", "api.pool_size=40"}) {
            const Overrides design = kTransactions + Overrides{connect};
            const Result off = simulate(kTier, design + at5s("power_off, target: api"));
            QVERIFY(at(off, "nodes.db.locks_held") > 0);
            QVERIFY(at(off, "nodes.db.dead_connections") > 0);
            const Result killed = simulate(kTier, design + at5s("kill, target: api"));
            QCOMPARE(at(killed, "nodes.db.locks_held"), 0);
            QCOMPARE(at(killed, "nodes.db.dead_connections"), 0);
        }
    }

    void itsTransactionsEndOnAnIdleTimeoutOrOnceItIsBack() {
        for (const Overrides& clearFault :
             {at5s("power_off, target: api") + Overrides{"db.idle_transaction_timeout=1s"},
              at5s("power_off, target: api, for: 3s")}) {
            const Result result = simulate(kTier, kTransactions + clearFault);
            QCOMPARE(at(result, "nodes.db.locks_held"), 0);
            QCOMPARE(at(result, "nodes.db.dead_connections"), 0);
            QCOMPARE(at(result, "audit.lost_writes"), 0);
        }
    }

    void theRunDoesNotWaitForADeadClient() {
        Run run(read(kTier, kTransactions + at5s("power_off, target: api") + Overrides{"fans.timeout=1s"}));
        run.advanceTo(kNever);
        QVERIFY(run.now() < kStart + 1min);
    }

    void aDeadPoolLocksItsSuccessorOutUntilKeepalive() {
        const Overrides reboot = at5s("power_off, target: api, for: 1s") + Overrides{"api.pool_size=100"};
        QCOMPARE(sumOfSeries(simulate(kTier, reboot), "ok", 8, 20), 0);
        const Result probed = simulate(kTier, reboot + Overrides{"db.keepalive=5s"});
        QCOMPARE(sumOfSeries(probed, "ok", 6, 10), 0);
        QCOMPARE(sumOfSeries(probed, "failed", 11, 20), 0);
    }

    // Statements fail only as the standby takes over, by when the fans of the first second have given up.
    void aSilentPrimaryIsSilentUntilItsStandbyTakesOver() {
        for (const char* fault : {"power_off, target: db", "zone_outage, zone: 1", "partition, target: db"}) {
            for (const Overrides& connect : {Overrides{}, kDirect}) {
                const Result result = simulate(tierWith(kSpare), kStandby + connect + at5s(fault) +
                                                                     Overrides{"api.threads=1000", "fans.timeout=1s"});
                VERIFY_NEAR(at(result, "failures.timeout"), 200, 20);
                VERIFY_NEAR(at(result, "failures.unreachable"), 200, 20);
                QCOMPARE(sumOfSeries(result, "failed", 8, 20), 0);
            }
        }
    }

    void thoseWhoWaitForAPooledConnectionGoToTheNewPrimary() {
        const Result result = simulate(tierWith(kSpare), kStandby + at5s("power_off, target: db") +
                                                             Overrides{"api.pool_size=10", "api.pool_timeout=5s"});
        QCOMPARE(at(result, "requests.failed"), 10);
        VERIFY_NEAR(at(result, "latency_ms.max"), 2000, 5);
    }

    void aServerThatIsBackResetsOldConnectionsAndAcceptsNewOnes() {
        const Overrides reboot = at5s("power_off, target: db, for: 1s") + Overrides{"api.threads=1000"};
        const Result pooled = simulate(kTier, reboot + Overrides{"api.pool_size=10", "api.pool_timeout=5s"});
        QCOMPARE(at(pooled, "failures.unreachable"), 10);
        QCOMPARE(at(pooled, "requests.failed"), 10);
        VERIFY_BETWEEN(at(simulate(kTier, reboot + kDirect), "requests.failed"), 0, 6);
    }

    void aSilentReadReplicaKeepsItsShareUntilItIsRemoved() {
        const std::string yaml = tierWith("reads: {kind: read_replica, replicas: 2, remove_after: 2s}");
        const Overrides reads{"fans.mix=browse", "wires=[fans -> api -> db -> reads]", "api.threads=1000"};
        const Result off = simulate(yaml, reads + at5s("power_off, target: 'reads#1', for: 10s"));
        VERIFY_NEAR(at(off, "requests.failed"), 200, 20);
        VERIFY_BETWEEN(at(simulate(yaml, reads + at5s("kill, target: 'reads#1'")), "requests.failed"), 0, 5);
    }

    void aSilentCacheHoldsUpReadsUnlessItsWireHasATimeout() {
        const std::string yaml = tierWith("cache: {kind: cache}");
        const Overrides cached =
            at5s("power_off, target: cache") + Overrides{"fans.mix=browse", "wires=[fans -> api -> db, api -> cache]"};
        QCOMPARE(sumOfSeries(simulate(yaml, cached), "ok", 6, 20), 0);
        QCOMPARE(at(simulate(yaml, cached + Overrides{"api->cache.timeout=20ms"}), "requests.failed"), 0);
    }

    void webhooksOutlastAnOutageOfMinutes() {
        for (const std::string fault : {"kill", "power_off"}) {
            const Overrides shop = at5s(fault + ", target: api, for: 100s") +
                                   Overrides{"duration=6s", "fans.mix=buy", "fans.rate=20", "fans.think_time=0",

                                             "wires=[fans -> api -> db, api -> pay -> api]"};
            const Result result = simulate(tierWith("pay: {kind: payment, work: 1us, webhook_delay: 2s}"), shop);
            QCOMPARE(at(result, "nodes.pay.webhooks.lost"), 0);
            QCOMPARE(at(result, "nodes.pay.webhooks.delivered"), 2 * at(result, "nodes.pay.charged"));
        }
    }
};

SCALELAB_TEST(ConnectionsTest);

}  // namespace connections_test

#include "connections_test.moc"
