#include <set>

#include "engine/editing/layout.h"
#include "engine/editing/lesson_runs.h"
#include "engine/editing/repair.h"
#include "engine/model/common_settings.h"
#include "engine/model/quantities.h"
#include "engine/yaml/scenario_writer.h"
#include "support/runs.h"
#include "support/topics.h"

namespace files_test {

using namespace scalelab;
using namespace scalelab::editing;
using namespace scalelab::yaml;
using namespace scalelab::test;

namespace {

const char* const kEverything =
    "title: 'Sessão: \"um\" # não é comentário'\n"
    "description: \"two\\nlines\"\n"
    "seed: 7\n"
    "duration: 12.000000345s\n"
    "warmup: 1s\n"
    "chaos: high\n"
    "sale: {seats: 900, tenants: 30, hold_ttl: 4s}\n"
    "nodes:\n"
    "  fãs: {kind: clients, rate: 304.1250, mix: {browse: 33.3%, reserve: 66.7%}, hot_seats: 3}\n"
    "  edge: {kind: cell_router, check_interval: off}\n"
    "  shop:\n"
    "    kind: cell\n"
    "    count: 3\n"
    "    entry: lb\n"
    "    nodes: {lb: {kind: load_balancer}, api: {kind: app, replicas: 2}, db: {kind: database}, jobs: {kind: queue}}\n"
    "    wires: [lb -> api -> db, api -> /jobs, api -> jobs]\n"
    "  jobs: {kind: queue, position: [-40.5, 1e3]}\n"
    "  'null': {kind: worker, work_distribution: lognormal}\n"
    "wires: [{from: fãs, to: edge, latency: 1.5ms}, edge -> shop, jobs -> null]\n"
    "timeline:\n"
    "  - {at: 5s, set: {shop/api.replicas: 3, fãs.mix: {reserve: 1}, chaos: low, sale.hold_ttl: 1s}}\n"
    "  - {at: 2s, fault: kill, target: shop#2/api#1, for: 1s}\n"
    "  - {at: 6s, fault: kill, target: shop#1}\n"
    "  - {at: 7s, action: recover, target: shop}\n"
    "  - {at: 8s, action: restock}\n"
    "expect: ['nodes.shop#1/api.members[0].received > 0', requests.error_rate < 90%]\n";

const char* const kPair = "nodes:\n  fans: {kind: clients}\n  api: {kind: app}\n";

}  // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void durationsAreExactToTheNanosecond() {
        QCOMPARE(parseDuration("1m30.5s"), Duration(90'500ms));
        for (const Duration duration :
             {Duration(1), Duration(999'999'999), Duration(61'000'000'001), kLongestRun - 1ns}) {
            QCOMPARE(parseDuration(formatDuration(duration)), duration);
        }
    }

    void aFileMeansTheSameHoweverItIsSaved() {
        const QString text = QString::fromUtf8(kEverything);
        const QString marked = QChar(0xFEFF) + text;
        const Scenario clean = read(kEverything);
        QVERIFY(read(marked.toStdString()) == clean);
        QVERIFY(read(QString(text).replace('\n', " # note\r\n").toStdString()) == clean);
        QVERIFY(read(std::string_view(reinterpret_cast<const char*>(marked.utf16()), 2 * marked.size())) == clean);
        QVERIFY(read("nodes: {a: &big {kind: app, cores: 9}, b: *big, c: {<<: *big, Cores: 2}}") ==
                read("nodes: {a: {kind: app, cores: 9}, b: {kind: app, cores: 9}, c: {kind: app, cores: 2}}"));
    }

    void aMistakeIsReportedWithItsLineAndCause_data() {
        QTest::addColumn<QString>("added");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const char* added, const char* complaint) {
            QTest::newRow(complaint) << added << complaint;
        };
        row("  db: {kind: databse}", ":4: unknown kind 'databse'; did you mean 'database'?");
        row("  db: {kind: database, core: 2}", ":4: unknown key 'core'; did you mean 'cores'?");
        row("  db: {cores: 2}", ":4: 'kind' is missing");
        row("  db: {kind: database, work: 20}", ":4: work: '20' needs a unit");
        row("  db: {kind: database, work: 1,5s}",
            ":4: inside braces the comma ends the value, so 1,5s is cut short; write 1.5s");
        row("  f: {kind: clients, rate: 1,000,000}", "1,000,000 is cut short; write 1000000");
        row("timeline: [{at: 1s, set: {api.cores: 2, api.Cores: 3}}]", "'api.Cores' is repeated");
        row("  db: {kind: database, cores: 4.000}", "'4.000' is ambiguous: it could mean 4000 or 4;");
        row("  db: {kind: database, cores: 2.5}", "'2.5' is not a whole number");
        row("  db: {kind: database, cores: 1, Cores: 2}", ":4: 'Cores' is repeated");
        row("  api: {kind: app}", ":4: 'api' is repeated");
        row("  b: {kind: app, replicas: 10001}", "the limits are 1 and 10,000");
        row("  seed: {kind: app}", "because it is a top-level key");
        row("  a.b: {kind: app}", "'a.b' cannot be an id");
        row("  c: {kind: cell, nodes: {a: {kind: app}}}", "the cell c has no entry");
        row("  c: {kind: cell, nodes: {d: {kind: cell}}}", "cannot be inside a cell");
        row("  c: {kind: cell, count: 1000, entry: a, nodes: {a: {kind: app, replicas: 100}}}",
            "limit of 100,000 members");
        row("wires:\n  - fans -> apo", ":5: unknown node 'apo'; did you mean 'api'?");
        row("wires: [api -> fans]", "api cannot be wired to fans");
        row("  db: {kind: database}\nwires: [fans -> db]", ":5: fans cannot be wired to db: fans send only requests");
        row("  c: {kind: cell, entry: a, nodes: {a: {kind: app}}}\nwires: [fans -> c/a]", "only through its gateway");
        row("timeline: [{at: 1s, fault: kill, target: api#2}]", ":4: there is no api#2");
        row("timeline: [{at: 1s, fault: kill, target: fans}]", "cannot suffer the fault kill");
        row("timeline: [{at: 1s, set: {sale.seats: 5}}]", "sale.seats cannot change while a run is under way");
        row("timeline: [{fault: kill, target: api}]", "'at' is missing");
        row("expect: [latency_ms.p98 < 1]", ":4: unknown result field 'p98'");
        row("expect: [latency_ms < 1]", "is not a number of the result");
        row("  more: {kind: clients, rate: 1e6}", "limit of 1,000,000 arrivals a second");
        row("timeline: [{at: 1s, set: {shop#1/.seed: 2}}]", "'shop#1/.seed' lacks a name");
        row("timeline: [{at: 1s, set: {'#1/api.cores': 2}}]", "'#1/api.cores' lacks a name");
        row("warmup: 2m", "leaves nothing to measure");
        row("duration: 8d", "limit of 7 days");
        row("sale: {seats: 10, tenants: 11}", "11 tenants cannot share 10 seats");
        row("format: 2\nnovelty: 1", ":4: format 2 needs a newer ScaleLab");
        row("\tdb: {kind: database}", ":4: this line is indented with a tab");
        row("seed:\u00A02\ntitle: x", ":4: this line has a no-break space");
        row("```", ":4: remove the ``` lines");
        row("wires: [fans -> api", "not valid YAML");
        row("---\ntitle: two", ":5: a second YAML document");
        row("title: &a [*a]", "inside its own anchor");
    }
    void aMistakeIsReportedWithItsLineAndCause() {
        QFETCH(QString, added);
        QFETCH(QString, complaint);
        const QString said = complaintAbout(kPair + added.toStdString());
        VERIFY_CONTAINS(said, complaint);
        QVERIFY(said.startsWith("test.yaml:"));
        QVERIFY2(!said.contains('\n'), qPrintable(said));
    }

    void allMistakesAreReportedAtOnce() {
        const QStringList lines =
            complaintAbout("seed: x\nnodes:\n  a: {kind: app, cores: 0}\nwires: [a -> b]").split('\n');
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[0].startsWith("test.yaml:1:") && lines[1].startsWith("test.yaml:3:") &&
                lines[2].startsWith("test.yaml:4:"));
    }

    void mistakesInEveryPartAreReportedTogetherAndOnceEach() {
        const QStringList lines = complaintAbout(
                                      "seed: x\n"
                                      "sale: {seats: 4.000}\n"
                                      "nodes:\n"
                                      "  fans: {kind: clients}\n"
                                      "  api: {kind: app}\n"
                                      "  db: {kind: databse}\n"
                                      "  crew: {kind: worker, work: 20}\n"
                                      "wires:\n"
                                      "  - fans -> api -> db\n"
                                      "  - {from: api, to: crow}\n"
                                      "timeline:\n"
                                      "  - {at: 1s, fault: kil, target: api}\n"
                                      "  - {at: 2s, fault: kill, target: api#4}\n"
                                      "  - {at: 3s, fault: kill, target: db}\n"
                                      "expect: [latency_ms.p98 < 1]\n"
                                      "notes: [{text: x}]\n"
                                      "lesson: {order: first}\n")
                                      .split('\n');
        QStringList numbers;
        for (const QString& line : lines) numbers << line.section(':', 1, 1);
        QCOMPARE(numbers.join(' '), "1 2 6 7 10 12 13 15 16 17");
    }

    void aMistakeInAnOverrideNamesTheOption() {
        VERIFY_CONTAINS(complaintAbout(kFleet, {"api.replicas=0"}), "--set api.replicas: replicas: 0 is out of range");
        VERIFY_CONTAINS(complaintAbout(kFleet, {"apo.replicas=1"}), "did you mean 'api'?");
        VERIFY_CONTAINS(complaintAbout(kFleet, {"api.replicas"}), "write SETTING=VALUE");
    }

    void whatIsNoScenarioIsRefused() {
        VERIFY_CONTAINS(complaintAbout(""), "test.yaml:1: this is not a scenario");
        VERIFY_CONTAINS(complaintAbout("seed: 1\rtitle: x\r"), "carriage returns");
        VERIFY_CONTAINS(complaintAbout(","), "test.yaml:1: this is not a scenario");
        VERIFY_CONTAINS(complaintAbout("seed: 1\ntitle: Sess\xe3o"), "test.yaml:2: this line is not UTF-8");
        VERIFY_CONTAINS(complaintAbout(std::string(5'000'000, ' ')), "4 MiB");
        VERIFY_CONTAINS(complaintAbout("title: " + std::string(70, '[') + std::string(70, ']')), "64 levels");
        QString bomb = "a0: &a0 [1, 1, 1, 1, 1, 1, 1, 1]\n";
        for (int i = 1; i < 30; ++i) bomb += QString("a%1: &a%1 [*a%2, *a%2, *a%2, *a%2]\n").arg(i).arg(i - 1);
        VERIFY_CONTAINS(complaintAbout(bomb.toStdString()), "200,000 values");
    }

    void savingAndReopeningChangesNothing() {
        Scenario scenario = read(kEverything);
        layOut(scenario);
        const std::string text = writeScenario(scenario);
        QVERIFY2(read(text) == scenario, text.c_str());
        QCOMPARE(jsonOf(simulate(text)), jsonOf(simulate(kEverything)));
    }

    void anInnerIdHidesAnOuterOne() {
        const Scenario scenario = read(kEverything);
        QVERIFY(scenario.findWire({{"shop", "api"}, {"shop", "jobs"}}) != nullptr);
        QVERIFY(scenario.findWire({{"shop", "api"}, {"", "jobs"}}) != nullptr);
    }

    void aSlashInFrontStartsAPathOutsideEveryCell() { QVERIFY(NodeId::parse("/shop/db") == (NodeId{"shop", "db"})); }

    void aSolutionMaySetACellThatItAdds() {
        const Scenario scenario =
            read(kEverything + std::string("lesson: {solution: {set: {shop.count: 4, shop#4/api.cores: 1}}}"));
        Scenario repaired = scenario;
        repair(repaired);
        QVERIFY(repaired == scenario);
        QCOMPARE(runOfSolution(scenario).findNode({"shop", "api"})->overrides.size(), 1U);
    }

    void aFileStillOpensAfterLosingANodeThatItsSolutionRemoves() {
        Scenario scenario = read(kPair + std::string("lesson: {solution: {remove: [api]}}"));
        scenario.remove({{{}, "api"}}, {});
        repair(scenario);
        QCOMPARE(complaintAbout(writeScenario(scenario)), "");
    }

    void aLockOnAWireToAHiddenNodeStaysOnThatWire() {
        const Scenario scenario = read(kEverything + std::string("lesson: {locked: [shop/api->/jobs.latency]}"));
        QVERIFY(!scenario.lesson.lockedSettings.at(0).wire()->to.isInner());
        QVERIFY(read(writeScenario(scenario)) == scenario);
    }

    void theFileOfFormatOneOpensAndMeansTheSame() {
        const Scenario scenario = read(fixture("format-1"));
        std::set<std::string_view> kinds;
        for (const Node& node : scenario.nodes) kinds.insert(node.kind->key);
        // Those that the format had when it was released. A later kind belongs in a later file.
        QCOMPARE(kinds.size(), 23U);
        QVERIFY(read(writeScenario(scenario)) == scenario);
        const Result result = simulate(fixture("format-1"));
        QCOMPARE(result.find("expectations")->children().size(), 5U);
        for (const Result& line : result.find("expectations")->children())
            QVERIFY2(at(line, "ok") == 1, qPrintable(jsonOf(line)));
    }

    void nodesWithNoPositionGoInColumnsAlongTheWires() {
        Scenario scenario = read(
            "nodes: {db: {kind: database}, b: {kind: app}, a: {kind: app}, fans: {kind: clients},"
            " fixed: {kind: queue, position: [5, 6]}}\n"
            "wires: [fans -> a -> db, fans -> b]");
        layOut(scenario);
        const auto positionOf = [&](const char* name) { return *scenario.findNode({{}, name})->position; };
        QVERIFY(positionOf("fixed") == (Position{5, 6}));
        QVERIFY(positionOf("a").x >= positionOf("fans").x + kNodeExtent.width);
        QVERIFY(positionOf("db").x >= positionOf("a").x + kNodeExtent.width);
        QVERIFY(positionOf("a").y >= positionOf("b").y + kNodeExtent.height);
        QVERIFY(positionOf("b").y >= 6 + kNodeExtent.height);
    }
};

SCALELAB_TEST(FilesTest);

}  // namespace files_test

#include "files_test.moc"
