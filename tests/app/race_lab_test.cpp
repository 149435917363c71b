#include <QApplication>
#include <QProcess>

#include "app/files.h"
#include "app/lecturer.h"
#include "app/race/race_panel.h"
#include "app/race/setup_dialog.h"
#include "app/window/offscreen_window.h"
#include "app/window/panel_types.h"
#include "engine/yaml/scenario_writer.h"
#include "support/runs.h"
#include "support/topics.h"

namespace race_lab_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::test;

namespace {

struct Student {
    Student() { lecturer.window.showPanel("race"); }

    QLineEdit& inputOf(qsizetype connection) { return *panel.findChildren<QLineEdit*>("race_input").at(connection); }
    void send(qsizetype connection, const QString& sql) {
        inputOf(connection).setText(sql);
        QTest::keyClick(&inputOf(connection), Qt::Key_Return);
    }
    void beginALostUpdate() {
        for (const qsizetype connection : {0, 1}) {
            send(connection, "BEGIN");
            send(connection, "SELECT balance FROM accounts WHERE id = 1");
        }
        send(0, "UPDATE accounts SET balance = 400 WHERE id = 1");
        send(1, "UPDATE accounts SET balance = 450 WHERE id = 1");
    }
    void playALostUpdate() {
        beginALostUpdate();
        send(0, "COMMIT");
        send(1, "COMMIT");
    }
    QString verdict() const { return lecturer.label("race_verdict"); }

    Lecturer lecturer{read(kFleet)};
    RacePanel& panel = *lecturer.window.findChild<RacePanel*>();
    RaceLab& lab = panel.lab();
};

std::string firstRowOf(const race::Rows& rows) {
    return race::textOf(rows.front());
}

}  // namespace

class RaceLabTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }

    void typedStepsShowWhoWaitsAndWhatEachSees() {
        Student student;
        student.beginALostUpdate();
        QCOMPARE(student.lab.statusOf("B"), "waits for A");
        const RaceLab::TableState& accounts = student.lab.tables().front();
        QCOMPARE(firstRowOf(accounts.committed), "1, 500");
        QCOMPARE(firstRowOf(accounts.views.at(0).second), "1, 400");
        QCOMPARE(firstRowOf(accounts.views.at(1).second), "1, 500");

        student.send(1, "COMMIT");
        VERIFY_CONTAINS(student.verdict(), "B still waits for A");
        QCOMPARE(student.inputOf(1).text(), "COMMIT");
        QCOMPARE(student.lab.race().steps.size(), 6U);
    }

    void anotherLevelPlaysItAgain() {
        Student student;
        student.playALostUpdate();
        QCOMPARE(student.verdict(), "No serial order explains this.");
        QTest::keyClick(student.panel.findChild<QComboBox*>("race_isolation"), Qt::Key_Down);
        QCOMPARE(student.verdict(), "Only A has committed.");
        QCOMPARE(firstRowOf(student.lab.tables().front().committed), "1, 400");
        student.lecturer.push("race_diagram");
        QCOMPARE(student.panel.findChild<SequenceView*>()->sequence()->lanes.size(), 3U);
    }

    void exploreShowsTheShortestAndUndoBringsBackWhatWasTyped() {
        Student student;
        for (const qsizetype connection : {0, 1}) {
            for (const char* sql :
                 {"BEGIN", "SELECT * FROM accounts", "UPDATE accounts SET balance = 0 WHERE id = 1", "COMMIT"})
                student.send(connection, sql);
        }
        const Race typed = student.lab.race();
        VERIFY_CONTAINS(student.verdict(), "one at a time: A, B");
        student.lecturer.push("race_explore");
        VERIFY_CONTAINS(student.verdict(), "This is the shortest.\nNo serial order");
        QVERIFY(student.lab.race() != typed && student.panel.hasUnsavedWork());
        student.lab.undo();
        QVERIFY(student.lab.race() == typed);
    }

    void aSavedRacePlaysOnTheCommandLineAndAsALessonsStep() {
        Student student;
        student.playALostUpdate();
        const QString path = student.lecturer.folder.filePath("race.yaml");
        student.panel.commands().saveAs(path);
        QVERIFY(!student.panel.hasUnsavedWork());
        QProcess program;
        program.start(SCALELAB_PROGRAM, {"race", path, "--isolation", "serializable", "--to", path + ".svg"});
        QVERIFY(program.waitForFinished() && program.exitCode() == 0);
        VERIFY_CONTAINS(program.readAllStandardOutput(), "waits for A until step 7, then error 40001");
        VERIFY_CONTAINS(readFile(path + ".svg", 1'000'000), "serialization failure");

        student.panel.commands().addToLesson();
        QVERIFY(read(yaml::writeScenario(student.lecturer.design())).lesson.steps.at(0).race == student.lab.race());
        QCOMPARE(student.lecturer.window.navigator().pageCount(), 2);
    }

    void aWrongSetupKeepsItsDialogOpen() {
        Student student;
        RaceSetupDialog dialog(student.panel, student.lab.race());
        dialog.findChild<QPlainTextEdit*>("race_setup")->appendPlainText("CREATE TABLE days (day DATE);");
        dialog.accept();
        QCOMPARE(dialog.findChild<QLabel*>("race_setup_error")->text(), "Setup:4: DATE is not supported here");
        QCOMPARE(dialog.result(), QDialog::Rejected);
    }

    void theClickerPlaysARaceBeforeItsReveal() {
        OffscreenWindow shown(openScenario(programCatalog(), ":/scenarios/lost-update.yaml"), {1'280, 720},
                              OffscreenWindow::Mode::Presenting);
        RaceLab& lab = shown.window().findChild<RacePanel*>()->lab();
        shown.goTo(1);
        QCOMPARE(lab.sentSteps(), 0U);
        for (int clicks = 0; !lab.isAtEnd(); shown.next()) QVERIFY(++clicks < 10);
        QVERIFY(shown.window().navigator().isQuestionOpen());
        shown.next();
        VERIFY_CONTAINS(shown.window().navigator().words().reveal, "450");
    }
};

SCALELAB_TEST(RaceLabTest);

}  // namespace race_lab_test

#include "race_lab_test.moc"
