#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

#include "app/cells/cell_picture.h"
#include "app/lecturer.h"
#include "app/window/application.h"
#include "app/window/lower_panels.h"
#include "canvas/display.h"
#include "engine/runtime/run.h"
#include "engine/yaml/scenario_writer.h"
#include "support/runs.h"
#include "support/topics.h"
#include "workloads/tickets/findings.h"

namespace cell_panels_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::canvas;
using namespace scalelab::cells;
using namespace scalelab::tickets;
using namespace scalelab::yaml;
using namespace scalelab::test;

namespace {

const char* const kStack = R"(
nodes:
  fans: {kind: clients, rate: 400}
  lb: {kind: load_balancer}
  api: {kind: app, replicas: 2}
  db: {kind: database}
  pay: {kind: payment}
  sweep: {kind: scheduler}
wires: [{from: fans, to: lb, timeout: 2s}, lb -> api -> db, api -> pay -> lb, sweep -> db]
)";

void wrap(Lecturer& lecturer, std::initializer_list<const char*> nodes) {
    Selection selection;
    for (const char* node : nodes) selection.nodes.push_back(NodeId::parse(node));
    lecturer.canvas.design().select(selection);
    lecturer.key(Qt::Key_G, Qt::ControlModifier);
}

QStringList wiresOf(const Scenario& scenario) {
    QStringList wires;
    for (const Wire& wire : scenario.wires) wires << toQt(wire.id.text());
    wires.sort();
    return wires;
}

void clickCell(Lecturer& lecturer, std::size_t number) {
    const QPointF point = lecturer.item("shop").centreOfMember(number - 1);
    lecturer.press(point);
    lecturer.release(point);
    lecturer.session.run().waitForRun();
}

void dial(Lecturer& lecturer, const char* name, int value) {
    lecturer.window.findChild<QSpinBox*>(name)->setValue(value);
    lecturer.session.run().waitForRun();
}

}  // namespace

class CellPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }

    void wrappingPutsAStackInACellBehindARouter() {
        Lecturer lecturer(read(kStack));
        const Scenario before = lecturer.design();
        wrap(lecturer, {"fans", "lb", "api", "db", "sweep"});
        QCOMPARE(wiresOf(lecturer.design()),
                 (QStringList{"edge -> shop", "fans -> edge", "pay -> edge", "shop/api -> pay", "shop/api -> shop/db",
                              "shop/lb -> shop/api", "shop/sweep -> shop/db"}));
        VERIFY_CONTAINS(toQt(writeScenario(lecturer.design())), "entry: lb");
        VERIFY_CONTAINS(toQt(writeScenario(lecturer.design())), "timeout: 2s");
        for (const char* outside : {"fans", "edge", "pay"})
            QVERIFY(!lecturer.item(outside).frame().intersects(lecturer.item("shop").frame()));
        const Result result =
            simulate(writeScenario(lecturer.design()), {"duration=20s", "fans.mix={browse: 90%, buy: 10%}"});
        QCOMPARE(at(result, "requests.failed"), 0);
        QVERIFY(at(result, "sale.sold") > 700);
        lecturer.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(lecturer.design() == before);
    }

    void wrappingSaysWhatElseToSelect() {
        Lecturer lecturer(read(kStack));
        wrap(lecturer, {"lb", "api", "db"});
        VERIFY_CONTAINS(lecturer.toast(), "sweep could not reach db");
        wrap(lecturer, {"fans", "db"});
        VERIFY_CONTAINS(lecturer.toast(), "select a stack");
        QCOMPARE(lecturer.design().nodes.size(), 6);
    }

    void anOpenCellShowsItsOwnInsideAndCharts() {
        Lecturer lecturer(read(kCells));
        lecturer.pickFromMenuAt(lecturer.item("shop").centreOfMember(2), "Kill shop#3");
        lecturer.session.run().fastForward(kStart + 5s);
        QCOMPARE(lecturer.item("shop/api").view().members.size(), 20);
        clickCell(lecturer, 3);
        QCOMPARE(lecturer.item("shop/api").view().dead, 2);
        QCOMPARE(lecturer.item("shop/api").view().ready, 0);
        QCOMPARE(lecturer.window.lowerPanels().shownPanel(), "charts");
        QCOMPARE(lecturer.label("timeHeading"), "shop#3 over time");
        QCOMPARE(lecturer.session.run().snapshot().secondsOfOpenCell[1].ok, 0);
        clickCell(lecturer, 4);
        VERIFY_NEAR(static_cast<double>(lecturer.session.run().snapshot().secondsOfOpenCell[1].ok), 200, 25);
        lecturer.key(Qt::Key_Escape);
        lecturer.session.run().waitForRun();
        QCOMPARE(lecturer.label("timeHeading"), "Over time");
        QCOMPARE(lecturer.window.lowerPanels().shownPanel(), "cells");
    }

    void editsInAnOpenCellAreForItAloneAndReplay() {
        Lecturer lecturer(read(kCells));
        lecturer.session.run().fastForward(kStart + 2s);
        clickCell(lecturer, 4);
        lecturer.click("shop/api", NodeItem::Part::More);
        lecturer.click("shop/db");
        lecturer.type("cores", "3");
        QVERIFY(lecturer.design().valueOf(SettingPath::parse("shop#4/api.replicas")) == toValue(3));
        QVERIFY(lecturer.design().valueOf(SettingPath::parse("shop#5/api.replicas")) == toValue(2));
        QCOMPARE(lecturer.design().findNode({"shop", "db"})->overrides.size(), 1);
        lecturer.window.findChild<QToolButton*>("follow_cores")->click();
        QVERIFY(lecturer.design().findNode({"shop", "db"})->overrides.empty());
        lecturer.session.run().fastForward(kStart + 10s);
        QCOMPARE(lecturer.item("shop/api").view().ready, 3);
        lecturer.pickFromMenuAt(lecturer.item("shop/db").centreOf(NodeItem::Part::Body), "Kill shop#4/db");
        lecturer.session.run().fastForward(kStart + 1min);
        const Result& live = *lecturer.session.run().snapshot().result;
        QCOMPARE(at(live, "tenants.affected"), 100);
        QCOMPARE(jsonOf(simulate(writeScenario(lecturer.session.run().recording().toScenario(lecturer.design())))),
                 jsonOf(live));
    }

    void aCellThatGoesIsClosed() {
        Lecturer lecturer(read(kCells));
        clickCell(lecturer, 10);
        lecturer.click("shop", NodeItem::Part::Fewer);
        QVERIFY(!lecturer.session.openCell());
        lecturer.session.run().waitForRun();
        clickCell(lecturer, 1);
        lecturer.key(Qt::Key_Delete);
        QVERIFY(!lecturer.session.openCell());
    }

    void theBlastRadiusFollowsItsDials() {
        Lecturer lecturer(read(kCells, {"edge.routing=rendezvous"}));
        dial(lecturer, "cellsDown", 2);
        dial(lecturer, "cellCount", 20);
        dial(lecturer, "shardSize", 2);
        QCOMPARE(lecturer.item("shop").view().dead, 2);
        lecturer.session.run().fastForward(kStart + 10s);
        QCOMPARE(lecturer.label("exact"), "0.53%");
        QCOMPARE(lecturer.label("average"), "0.53%");
        QCOMPARE(lecturer.label("approximate"), "1%");
        QCOMPARE(lecturer.label("oneCell"), "5%");
        lecturer.session.run().fastForward(kStart + 1min);
        const Result& result = *lecturer.session.run().snapshot().result;
        QCOMPARE(lecturer.label("cutOff"), QString::number(at(result, "tenants.cut_off") / 10) + '%');
        VERIFY_CONTAINS(lecturer.label("blastErrors"),
                        "noticed: " + displayAmount(at(result, "nodes.edge.errors.unnoticed")));
        QCOMPARE(at(result, "nodes.edge.errors.unnoticed") + at(result, "nodes.edge.errors.cut_off"),
                 at(result, "requests.failed"));
    }

    void theDialsLeaveTheTimelinesKillsToTheTimeline() {
        Lecturer lecturer(read(lesson("cells-shuffle-sharding")));
        lecturer.session.run().fastForward(kStart + 11s);
        dial(lecturer, "shardSize", 1);
        dial(lecturer, "cellCount", 100);
        lecturer.session.run().fastForward(kStart + 11s);
        QCOMPARE(lecturer.label("exact"), "2%");
    }

    void tenantsOfCellsThatOnlyLookHealthyAreNotShownAsServed() {
        Lecturer lecturer(
            read(kCells, {"edge.check_depth=entry", "timeline=[{at: 1s, fault: kill, target: shop#2/db}]"}));
        lecturer.session.run().fastForward(kStart + 5s);
        const BlastRadius& blast =
            static_cast<const Findings&>(*lecturer.session.run().snapshot().report).federations.front()->blast;
        QCOMPARE(blast.count(TenantStatus::CutOff), 100);
        QCOMPARE(blast.count(TenantStatus::Served), 900);
        QCOMPARE(lecturer.window.findChild<CellPicture*>()->accessibleDescription(),
                 "The router has not noticed that Cell 2 cannot serve.");
        QVERIFY(lecturer.item("shop").view().members[1].hasFaultInside);
        QVERIFY(!lecturer.item("shop").view().members[2].hasFaultInside);
    }

    void aTenantOnTheMapCanBePoisoned() {
        Lecturer lecturer(read(kCells, {"sale.tenants=100"}));
        auto* map = lecturer.window.findChild<CellPicture*>();
        QApplication::processEvents();
        const QPoint point = map->centreOfTenant(Tenant{37}).toPoint();
        QVERIFY(map->frameOf(7).contains(point));
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, map->mapToGlobal(point));
        QApplication::sendEvent(map, &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QCOMPARE(menu->actions().at(1)->text(), "Power shop#8 off");
        QCOMPARE(menu->actions().at(2)->text(), "Poison the requests of tenant 37");
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(2)).center());
        lecturer.session.run().fastForward(kStart + 3s);
        QCOMPARE(lecturer.label("cutOff"), "10%");
        lecturer.key(Qt::Key_M);
        lecturer.session.run().fastForward(kStart + 18s);
        QCOMPARE(lecturer.label("cutOff"), "0%");
    }
};

SCALELAB_TEST(CellPanelsTest);

}  // namespace cell_panels_test

#include "cell_panels_test.moc"
