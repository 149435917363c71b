#include <QThread>

#include "engine/experiments/span_log.h"
#include "engine/experiments/trace.h"
#include "engine/runtime/live_runtime.h"
#include "engine/text/problem.h"
#include "support/runs.h"
#include "support/topics.h"

namespace replay_test {

using namespace scalelab;
using namespace scalelab::experiments;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

const char* const kShop = R"(
duration: 20s
sale: {seats: 2000}
nodes:
  fans: {kind: clients, rate: 50, mix: browse}
  lb: {kind: load_balancer, check_interval: off}
  api: {kind: app, replicas: 2, work: 10ms, work_distribution: constant}
  db: {kind: database, work: 2ms, work_distribution: constant}
wires: [fans -> lb -> api, {from: api, to: db, latency: 1ms}]
)";

const Overrides kEventful{"chaos=high", "fans.mix={browse: 50%, buy: 50%}", "api.autoscale=true", "api.startup=1s",
                          "timeline=[{at: 7s, fault: hang, target: db, for: 1s}, {at: 15s, set: {fans.rate: 90}}]"};

ChangeSetting coresTo(int cores) {
    return {SettingPath::parse("api.cores"), toValue(cores)};
}

Snapshot settle(LiveRuntime& runtime) {
    for (;; QThread::usleep(300)) {
        const std::optional<Snapshot> snapshot = runtime.takeSnapshot();
        if (snapshot && runtime.isUpToDate(*snapshot) && !snapshot->rewinding &&
            snapshot->playback != Playback::Skipping)
            return *snapshot;
    }
}

Snapshot goTo(LiveRuntime& runtime, Duration time) {
    runtime.stepTo(kStart + time);
    return settle(runtime);
}

/// Breaks and changes a run by hand, at instants that are also a second's end, a timeline's entry and nothing at all.
QString playEventfulRun(LiveRuntime& runtime) {
    runtime.load(read(kShop, kEventful));
    runtime.perform(coresTo(3));
    goTo(runtime, 7s);
    runtime.perform(Recover{});
    goTo(runtime, 9'123'456'789ns);
    runtime.perform(Fault{FaultKind::Kill, MemberPath::parse("db"), 2s});
    runtime.reschedule(
        read(kShop, {"timeline=[{at: 1s, fault: kill, target: lb}, {at: 16s, set: {fans.rate: 70}}]"}).timeline);
    goTo(runtime, 12s);
    runtime.perform(coresTo(1));
    return jsonOf(*goTo(runtime, 1h).result);
}

QString outline(const Waterfall& waterfall) {
    QStringList rows;
    for (const Span& span : waterfall.spans())
        rows << QString("%1 %2 %3")
                    .arg(span.depth)
                    .arg(span.describe().english().c_str())
                    .arg(toMilliseconds(span.end - span.begin));
    return rows.join(" | ");
}

TailLatency tailWith(const Overrides& overrides) {
    return TailLatency::of({read(kShop, overrides)}, 0.99, kNever, {});
}

}  // namespace

