#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

#include "app/lecturer.h"
#include "app/lessons/built_in.h"
#include "app/painted_text.h"
#include "app/panels/palette.h"
#include "app/presenter/magnifier.h"
#include "app/presenter/stage.h"
#include "app/presenter/stage_settings.h"
#include "app/presenter/text_pages.h"
#include "app/window/lower_panels.h"
#include "app/window/offscreen_window.h"
#include "app/window/panel_types.h"
#include "app/window/slide_show.h"
#include "canvas/display.h"
#include "engine/model/step_fields.h"
#include "engine/yaml/scenario_reader.h"
#include "engine/yaml/scenario_writer.h"
#include "support/runs.h"
#include "support/topics.h"

namespace stage_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::test;

namespace {

constexpr const char* kOverloaded = R"(
title: Headroom
duration: 6s
nodes:
  fans: {kind: clients, rate: 100, mix: {browse: 100%}}
  api: {kind: app, replicas: 1, cores: 1, work: 20ms, queue_limit: 20, threads: 1}
wires: [fans -> api]
timeline: [{at: 2.5s, fault: slow, target: api#1, factor: 1.1}]
)";

constexpr const char* kChallengeOfIt = R"({challenge: Mend it., goals: [requests.error_rate < 1%], locked: [api.work],
    hints: [Count., Add replicas.], solution: {text: Six do., set: {api.replicas: 6}}})";

Scenario lessonOf(const std::string& lesson) {
    return yaml::readScenario(programCatalog(), kOverloaded + ("lesson: " + lesson), {});
}

class Presentation : public Lecturer {
public:
    explicit Presentation(const std::string& lesson) : Lecturer(lessonOf(lesson)) {
        key(Qt::Key_F5);
        window.showNormal();
        window.resize(1'280, 720);
        window.slideShow().settle();
    }

    void press(Qt::Key button, int times = 1) {
        for (int done = 0; done < times; ++done) {
            key(button);
            window.slideShow().settle();
        }
    }
    QString words() { return textsOf(window).join(' ').simplified(); }
    double seconds() { return toSeconds(session.run().snapshot().now - kStart); }
    /// With the mouse, through the magnifier.
    void clickOn(const QWidget& widget, QPoint point) {
        auto& screen = *window.findChild<Magnifier*>();
        QTest::mouseClick(screen.viewport(), Qt::LeftButton, {}, screen.mapFromScene(widget.mapTo(&stage, point)));
        window.slideShow().settle();
    }

    Stage& stage = *window.findChild<Stage*>();
};

double shareOf(const QWidget& part, const QWidget& whole) {
    return part.isVisible() ? 1.0 * part.width() * part.height() / whole.width() / whole.height() : 0;
}

}  // namespace

class StageTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }
    void cleanup() { Preferences().apply(); }

    void aStepsEvidenceIsSavedAsItWasRead() {
        const Scenario lesson = lessonOf(
            "{steps: [{show: [Seats, canvas], figures: 'p99, audit.double_sold', tenant: 3, diagram: lost_writes 2},"
            " {panel: cells, tenant: -1}, {}]}");
        const std::vector<LessonStep>& steps = lesson.lesson.steps;
        using Keys = std::vector<std::string>;
        QCOMPARE(shownBy(steps[0], programCatalog()), (Keys{"seats", "canvas"}));
        QCOMPARE(shownBy(steps[1], programCatalog()), (Keys{"canvas", "cells"}));
        QCOMPARE(shownBy(steps[2], programCatalog()), Keys{"canvas"});
        QVERIFY(tenantOf(steps[0]) == 3U && !tenantOf(steps[1]) && !tenantOf(steps[2]));
        const std::string saved = yaml::writeScenario(lesson);
        VERIFY_CONTAINS(toQt(saved), "figures: [p99, audit.double_sold]");
        QVERIFY(yaml::readScenario(programCatalog(), saved, {}).lesson == lesson.lesson);
    }

    void aMistakeInAStepsEvidenceIsNamed_data() {
        QTest::addColumn<QString>("cause");
        QTest::newRow("show: seat") << "did you mean 'seats'";
        QTest::newRow("show: [canvas, seats, cells]") << "one thing or two";
        QTest::newRow("show: [seats, seats]") << "shown twice";
        QTest::newRow("show: seats, panel: cells") << "not both";
        QTest::newRow("figures: [erors]") << "'errors'";
        QTest::newRow("figures: [audit.double_sld]") << "double_sold";
        QTest::newRow("figures: [p99, p99, p99, p99, p99]") << "up to four";
        QTest::newRow("tenant: 999999") << "there is no tenant";
        QTest::newRow("diagram: double_sale") << "double_sold";
        QTest::newRow("diagram: request") << "which request";
        QTest::newRow("diagram: failover 0") << "a number from 1";
    }
    void aMistakeInAStepsEvidenceIsNamed() {
        QFETCH(QString, cause);
        QString said;
        try {
            lessonOf(std::string("{steps: [{") + QTest::currentDataTag() + "}]}");
        } catch (const BadInput& error) {
            said = display(error.cause());
        }
        VERIFY_CONTAINS(said, cause);
    }

    void aTextIsCutAtTheLargestJointThatFits() {
        const auto cut = [](const QString& text) {
            return splitIntoPages(text, [](const QString& page) { return page.size() <= 12; }).join('|');
        };
        QCOMPARE(cut("One.\n\nTwo. Three."), "One.|Two. Three.");
        QCOMPARE(cut("One. Two and three."), "One.|Two and|three.");
        QCOMPARE(cut("Incomprehensibly"), "Incomprehens|ibly");
        QCOMPARE(cut(""), "");
    }

    void theEvidenceThatAStepNamesTakesMostOfTheStage() {
        Presentation shown("{steps: [{show: seats}, {show: [charts, canvas]}]}");
        const QWidget& seats = *shown.window.lowerPanels().panel("seats");
        const QWidget& charts = *shown.window.lowerPanels().panel("charts");
        VERIFY_BETWEEN(shareOf(shown.canvas, shown.stage), 0.65, 1);
        shown.press(Qt::Key_PageDown);
        VERIFY_BETWEEN(shareOf(seats, shown.stage), 0.65, 1);
        QVERIFY(!shown.canvas.isVisible());
        shown.press(Qt::Key_PageDown);
        QVERIFY(!seats.isVisible() && charts.geometry().right() < shown.canvas.x());
        shown.press(Qt::Key_Z);
        VERIFY_BETWEEN(shareOf(charts, shown.stage), 0.65, 1);
        shown.press(Qt::Key_Z);
        QVERIFY(shown.canvas.isVisible() && charts.isVisible());
        shown.press(Qt::Key_Escape);
        shown.window.showPanel("seats");
        QVERIFY(!shown.stage.isVisible() && seats.isVisible() && shown.window.lowerPanels().isAncestorOf(&seats));
    }

    void aStepChoosesItsFigures() {
        Presentation shown(
            "{steps: [{until: 2s, figures: [served, latency_ms.p99]}, {until: 3s, expect: [audit.lost_writes == 0]},"
            " {figures: none}]}");
        shown.press(Qt::Key_PageDown, 2);
        const QString served =
            displayAmount(static_cast<double>(shown.session.run().snapshot().series.seconds.back().ok));
        VERIFY_CONTAINS(shown.words(), "Served, last second " + served);
        QVERIFY(shown.words().contains(QRegularExpression(R"(p99, so far [\d,.]+ m?s)")));
        QVERIFY(!shown.words().contains("Errors"));
        shown.press(Qt::Key_PageDown);
        QVERIFY(shown.words().contains("Lost writes 0") && shown.words().contains("Errors, last second"));
        shown.press(Qt::Key_PageDown, 2);
        QVERIFY(!shown.words().contains("Errors") && shown.words().contains("00:03"));
    }

    void aLongTextTakesFurtherClicksAndNoSmallerType() {
        QString text;
        for (int number = 1; number <= 30; ++number) text += QString("This is sentence %1 of the text. ").arg(number);
        Presentation shown("{steps: [{text: " + text.toStdString() +
                           ", question: 'Why?', choices: [So, Thus], answer: 1}]}");
        QStringList pages;
        for (shown.press(Qt::Key_PageDown); !shown.words().contains("Why?"); shown.press(Qt::Key_PageDown)) {
            pages << shown.label("page_text");
            QCOMPARE(textFaults(shown.window, 18), QStringList());
            QVERIFY(pages.size() < 9);
        }
        QCOMPARE((pages.join(' ') + ' ' + shown.label("page_text")).left(text.size() - 1), text.trimmed());
        QVERIFY(pages.size() >= 2 && shown.window.navigator().isQuestionOpen());
        shown.press(Qt::Key_PageUp);
        QCOMPARE(shown.label("page_text"), pages.back());
        shown.press(Qt::Key_PageDown);
        shown.clickOn(*shown.stage.findChild<QWidget*>("choice2"), {9, 9});
        QVERIFY(shown.words().contains("✓ So") && shown.words().contains("✗ Thus"));
    }

    void aResultAtTheEndLeavesTheCanvasUnderLoad() {
        Presentation shown("{steps: [{until: 6s, reveal: Full.}, {show: load, figures: [served]}]}");
        shown.press(Qt::Key_PageDown, 2);
        QVERIFY(shown.session.run().snapshot().result != nullptr && shown.seconds() > 6.1);
        QCOMPARE(shown.session.run().snapshot().nodes.back().load.waiting, 0);
        QVERIFY(shown.item("api").view().load.waiting > 10);
        QVERIFY(shown.words().contains("Errors, whole run") && shown.words().contains("Finished 00:06"));
        shown.press(Qt::Key_PageDown);
        const auto served = static_cast<double>(shown.session.run().snapshot().series.seconds[5].ok);
        VERIFY_CONTAINS(shown.words(), "Served, last second " + displayAmount(served));
    }

    void theStoryHidesTheForecastThatWouldAnswerTheFirstQuestion() {
        Presentation shown("{steps: [{question: 'Enough?', until: 1s}]}");
        QVERIFY(!shown.words().contains("Overloaded") && !shown.words().contains("200%"));
        shown.press(Qt::Key_Escape);
        VERIFY_CONTAINS(shown.words(), "Overloaded");
    }

    void aKeyThatNothingTakesIsIgnored() {
        Presentation shown("{steps: [{show: seats}]}");
        for (const QEvent::Type type : {QEvent::ShortcutOverride, QEvent::KeyPress, QEvent::KeyRelease}) {
            QKeyEvent key(type, Qt::Key_F12, {});
            QApplication::sendEvent(shown.window.findChild<Magnifier*>(), &key);
            QVERIFY(!key.isAccepted());
        }
    }

    void aPageThatIsReachedDirectlyBeginsWhereTheStepsBeforeItEnd() {
        Presentation shown("{steps: [{until: 1s}, {until: 5s, pause_on: fault}, {text: Look.}, {until: 4s}]}");
        for (const auto& [page, start] : {std::pair{4, 2.5}, {3, 2.5}, {2, 1.0}, {1, 0.0}}) {
            shown.window.navigator().goTo(page);
            shown.window.slideShow().settle();
            QCOMPARE(shown.seconds(), start);
        }
        shown.press(Qt::Key_PageDown, 6);
        QCOMPARE(shown.seconds(), 4);
    }

    void theClickerGoesThroughAChallengeAndLeavesNothingToSave() {
        Presentation shown(kChallengeOfIt);
        for (const char* words : {"Mend it.", "Count.", "Add replicas.", "Not yet.", "Six do.", "Before, at 00:06"}) {
            shown.press(Qt::Key_PageDown);
            VERIFY_CONTAINS(shown.words(), words);
        }
        QVERIFY(shown.words().contains(QRegularExpression(R"(✗ Errors <\s1% [45]\d.*✓ Errors <\s1% 0%)")));
        QVERIFY(!shown.window.slideShow().next() && shown.session.document().history().isClean());
        shown.press(Qt::Key_PageUp, 3);
        QVERIFY(shown.words().contains("Hint 2 of 2") && shown.canvas.isVisible());
    }

    void aNodesSettingsAreChangedOnStageAndChecked() {
        Presentation shown(kChallengeOfIt);
        shown.press(Qt::Key_PageDown, 4);
        shown.clickOn(*shown.canvas.viewport(),
                      shown.canvas.mapFromScene(shown.item("api").centreOf(canvas::NodeItem::Part::Body)));
        const StageSettings& settings = shown.stage.settings();
        QVERIFY(settings.isVisible() && settings.findChild<SettingEditor*>("work") == nullptr);
        auto& replicas = *settings.findChild<SettingEditor*>("replicas")->findChild<QLineEdit*>();
        shown.clickOn(replicas, {9, 9});
        QWidget* keyboard = QApplication::focusWidget();
        QTest::keyClick(keyboard, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(keyboard, "7\r");
        QTest::keyClick(keyboard, Qt::Key_Escape);
        shown.window.slideShow().settle();
        QCOMPARE(shown.design().findNode(NodeId::parse("api"))->size(), 7);
        VERIFY_CONTAINS(shown.words(), "Every goal is met");
    }

    void theWindowGivesTheCanvasItsRoomAndMaximisesAnyPane() {
        Lecturer lecturer(lessonOf(kChallengeOfIt));
        lecturer.window.resize(1'280, 720);
        const auto share = [&](const QWidget& pane) {
            lecturer.window.slideShow().settle();
            return shareOf(pane, lecturer.window);
        };
        const double usual = share(lecturer.canvas);
        VERIFY_BETWEEN(usual, 1.0 / 3, 0.5);
        lecturer.key(Qt::Key_Z);
        VERIFY_BETWEEN(share(lecturer.window.lowerPanels()), 0.85, 1);
        lecturer.key(Qt::Key_Z, Qt::ShiftModifier);
        VERIFY_BETWEEN(share(lecturer.canvas), 0.85, 1);
        lecturer.key(Qt::Key_Z, Qt::ShiftModifier);
        QCOMPARE(share(lecturer.canvas), usual);
        lecturer.key(Qt::Key_PageDown);
        QTRY_VERIFY(lecturer.window.findChild<Palette*>()->width() > 150);
    }

    void theClickerAloneTellsALessonsStory_data() {
        QTest::addColumn<QStringList>("story");
        QTest::newRow("seat-a-12") << QStringList{
            "A-12 1,999 free",    "is A-12 free.*is A-12 free", "hold A-12.*overwrites Fan",
            "A-12 is sold twice", "Conditional update",         "✗ Sold twice =.0 [1-9].*✓ Sold twice =.0 0"};
        QTest::newRow("cells-active-passive")
            << QStringList{"São Paulo.*Unshipped writes: [1-9]", "was active.*now active.*Writes lost: [1-9]",
                           "the write never arrives", "fails over from São Paulo to Virginia",
                           "is sold twice: both fans were told yes"};
    }
    void theClickerAloneTellsALessonsStory() {
        QFETCH(QStringList, story);
        OffscreenWindow shown(openScenario(programCatalog(), fileOrLesson(QTest::currentDataTag())), {1'280, 720},
                              OffscreenWindow::Mode::Presenting);
        for (const QString& pattern : story) {
            while (!textsOf(shown.window()).join(' ').contains(QRegularExpression(pattern)))
                QVERIFY2(shown.next(), qPrintable(pattern));
        }
    }
};

SCALELAB_TEST(StageTest);

}  // namespace stage_test

#include "stage_test.moc"
