#include <QChartView>
#include <QGraphicsProxyWidget>
#include <QGraphicsSimpleTextItem>
#include <QLabel>
#include <QPainter>
#include <QTest>
#include <functional>

#include "app/charts/charts_panel.h"
#include "app/charts/knee.h"
#include "app/experiments/compare_panel.h"
#include "app/experiments/sweep_panel.h"
#include "app/lecturer.h"
#include "app/painted_text.h"
#include "app/timeline/timeline_panel.h"
#include "app/window/panel_types.h"
#include "canvas/theme.h"
#include "engine/yaml/scenario_reader.h"
#include "support/runs.h"
#include "support/topics.h"

namespace legibility_test {

using namespace scalelab;
using namespace scalelab::app;
using namespace scalelab::test;

namespace {

class Sketch final : public QWidget {
public:
    explicit Sketch(std::function<void(QPainter&)> paint) : m_paint(std::move(paint)) { resize(200, 100); }

private:
    void paintEvent(QPaintEvent*) override {
        QPainter painter(this);
        painter.setFont(theme::font(14));
        m_paint(painter);
    }

    std::function<void(QPainter&)> m_paint;
};

/// Shows a widget at twice its size, and owns it.
class DoubleSize final : public QGraphicsView {
public:
    explicit DoubleSize(QWidget* widget) {
        setScene(new QGraphicsScene(this));
        scene()->addWidget(widget);
        setFrameShape(NoFrame);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        scale(2, 2);
        resize(widget->size() * 2);
        show();
        QApplication::processEvents();
    }
};

QString kindsOf(QStringList faults) {
    for (QString& fault : faults) fault = fault.section(':', 0, 0);
    return faults.join(' ');
}

/// A replica serves 50 a second, so four are just too few.
constexpr const char* kLesson = R"(
duration: 20s
nodes:
  fans: {kind: clients, rate: 200, mix: browse}
  lb: {kind: load_balancer}
  api: {kind: app, replicas: 2, cores: 4, work: 80ms, work_distribution: constant}
wires: [fans -> lb -> api]
lesson:
  steps:
    - {show: curve, until: 12s, question: How slow}
    - {show: latency, set: {api.replicas: 4}, until: 20s}
    - {show: curve, set: {api.replicas: 5}, until: 20s}
    - {show: curve, set: {api.replicas: 6}, until: 12s, question: How quick}
)";

constexpr const char* kQueueThatStalls = R"(
duration: 20s
nodes:
  fans: {kind: clients, rate: 40, mix: reserve}
  jobs: {kind: queue}
  crew: {kind: worker, replicas: 2, work: 40ms}
  db: {kind: database}
wires: [fans -> jobs -> crew -> db]
timeline:
  - {at: 6s, fault: kill, target: crew, for: 5s}
)";

/// A scenario's state, with no window round it.
struct Bench {
    explicit Bench(const char* yaml) : workspace{{yaml::readScenario(programCatalog(), yaml, {})}} {}

    void play(Duration until) { session.run().fastForward(kStart + until); }
    void reveal(int page) {
        workspace.navigator.goTo(page);
        session.run().waitForRun();
        workspace.navigator.forward();
        workspace.navigator.forward();
        QTRY_VERIFY_WITH_TIMEOUT(workspace.navigator.phase() == LessonNavigator::Phase::Revealed, 60'000);
    }
    void sweep(const std::vector<std::pair<const char*, const char*>>& values) {
        const Scenario& base = session.document().scenario();
        std::vector<experiments::Axis> axes;
        axes.reserve(values.size());
        for (const auto& [setting, range] : values) axes.push_back(experiments::Axis::parse(base, setting, range));
        workspace.sweeps.start(experiments::Sweep(base, std::move(axes), 2));
        QTRY_VERIFY_WITH_TIMEOUT(!workspace.sweeps.isRunning(), 60'000);
    }

    Workspace workspace;
    Session& session = workspace.session;
    QAction action;
    ChartsPanel charts{session, workspace.navigator, workspace.sweeps, action, action};
};

/// Presents the panel beside another and then alone, and gives its words. It fails the test if any is not legible.
template <class Panel>
QString staged(Panel& panel) {
    panel.setPresenting(true);
    panel.show();
    for (const QSize size : {QSize(410, 305), QSize(853, 328)}) {
        panel.setFixedSize(size);
        for (int round = 0; round < 2; ++round) QApplication::processEvents();
        panel.settle();
        QApplication::processEvents();
        const QStringList faults = textFaults(panel, 12);
        if (!faults.isEmpty()) QTest::qFail(qPrintable(faults.join('\n')), __FILE__, __LINE__);
    }
    return textsOf(panel).join('|');
}

void addLanguages() {
    QTest::addColumn<bool>("isPortuguese");
    QTest::newRow("English") << false;
    QTest::newRow("Portuguese") << true;
}

void speakLanguageOfRow() {
    QFETCH(bool, isPortuguese);
    Preferences{.language = isPortuguese ? Language::Portuguese : Language::English}.apply();
}

}  // namespace

class LegibilityTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { prepareApplication(*qApp); }
    void cleanup() { Preferences().apply(); }

