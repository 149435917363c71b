#include <cmath>

#include "engine/analysis/advice.h"
#include "support/runs.h"
#include "support/time_taken.h"
#include "support/topics.h"

namespace safeguards_test {

using namespace scalelab;
using namespace scalelab::analysis;
using namespace scalelab::test;

namespace {

const char* const kCalls = R"(
duration: 30s
sale: {seats: 10000}
nodes:
  fans: {kind: clients, rate: 100, mix: browse}
  web: {kind: app, work: 0, threads: 10000}
  api: {kind: app, cores: 1000, threads: 10000, work: 10ms}
  db: {kind: database}
  pay: {kind: payment}
)";

/// The wire from web to api, and the faults of api.
Overrides wired(const std::string& settings, const std::string& timeline = "") {
    return {"wires=[fans -> web, {from: web, to: api, " + settings + "}]", "timeline=[" + timeline + "]"};
}

const char* const kDead = "{at: 0s, fault: kill, target: api}";

double countOf(const Result& result, const std::string& field) {
    return at(result, "nodes.web.wires.api." + field);
}

}  // namespace

class SafeguardsTest : public QObject {
    Q_OBJECT

private slots:
    void pausesFollowTheirFormulas_data() {
        QTest::addColumn<QString>("wire");
        QTest::addColumn<double>("total");
        QTest::newRow("doubling") << "jitter: none" << 700.0;
        QTest::newRow("capped") << "max_backoff: 150ms" << 400.0;
        QTest::newRow("full jitter") << "jitter: full" << 350.0;
        QTest::newRow("equal jitter") << "jitter: equal" << 525.0;
        QTest::newRow("decorrelated") << "jitter: decorrelated" << 200 + 350 + 575.0;
    }

    void pausesFollowTheirFormulas() {
        QFETCH(QString, wire);
        QFETCH(double, total);
        VERIFY_NEAR(meanMsTaken(read(kCalls, wired("retries: 3, backoff: 100ms, " + wire.toStdString(), kDead))), total,
                    3);
    }

    void aBudgetCapsTheRetriesUnderWay() {
        const char* const hung = "{at: 0s, fault: hang, target: api, for: 40s}";
        const Result free = simulate(kCalls, wired("timeout: 1s, retries: 1", hung));
        QCOMPARE(countOf(free, "retries"), at(free, "requests.sent"));
        // 20% of the calls under way are retries, so there is one for four first attempts.
        const Result capped = simulate(kCalls, wired("timeout: 1s, retries: 1, retry_budget: 20%", hung));
        VERIFY_NEAR(countOf(capped, "retries") / at(capped, "requests.sent"), 0.25, 10);
    }

    void aBreakerJudgesAWindowAndThenItsTrialCalls() {
        const Result result = simulate(kCalls, wired("breaker: true, breaker_open: 8s", kDead));
        QCOMPARE(countOf(result, "attempts"), 100 + 3 * 10);
        QCOMPARE(countOf(result, "breaker_opened"), 4);
        QCOMPARE(at(result, "failures.rejected"), countOf(result, "short_circuited"));
    }

    void aBreakerClosesAgainAndBearsFewFailures() {
        const Overrides outage =
            wired("breaker: true, breaker_open: 10s", "{at: 5s, fault: errors, target: api, share: 100%, for: 2s}");
        const Result result = simulate(kCalls, outage);
        QCOMPARE(sumOfSeries(result, "ok", 7, 15), 0);
        QCOMPARE(sumOfSeries(result, "failed", 17, 30), 0);
        VERIFY_CONTAINS(eventsOf(kCalls, outage), "web#1 closes its breaker to api");
        QCOMPARE(countOf(simulate(kCalls, wired("breaker: true", "{at: 0s, fault: errors, target: api, share: 25%}")),
                         "breaker_opened"),
                 0);
    }

    void eachReplicaHasItsOwnBreaker() {
        QCOMPARE(countOf(simulate(kCalls, wired("breaker: true", kDead) + Overrides{"web.replicas=3"}), "attempts"),
                 300);
    }

    void aBreakerGuardsADatabaseToo() {
        const Result result = simulate(kCalls, {"wires=[fans -> web, {from: web, to: db, breaker: true}]",
                                                "timeline=[{at: 0s, fault: errors, target: db, share: 100%}]"});
        QCOMPARE(at(result, "nodes.db.received"), 100);
    }

    void aBulkheadLosesCallsAsErlangBSays() {
        VERIFY_NEAR(at(simulate(kCalls, wired("bulkhead: 2") + Overrides{"duration=5m"}), "requests.error_rate"), 0.2,
                    5);
    }

