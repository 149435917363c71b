#include <QApplication>
#include <QLineSeries>

#include "app/files.h"
#include "app/lecturer.h"
#include "app/lessons/built_in.h"
#include "app/panels/overlays.h"
#include "app/window/application.h"
#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"
#include "workloads/catalog.h"

namespace window_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::canvas;
using namespace scalelab::runtime;
using namespace scalelab::test;
using Part = NodeItem::Part;

namespace {

void playFor(Lecturer& lecturer, Duration length) {
    lecturer.session.run().waitForRun();
    lecturer.session.run().fastForward(lecturer.session.run().snapshot().now + length);
}

void skipToSettled(Lecturer& lecturer) {
    lecturer.key(Qt::Key_S);
    lecturer.session.run().waitForRun();
}

QList<QPointF> lineNamed(const CurveChart& chart, const QString& name) {
    for (const QAbstractSeries* series : chart.chart()->series()) {
        if (series->name() == name) return static_cast<const QLineSeries*>(series)->points();
    }
    return {};
}

}  // namespace

class WindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }

    void aDesignBuiltByHandDrawsTheCurveThatItsExportReports() {
        Lecturer lecturer{Scenario(standardCatalog())};
        lecturer.drop("Fans", {-400, 0});
        lecturer.slide("buy", 0);
        lecturer.drop("Load balancer", {-50, 0});
        lecturer.choose("policy", "Random");
        lecturer.drop("App", {300, 0});
        lecturer.type("replicas", "2");
        lecturer.type("cores", "10");
        lecturer.wire("fans", "lb");
        lecturer.wire("lb", "api");
        QCOMPARE(lecturer.item("api").model().loadText(), "4,000 of 1,000/s");

        lecturer.key(Qt::Key_Space);
        QTRY_VERIFY(lecturer.session.run().snapshot().now > kStart + 100ms);
        lecturer.key(Qt::Key_Space);
        skipToSettled(lecturer);
        for (int replicas = 3; replicas <= 14; ++replicas) {
            lecturer.click("api", Part::More);
            playFor(lecturer, 100ms);
            QVERIFY(!lecturer.chart.curves().back().points.contains(replicas));
            QCOMPARE(lecturer.chart.callout(), "waiting for replicas");
            skipToSettled(lecturer);
        }

        const std::map<int, CurvePoint>& points = lecturer.chart.curves().back().points;
        QCOMPARE(lecturer.chart.curves().size(), 1);
        QCOMPARE(points.size(), 13);
        for (const auto& [replicas, point] : points) {
            QVERIFY(point.settled && point.p99Interval);
            QCOMPARE(point.stable, replicas > 8);
            if (replicas < 8) QVERIFY(point.p99Ms > 1000 && point.errorRate > 0.05);
            if (replicas > 10) VERIFY_NEAR(point.p99Ms.value_or(0), 94, 7);
        }

        const QString path = lecturer.folder.filePath("run.yaml");
        lecturer.window.exporter().exportReplay(path);
        const Result result = runToEnd(loadScenario(path));
        const std::vector<Result>& curve = result.find("curve")->children();
        const QList<QPointF> p99 = lineNamed(lecturer.chart, "p99");
        const QList<QPointF> mean = lineNamed(lecturer.chart, "mean of successes");
        const QList<QPointF> errors = lineNamed(lecturer.chart, "error rate");
        QCOMPARE(curve.size(), 13);
        QCOMPARE(p99.size(), 13);
        // The export runs to its end, so its last point also has the requests that are now in flight.
        VERIFY_NEAR(std::pow(10, p99[12].y()), at(curve[12], "p99_ms"), 2);
        VERIFY_NEAR(std::pow(10, mean[12].y()), at(curve[12], "mean_ms"), 1);
        QCOMPARE(errors[12], QPointF(at(curve[12], "replicas"), at(curve[12], "error_rate")));
        for (int i = 0; i < 12; ++i) {
            QCOMPARE(p99[i], QPointF(at(curve[i], "replicas"), logPosition(at(curve[i], "p99_ms"))));
            QCOMPARE(mean[i].y(), logPosition(at(curve[i], "mean_ms")));
            QCOMPARE(errors[i].y(), at(curve[i], "error_rate"));
        }
    }

    void speedPausesStepsAndReopeningChangeNoByte() {
        const Overrides overrides{"duration=8s", "chaos=high", "fans.mix={browse: 90%, reserve: 10%}"};
        const QString expected = jsonOf(simulate(kFleet, overrides));
        Lecturer lecturer(read(kFleet, overrides));
        const QString path = lecturer.folder.filePath("saved.yaml");
        for (const double speed : {0.01, 5.0}) {
            lecturer.session.run().setSpeed(speed);
            lecturer.key(Qt::Key_Space);
            QTRY_VERIFY(lecturer.session.run().snapshot().now > kStart);
            lecturer.key(Qt::Key_Space);
            lecturer.session.run().waitForRun();
            const Instant pausedAt = lecturer.session.run().snapshot().now;
            lecturer.key(Qt::Key_Period);
            lecturer.session.run().waitForRun();
            QVERIFY(speed > 1 || lecturer.session.run().snapshot().now == pausedAt + 10ms);
            lecturer.session.run().setSpeed(kFullSpeed);
            lecturer.session.run().setPlaying(!lecturer.session.run().snapshot().result);
            QTRY_VERIFY_WITH_TIMEOUT(lecturer.session.run().snapshot().result != nullptr, 60'000);
            QCOMPARE(jsonOf(*lecturer.session.run().snapshot().result), expected);

            QVERIFY(lecturer.window.files().saveTo(path));
            lecturer.window.files().openPath(path);
        }
    }

    void pointsSurviveAResetAndAChangeOfLoadLeavesThemGrey() {
        Lecturer lecturer(loadScenario(kOpeningLesson));
        skipToSettled(lecturer);
        lecturer.key(Qt::Key_Plus);
        skipToSettled(lecturer);
        lecturer.key(Qt::Key_R, Qt::ControlModifier);
        playFor(lecturer, 1s);
        QCOMPARE(lecturer.session.run().snapshot().now, kStart + 1s);
        QCOMPARE(lecturer.chart.curves().back().points.size(), 2);
        QVERIFY(lecturer.chart.curves().back().points.at(3).settled);

        lecturer.click("fans");
        lecturer.type("rate", "1000");
        playFor(lecturer, 1s);
        QCOMPARE(lecturer.chart.curves().size(), 2);
        QCOMPARE(lecturer.chart.curves().front().label, "fans.rate 4000");
        QCOMPARE(lecturer.chart.curves().front().points.size(), 2);
        QCOMPARE(lecturer.chart.curves().back().points.size(), 1);
    }

    void dotsPileUpOnlyWhereRequestsWait() {
        Lecturer drowning(loadScenario(kOpeningLesson));
        playFor(drowning, 10s);
        QVERIFY(drowning.canvas.design().dots().waitingAt(2) >= 10);
        Lecturer calm(loadScenario(kOpeningLesson, {"api.replicas=14"}));
        playFor(calm, 10s);
        QVERIFY(calm.canvas.design().dots().count() > 20);
        QCOMPARE(calm.canvas.design().dots().waitingAt(2), 0);
    }

    void liveEditsAndTheirUndoKeepTheRunAndOthersRestartIt() {
        Lecturer lecturer(read(kFleet));
        playFor(lecturer, 1s);
        lecturer.click("api", Part::Fewer);
        lecturer.key(Qt::Key_Z, Qt::ControlModifier);
        const QPointF body = lecturer.item("lb").centreOf(Part::Body);
        lecturer.drag(body, body + QPointF(0, 60));
        lecturer.session.run().waitForRun();
        QCOMPARE(lecturer.session.run().snapshot().now, kStart + 1s);
        QCOMPARE(lecturer.session.run().recording().toScenario(lecturer.design()).timeline.size(), 2);
        QCOMPARE(lecturer.toast(), "");

        lecturer.key(Qt::Key_Delete);
        lecturer.session.run().waitForRun();
        QVERIFY(lecturer.design().wires.empty());
        QCOMPARE(lecturer.session.run().snapshot().now, kStart);
        VERIFY_CONTAINS(lecturer.toast(), "the run starts again");
    }

    void theButtonsCountFromWhatTheTimelineHasSet() {
        Lecturer lecturer(read(kFleet, {"timeline=[{at: 1s, set: {api.replicas: 10}}]"}));
        playFor(lecturer, 2s);
        QCOMPARE(lecturer.item("api").node().size(), 10);
        lecturer.click("api", Part::Fewer);
        playFor(lecturer, 1s);
        QCOMPARE(lecturer.item("api").node().size(), 9);
        QCOMPARE(lecturer.item("api").view().memberCount, 9);
    }

    void aRightClickKillsAReplicaAndTheChecksRemoveIt() {
        Lecturer lecturer(read(kFleet, {"fans.rate=900", "duration=1m"}));
        lecturer.pickFromMenuAt(lecturer.item("api").centreOfMember(2), "Kill api#3");
        playFor(lecturer, 2s);
        const auto third = [&] { return lecturer.item("api").view().members.at(2); };
        QVERIFY(third().state == MemberState::Dead && !third().isMarkedDown);
        QVERIFY(lecturer.label("errors") != "0%");
        VERIFY_CONTAINS(lecturer.item("api").model().loadText(), "of 4,000/s");
        playFor(lecturer, 6s);
        QVERIFY(third().isMarkedDown);
        QCOMPARE(lecturer.label("errors"), "0%");
        lecturer.pickFromMenuAt(lecturer.item("api").centreOfMember(2), "Restart api#3");
        playFor(lecturer, 10s);
        QVERIFY(third().state == MemberState::Ready && !third().isMarkedDown);
    }

    void aCellIsBuiltByDroppingIntoItAndSellsASeatTwice() {
        Lecturer lecturer{Scenario(standardCatalog())};
        lecturer.type("seats", "3000");
        lecturer.drop("Fans", {-500, -100});
        lecturer.slide("reserve", 10);
        lecturer.type("hot_seats", "10");
        lecturer.drop("Cell router", {-200, -100});
        lecturer.drop("Cell", {100, -100});
        lecturer.drop("App", lecturer.item("shop").frame().center());
        lecturer.drop("Database", lecturer.item("shop").frame().center());
        QVERIFY(!lecturer.item("shop/db").frame().intersects(lecturer.item("shop/api").frame()));
        lecturer.wire("fans", "edge");
        lecturer.wire("edge", "shop");
        lecturer.wire("shop/api", "shop/db");
        QCOMPARE(lecturer.design().wires.size(), 3);

        const auto* banner = lecturer.window.findChild<SoldOutBanner*>();
        QVERIFY(!banner->isVisible());
        playFor(lecturer, 30s);
        QVERIFY(banner->isVisible());
        QCOMPARE(lecturer.label("seatsLeft"), "0");
        QCOMPARE(lecturer.label("soldTwice"), "0");

        lecturer.window.commands().run.restock->trigger();
        lecturer.click("shop/api");
        lecturer.choose("locking", "Check, then write");
        playFor(lecturer, 3s);
        QCOMPARE(lecturer.session.run().snapshot().now, kStart + 33s);
        QVERIFY(!banner->isVisible());
        QVERIFY(lecturer.label("soldTwice").toInt() >= 5);
    }

    void deletingANodeInMidDragEndsTheDrag() {
        Lecturer lecturer(read(kFleet));
        const QPointF body = lecturer.item("api").centreOf(Part::Body);
        lecturer.press(body);
        lecturer.moveTo(body + QPointF(30, 30));
        lecturer.key(Qt::Key_Delete);
        lecturer.release(body + QPointF(40, 40));
        QCOMPARE(lecturer.design().nodes.size(), 2);
        QCOMPARE(lecturer.session.document().history().count(), 1);
    }

    void aFileMayGiveTheSelectedIdToAnotherKind() {
        Lecturer lecturer(read("nodes: {api: {kind: load_balancer}}"));
        lecturer.click("api");
        lecturer.answerWith("OK");
        lecturer.window.files().openPath(kOpeningLesson);
        QCOMPARE(lecturer.questions, QStringList());
        VERIFY_CONTAINS(lecturer.window.windowTitle(), "scale-out.yaml");
    }

    void removingAReplicaThatTheTimelineNamesKeepsTheRun() {
        Lecturer lecturer(
            read(kFleet, {"timeline=[{at: 1s, fault: kill, target: api#9}, {at: 3s, fault: kill, target: api#9}]"}));
        playFor(lecturer, 2s);
        lecturer.click("api", Part::Fewer);
        playFor(lecturer, 2s);
        QCOMPARE(lecturer.session.run().snapshot().now, kStart + 4s);
        const QString path = lecturer.folder.filePath("run.yaml");
        lecturer.window.exporter().exportReplay(path);
        QCOMPARE(loadScenario(path).timeline.size(), 2);
    }

    void anActionOnAFinishedRunIsRefusedAndLosesNothing() {
        Lecturer lecturer(read(kFleet, {"duration=1s"}));
        playFor(lecturer, 1min);
        lecturer.window.commands().run.restock->trigger();
        lecturer.session.run().waitForRun();
        VERIFY_CONTAINS(lecturer.toast(), "has finished");
        QCOMPARE(lecturer.session.run().recording().elapsed(), Duration(1s));
    }

    void aMeaninglessWireIsRefusedWhileItIsDrawn() {
        Lecturer lecturer(read(kFleet));
        lecturer.drop("Database", lecturer.item("lb").frame().center() + QPointF(0, 200));
        const Scenario before = lecturer.design();
        const QPointF target = lecturer.item("db").centreOf(Part::Body);
        lecturer.press(lecturer.item("fans").centreOf(Part::OutPort));
        lecturer.moveTo(target);
        VERIFY_CONTAINS(lecturer.toast(), "fans cannot be wired to db");
        lecturer.release(target);
        VERIFY_CONTAINS(lecturer.toast(), "put an app before a database");
        QVERIFY(lecturer.design() == before);
    }

    void badInputLeavesTheDocumentAsItWas() {
        Lecturer lecturer(read(kFleet));
        const Scenario before = lecturer.design();
        lecturer.click("api");
        lecturer.type("work", "35");
        const auto labels = lecturer.window.findChildren<QLabel*>();
        QVERIFY(std::ranges::any_of(labels,
                                    [](const QLabel* label) { return label->text().contains("'35' needs a unit"); }));

        const QString path = lecturer.folder.filePath("bad.yaml");
        writeAtomically(path, "nodes:\n  api: {kind: <b>app</b>}\n");
        lecturer.answerWith("OK");
        lecturer.window.files().openPath(path);
        QVERIFY2(lecturer.questions.value(0).startsWith(path + ":2: unknown kind '<b>app</b>'"),
                 qPrintable(lecturer.questions.value(0)));
        QVERIFY(lecturer.design() == before);
    }

    void unsavedChangesAreNotDiscardedUnasked() {
        Lecturer lecturer(read(kFleet));
        lecturer.click("api", Part::More);
        lecturer.answerWith("Cancel");
        lecturer.window.files().newFile();
        QCOMPARE(lecturer.design().nodes.size(), 3);
        lecturer.answerWith("Discard");
        lecturer.window.files().newFile();
        QVERIFY(lecturer.design().nodes.empty());
    }

    void anExportOffersToDropTheExpectationsThatNoLongerHold() {
        Lecturer lecturer(read(kFleet, {"expect=[requests.failed == 0, requests.ok > 100]"}));
        playFor(lecturer, 1s);
        lecturer.pickFromMenuAt(lecturer.item("lb").centreOf(Part::Body), "Kill lb");
        playFor(lecturer, 1s);
        const QString path = lecturer.folder.filePath("run.yaml");
        lecturer.answerWith("Keep them");
        lecturer.window.exporter().exportReplay(path);
        QCOMPARE(loadScenario(path).expectations.size(), 2);
        lecturer.answerWith("Drop them");
        lecturer.window.exporter().exportReplay(path);
        VERIFY_CONTAINS(lecturer.questions.value(1), "expected requests.failed == 0, but it is");
        const Scenario exported = loadScenario(path);
        QCOMPARE(exported.expectations.size(), 1);
        QCOMPARE(exported.expectations.front().text, "requests.ok > 100");
        QVERIFY(exported.length() == 2s);
    }
};

SCALELAB_TEST(WindowTest);

}  // namespace window_test

#include "window_test.moc"