    void theAuditFindsEachFaultAtAnyMagnification() {
        const std::vector<std::pair<QString, std::function<void(QPainter&)>>> cases{
            {"",
             [](QPainter& painter) { painter.drawText(QRect(0, 0, 80, 100), Qt::TextWordWrap, "fine, typing jq"); }},
            {"small",
             [](QPainter& painter) {
                 painter.scale(0.8, 0.8);
                 painter.drawText(10, 30, "shrunk");
             }},
            {"clipped", [](QPainter& painter) { painter.drawText(170, 30, "past the edge"); }},
            {"clipped", [](QPainter& painter) { painter.drawText(QRect(10, 10, 40, 20), 0, "past its box"); }},
            {"elided",
             [](QPainter& painter) {
                 painter.drawText(10, 30, painter.fontMetrics().elidedText("far too long", Qt::ElideRight, 50));
             }},
            {"overlaps",
             [](QPainter& painter) {
                 painter.drawText(10, 30, "one");
                 painter.drawText(20, 34, "other");
             }},
            {"covered",
             [](QPainter& painter) {
                 painter.drawText(10, 30, "half under a box");
                 painter.fillRect(60, 0, 100, 50, Qt::white);
             }},
            {"", [](QPainter& painter) {
                 painter.drawText(10, 30, "hidden");
                 painter.fillRect(0, 0, 100, 50, Qt::white);
                 painter.drawText(10, 30, "shown");
             }}};
        for (const auto& [expected, paint] : cases) {
            Sketch plain(paint);
            QCOMPARE(kindsOf(textFaults(plain, 12)), expected);
            DoubleSize magnified(new Sketch(paint));
            QCOMPARE(kindsOf(textFaults(magnified, 24)), expected);
        }
    }

    void theAuditSeesAChildCutOffByItsParent() {
        auto* page = new Sketch([](QPainter&) {});
        auto* box = new QWidget(page);
        box->setGeometry(20, 20, 60, 40);
        (new QLabel("wider than its parent", box))->resize(170, 30);
        DoubleSize magnified(page);
        QCOMPARE(kindsOf(textFaults(magnified, 1)), "clipped");
        box->resize(175, 40);
        QCOMPARE(kindsOf(textFaults(magnified, 1)), "");
    }

    void theAuditSeesIntoCachedItemsAndCharts() {
        auto* view = new QChartView;
        view->resize(300, 200);
        view->chart()->setTitleFont(theme::font(15));
        view->chart()->setTitle("Title");
        QGraphicsSimpleTextItem* item = view->scene()->addSimpleText("cached", theme::font(20));
        item->setCacheMode(QGraphicsItem::DeviceCoordinateCache);
        item->setScale(0.5);
        item->setPos(100, 100);
        DoubleSize magnified(view);
        const std::vector<PaintedText> texts = paintedText(magnified);
        QCOMPARE(textsOf(magnified), QStringList({"Title", "cached"}));
        QCOMPARE(texts[0].pixels, 30);
        QCOMPARE(texts[1].pixels, 20);
        QVERIFY(QRectF(198, 198, 85, 32).contains(texts[1].rect));
        QCOMPARE(item->cacheMode(), QGraphicsItem::DeviceCoordinateCache);
    }