    void aFallbackStandsInForAPageAndNeverForASeat() {
        QCOMPARE(at(simulate(kCalls, wired("fallback: true", kDead)), "requests.failed"), 0);
        QCOMPARE(at(simulate(kCalls, {"fans.mix=reserve", "wires=[{from: fans, to: api, fallback: true}]",
                                      std::string("timeline=[") + kDead + "]"}),
                    "requests.ok"),
                 0);
        const Result unpaid =
            simulate(kCalls, {"fans.mix=buy", "wires=[fans -> api -> db, {from: api, to: pay, fallback: true}]",
                              "timeline=[{at: 0s, fault: kill, target: pay}]"});
        QCOMPARE(at(unpaid, "requests.failed"), 0);
        QCOMPARE(at(unpaid, "sale.sold"), 0);
    }

    // Work is exponential with a mean of 10 ms. After 20 ms two calls race, and the tail falls twice as fast.
    void aHedgeCutsTheTail() {
        const Result result = simulate(kCalls, wired("hedge_after: 20ms") + Overrides{"duration=5m"});
        VERIFY_NEAR(countOf(result, "hedges") / at(result, "requests.sent"), std::exp(-2), 5);
        VERIFY_NEAR(at(result, "latency_ms.p99"), 20 + (std::log(100) - 2) * 5, 4);
    }

    void aDeadlineCancelsWorkAndATimeoutDoesNot() {
        const Overrides slow{"api.work=1s", "api.work_distribution=constant", "warmup=2s"};
        VERIFY_NEAR(at(simulate(kCalls, slow + wired("timeout: 200ms")), "nodes.api.utilization"), 0.1, 5);
        const Result cancelled = simulate(kCalls, slow + wired("deadline: 200ms, retries: 3"));
        VERIFY_NEAR(at(cancelled, "nodes.api.utilization"), 0.02, 5);
        VERIFY_NEAR(at(cancelled, "latency_ms.max"), 200, 0.01);
    }

    void aDeadlineTravelsToTheDatabaseAndNotIntoAQueue() {
        const Result result = simulate(kCalls, {"fans.mix=reserve", "db.work=50ms", "db.work_distribution=constant",
                                                "wires=[{from: fans, to: web, deadline: 40ms}, web -> db]"});
        QCOMPARE(at(result, "sale.held"), 0);
        const Result queued =
            simulate(lesson("lost-ticket"),
                     {"timeline=[]", "expect=[]",
                      "nodes={fans: {kind: clients, mix: buy}, api: {kind: app, work: 1ms}, db: {kind: database}, "
                      "jobs: {kind: queue}, crew: {kind: worker, cores: 1000, work: 2s}, pay: {kind: payment}}",
                      "wires=[{from: fans, to: api, deadline: 3s}, api -> db, api -> pay, api -> jobs -> crew -> db]"});
        QCOMPARE(at(queued, "audit.charged_without_ticket"), 0);
        QCOMPARE(at(queued, "nodes.jobs.redelivered"), 0);
    }

    void anOutlierIsEjectedForLongerEachTime() {
        const Overrides sick =
            wired("eject_after: 5, ejection_time: 4s", "{at: 0s, fault: errors, target: api#2, share: 100%}") +
            Overrides{"api.replicas=3"};
        QCOMPARE(at(simulate(kCalls, sick), "requests.failed"), 4 * 5);
        VERIFY_CONTAINS(eventsOf(kCalls, sick), "web#1 ejects api#2 for 12s");
    }

    void sheddingKeepsTheWaitShort() {
        const Overrides overload{"wires=[fans -> api]", "api.cores=1", "api.work=20ms", "api.shed_after=100ms",
                                 "fans.mix={browse: 70%, reserve: 30%}"};
        const Result result = simulate(kCalls, overload);
        VERIFY_NEAR(at(result, "requests.goodput"), 50, 6);
        VERIFY_BETWEEN(at(result, "ok_latency_ms.p99"), 100, 220);
        QVERIFY(at(simulate(kCalls, overload + Overrides{"api.shed_only_reads=true"}), "sale.held") >
                1.7 * at(result, "sale.held"));
    }

    // The timeouts fire before the error is back, so each hop makes four calls. A request gets four hops.
    void retriesRoundALoopDoNotGrowWithTheDesign() {
        const Result result =
            simulate(kCalls, {"fans.rate=5", "api.work=0",
                              "wires=[fans -> web, {from: web, to: api, latency: 10ms, timeout: 15ms, retries: 3}, "
                              "{from: api, to: web, latency: 10ms, timeout: 15ms, retries: 3}]"});
        QCOMPARE(at(result, "nodes.web.received") + at(result, "nodes.api.received"),
                 (1 + 4 + 16 + 64) * at(result, "requests.sent"));
    }

    void aLoopEndsAtTheHopLimitWithNoRetries() {
        const Result result = simulate(
            kCalls, {"wires=[fans -> web, {from: web, to: api, retries: 50}, {from: api, to: web, retries: 50}]"});
        QCOMPARE(at(result, "failures.error"), at(result, "requests.sent"));
        QCOMPARE(at(result, "nodes.web.wires.api.retries"), 0);
        VERIFY_CONTAINS(Advice(result).bottleneck.english().c_str(), "hop limit");
    }
};

SCALELAB_TEST(SafeguardsTest);

}  // namespace safeguards_test

#include "safeguards_test.moc"
