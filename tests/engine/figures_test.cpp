#include <nlohmann/json.hpp>

#include "engine/analysis/report.h"
#include "engine/experiments/grading.h"
#include "engine/experiments/trace.h"
#include "engine/metrics/series.h"
#include "engine/runtime/run_viewer.h"
#include "support/runs.h"
#include "support/topics.h"

namespace figures_test {

using namespace scalelab;
using namespace scalelab::analysis;
using namespace scalelab::experiments;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

/// One replica, which serves 200 a second.
const char* const kShop = R"(
duration: 40s
nodes:
  fans: {kind: clients, rate: 100, mix: browse}
  lb: {kind: load_balancer}
  api: {kind: app, replicas: 1, cores: 4, work: 20ms}
wires: [fans -> lb -> api]
)";

const char* const kActiveAndPassive = R"(
duration: 10s
nodes:
  fans: {kind: clients, rate: 300, mix: browse}
  edge: {kind: cell_router, shard_size: 2, sharding: active_passive}
  shop: {kind: cell, count: 2, entry: api, nodes: {api: {kind: app, replicas: 1, cores: 4, work: 20ms}}}
wires: [fans -> edge -> shop]
)";

const Overrides kDead{"timeline=[{at: 0s, fault: kill, target: api}]"};

QString countsOnCurve(const Overrides& overrides) {
    QStringList counts;
    const Result result = simulate(kFleet, Overrides{"api.replicas=2"} + overrides);
    for (const Result& point : result.find("curve")->children()) counts << QString::number(at(point, "replicas"));
    return counts.join(' ');
}

/// After looking at it at every `stride`.
Snapshot playedTo(RunViewer& viewer, Instant end, Duration stride) {
    while (viewer.run().now() < end && viewer.run().phase() != Run::Phase::Finished) {
        viewer.run().advanceTo(std::min(end, viewer.run().now() + stride));
        viewer.snapshot(false);
    }
    return viewer.snapshot(true);
}

}  // namespace

class FiguresTest : public QObject {
    Q_OBJECT

private slots:
    void aRefusalIsNoLatency() {
        const Result result = simulate(kShop, kDead);
        QCOMPARE(at(result, "requests.error_rate"), 1);
        for (const char* path :
             {"latency_ms.p99", "latency_ms.mean", "series[20].p50_ms", "nodes.fans.p99_ms", "curve[0].p99_ms"})
            QVERIFY2(result.find(path) != nullptr && !result.number(path), path);
        QCOMPARE(at(result, "curve[0].error_rate"), 1);

        const Result overloaded = simulate(kShop, {"fans.rate=1000", "api.queue_limit=100"});
        VERIFY_NEAR(at(overloaded, "requests.error_rate"), 0.8, 3);
        QCOMPARE(at(overloaded, "latency_ms.p50"), at(overloaded, "ok_latency_ms.p50"));
        const Result cells = simulate(kActiveAndPassive, {"timeline=[{at: 0s, fault: kill, target: shop#1}]"});
        QVERIFY(at(cells, "nodes.shop.members[0].failed") > 0 && !cells.number("nodes.shop.members[0].p99_ms"));
    }

    void aTimeoutCountsAtTheTimeThatTheFanWaited() {
        const Result result =
            simulate(kShop, {"fans.timeout=50ms", "api.work=60ms", "api.cores=100", "api.work_distribution=constant"});
        QCOMPARE(at(result, "latency_ms.p99"), 50);
        QVERIFY(!result.number("ok_latency_ms.p99"));
    }

