#include <QApplication>
#include <QRegularExpression>

#include "app/cells/cell_picture.h"
#include "app/cells/cells_panel.h"
#include "app/lecturer.h"
#include "app/painted_text.h"
#include "app/window/lower_panels.h"
#include "canvas/display.h"
#include "support/runs.h"
#include "support/topics.h"
#include "workloads/tickets/findings.h"

namespace cell_picture_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::test;

namespace {

/// A lesson in the window, with its Cells panel maximised.
class Watcher : public Lecturer {
public:
    explicit Watcher(const char* name, const Overrides& overrides = {}) : Lecturer(read(lesson(name), overrides)) {
        window.showPanel("cells");
        key(Qt::Key_Z);
    }

    QString wordsAt(Duration time) {
        session.run().fastForward(kStart + time);
        QApplication::processEvents();
        return textsOf(panel).join('|');
    }
    const cells::FederationView& view() {
        return *static_cast<const tickets::Findings&>(*session.run().snapshot().report).federations.front();
    }

    CellsPanel& panel = *window.findChild<CellsPanel*>();
};

int numberAfter(const QString& words, const QString& label) {
    return QRegularExpression(label + R"((\d+))").match(words).captured(1).toInt();
}

}  // namespace

class CellPictureTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }

    void theWritesThatAreStrandedAreTheOnesThatTheAuditFindsLost() {
        Watcher watcher("cells-active-passive");
        QString words = watcher.wordsAt(19s);
        for (const char* part : {"São Paulo", "Virginia", "|active|", "|passive|"}) VERIFY_CONTAINS(words, part);
        VERIFY_BETWEEN(numberAfter(words, "Unshipped writes: "), 20, 80);
        const int stranded = numberAfter(watcher.wordsAt(22s), "Writes stranded: ");
        QVERIFY(stranded > 20);
        words = watcher.wordsAt(26s);
        QCOMPARE(numberAfter(words, "Writes lost: "), stranded);
        QCOMPARE(at(watcher.session.run().snapshot().domain, "audit.lost_writes"), stranded);
        VERIFY_CONTAINS(words, "now active");
    }

    void aPillsTrailIsItsShardInOrderAndItsPathIsLitOnTheCanvas() {
        Watcher watcher("cells-poison-pill");
        VERIFY_CONTAINS(watcher.wordsAt(20s), "Cells that its poison has reached: 2.");
        QVERIFY(std::ranges::equal(watcher.view().pills.front().trail, watcher.view().shardOf(Tenant{7})));
        QVERIFY(!watcher.canvas.litPath().empty());
        watcher.window.showPanel("charts");
        QVERIFY(watcher.canvas.litPath().empty());
    }

    void theComparisonOfShardsAgreesWithARunOfEach() {
        Watcher watcher("cells-shuffle-sharding");
        watcher.wordsAt(20s);
        watcher.panel.findChild<QAction*>("compareShards")->trigger();
        const QString words = watcher.wordsAt(20s);
        for (const char* sharding : {"edge.sharding=shuffle", "edge.sharding=fixed"}) {
            const Result result = simulate(lesson("cells-shuffle-sharding"), {sharding, "duration=12s"});
            VERIFY_CONTAINS(words, QString("would cut off %1.").arg(at(result, "tenants.cut_off")));
        }
    }

    void anyNumberOfCellsIsLegible_data() {
        QTest::addColumn<int>("count");
        for (const int count : {1, 3, 7, 40, 300}) QTest::addRow("%d", count) << count;
    }
    void anyNumberOfCellsIsLegible() {
        QFETCH(int, count);
        Watcher watcher("cells-one-of-ten", {"shop.count=" + std::to_string(count), "fans.rate=100",
                                             "timeline=[{at: 1s, fault: kill, target: shop#1/db}]"});
        VERIFY_CONTAINS(watcher.wordsAt(2s), "cut off");
        QCOMPARE(textFaults(watcher.panel, 12), QStringList());
        watcher.key(Qt::Key_Z);
        watcher.wordsAt(2s);
        QCOMPARE(textFaults(watcher.panel, 12), QStringList());
    }
};

SCALELAB_TEST(CellPictureTest);

}  // namespace cell_picture_test

#include "cell_picture_test.moc"
