#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPainter>
#include <QToolButton>
#include <algorithm>
#include <cmath>

#include "app/lecturer.h"
#include "app/panels/inspector.h"
#include "app/timeline/timeline_strip.h"
#include "app/window/application.h"
#include "canvas/member_grid.h"
#include "canvas/wire_item.h"
#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"

namespace fleet_panels_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::canvas;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

const Overrides kPlain{"timeline=[]", "expect=[]"};

WireItem& wireOf(Lecturer& lecturer, const char* from, const char* to) {
    return *lecturer.canvas.design().wireItem({NodeId::parse(from), NodeId::parse(to)});
}

void press(Lecturer& lecturer, const char* button) {
    QTest::mouseClick(lecturer.window.findChild<QToolButton*>(button), Qt::LeftButton);
}

void plan(Lecturer& lecturer, const QString& at, const QString& what, const QString& target,
          const QString& detail = {}) {
    auto& kinds = *lecturer.window.findChild<QComboBox*>("entry_what");
    kinds.setCurrentText(what);
    emit kinds.activated(kinds.currentIndex());
    lecturer.window.findChild<QLineEdit*>("entry_at")->setText(at);
    lecturer.window.findChild<QComboBox*>("entry_target")->setEditText(target);
    if (!detail.isEmpty()) lecturer.window.findChild<QLineEdit*>("entry_detail")->setText(detail);
    press(lecturer, "entry_add");
}

void dragOn(TimelineStrip& strip, QPointF from, double toX) {
    const QPoint to(static_cast<int>(std::lround(toX)), from.toPoint().y());
    QTest::mousePress(&strip, Qt::LeftButton, {}, from.toPoint());
    QTest::mouseMove(&strip, to);
    QTest::mouseRelease(&strip, Qt::LeftButton, {}, to);
}

}  // namespace

class FleetPanelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }

    void aBreakerIsDrawnOnItsWire() {
        Lecturer lecturer(read(lesson("payment-outage")));
        lecturer.session.run().fastForward(kStart + 10s);
        QCOMPARE(wireOf(lecturer, "api", "pay").view().breakers[0], 3);
        QCOMPARE(wireOf(lecturer, "api", "pay").alarm(), "");
        lecturer.session.run().fastForward(kStart + 30s);
        QCOMPARE(wireOf(lecturer, "api", "pay").alarm(), "open");
    }

    void eachStateOfAReplicaHasItsOwnPicture() {
        std::vector<QImage> pictures;
        for (const MemberState state : {MemberState::Starting, MemberState::Ready, MemberState::NotReady,
                                        MemberState::Retired, MemberState::Dead}) {
            QImage picture(40, 40, QImage::Format_Grayscale8);
            picture.fill(Qt::white);
            const std::vector<MemberView> one{{.state = state}};
            QPainter painter(&picture);
            MemberGrid(picture.rect(), one).paint(painter);
            painter.end();
            QCOMPARE(std::ranges::count(pictures, picture), 0);
            pictures.push_back(picture);
        }
    }

    void aPoweredOffReplicaLooksUnlikeAKilledOne() {
        Lecturer lecturer(read(kFleet));
        lecturer.session.run().fastForward(kStart + 1s);
        lecturer.pickFromMenuAt(lecturer.item("api").centreOfMember(0), "Kill api#1");
        lecturer.pickFromMenuAt(lecturer.item("api").centreOfMember(1), "Power api#2 off for 20 s");
        lecturer.session.run().waitForRun();
        const auto pictureOf = [&](std::size_t place) {
            QImage picture(40, 40, QImage::Format_Grayscale8);
            picture.fill(Qt::white);
            const std::vector<MemberView> one{lecturer.item("api").view().members[place]};
            QPainter painter(&picture);
            MemberGrid(picture.rect(), one).paint(painter);
            painter.end();
            return picture;
        };
        QVERIFY(pictureOf(0) != pictureOf(1));
        const MemberView off = lecturer.item("api").view().members[1];
        QCOMPARE(MemberGrid::describe(off), "powered off: calls get no answer, in zone 1");
        QVERIFY(!off.hasFault());
        lecturer.session.run().fastForward(kStart + 22s);
        QVERIFY(!lecturer.item("api").view().members[1].isPoweredOff);
    }

    void wiresAndZonesBreakByRightClick() {
        Lecturer lecturer(read(lesson("payment-outage"), kPlain + Overrides{"api.zones=3"}));
        lecturer.session.run().fastForward(kStart + 1s);
        const QPointF onWire = wireOf(lecturer, "api", "db").path().pointAtPercent(0.7);
        lecturer.pickFromMenuAt(onWire, "Cut this wire");
        lecturer.session.run().waitForRun();
        QCOMPARE(wireOf(lecturer, "api", "db").alarm(), "cut");
        lecturer.pickFromMenuAt(onWire, "Mend this wire");
        lecturer.pickFromMenuAt(lecturer.item("fans").frame().bottomLeft() + QPointF(40, 60), "Take zone 2 down");
        lecturer.pickFromMenuAt(lecturer.item("fans").centreOf(NodeItem::Part::Body), "Make fans send 3 times as much");
        lecturer.session.run().waitForRun();
        QCOMPARE(wireOf(lecturer, "api", "db").alarm(), "");
        QCOMPARE(lecturer.item("api").view().dead, 1);
        QCOMPARE(lecturer.item("fans").view().members.front().surge, 3);
    }

    void theTimelineIsEditedWithTheFormAndTheMouse() {
        Lecturer lecturer(read(lesson("payment-outage"), kPlain));
        lecturer.window.showPanel("timeline");
        plan(lecturer, "30s", "Delay packets", "api -> db", "40ms");
        plan(lecturer, "5s", "Change a setting", "api.replicas", "6");
        const auto timelineOf = [](const std::string& text) {
            return read(lesson("payment-outage"), {"timeline=" + text}).timeline;
        };
        QVERIFY(
            lecturer.design().timeline ==
            timelineOf(
                "[{at: 5s, set: {api.replicas: 6}}, {at: 30s, fault: delay, target: api -> db, by: 40ms, for: 20s}]"));

        auto& strip = *lecturer.window.findChild<TimelineStrip*>();
        dragOn(strip, strip.barOf(1).center(), strip.xOf(kStart + 50s));
        dragOn(strip, {strip.barOf(1).right(), strip.barOf(1).center().y()}, strip.xOf(kStart + 70s));
        QTest::mouseClick(&strip, Qt::LeftButton, {}, QPoint(30, static_cast<int>(strip.barOf(0).center().y())));
        press(lecturer, "entry_remove");
        QVERIFY(lecturer.design().timeline ==
                timelineOf("[{at: 40s, fault: delay, target: api -> db, by: 40ms, for: 30s}]"));
        lecturer.session.document().history().undo();
        QCOMPARE(lecturer.design().timeline.size(), 2);
    }

    void aBadEntryIsRefusedWithItsReason() {
        Lecturer lecturer(read(lesson("payment-outage"), kPlain));
        lecturer.window.showPanel("timeline");
        plan(lecturer, "30", "Kill", "api");
        VERIFY_CONTAINS(lecturer.toast(), "unit");
        plan(lecturer, "30s", "Kill", "api#9");
        VERIFY_CONTAINS(lecturer.toast(), "there is no api#9");
        QVERIFY(lecturer.design().timeline.empty());
    }

    void anEntryAddedDuringARunHappensAndIsExported() {
        Lecturer lecturer(read(lesson("late-autoscaler"), kPlain + Overrides{"duration=100s", "lesson="}));
        lecturer.window.showPanel("timeline");
        lecturer.session.run().fastForward(kStart + 10s);
        plan(lecturer, "20s", "Kill", "api#1");
        lecturer.session.run().fastForward(kStart + 25s);
        QCOMPARE(lecturer.item("api").view().dead, 1);
        lecturer.session.run().fastForward(kStart + 10min);
        QVERIFY(lecturer.item("api").node().size() > 4);
        const Scenario exported = lecturer.session.run().recording().toScenario(lecturer.design());
        QCOMPARE(exported.timeline.size(), 1);
        QCOMPARE(jsonOf(runToEnd(exported)), jsonOf(*lecturer.session.run().snapshot().result));
    }

    void adviceComesOnRequestAndAtTheEnd() {
        Lecturer lecturer(read(kFleet, {"api.replicas=6", "duration=10s"}));
        lecturer.window.showPanel("advice");
        lecturer.session.run().fastForward(kStart + 5s);
        press(lecturer, "diagnose");
        QTRY_VERIFY(lecturer.label("bottleneck").contains("The bottleneck is api"));
        lecturer.session.run().fastForward(kStart + 10min);
        VERIFY_CONTAINS(lecturer.label("sizing"), "api needs 15 replicas");
        VERIFY_CONTAINS(lecturer.label("cost"), "$3.52 an hour");
    }

    void theInspectorFoldsWhatIsNotInUse() {
        Lecturer lecturer(read(kFleet));
        lecturer.click("api");
        const auto editor = [&](const char* key) {
            return lecturer.window.findChild<Inspector*>()->widget()->findChild<SettingEditor*>(key);
        };
        QVERIFY(editor("autoscale")->isHidden());
        press(lecturer, "Autoscaling");
        QVERIFY(!editor("autoscale")->isHidden() && editor("max_replicas")->isHidden());
        editor("autoscale")->findChild<QCheckBox*>()->click();
        QVERIFY(!editor("max_replicas")->isHidden());
        editor("routes")->findChild<QCheckBox*>("edit")->click();
        QVERIFY(lecturer.design().findNode({{}, "api"})->settings ==
                read(kFleet, {"api.autoscale=true", "api.routes=[browse, reserve, buy, search, checkout]"})
                    .findNode({{}, "api"})
                    ->settings);
    }
};

SCALELAB_TEST(FleetPanelsTest);

}  // namespace fleet_panels_test

#include "fleet_panels_test.moc"
