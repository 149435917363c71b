#include <algorithm>

#include "support/runs.h"
#include "support/topics.h"

namespace services_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

const char* const kServices = R"(
duration: 40s
nodes:
  fans: {kind: clients, rate: 200, mix: {browse: 40%, search: 20%, reserve: 20%, buy: 10%, edit: 10%}}
  gate: {kind: gateway}
  auth: {kind: auth}
  catalog: {kind: app, work: 2ms, routes: [browse, edit]}
  seats: {kind: app, work: 2ms, routes: [reserve, buy, checkout]}
  db: {kind: database}
  events: {kind: topic}
  to_find: {kind: queue}
  to_notify: {kind: queue}
  to_stats: {kind: queue}
  find: {kind: search}
  notify: {kind: notifications}
  stats: {kind: analytics}
  mail: {kind: email}
wires:
  - fans -> gate -> auth
  - gate -> catalog -> db
  - gate -> seats -> db
  - gate -> find
  - catalog -> events
  - seats -> events -> to_find -> find
  - events -> to_notify -> notify -> mail
  - events -> to_stats -> stats
)";

const char* const kPage = R"(
duration: 20s
nodes:
  fans: {kind: clients, rate: 50, mix: browse}
  web: {kind: app, work: 0}
  lb: {kind: load_balancer}
  api: {kind: app, replicas: 4, cores: 50, work: 3ms, work_distribution: constant}
  db: {kind: database, cores: 50, work: 1ms, work_distribution: constant}
)";

Overrides styled(const std::string& settings) {
    return {"wires=[fans -> web, {from: web, to: lb, latency: 10ms, " + settings + "}, lb -> api -> db]"};
}

}  // namespace