class ReplayTest : public QObject {
    Q_OBJECT

private slots:
    void aRewoundRunThatIsLeftAloneEndsInTheSameBytes() {
        LiveRuntime runtime;
        const QString original = playEventfulRun(runtime);
        for (const Duration time : std::initializer_list<Duration>{15s, 0s, 7s, 9'123'456'789ns, 300ms}) {
            runtime.rewind(kStart + time + 1s);
            runtime.rewind(kStart + time);
            const Snapshot rewound = settle(runtime);
            QCOMPARE(rewound.now, kStart + time);
            QVERIFY(!rewound.result);
            QCOMPARE(jsonOf(*goTo(runtime, 1h).result), original);
        }
    }

    void aForkKeepsTheArrivalsAndTheFaultsAndDropsTheChangeThatItReplaces() {
        LiveRuntime runtime;
        playEventfulRun(runtime);
        runtime.rewind(kStart + 8s);
        runtime.perform(coresTo(9));
        const Overrides byHand{
            "timeline=[{at: 0s, set: {api.cores: 3}}, {at: 7s, fault: hang, target: db, for: 1s}, {at: 7s, action: "
            "recover},"
            "{at: 8s, set: {api.cores: 9}}, {at: 9.123456789s, fault: kill, target: db, for: 2s}, {at: 16s, set: "
            "{fans.rate: 70}}]"};
        QCOMPARE(jsonOf(*goTo(runtime, 1h).result), jsonOf(simulate(kShop, kEventful + byHand)));
    }

    void aCancelledRewindLeavesTheRunWhereItWas() {
        LiveRuntime runtime;
        runtime.load(read(kFleet, {"duration=none"}));
        goTo(runtime, 2min);
        // Both commands are waiting by the time that the thread is let go.
        std::atomic<bool> isHeld = true;
        runtime.inspect([&](Run&) {
            while (isHeld) QThread::usleep(100);
        });
        runtime.rewind(kStart + 119s);
        runtime.cancelRewind();
        isHeld = false;
        const Snapshot snapshot = settle(runtime);
        QCOMPARE(snapshot.now, kStart + 2min);
        QCOMPARE(snapshot.rewinds, 0);
    }

    void aWaterfallShowsEachCallAndWait() {
        QCOMPARE(outline(traceRequest({read(kShop)}, 1, {})),
                 "0 fans 14 | 1 lb 14 | 2 api#1 14 | 3 working 10 | 3 db 4 | 4 on the network 1 | 4 working 2 | 4 on "
                 "the network 1");
        const Overrides retried{"lb->api.timeout=50ms", "lb->api.retries=1", "lb->api.backoff=5ms",
                                "lb->api.jitter=none", "timeline=[{at: 0s, fault: hang, target: api#1}]"};
        const Waterfall waterfall = traceRequest({read(kShop, retried)}, 1, {});
        VERIFY_CONTAINS(outline(waterfall),
                        "2 api 69 | 3 api#1: timed out 50 | 4 hung 50 | 3 retrying 5 | 3 api#2 14 | 4 working 10");
        LatencyBreakdown breakdown;
        waterfall.addTo(breakdown);
        QCOMPARE(breakdown.parts().front().describe().english(), "api: retrying");
        QCOMPARE(breakdown.parts().front().meanMs, 55);
        QVERIFY_THROWS_EXCEPTION(BadInput, traceRequest({read(kShop)}, 5'000, {}));
    }

    void theTailsTimeGoesWhereTheTroubleIs_data() {
        QTest::addColumn<Overrides>("overrides");
        const auto row = [](const char* part, const Overrides& overrides) { QTest::newRow(part) << overrides; };
        row("api: queued for a core", {"api.cores=1", "fans.rate=195", "lb.policy=random"});
        row("api: queued for a thread", {"api.threads=1", "fans.rate=140", "lb.policy=random"});
        row("db: queued for a connection", {"db.connections=1", "db.work=19ms"});
        row("api: queued for a connection", {"api.replicas=1", "api.pool_size=1", "db.work=17ms"});
        row("db: waiting on a lock",
            {"api.locking=row_lock", "fans.mix=reserve", "fans.hot_seats=1", "fans.rate=13", "sale.seats=1",
             "sale.hold_ttl=1ms", "db.cores=64", "db.work=30ms", "api.cores=64"});
        row("db: hung", {"timeline=[{at: 5s, fault: hang, target: db, for: 1s}]"});
        row("db: on the network", {"timeline=[{at: 5s, fault: loss, target: api -> db, share: 30%, for: 5s}]"});
        row("api: cold start",
            {"nodes={fans: {kind: clients, rate: 20}, api: {kind: serverless}}", "wires=[fans -> api]"});
    }
    void theTailsTimeGoesWhereTheTroubleIs() {
        QFETCH(Overrides, overrides);
        const LatencyBreakdown::Part largest = tailWith(overrides).slow.parts().front();
        QCOMPARE(QString::fromStdString(largest.describe().english()), QTest::currentDataTag());
        QVERIFY(largest.share > 0.5);
    }

    // Erlang C gives a mean wait of 11.45 ms.
    void theBreakdownOfAllRequestsIsTheRunsMean() {
        const Overrides half{"duration=70s", "warmup=10s"};
        const TailLatency tail = TailLatency::of({read(kFleet, half)}, 0.99, kNever, {});
        const Result result = simulate(kFleet, half);
        QCOMPARE(static_cast<double>(tail.all.requests), at(result, "requests.sent"));
        VERIFY_NEAR(tail.all.meanMs(), at(result, "latency_ms.mean"), 1e-6);
        VERIFY_NEAR(tail.all.parts()[0].meanMs, 20, 1);
        VERIFY_NEAR(tail.all.parts()[1].meanMs, 11.45, 15);
        VERIFY_NEAR(toMilliseconds(tail.example->latency()), at(result, "latency_ms.p99"), 0.4);
        VERIFY_NEAR(static_cast<double>(tail.slow.requests), at(result, "requests.sent") / 100, 0.1);
    }

    void theTailIsOneInAHundredEvenWhenManyTie() {
        const TailLatency tail =
            tailWith({"fans.timeout=100ms", "timeline=[{at: 5s, fault: hang, target: db, for: 5s}]"});
        QCOMPARE(tail.example->outcome(), Outcome::Timeout);
        QCOMPARE(tail.slow.requests, tail.all.requests / 100 + 1);
    }

    void callsSideBySideShowNoWaitBesideThem() {
        const QString rows = outline(traceRequest({read(kShop, {"lb->api.hedge_after=5ms"})}, 1, {}));
        VERIFY_CONTAINS(rows, "3 api#1 14");
        VERIFY_CONTAINS(rows, "3 api#2: not waited for 9");
        QVERIFY2(!rows.contains("waiting"), qPrintable(rows));
    }

    void followingChangesNothingAndAccountsForEveryMoment() {
        for (const auto& [name, scenario] : stages()) {
            Run run(scenario);
            std::int64_t wrong = 0;
            std::int64_t followed = 0;
            SpanLog log(
                run.world(), 1, [](std::int64_t) { return true; },
                [&](const Waterfall& waterfall) {
                    LatencyBreakdown breakdown;
                    waterfall.addTo(breakdown);
                    Duration sum{};
                    for (const auto& [what, time] : breakdown.totals) sum += time;
                    wrong += static_cast<int>(sum != waterfall.latency());
                    ++followed;
                });
            run.advanceTo(kNever);
            QCOMPARE(followed, run.world().tracer.sent());
            QCOMPARE(wrong, 0);
            QVERIFY2(jsonOf(run.result()) == jsonOf(runToEnd(scenario)), qPrintable(name));
        }
    }
};

SCALELAB_TEST(ReplayTest);

}  // namespace replay_test

#include "replay_test.moc"