    void aKneeIsMarkedOnlyWhereThePointsShowOne() {
        const auto kneeAmong = [](const std::map<int, double>& p99s, double errorRate = 0) {
            std::map<int, CurvePoint> points;
            for (const auto& [count, p99] : p99s)
                points[count] = {.node = {}, .replicas = count, .p99Ms = p99, .errorRate = errorRate};
            return kneeOf(points).value_or(0);
        };
        QCOMPARE(kneeAmong({{2, 2'300}, {8, 500}, {9, 120}, {18, 92}}), 9);
        QCOMPARE(kneeAmong({{2, 2'300}, {8, 500}, {9, 120}}), 0);
        QCOMPARE(kneeAmong({{2, 2'300}, {9, 120}, {18, 92}}), 0);
        QCOMPARE(kneeAmong({{8, 500}, {9, 120}, {18, 40}}), 0);
        QCOMPARE(kneeAmong({{8, 130}, {9, 120}, {18, 92}}), 0);
        QCOMPARE(kneeAmong({{8, 500}, {9, 120}, {18, 92}}, 0.5), 0);
    }

    void aStepShowsTheChartThatItNames_data() { addLanguages(); }
    void aStepShowsTheChartThatItNames() {
        speakLanguageOfRow();
        Bench bench(kLesson);
        const QString curveTitle = CurveChart::tr("%1 by replicas of %2").arg("p99", "api");
        bench.reveal(1);
        QString words = staged(bench.charts);
        QVERIFY(words.contains(curveTitle) && !words.contains("p50"));
        VERIFY_CONTAINS(words, CurveChart::tr("error rate"));
        bench.reveal(2);
        words = staged(bench.charts);
        QVERIFY(words.contains("p50") && !words.contains(curveTitle) && !words.contains(TimePanel::tr("offered")));
        QVERIFY(words.contains("00:20") && !words.contains("00:30"));
        bench.reveal(3);
        bench.reveal(4);
        VERIFY_CONTAINS(staged(bench.charts), CurveChart::tr("knee: %1 at %2").section(':', 0, 0));
    }

    void anOpenQuestionHidesTheForecastAndAnEarlierAnswer() {
        Bench bench(kLesson);
        const CurveChart& chart = *bench.charts.findChild<CurveChart*>();
        bench.sweep({{"api.replicas", "2,4,5,6,9"}});
        bench.reveal(1);
        VERIFY_CONTAINS(staged(bench.charts), "swept, 95%");
        VERIFY_CONTAINS(chart.callout(), "overloaded");
        bench.workspace.navigator.back();
        const QString words = staged(bench.charts);
        QVERIFY2(words.contains('?') && !words.contains("swept") && !words.contains("overloaded"), qPrintable(words));
        bench.charts.setPresenting(false);
        QCOMPARE(chart.swept().points().size(), 5);
    }

    void everyPanelOfChartsIsLegibleOnStage_data() { addLanguages(); }
    void everyPanelOfChartsIsLegibleOnStage() {
        speakLanguageOfRow();
        Bench bench(kQueueThatStalls);
        ComparePanel compare(bench.session, bench.action);
        TimelinePanel timeline(bench.session);
        SweepPanel sweep(bench.session, bench.workspace.sweeps);
        bench.play(20s);
        const QString words = staged(bench.charts).replace('|', ' ');
        for (const char* name : {"p99 to done", "p99 to answer", "done", "errors"})
            VERIFY_CONTAINS(words, TimePanel::tr(name));
        VERIFY_CONTAINS(words, TimePanel::tr("Ready replicas of %1").arg("crew"));

        compare.pin();
        QTRY_COMPARE(compare.pinCount(), 1);
        bench.session.resize(NodeId::parse("crew"), 2);
        bench.play(3s);
        bench.session.run().perform(Fault{FaultKind::Kill, MemberPath::parse("jobs"), 2s});
        bench.play(15s);
        VERIFY_CONTAINS(staged(compare), "crew.replicas");
        VERIFY_CONTAINS(staged(timeline), "jobs");

        bench.sweep({{"crew.replicas", "1..4"}});
        VERIFY_CONTAINS(staged(sweep), "crew.replicas");
        bench.sweep({{"crew.replicas", "1,2"}, {"crew.work", "20ms,40ms"}});
        VERIFY_CONTAINS(staged(sweep), "crew.work");
    }
};

SCALELAB_TEST(LegibilityTest);

}  // namespace legibility_test

#include "legibility_test.moc"