class ServicesTest : public QObject {
    Q_OBJECT

private slots:
    void eachRouteGoesToItsService() {
        const Result result = simulate(kServices);
        QCOMPARE(warningsAbout(kServices), "");
        QCOMPARE(at(result, "requests.failed"), 0);
        VERIFY_NEAR(at(result, "nodes.catalog.received"), 4'000, 5);
        VERIFY_NEAR(at(result, "nodes.find.queries"), 1'600, 8);
        QCOMPARE(at(result, "nodes.catalog.received") + at(result, "nodes.seats.received") +
                     at(result, "nodes.find.queries"),
                 at(result, "requests.sent"));
    }

    void theNarrowestServiceTakesARouteOver() {
        const Result result =
            simulate(kServices, {"seats.routes=[browse, reserve, buy, search, edit, checkout]", "fans.mix=browse"});
        QCOMPARE(at(result, "nodes.seats.received"), 0);
    }

    void aWireOfNoWeightTakesNoRouteOver() {
        QCOMPARE(at(simulate(kServices, {"seats.routes=[browse, reserve, buy]", "fans.mix=browse",
                                         "wires=[fans -> gate -> seats, {from: gate, to: catalog, weight: 0}]"}),
                    "requests.failed"),
                 0);
    }

    void aHigherAdmitRateTakesEffectAtOnce() {
        QCOMPARE(at(simulate(kServices, {"gate.admit_rate=0.01", "timeline=[{at: 2s, set: {gate.admit_rate: 500}}]"}),
                    "requests.failed"),
                 0);
    }

    void aRouteThatNobodyHasIsRefused() {
        const Overrides noEdit{"catalog.routes=[browse]", "fans.refreshes=3"};
        const Result result = simulate(kServices, noEdit);
        VERIFY_NEAR(at(result, "nodes.gate.not_found"), 800, 12);
        QCOMPARE(at(result, "failures.rejected"), at(result, "nodes.gate.not_found"));
        VERIFY_CONTAINS(warningsAbout(kServices, noEdit), "gate: it gets edit requests, and has no such route");
        const Result direct =
            simulate(kServices, {"fans.mix=reserve", "wires=[{from: fans, to: catalog, retries: 2}]"});
        QCOMPARE(at(direct, "nodes.catalog.not_found"), at(direct, "requests.sent"));
    }

    void anAppLeavesEachRouteToItsOwnService() {
        const Result result = simulate(kPage, {"fans.mix={browse: 50%, reserve: 50%}", "api.routes=[reserve]",
                                               "wires=[fans -> web -> lb -> api -> db]"});
        QCOMPARE(at(result, "requests.failed"), 0);
        VERIFY_NEAR(at(result, "nodes.api.received"), 500, 12);
    }

    void readsAreOpenAndEditsNeedAnAdmin() {
        QCOMPARE(
            at(simulate(kServices, {"fans.no_token=100%", "fans.mix={browse: 50%, search: 50%}"}), "requests.failed"),
            0);
        const Result anonymous = simulate(kServices, {"fans.no_token=100%", "fans.mix=reserve"});
        QCOMPARE(at(anonymous, "nodes.gate.unauthorized"), at(anonymous, "requests.sent"));
        const Result editors = simulate(kServices, {"fans.admin_share=25%", "fans.mix=edit"});
        VERIFY_NEAR(at(editors, "nodes.gate.forbidden"), 6'000, 4);
        QCOMPARE(at(editors, "nodes.db.received"), at(editors, "requests.ok"));
    }

    void onlyAuthKnowsOfARevokedToken() {
        const Overrides revoked{"fans.revoked_tokens=10%", "fans.mix=reserve"};
        const Result remote = simulate(kServices, revoked);
        const Result local = simulate(kServices, revoked + Overrides{"gate.tokens=local"});
        VERIFY_NEAR(at(remote, "nodes.gate.unauthorized"), 800, 12);
        QCOMPARE(at(local, "nodes.gate.revoked_let_in"), at(remote, "nodes.gate.unauthorized"));
        QCOMPARE(at(local, "nodes.auth.received"), 0);
    }

    void theRateLimitLetsABurstAndThenTheRateThrough() {
        VERIFY_NEAR(at(simulate(kServices, {"gate.rate_limit=50", "fans.mix=browse"}), "requests.ok"), 50 * 41, 0.5);
    }

    // M/D/1 at 80%: a wait of 0.8 / (2 x 0.2) turns of 4 ms.
    void theWaitingRoomIsAQueueWithFixedTurns() {
        VERIFY_NEAR(at(simulate(kServices, {"duration=5m", "gate.admit_rate=250", "fans.mix=reserve",
                                            "wires=[fans -> gate -> seats]"}),
                       "nodes.gate.room.wait_ms"),
                    8, 10);
        const Result crowded = simulate(kServices, {"gate.admit_rate=50", "fans.mix=reserve", "fans.timeout=2s"});
        VERIFY_NEAR(at(crowded, "nodes.gate.room.admitted"), 50 * 42, 2);
        QCOMPARE(at(crowded, "nodes.gate.room.admitted") + at(crowded, "nodes.gate.room.gave_up"),
                 at(crowded, "requests.sent"));
    }

    void servicesFedByEventsLagAndCatchUp() {
        const Result prompt = simulate(kServices);
        const Result late = simulate(kServices, {"timeline=[{at: 10s, fault: kill, target: to_find, for: 20s}, {at: "
                                                 "10s, fault: kill, target: notify, for: 15s}]"});
        VERIFY_BETWEEN(at(prompt, "nodes.find.stale"), 0, 10);
        VERIFY_BETWEEN(at(late, "nodes.find.stale"), 300, 900);
        VERIFY_BETWEEN(at(late, "nodes.notify.lag_ms.max"), 19'000, 31'000);
        QCOMPARE(at(late, "nodes.mail.delivered"), at(late, "sale.sold"));
        QCOMPARE(at(late, "requests.failed"), 0);
        VERIFY_NEAR(at(prompt, "nodes.stats.lag_ms.mean"), 5'000, 5);
        QCOMPARE(at(prompt, "nodes.stats.sales"), at(prompt, "sale.sold"));
    }

    void analyticsLosesWhatItHasNotWritten() {
        const Result result = simulate(kServices, {"timeline=[{at: 15s, fault: kill, target: stats, for: 1s}]"});
        VERIFY_NEAR(at(result, "nodes.stats.lost"), 5 * 80, 15);
        QCOMPARE(at(result, "nodes.stats.events") + at(result, "nodes.stats.lost"),
                 at(result, "nodes.to_stats.published"));
    }

    // A round trip is 20 ms, the app's work 3 ms and a statement 1 ms.
    void eachStylePaysItsOwnRoundTrips_data() {
        QTest::addColumn<QString>("wire");
        QTest::addColumn<double>("milliseconds");
        QTest::addColumn<double>("statements");
        QTest::newRow("REST") << "fetches: 5" << 6 * 24.0 << 6.0;
        QTest::newRow("REST, batched") << "fetches: 5, batching: true" << 2 * 24.0 << 2.0;
        QTest::newRow("gRPC") << "fetches: 5, api: grpc" << 2 * 24.0 << 6.0;
        QTest::newRow("GraphQL") << "fetches: 5, api: graphql" << 24 + 5.0 << 6.0;
        QTest::newRow("GraphQL, batched") << "fetches: 5, api: graphql, batching: true" << 24 + 1.0 << 2.0;
        QTest::newRow("202 and a poll") << "api: async, poll_interval: 100ms" << 20 + 100 + 20.0 << 1.0;
    }

    void eachStylePaysItsOwnRoundTrips() {
        QFETCH(QString, wire);
        QFETCH(double, milliseconds);
        QFETCH(double, statements);
        const Result result = simulate(kPage, styled(wire.toStdString()));
        VERIFY_NEAR(at(result, "latency_ms.mean"), milliseconds, 0.01);
        QCOMPARE(at(result, "nodes.db.received"), statements * at(result, "requests.sent"));
    }

    void pollingOutlastsATimeout() {
        const Overrides slow{"api.work=2s"};
        QCOMPARE(at(simulate(kPage, slow + styled("timeout: 1s")), "requests.ok"), 0);
        QCOMPARE(at(simulate(kPage, slow + styled("timeout: 1s, api: async")), "requests.failed"), 0);
    }

    void aKeptConnectionDefeatsABalancerOfConnections() {
        const auto busiest = [](const Overrides& overrides) {
            const Result result = simulate(kPage, overrides);
            double most = 0;
            for (const Result& replica : result.find("nodes.api.members")->children())
                most = std::max(most, at(replica, "received"));
            return most / at(result, "requests.sent");
        };
        const Overrides byConnection{"lb.level=connection"};
        QCOMPARE(busiest(byConnection + styled("api: grpc")), 1);
        VERIFY_NEAR(busiest(byConnection + styled("api: rest")), 0.25, 1);
        VERIFY_NEAR(busiest(styled("api: grpc")), 0.25, 1);
        VERIFY_NEAR(busiest(byConnection + styled("api: grpc, connection_age: 1s")), 0.25, 15);
    }
};

SCALELAB_TEST(ServicesTest);

}  // namespace services_test

#include "services_test.moc"