    void aLatencyBoundIsMissedWhenNothingSucceeded() {
        const Overrides bounds{
            "expect=[latency_ms.p99 < 100ms, 'series[9].p99_ms <= 100', 'curve[0].p99_ms < 100', "
            "nodes.fans.p99_ms < 100, latency_ms.p99.9 < 1s]"};
        const Overrides timingOut{"fans.timeout=1ms", "api.work_distribution=constant"};
        for (const Overrides& failure : {kDead, timingOut}) {
            const Scenario scenario = read(kShop, bounds + failure);
            const Result result = runToEnd(scenario);
            QCOMPARE(unmetExpectations(scenario, result).size(), 5U);
            QCOMPARE(at(result, "expectations[0].ok"), 0);
            VERIFY_CONTAINS(describeUnmet(scenario.expectations[0], result).english().c_str(), "no request succeeded");
        }
        const Scenario healthy = read(kShop, bounds + Overrides{"api.work=2ms"});
        QVERIFY(unmetExpectations(healthy, runToEnd(healthy)).empty());
        const Scenario slow = read(kShop, timingOut + Overrides{"expect=[latency_ms.p99 >= 1]"});
        QVERIFY(unmetExpectations(slow, runToEnd(slow)).empty());
    }

    void gradingMissesItToo() {
        const Scenario lesson = read(kShop, {"duration=3s", "fans.timeout=1ms", "api.work_distribution=constant",
                                             "lesson={goals: [latency_ms.p99 < 100]}"});
        QVERIFY(!gradeSubmission(lesson, lesson, {.seeds = 1}, {}).isPass());
    }

    void aGoalOnLatencyAloneIsPointedOut() {
        VERIFY_CONTAINS(warningsAbout(kShop, {"lesson={goals: [latency_ms.p99 < 100, cost.per_hour < 1]}"}),
                        "limit latency and not errors");
        QCOMPARE(warningsAbout(kShop, {"lesson={goals: [latency_ms.p99 < 100, requests.failed == 0]}"}), "");
    }

    void noRequestsHaveNoErrorRate() {
        const Result result = simulate(kShop, {"fans.rate=0"});
        QVERIFY(!result.number("requests.error_rate"));
        QCOMPARE(at(result, "outage.total_s"), 0);
    }

    void aTraceIsOfTheSamePercentile() {
        const Scenario scenario = read(kShop, {"duration=10s", "fans.rate=1000", "api.queue_limit=100"});
        const Result result = runToEnd(scenario);
        const TailLatency tail = TailLatency::of({scenario}, 0.5, kNever, {});
        VERIFY_NEAR(tail.fromMs, at(result, "latency_ms.p50"), 0.5);
        QCOMPARE(tail.errorRate, at(result, "requests.error_rate"));
    }

    void theOutageIsAsFansSawIt_data() {
        QTest::addColumn<QString>("timeline");
        QTest::addColumn<QString>("setting");
        QTest::addColumn<int>("total");
        QTest::addColumn<int>("longest");
        QTest::addColumn<bool>("ongoing");
        const QString failing = "{at: %1, fault: errors, target: api, share: %2, for: %3}";
        const QString once = failing.arg("10s", "100%", "6s");
        QTest::newRow("one stretch") << once << "seed=1" << 6 << 6 << false;
        QTest::newRow("two") << once + ", " + failing.arg("20s", "50%", "3s") << "seed=1" << 9 << 6 << false;
        QTest::newRow("partly in the warm-up") << once << "warmup=12500ms" << 3 << 3 << false;
        QTest::newRow("to the end") << once << "duration=14s" << 4 << 4 << true;
        QTest::newRow("few errors") << failing.arg("10s", "0.2%", "6s") << "seed=1" << 0 << 0 << false;
        QTest::newRow("by arrival, not by timeout") << "{at: 30s, fault: hang, target: lb}"
                                                    << "fans.timeout=20s" << 10 << 10 << true;
    }
    void theOutageIsAsFansSawIt() {
        QFETCH(QString, timeline);
        QFETCH(QString, setting);
        const Result result =
            simulate(kShop, {"api.work=0.1ms", "timeline=[" + timeline.toStdString() + ']', setting.toStdString()});
        QTEST(static_cast<int>(at(result, "outage.total_s")), "total");
        QTEST(static_cast<int>(at(result, "outage.longest_s")), "longest");
        QTEST(at(result, "outage.ongoing") == 1, "ongoing");
    }

    void aSecondWithNoArrivalDoesNotEndAnOutage() {
        const Result result = simulate(kShop, kDead + Overrides{"fans.rate=0.5", "expect=[outage.total_s < 1m]"});
        VERIFY_BETWEEN(at(result, "outage.total_s"), 5, 30);
        QCOMPARE(at(result, "outage.longest_s"), at(result, "outage.total_s"));
        QCOMPARE(at(result, "outage.ongoing"), 1);
        QCOMPARE(at(result, "expectations[0].ok"), 1);
    }

