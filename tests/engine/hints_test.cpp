#include "engine/analysis/advice.h"
#include "engine/editing/review.h"

#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"

namespace hints_test {

using namespace scalelab;
using namespace scalelab::analysis;
using namespace scalelab::editing;
using namespace scalelab::test;

namespace {

const char* const kShop = R"(
duration: 5s
sale: {seats: 1000, tenants: 10}
nodes:
  fans: {kind: clients, rate: 100, mix: {browse: 70%, reserve: 30%}}
  gate: {kind: gateway}
  lb: {kind: load_balancer}
  api: {kind: app, replicas: 2}
  db: {kind: database}
  spare: {kind: standby}
  jobs: {kind: queue}
  crew: {kind: worker}
wires: [fans -> gate -> lb -> api -> db -> spare, api -> jobs -> crew]
)";

QString idleAfter(std::string_view yaml, const Overrides& overrides) {
    const Advice advice(simulate(yaml, overrides));
    return advice.idle ? QString::fromStdString(advice.idle->english()) : QString();
}

QString outcomeOf(const Overrides& overrides) {
    const Result result = simulate(kShop, overrides);
    QString figures;
    for (const char* part : {"requests", "latency_ms", "sale", "audit"}) figures += jsonOf(*result.find(part));
    return figures;
}

}  // namespace

class HintsTest : public QObject {
    Q_OBJECT

private slots:
    void aWorkerWithNoDatabaseHasNoUseForAPool() {
        VERIFY_CONTAINS(warningsAbout(kShop, {"crew.pool_size=1"}), "no database, so pool_size does nothing");
        QCOMPARE(outcomeOf({"crew.pool_size=1"}), outcomeOf({}));
    }

    void aSettingThatCannotActIsNamedAndChangesNothing_data() {
        QTest::addColumn<Overrides>("design");
        QTest::addColumn<QString>("setting");
        const auto row = [](const char* setting, const Overrides& design = {}) {
            QTest::newRow(setting) << design << setting;
        };
        const Overrides reads{"fans.mix=browse"};
        row("fans.hot_share=10%");
        row("fans.pair_share=50%", reads);
        row("fans.other_seats=2", reads);
        row("fans.think_time=1s");
        row("fans.no_token=50%", reads);
        row("fans.revoked_tokens=50%", {"wires=[fans -> api -> db]", "fans.mix=browse"});
        row("fans.admin_share=10%");

        row("gate.tokens=off", reads);
        row("gate.admit_rate=1", reads);
        row("lb.policy=least_connections", {"api.replicas=1"});
        row("lb.level=connection");
        row("lb.check_fall=1", {"lb.check_interval=off"});
        row("api.locking=row_lock", reads);
        row("api.lock_order=as_asked");
        row("api.replica_reads=all", {"api.locking=optimistic"});
        row("api.coalesce=true", {"fans.mix=reserve"});
        row("api.sessions=replica");
        row("api.outbox=true");
        row("api.verify_webhooks=false");
        row("api.shed_after=1us", {"api.shed_only_reads=true", "fans.mix=reserve"});
        row("api.module_threads=5000");
        row("api.zones=3", {"api.replicas=1"});
        row("api.prescale_to=2", {"api.autoscale=true", "api.min_replicas=2"});
        row("crew.idempotent=true");
        row("db.lock_timeout=1us", reads);
        row("spare.replication=sync", reads);
        row("lb->api.weight=3");
        row("lb->api.timeout=50ms", {"lb->api.deadline=40ms"});
        row("lb->api.hedge_after=50ms", {"lb->api.timeout=40ms"});
        row("lb->api.retries=2", {"lb->api.deadline=40ms", "lb->api.backoff=1s"});
        row("lb->api.eject_after=1", {"api.replicas=1", "lb->api.timeout=10ms"});
        row("lb->api.fallback=true", {"fans.mix=reserve", "lb->api.timeout=10ms"});
    }
    void aSettingThatCannotActIsNamedAndChangesNothing() {
        QFETCH(Overrides, design);
        QFETCH(QString, setting);
        const Overrides changed = design + Overrides{setting.toStdString()};
        const QString hint = setting.section('=', 0, 0).section('.', -1) + " does nothing, because";
        VERIFY_CONTAINS(warningsAbout(kShop, changed), hint);
        QVERIFY(!warningsAbout(kShop, design).contains(hint));
        QCOMPARE(outcomeOf(changed), outcomeOf(design));
    }

    void settingsThatActGetNoHint() {
        QCOMPARE(warningsAbout(kShop, {"fans.mix={browse: 50%, buy: 50%}", "fans.pair_share=50%", "fans.no_token=5%",
                                       "gate.admit_rate=100", "lb.policy=hash", "api.sessions=replica",
                                       "api.lock_order=as_asked", "api.coalesce=true", "crew.idempotent=true",
                                       "spare.replication=sync", "lb->api.fallback=true", "lb->api.eject_after=3"}),
                 "");
    }

    void whatTheTimelinePutsToUseGetsNoHint() {
        const Overrides reads{"fans.mix=browse", "api.locking=row_lock"};
        VERIFY_CONTAINS(warningsAbout(kShop, reads), "jobs: it is wired, but no traffic reaches it");
        QVERIFY(!warningsAbout(kShop, reads).contains("crew"));
        QCOMPARE(warningsAbout(kShop, reads + Overrides{"timeline=[{at: 2s, set: {fans.mix: reserve}}]"}), "");
    }

    void aWireOrACellThatGetsNoTrafficIsNamed() {
        VERIFY_CONTAINS(warningsAbout(kShop, {"wires=[fans -> api -> db, api -> jobs -> crew -> db]"}),
                        "crew: none of what it handles makes it call db");
        VERIFY_CONTAINS(warningsAbout(kCells, {"sale.tenants=7"}), "shop: no traffic reaches 3 of its cells");
    }

    void afterARunIdleNodesAreNamedUnlessTheyStandBy() {
        QCOMPARE(idleAfter(kShop, {}), "");
        QCOMPARE(idleAfter(kShop, {"fans.mix=browse"}), "No traffic reached jobs, crew in the whole run.");
        const Overrides pair{"duration=2s", "fans.rate=50", "shop.count=2", "edge.shard_size=2",
                             "edge.sharding=active_passive"};
        QCOMPARE(idleAfter(kCells, pair), "");
        QCOMPARE(warningsAbout(kCells, pair), "");
    }

    void noLessonGetsAHint() {
        QStringList found;
        for (const std::string& name : lessonNames()) {
            const Scenario scenario = read(lesson(name.c_str()));
            const Plan plan(scenario);
            for (const Warning& hint : findUnused(plan, LoadEstimate(plan)))
                found << QString::fromStdString(name + ": " + hint.describe().english());
        }
        QVERIFY2(found.isEmpty(), qPrintable(found.join('\n')));
    }
};

SCALELAB_TEST(HintsTest);

}  // namespace hints_test

#include "hints_test.moc"
