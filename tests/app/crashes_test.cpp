#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QGraphicsTextItem>
#include <QGraphicsView>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextEdit>

#include "app/files.h"
#include "app/lecturer.h"
#include "app/lessons/built_in.h"
#include "app/lessons/goal_board.h"
#include "app/panels/advice_panel.h"
#include "app/panels/event_log_panel.h"
#include "app/window/panel_types.h"
#include "canvas/display.h"
#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"

namespace crashes_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::canvas;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

bool shows(const QWidget& part, const QString& text) {
    return std::ranges::any_of(part.findChildren<QLabel*>(),
                               [&](const QLabel* label) { return label->text().contains(text); });
}

bool isBannerUp(const Lecturer& lecturer) {
    return lecturer.window.findChild<QLabel*>("breakdown")->isVisible();
}

void breakDown(Lecturer& lecturer) {
    lecturer.session.run().runtime().inspect([](Run&) { throw std::runtime_error("no more room"); });
    QTRY_VERIFY(isBannerUp(lecturer));
}

void paintEveryPanel(Lecturer& lecturer) {
    for (const PanelType& panel : panelTypes()) {
        lecturer.window.showPanel(toQt(panel.key));
        QApplication::processEvents();
        lecturer.window.grab();
    }
}

/// By every key that pastes, and by the middle button.
void pasteInto(QAbstractScrollArea& box, QPoint point) {
    QTest::keyClick(&box, Qt::Key_V, Qt::ControlModifier);
    QTest::keyClick(&box, Qt::Key_Insert, Qt::ShiftModifier);
    QTest::keyClick(&box, Qt::Key_Insert, Qt::ControlModifier | Qt::ShiftModifier);
    QTest::mouseClick(box.viewport(), Qt::MiddleButton, {}, point);
}

}  // namespace

class CrashesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }

    void aRunThatPilesUpIsShownAsStoppedAndCanBeRewound() {
        Lecturer lecturer(read(R"(
nodes:
  fans: {kind: clients, rate: 10, timeout: 1h}
  api: {kind: app, queue_limit: 10000000}
wires: [fans -> api]
timeline: [{at: 3s, set: {fans.rate: 1000000}}]
)"));
        lecturer.session.run().fastForward(kStart + 1min);
        VERIFY_CONTAINS(lecturer.label("breakdown"), "work piles up at api");
        QVERIFY(isBannerUp(lecturer) && shows(lecturer.window, "stopped") && !shows(lecturer.window, "finished"));
        VERIFY_BETWEEN(toSeconds(lecturer.session.run().snapshot().now - kStart), 3, 6);
        QVERIFY(lecturer.item("api").view().load.waiting > 100'000);
        QCOMPARE(lecturer.label("p99"), "–");
        QCOMPARE(lecturer.label("errors"), "–");
        VERIFY_CONTAINS(lecturer.window.findChild<EventLogPanel*>()->item(0)->text(), "work piles up at api");
        QVERIFY(shows(*lecturer.window.findChild<AdvicePanel*>(), "work piles up at api"));
        paintEveryPanel(lecturer);

        lecturer.session.run().seek(kStart + 2s);
        lecturer.session.run().waitForRun();
        QCOMPARE(lecturer.session.run().snapshot().now, kStart + 2s);
        QVERIFY(!isBannerUp(lecturer));
        QCOMPARE(lecturer.label("errors"), "0%");
    }

    void everyPanelSurvivesABreakdown_data() {
        QTest::addColumn<Duration>("played");
        QTest::newRow("at the start") << Duration(0s);
        QTest::newRow("under way") << Duration(1100ms);
    }
    void everyPanelSurvivesABreakdown() {
        QFETCH(Duration, played);
        Lecturer lecturer(read(kCells, {"fans.rate=100"}));
        lecturer.session.run().fastForward(kStart + played);
        lecturer.session.open(MemberPath::parse("shop#2"));
        breakDown(lecturer);
        VERIFY_CONTAINS(lecturer.label("breakdown"), "no more room");
        paintEveryPanel(lecturer);
        for (const Qt::Key key : {Qt::Key_P, Qt::Key_T, Qt::Key_M}) {
            emit lecturer.session.noticed("Nothing yet");
            lecturer.key(key);
            QTRY_VERIFY(lecturer.toast().contains("This run was stopped"));
        }
        lecturer.key(Qt::Key_Space);
        QTRY_VERIFY(lecturer.session.run().snapshot().now > kStart);
        QVERIFY(!isBannerUp(lecturer));
    }

    void aBreakdownRevealsNoAnswerAndMeetsNoGoal() {
        Lecturer lecturer(loadScenario(kOpeningLesson));
        LessonNavigator& navigator = lecturer.window.navigator();
        navigator.goTo(1);
        lecturer.session.run().waitForRun();
        navigator.forward();
        QVERIFY(navigator.phase() == LessonNavigator::Phase::Running);
        breakDown(lecturer);
        QVERIFY(navigator.phase() == LessonNavigator::Phase::Asking);

        navigator.goTo(navigator.pageCount() - 1);
        lecturer.session.run().fastForward(kStart + 100ms);
        const auto isJudged = [&] {
            return std::ranges::any_of(lecturer.window.findChildren<GoalBoard*>(),
                                       [](const GoalBoard* board) { return shows(*board, "✓") || shows(*board, "✗"); });
        };
        QTRY_VERIFY(isJudged());
        lecturer.window.commands().lesson.present->setChecked(true);
        breakDown(lecturer);
        QVERIFY(!isJudged() && shows(lecturer.window, "Stopped"));
    }

    // Only X11 has a selection for the middle button to paste.
    void pastingNothingLeavesEveryKindOfBoxAsItWas() {
        QDialog dialog;
        QPlainTextEdit plain("a", &dialog);
        QTextEdit rich("a", &dialog);
        QGraphicsScene scene;
        QGraphicsTextItem* item = scene.addText("a");
        item->setTextInteractionFlags(Qt::TextEditorInteraction);
        QGraphicsView view(&scene, &dialog);
        dialog.show();
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        const auto textsAfterPasting = [&] {
            pasteInto(plain, {5, 5});
            pasteInto(rich, {5, 5});
            view.setFocus();
            item->setFocus();
            pasteInto(view, view.mapFromScene(item->boundingRect().center()));
            return QStringList{plain.toPlainText(), rich.toPlainText(), item->toPlainText()};
        };
        QClipboard& clipboard = *QGuiApplication::clipboard();
        clipboard.clear();
        if (clipboard.supportsSelection()) clipboard.clear(QClipboard::Selection);
        QCOMPARE(textsAfterPasting(), QStringList(3, "a"));

        clipboard.setText("b");
        for (const QString& text : textsAfterPasting()) VERIFY_CONTAINS(text, "b");
        if (!clipboard.supportsSelection()) return;
        clipboard.setText("c", QClipboard::Selection);
        for (const QString& text : textsAfterPasting()) VERIFY_CONTAINS(text, "c");
    }
};

SCALELAB_TEST(CrashesTest);

}  // namespace crashes_test

#include "crashes_test.moc"