    void requestsThatStillWaitDoNotEndAnOutage() {
        Run run(read(kShop, {"fans.timeout=5s", "timeline=[{at: 10s, fault: hang, target: lb}]"}));
        run.advanceTo(kStart + 25s);
        QCOMPARE(at(run.result(), "outage.ongoing"), 1);
        VERIFY_BETWEEN(at(run.result(), "outage.total_s"), 10, 11);
    }

    void aCountIsChartedOnlyOnceItsReplicasHaveAllBeenReady() {
        const std::string quickPresses =
            "timeline=[{at: 5s, set: {api.replicas: 3}}, {at: 6s, set: {api.replicas: 5}}, "
            "{at: 7s, set: {api.replicas: 12}}]";
        QCOMPARE(countsOnCurve({quickPresses, "duration=11s"}), "2");
        QCOMPARE(countsOnCurve({quickPresses, "duration=14s"}), "2 12");
        QCOMPARE(countsOnCurve({"duration=14s",
                                "timeline=[{at: 2s, fault: kill, target: api#1}, {at: 3s, set: {api.replicas: 3}}]"}),
                 "2");
        QCOMPARE(countsOnCurve({"duration=6s", "timeline=[{at: 5s, set: {api.replicas: 1}}]"}), "1 2");

        const Result result = simulate(kFleet, {"api.replicas=2", quickPresses, "duration=14s"});
        QCOMPARE(at(result, "curve[1].from_s"), 12);
        QCOMPARE(at(result, "curve[1].to_s"), 14);
        QVERIFY(at(result, "curve[1].error_rate") < 0.1);
    }

    void requestsThatTimeOutAfterTheEndAreOnTheCurveAndTheCharts() {
        Run run(read(kShop, {"timeline=[{at: 20s, fault: hang, target: lb}]"}));
        run.advanceTo(kNever);
        VERIFY_NEAR(at(run.result(), "curve[0].error_rate"), 0.5, 10);
        QCOMPARE(at(run.result(), "curve[0].to_s"), 40);
        QCOMPARE(secondsToChart(run.series().seconds, run.arrivalsEnd()), 70U);
    }

