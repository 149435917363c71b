#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

#include "app/diagrams/diagram_panel.h"
#include "app/lecturer.h"
#include "app/sale/seat_map.h"
#include "app/sale/sql_panel.h"
#include "app/window/application.h"
#include "app/window/lower_panels.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "support/runs.h"
#include "support/topics.h"

namespace sale_panels_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::canvas;
using namespace scalelab::tickets;
using namespace scalelab::test;

namespace {

const Findings& findingsOf(Lecturer& lecturer) {
    return static_cast<const Findings&>(*lecturer.session.run().snapshot().report);
}

/// How many steps of the diagram, which must be in view, say `words`.
std::ptrdiff_t stepsThatSay(Lecturer& lecturer, const char* words) {
    lecturer.window.findChild<DiagramPanel*>()->settle();
    const auto* view = lecturer.window.findChild<QWidget*>("diagram")->findChild<SequenceView*>();
    if (!view->isVisible()) return 0;
    return std::ranges::count_if(view->sequence()->steps,
                                 [&](const diagrams::Step& step) { return display(step.text).contains(words); });
}

void query(Lecturer& lecturer, const QString& sql) {
    auto* editor = lecturer.window.findChild<SqlPanel*>()->findChild<QPlainTextEdit*>();
    editor->setFocus();
    editor->setPlainText(sql);
    QTRY_VERIFY(lecturer.window.findChild<SqlPanel*>()->findChild<QComboBox*>("database")->count() > 0);
    QTest::keyClick(editor, Qt::Key_Return, Qt::ControlModifier);
    QTRY_VERIFY(lecturer.label("sqlStatus") != "Running…");
}

}  // namespace

class SalePanelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }

    void everySeatHasAPlaceOfItsOwn() {
        for (const std::uint32_t seats : {1U, 7U, 2'000U, 60'000U}) {
            const QRectF area(10, 10, 700, 300);
            const StadiumLayout stadiumLayout(area, seats);
            for (std::uint32_t number = 0; number < seats; ++number) {
                QVERIFY(area.contains(stadiumLayout.centreOf(Seat{number})));
                QCOMPARE(stadiumLayout.seatAt(stadiumLayout.centreOf(Seat{number})), Seat{number});
            }
            QVERIFY(!stadiumLayout.seatAt(area.center()));
        }
    }

    void aDoubleSaleIsACrossThatTellsItsStory() {
        for (const char* seats : {"sale.seats=2000", "sale.seats=60000"}) {
            Lecturer lecturer(read(lesson("seat-a-12"), {seats}));
            lecturer.session.run().fastForward(kStart + 5s);
            auto* map = lecturer.window.findChild<SeatMap*>();
            QVERIFY(map->isVisible());
            const Seat seat = findingsOf(lecturer).soldTwice.at(0);
            const QPoint pixel = map->stadiumLayout().centreOf(seat).toPoint();
            const QImage around = map->grab(QRect(pixel - QPoint(8, 8), QSize(16, 16))).toImage();
            int red = 0;
            for (int i = 0; i < 16 * 16; ++i)
                red += static_cast<int>(around.pixelColor(i % 16, i / 16) == theme::kDanger);
            QVERIFY(red > 50);

            QTest::mouseClick(map, Qt::LeftButton, {}, pixel);
            QCOMPARE(stepsThatSay(lecturer, "is yours"), 2);
            QVERIFY(lecturer.label("diagram_title").startsWith("Sold twice: seat A-"));
        }
    }

    void aCounterIsLiveAndTellsItsStory() {
        Lecturer lecturer(read(lesson("charged-twice")));
        auto* counter = lecturer.window.findChild<QPushButton*>("audit.double_charged");
        QTest::mouseClick(counter, Qt::LeftButton);
        QTRY_COMPARE(lecturer.label("diagram_notice"), "Charged twice: none so far");
        lecturer.window.showPanel("seats");

        lecturer.session.run().fastForward(kStart + 30s);
        QVERIFY(findingsOf(lecturer).of(Violation::DoubleCharged).size() > 50);
        QCOMPARE(counter->findChild<QLabel*>()->text().toULong(),
                 findingsOf(lecturer).of(Violation::DoubleCharged).size());
        QTest::mouseClick(counter, Qt::LeftButton);
        QVERIFY(stepsThatSay(lecturer, "charges the card") >= 2);
    }

    void theConsoleShowsRowsAsTextAndRefusesToWrite() {
        Lecturer lecturer(read(lesson("seat-a-12")));
        lecturer.session.run().fastForward(kStart + 5s);
        lecturer.window.lowerPanels().showPanel("sql");
        query(lecturer, "DELETE FROM seats");
        VERIFY_CONTAINS(lecturer.label("sqlStatus"), "only reads");
        query(lecturer, "SELECT count(*), '<b>x</b>' FROM seats WHERE state = 'free'");
        const auto* table = lecturer.window.findChild<SqlPanel*>()->findChild<QTableWidget*>();
        QCOMPARE(displayAmount(table->item(0, 0)->text().toInt()), lecturer.label("seatsLeft"));
        QCOMPARE(table->item(0, 1)->text(), "<b>x</b>");
    }

    void theMenuHangsAndMendsAReplica() {
        Lecturer lecturer(read(lesson("seat-a-12")));
        lecturer.session.run().fastForward(kStart + 1s);
        for (const bool isHung : {true, false}) {
            lecturer.pickFromMenuAt(lecturer.item("api").centreOfMember(1), isHung ? "Hang api#2" : "Mend api#2");
            lecturer.session.run().waitForRun();
            QCOMPARE(lecturer.item("api").view().members[1].isHung, isHung);
        }
    }

    void aSwitchIsTickedAndASettingThatCannotMatterIsDisabled() {
        Lecturer lecturer(read(lesson("cache-stampede")));
        lecturer.click("api");
        lecturer.window.findChild<QWidget*>("coalesce")->findChild<QCheckBox*>()->click();
        QVERIFY(lecturer.design().valueOf(SettingPath::parse("api.coalesce")) == toValue(true));
        QVERIFY(!lecturer.window.findChild<QWidget*>("pool_timeout")->isEnabled());
        lecturer.type("pool_size", "5");
        QVERIFY(lecturer.window.findChild<QWidget*>("pool_timeout")->isEnabled());
    }
};

SCALELAB_TEST(SalePanelsTest);

}  // namespace sale_panels_test

#include "sale_panels_test.moc"
