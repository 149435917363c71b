#include "support/runs.h"
#include "support/topics.h"

namespace invalidation_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

// Every seat is on a page.
const char* const kCached = R"(
duration: 10s
sale: {seats: 6000, tenants: 100, hold_ttl: 1h}
wires: [fans -> api -> db, api -> cache]
nodes:
  fans: {kind: clients, rate: 1000, mix: {browse: 90%, edit: 10%}}
  api: {kind: app, cores: 16, work: 0}
  db: {kind: database, cores: 64}
  cache: {kind: cache, ttl: 1h, on_write: invalidate}
)";

std::string cachedWith(const std::string& node) {
    return kCached + ("  " + node);
}

double staleShare(const Result& result, const std::string& cache = "nodes.cache") {
    return at(result, cache + ".stale_hits") / at(result, cache + ".hits");
}

}  // namespace

class InvalidationTest : public QObject {
    Q_OBJECT

private slots:
    void everyWriterDeletesThePagesThatItChanges_data() {
        QTest::addColumn<Overrides>("design");
        const auto row = [](const char* name, const Overrides& design) { QTest::newRow(name) << design; };
        const Overrides holds{"fans.mix={browse: 90%, reserve: 10%}"};
        row("edits", {});
        row("holds", holds);
        row("pairs in a transaction", holds + Overrides{"api.locking=row_lock", "fans.pair_share=100%"});
        row("sales", {"fans.mix={browse: 90%, buy: 10%}"});
        row("a function",
            {"nodes={fans: {kind: clients, rate: 1000, mix: {browse: 90%, edit: 10%}}, db: {kind: database}, "
             "api: {kind: serverless, db_proxy: true}, cache: {kind: cache, ttl: 1h, on_write: invalidate}}"});
        row("a scheduler", holds + Overrides{"sale.expiry=sweep", "sale.hold_ttl=1s",
                                             "wires=[fans -> api -> db, api -> cache, sweep -> db, sweep -> cache]"});
    }
    void everyWriterDeletesThePagesThatItChanges() {
        QFETCH(Overrides, design);
        const std::string yaml = cachedWith("sweep: {kind: scheduler, every: 1s}");
        VERIFY_BETWEEN(staleShare(simulate(yaml, design)), 0, 0.005);
        const Result kept = simulate(yaml, design + Overrides{"cache.on_write=keep"});
        VERIFY_BETWEEN(staleShare(kept), 0.3, 1);
        QCOMPARE(at(kept, "nodes.cache.invalidations"), 0);
    }

    void eachCellDeletesFromItsOwnCache() {
        const char* const cells = R"(
duration: 5s
sale: {tenants: 100}
nodes:
  fans: {kind: clients, rate: 1000, mix: {browse: 90%, edit: 10%}}
  edge: {kind: cell_router, shard_size: 2}
  shop:
    kind: cell
    count: 3
    entry: api
    nodes: {api: {kind: app, work: 0}, db: {kind: database}, cache: {kind: cache, on_write: invalidate}}
    wires: [api -> db, api -> cache]
wires: [fans -> edge -> shop]
)";
        QCOMPARE(warningsAbout(cells), "");
        const Result result = simulate(cells);
        for (const char* cache : {"nodes.shop#1/cache", "nodes.shop#2/cache", "nodes.shop#3/cache"})
            VERIFY_BETWEEN(staleShare(result, cache), 0, 0.005);
    }

    void onlyACommitThatChangesAPageDeletesIt() {
        const Result contested = simulate(kCached, {"fans.mix=reserve", "sale.seats=500", "api.locking=row_lock"});
        QCOMPARE(at(contested, "nodes.cache.invalidations"), 500);
        const Result oneTenant = simulate(kCached, {"fans.mix=reserve", "sale.seats=500", "sale.tenants=1"});
        QCOMPARE(at(oneTenant, "nodes.cache.invalidations"), 60);
    }

    // A read misses if the last thing to happen to its page was an edit.
    void deletesCostMissesAsForecast() {
        const Result result = simulate(kCached, {"warmup=2s"});
        VERIFY_NEAR(1 - at(result, "nodes.cache.hit_rate"), 0.1, 12);
        const Overrides slow{"db.cores=1", "db.work=6ms"};
        VERIFY_CONTAINS(warningsAbout(kCached, slow), "190");
        QCOMPARE(warningsAbout(kCached, slow + Overrides{"cache.on_write=keep"}), "");
    }

    void aReaderThatReadBeforeTheCommitStoresAfterTheDelete() {
        const Overrides afterTheEdits{"cache.on_write=invalidate", "warmup=15s", "duration=20s"};
        const Result paused = simulate(lesson("stale-page"), afterTheEdits);
        VERIFY_BETWEEN(staleShare(paused), 0.02, 0.2);
        const Result prompt = simulate(lesson("stale-page"),
                                       afterTheEdits + Overrides{"timeline=[{at: 12s, set: {organisers.rate: 0}}]"});
        VERIFY_BETWEEN(staleShare(prompt), 0, 0.01);
    }

    void aLaggingReplicaRefillsTheOldPage() {
        const Result result = simulate(cachedWith("reads: {kind: read_replica, lag: 1s}"),
                                       {"wires=[fans -> api -> db -> reads, api -> cache]"});
        VERIFY_BETWEEN(staleShare(result), 0.7, 1);
    }

    void aWriteStandsThoughItsDeleteFails() {
        const Result result = simulate(kCached, {"timeline=[{at: 2s, fault: errors, target: cache, share: 50%}]"});
        QCOMPARE(at(result, "requests.failed"), 0);
        VERIFY_BETWEEN(staleShare(result), 0.05, 0.2);
    }

    void aWriterThatCannotDeleteIsNamed() {
        const Overrides sweep{"sale.expiry=sweep", "wires=[fans -> api -> db, api -> cache, sweep -> db]"};
        VERIFY_CONTAINS(warningsAbout(cachedWith("sweep: {kind: scheduler}"), sweep),
                        "sweep changes pages but is not wired to it");
        VERIFY_CONTAINS(warningsAbout(kCached, {"fans.mix=browse"}), "on_write does nothing");
    }
};

SCALELAB_TEST(InvalidationTest);

}  // namespace invalidation_test

#include "invalidation_test.moc"
