#include <QApplication>

#include "app/lecturer.h"
#include "app/lessons/built_in.h"
#include "app/window/lower_panels.h"
#include "support/runs.h"
#include "support/topics.h"
#include "workloads/tickets/sale_run.h"

namespace keeping_work_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::tickets;
using namespace scalelab::test;

namespace {

constexpr const char* kUnwired = R"(
duration: 20s
nodes:
  fans: {kind: clients, rate: 20}
  api: {kind: app, replicas: 3, startup: 0s}
  db: {kind: database}
wires: [fans -> api]
)";

/// One who has added a wire and then played for a second.
struct Builder : Lecturer {
    Builder() : Lecturer(read(kUnwired)) {
        wire("api", "db");
        play(1s);
    }
    void play(Duration length) {
        session.run().waitForRun();
        session.run().seek(session.run().snapshot().now + length);
        session.run().waitForRun();
    }
    void undo() { key(Qt::Key_Z, Qt::ControlModifier); }
    void redo() { key(Qt::Key_Y, Qt::ControlModifier); }
    int dead() {
        play(100ms);
        return item("api").view().dead;
    }
    void sweep() {
        key(Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(!window.lowerPanels().sweeps().sheet().runs.empty(), 60'000);
    }
};

}  // namespace

class KeepingWorkTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }

    void undoAfterAFaultEndsTheFaultAndKeepsTheEditAndTheRun() {
        Builder builder;
        builder.pickFromMenuAt(builder.item("api").centreOfMember(1), "Kill api#2");
        QCOMPARE(builder.dead(), 1);
        QCOMPARE(builder.window.commands().edit.undo->text(), "&Undo Kill api#2");
        builder.undo();
        VERIFY_CONTAINS(builder.toast(), "Undone: Kill api#2");
        QCOMPARE(builder.dead(), 0);
        QCOMPARE(builder.design().wires.size(), 2);
        QVERIFY(builder.session.run().snapshot().now > kStart + 1s);
        builder.redo();
        QCOMPARE(builder.dead(), 1);
    }

    void faultsAndLiveEditsAreUndoneInTurn() {
        Builder builder;
        builder.session.run().perform(Fault{FaultKind::Kill, MemberPath::parse("api#1")});
        const SettingPath rate = SettingPath::parse("fans.rate");
        QVERIFY(!builder.session.change({rate, 30.0}));
        builder.undo();
        QCOMPARE(fromValue<double>(builder.design().valueOf(rate)), 20);
        QCOMPARE(builder.dead(), 1);
        builder.undo();
        QCOMPARE(builder.dead(), 0);
        builder.redo();
        QCOMPARE(builder.dead(), 1);
        builder.redo();
        QCOMPARE(fromValue<double>(builder.design().valueOf(rate)), 30);
    }

    void anUndoThatWouldWipeWhatWasDoneToTheRunAsks_data() {
        QTest::addColumn<bool>("isFault");
        QTest::newRow("after a fault that is over") << true;
        QTest::newRow("after an action that cannot be undone") << false;
    }
    void anUndoThatWouldWipeWhatWasDoneToTheRunAsks() {
        QFETCH(bool, isFault);
        Builder builder;
        builder.session.run().perform(isFault ? Action(Fault{FaultKind::Kill, MemberPath::parse("api#1"), 1s})
                                              : DomainAction{std::string(kRestock)});
        builder.play(2s);
        builder.answerWith("Cancel");
        builder.undo();
        VERIFY_CONTAINS(builder.questions.value(0), "starts the run again");
        builder.session.run().waitForRun();
        QCOMPARE(builder.design().wires.size(), 2);
        QCOMPARE(builder.session.run().snapshot().now, kStart + 3s);
        builder.answerWith("Start Again");
        builder.undo();
        QCOMPARE(builder.design().wires.size(), 1);
    }

    void faultsMadeByHandOutliveAnEditThatRestartsTheRun() {
        Builder builder;
        builder.session.run().perform(Fault{FaultKind::Kill, MemberPath::parse("api#1")});
        builder.session.run().perform(Fault{FaultKind::Kill, MemberPath::parse("db")});
        builder.play(1s);
        builder.session.run().perform(Recover{MemberPath::parse("api#1")});
        builder.play(1s);
        builder.click("db");
        builder.key(Qt::Key_Delete);
        VERIFY_CONTAINS(builder.toast(),
                        "It repeats the faults that you made. Faults that lost their target are left out: 1.");
        QVERIFY(builder.design().timeline.empty());
        for (int restarts = 0; restarts < 2; ++restarts) {
            for (const int expected : {0, 1, 0}) {
                QCOMPARE(builder.dead(), expected);
                builder.play(900ms);
            }
            builder.session.restartAfterEdit();
        }
        builder.session.reset();
        builder.play(1s);
        QCOMPARE(builder.dead(), 0);
    }

    void faultsKeptInTheTimelineHappenOnceAndCanBeUndone() {
        Builder builder;
        const Fault first{FaultKind::Kill, MemberPath::parse("api#1")};
        const Fault second{FaultKind::Kill, MemberPath::parse("api#2")};
        const std::vector<TimelineEntry> both{{kStart + 1s, first}, {kStart + 2s, second}};
        const auto performed = [&] { return builder.session.run().recording().toScenario(builder.design()).timeline; };
        builder.session.run().perform(first);
        builder.play(1s);
        builder.session.restartAfterEdit();
        builder.play(2s);
        builder.session.run().perform(second);
        builder.play(1s);
        builder.window.showPanel("timeline");
        builder.push("keep_faults");
        QVERIFY(builder.design().timeline == both);
        QVERIFY(!builder.window.findChild<QWidget*>("keep_faults")->isVisible());
        builder.session.run().waitForRun();
        QCOMPARE(builder.session.run().snapshot().now, kStart + 3s);

        builder.play(-2'500ms);
        builder.play(3s);
        QVERIFY(performed() == both);
        builder.undo();
        QVERIFY(builder.design().timeline.empty());
        builder.redo();
        builder.session.restartAfterEdit();
        builder.play(3s);
        QVERIFY(performed() == both);
    }

    void anUndoOrARedoThatRestartsTheRunNamesTheEdit() {
        Builder builder;
        const QString edit = builder.session.document().history().undoText();
        builder.undo();
        QCOMPARE(builder.toast(), "Undone: " + edit + ". The design changed, so the run starts again.");
        builder.play(1s);
        builder.redo();
        QCOMPARE(builder.toast(), "Redone: " + edit + ". The design changed, so the run starts again.");
    }

    void anEditsConsequenceDoesNotHideTheRestart() {
        Lecturer lecturer(read(kUnwired, {"timeline=[{at: 5s, fault: kill, target: db}]"}));
        lecturer.session.run().step();
        lecturer.click("db");
        lecturer.key(Qt::Key_Delete);
        VERIFY_CONTAINS(lecturer.toast(), "Timeline entries");
        VERIFY_CONTAINS(lecturer.toast(), "the run starts again");
    }

    void restoringALessonsDesignSaysThatTheRunRestarts() {
        Lecturer lecturer(read(kUnwired));
        lecturer.session.run().step();
        lecturer.session.resize(NodeId::parse("api"), 1);
        lecturer.window.navigator().restoreDesign();
        VERIFY_CONTAINS(lecturer.toast(), "the run starts again");
    }

    void whateverWouldDiscardASweepAsks() {
        Builder builder;
        builder.sweep();
        builder.session.document().history().setClean();
        builder.answerWith("Cancel");
        builder.window.commands().file.newFile->trigger();
        builder.window.files().openPath(kOpeningLesson);
        builder.window.commands().view.languages.back()->trigger();
        QVERIFY(!builder.window.close());
        QCOMPARE(builder.questions.filter("The sweep").size(), 4);
        QCOMPARE(builder.design().wires.size(), 2);
        QVERIFY(builder.window.commands().view.languages.front()->isChecked());

        builder.answerWith("Discard");
        builder.window.commands().file.newFile->trigger();
        QVERIFY(builder.design().nodes.empty());
        builder.window.commands().file.newFile->trigger();
        QCOMPARE(builder.questions.size(), 5);
    }

    void oneQuestionCoversUnsavedChangesAndThePointsOfTheChart() {
        Builder builder;
        for (int i = 0; i < 3; ++i) {
            builder.session.resize(NodeId::parse("api"), 1);
            builder.play(2s);
        }
        builder.answerWith("Cancel");
        builder.window.commands().file.newFile->trigger();
        QCOMPARE(builder.questions.size(), 1);
        VERIFY_CONTAINS(builder.questions.front(), "Save the changes");
        VERIFY_CONTAINS(builder.questions.front(), "replicas against p99");
    }

    void pinnedRunsOutlastNewAndGoOnlyAfterAQuestion() {
        Builder builder;
        builder.answerWith("Cancel");
        while (builder.questions.isEmpty()) {
            emit builder.session.noticed("Nothing yet");
            builder.key(Qt::Key_P);
            QTRY_VERIFY(builder.toast().contains("Pinned as") || !builder.questions.isEmpty());
            QVERIFY(!builder.toast().contains("Pinned as Z"));
        }
        VERIFY_CONTAINS(builder.questions.front(), "Unpin A");
        builder.session.document().history().setClean();
        builder.window.commands().file.newFile->trigger();
        QVERIFY(builder.design().nodes.empty());
        QVERIFY(!builder.window.close());
        VERIFY_CONTAINS(builder.questions.value(1), "pinned under Compare");
    }
};

SCALELAB_TEST(KeepingWorkTest);

}  // namespace keeping_work_test

#include "keeping_work_test.moc"