    void aPathFindsItsField_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("field");
        QTest::newRow("of the run") << "latency_ms.p99"
                                    << "latency_ms.p99";
        QTest::newRow("of the domain") << "audit.double_sold"
                                       << "audit.double_sold";
        QTest::newRow("of every node") << "nodes.shop#2/api.utilization"
                                       << "utilization";
        QTest::newRow("of a kind") << "nodes.jobs.wait_ms.mean"
                                   << "wait_ms.mean";
        QTest::newRow("of a member") << "nodes.shop.members[3].tenants"
                                     << "tenants";
        QTest::newRow("in a list") << "curve[0].error_rate"
                                   << "error_rate";
        QTest::newRow("none for half a path") << "nodes.jobs.wait_ms"
                                              << "";
        QTest::newRow("none for a longer path") << "latency_ms.p99.low"
                                                << "";
    }
    void aPathFindsItsField() {
        QFETCH(QString, path);
        QFETCH(QString, field);
        const std::optional<ResultFieldSpec> found = findResultField(*read(kShop).catalog, path.toStdString());
        QCOMPARE(found ? QString::fromStdString(found->path) : "", field);
    }

    void cardsDoNotDependOnWhenTheyWereLookedAt() {
        for (const Instant end : {kStart + 450ms, kStart + 7300ms, kNever}) {
            RunViewer slow({read(kShop, {"duration=9s", "warmup=2s"})});
            RunViewer fast(slow.run().replayLog());
            const NodeLoad one = playedTo(slow, end, 33ms).nodes[2].load;
            const NodeLoad other = playedTo(fast, end, 1h).nodes[2].load;
            QVERIFY(one.callsPerSecond > 50);
            QCOMPARE(one.callsPerSecond, other.callsPerSecond);
            QCOMPARE(one.utilization, other.utilization);
            if (end == kNever) QCOMPARE(one.utilization, fast.run().result().number("nodes.api.utilization"));
        }
    }

    void aCardInACellIsThatOfTheBusiestCopy() {
        RunViewer viewer(
            {read(kActiveAndPassive, {"duration=30s", "timeline=[{at: 8s, fault: kill, target: shop#1}]"})});
        for (const auto& [instant, copy] : {std::pair(kStart + 6s, 0U), {kStart + 25s, 1U}}) {
            const NodeLoad api = playedTo(viewer, instant, 1s).nodes.back().load;
            QCOMPARE(api.copy, copy);
            QVERIFY(api.utilization > 0.99);
            VERIFY_NEAR(api.callsPerSecond, 300, 20);
            QCOMPARE(api.ready, 1);
        }
        QVERIFY(at(simulate(kActiveAndPassive), "nodes.shop.busiest_utilization") > 0.99);
    }

    void theBreakingRateIsWhatTheDesignServes_data() {
        QTest::addColumn<QStringList>("settings");
        QTest::newRow("a long queue") << QStringList{"fans.rate=1000"};
        QTest::newRow("a longer one") << QStringList{"fans.rate=1000", "api.queue_limit=100000"};
        QTest::newRow("a steep ramp") << QStringList{"fans.rate=10000"};
        QTest::newRow("a gentle ramp") << QStringList{"fans.rate=100"};
        QTest::newRow("a warm-up") << QStringList{"fans.rate=1000", "warmup=10s"};
        QTest::newRow("a queue that never fills") << QStringList{
            "nodes={fans: {kind: clients, rate: 100, mix: browse}, jobs: {kind: queue}, "
            "crew: {kind: worker, replicas: 1, cores: 4, work: 20ms}}",
            "wires=[fans -> jobs -> crew]"};
        QTest::newRow("workers behind a queue") << QStringList{
            "nodes={fans: {kind: clients, rate: 1000, mix: browse}, jobs: {kind: queue, max_depth: 3000}, "
            "crew: {kind: worker, replicas: 1, cores: 4, work: 20ms}}",
            "wires=[fans -> jobs -> crew]"};
    }
    void theBreakingRateIsWhatTheDesignServes() {
        QFETCH(QStringList, settings);
        for (int seed = 1; seed <= 5; ++seed) {
            Overrides overrides;
            for (const QString& setting : settings) overrides.push_back(setting.toStdString());
            overrides =
                overrides + Overrides{"duration=none", "fans.profile=breakpoint", "seed=" + std::to_string(seed)};
            VERIFY_BETWEEN(at(simulate(kShop, overrides), "nodes.fans.breaking_rate"), 165, 235);
        }
    }

    void theReadyHistoryGivesBackEverySecond() {
        Random rng(RandomKey(5));
        ReadyHistory history;
        std::vector<std::vector<int>> plain;
        std::vector<int> counts(3, 2);
        for (int second = 0; second < 3'000; ++second) {
            if (rng.below(300) == 0) counts.push_back(static_cast<int>(rng.below(2)));
            while (rng.below(2) == 0) counts[rng.below(counts.size())] = static_cast<int>(rng.below(9));
            history.append(std::make_shared<std::vector<int>>(plain.emplace_back(counts)));
        }
        const std::vector<std::size_t> some{1, counts.size() - 1};
        const std::vector<int> totals = history.totals(some, 700, plain.size());
        for (std::size_t second = 0; second < plain.size(); ++second) {
            QVERIFY(history.at(second) == plain[second]);
            plain[second].resize(counts.size());
            if (second >= 700) QCOMPARE(totals[second - 700], plain[second][1] + plain[second].back());
        }
    }

    void jsonThatIsWrittenInPiecesIsTheSameAsWhole() {
        const std::string json = jsonOf(simulate(kActiveAndPassive, {"title=\"two\\nlines\""})).toStdString();
        QCOMPARE(json, nlohmann::ordered_json::parse(json).dump(2) + '\n');
    }
};

SCALELAB_TEST(FiguresTest);

}  // namespace figures_test

#include "figures_test.moc"
