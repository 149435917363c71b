#include <fmt/format.h>
#include <sys/resource.h>
#include <QProcess>
#include <QTemporaryFile>

#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"

namespace pile_up_test {

using namespace scalelab;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

constexpr const char* kSlowApp = R"(
nodes:
  fans: {kind: clients, rate: 500000, timeout: 1h}
  api: {kind: app, work: 1h, queue_limit: 10000000}
wires: [fans -> api]
)";

std::string deepChain() {
    constexpr int kApps = 60;
    std::string nodes = "nodes:\n  fans: {kind: clients, rate: 1000000, timeout: 1h}\n";
    std::string wires = "wires:\n  - fans -> a0\n";
    for (int i = 0; i < kApps; ++i) {
        nodes += fmt::format("  a{}: {{kind: app, work: 0s, threads: 1000000}}\n", i);
        wires += fmt::format("  - {{from: a{}, to: {}, retries: 2}}\n", i,
                             i + 1 < kApps ? fmt::format("a{}", i + 1) : "last");
    }
    return nodes + "  last: {kind: app, work: 1h, queue_limit: 10000000}\n" + wires;
}

/// When the run is stopped, if it is played in steps of this length.
Instant stopOf(const Scenario& scenario, Duration step) {
    Run run(scenario);
    try {
        while (run.phase() != Run::Phase::Finished) run.advanceTo(run.now() + step);
    } catch (const PiledUp&) {
        return run.now();
    }
    return kNever;
}

}  // namespace

class PileUpTest : public QObject {
    Q_OBJECT

private slots:
    void whateverPilesUpIsStoppedUnderAGigabyte_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("node");
        QTest::newRow("jobs in an app") << kSlowApp << "api";
        QTest::newRow("a deep chain with retries") << QString::fromStdString(deepChain()) << "last";
        QTest::newRow("a function") << R"(
nodes:
  fans: {kind: clients, rate: 500000, timeout: 1h}
  fn: {kind: serverless, work: 1h, time_limit: 2h, concurrency: 1000000}
wires: [fans -> fn]
)"
                                    << "fn";
        QTest::newRow("a waiting room") << R"(
nodes:
  fans: {kind: clients, rate: 500000, timeout: 1h, mix: {reserve: 100%}}
  door: {kind: gateway, tokens: off, admit_rate: 1, room_size: 10000000}
  api: {kind: app}
wires: [fans -> door -> api]
)"
                                        << "door";
        QTest::newRow("a queue") << R"(
nodes:
  fans: {kind: clients, rate: 500000}
  q: {kind: queue}
  wk: {kind: worker}
wires: [fans -> q -> wk]
)"
                                 << "q";
        QTest::newRow("a topic") << R"(
nodes:
  fans: {kind: clients, rate: 500000}
  news: {kind: topic}
  q: {kind: queue, max_depth: 10}
wires: [fans -> news -> q]
)"
                                 << "news";
        QTest::newRow("events that wait to be written") << R"(
nodes:
  fans: {kind: clients, rate: 500000}
  q: {kind: queue}
  stats: {kind: analytics, cores: 1000, work: 0.1ms, flush_every: 5m}
wires: [fans -> q -> stats]
)"
                                                        << "stats";
        QTest::newRow("a standby that lags") << R"(
nodes:
  fans: {kind: clients, rate: 20000, mix: {edit: 100%}}
  api: {kind: app, cores: 100, work: 0.1ms}
  db: {kind: database, cores: 100, work: 0.1ms}
  spare: {kind: standby, lag: 1h}
wires: [fans -> api -> db -> spare]
)"
                                             << "db";
        QTest::newRow("replication between cells") << R"(
nodes:
  fans: {kind: clients, rate: 20000, mix: {edit: 100%}}
  edge: {kind: cell_router, shard_size: 2, replication: async, replication_lag: 1h}
  shop:
    kind: cell
    count: 2
    entry: api
    nodes: {api: {kind: app, cores: 100, work: 0.1ms}, db: {kind: database, cores: 100, work: 0.1ms}}
    wires: [api -> db]
wires: [fans -> edge -> shop]
)"
                                                   << "edge";
    }
    void whateverPilesUpIsStoppedUnderAGigabyte() {
        QFETCH(QString, yaml);
        QFETCH(QString, node);
        QTemporaryFile file;
        QVERIFY(file.open() && file.write(yaml.toUtf8()) > 0 && file.flush());
        QProcess program;
        program.start(SCALELAB_PROGRAM, {"run", file.fileName(), "--set", "duration=10m"});
        QVERIFY(program.waitForFinished(-1));
        VERIFY_CONTAINS(QString(program.readAllStandardError()), "work piles up at " + node + ';');
        QCOMPARE(program.exitCode(), 2);
#ifndef __SANITIZE_ADDRESS__
        // Of the largest child so far, in kibibytes.
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        VERIFY_BETWEEN(static_cast<double>(usage.ru_maxrss) * 1024, 0, 1e9);
#endif
    }

    void itIsStoppedAtTheSameInstantAtAnySpeed() {
        const Scenario scenario = read(kSlowApp);
        const Instant stop = stopOf(scenario, 1min);
        QVERIFY(stop != kNever);
        QCOMPARE(stopOf(scenario, 333us), stop);
    }

    void workThatEndsIsNoLongerCounted() {
        Run run(read(R"(
duration: 5s
nodes:
  fans: {kind: clients, rate: 100, mix: {edit: 100%}}
  api: {kind: app}
  db: {kind: database}
  spare: {kind: standby, lag: 1s}
  q: {kind: queue}
  stats: {kind: analytics}
wires: [fans -> api -> db -> spare, api -> q -> stats]
)"));
        const auto stored = [&] {
            std::size_t bytes = 0;
            for (const auto& [node, work] : run.world().storedWork) bytes += work.bytes();
            return bytes;
        };
        run.advanceTo(kStart + 4s);
        QVERIFY(stored() > 0);
        run.advanceTo(kNever);
        QCOMPARE(stored(), 0);
    }
};

SCALELAB_TEST(PileUpTest);

}  // namespace pile_up_test

#include "pile_up_test.moc"
