#include "app/window/main_window.h"

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QMenu>
#include <QMessageBox>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

#include "app/exports/exports.h"
#include "app/files.h"
#include "app/panels/advice_panel.h"
#include "app/panels/event_log.h"
#include "app/panels/inspector.h"
#include "app/panels/overlays.h"
#include "app/panels/palette.h"
#include "app/panels/scoreboard.h"
#include "app/panels/widgets.h"
#include "app/window/lower_panels.h"
#include "app/window/transport_bar.h"
#include "canvas/canvas_view.h"
#include "canvas/display.h"
#include "components/boxoffice/box_office.h"
#include "engine/model/common_settings.h"

namespace scalelab {

MainWindow::MainWindow(Scenario scenario, const QString& path)
    : m_session(std::move(scenario)),
      m_actions(*this, m_session.document().history()),
      m_files(*this, m_session, path),
      m_canvas(new CanvasView(m_session.document())),
      m_lower(new LowerPanels(m_session, m_actions)),
      m_side(new QTabWidget),
      m_toast(new Toast(*m_canvas)) {
    m_actions.fill(*menuBar(), *makeLessonMenu());
    auto* transport = new TransportBar(m_session, m_actions);
    connect(transport, &TransportBar::done, m_canvas, qOverload<>(&QWidget::setFocus));
    addToolBar(transport);
    setCentralWidget(split(Qt::Horizontal, makeWorkArea(), 1, makeSideBar(), 0));
    connectCanvas();
    connectActions();
    connectExperiments();
    connectExports();
    resize(1280, 720);
    m_canvas->showDesign(m_session.inForce());
    m_canvas->setFocus();
}

// The panels refer to the session, which as a member would go before they do.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QToolBar*>());
    delete takeCentralWidget();
}

QWidget* MainWindow::makeWorkArea() {
    auto* palette = new Palette(*m_session.inForce().catalog);
    connect(palette, &Palette::chosen, m_canvas, [this](const Kind* kind) { m_canvas->addBelow(*kind); });
    connect(m_actions.charts, &QAction::toggled, m_lower, &QWidget::setVisible);
    return split(Qt::Vertical, split(Qt::Horizontal, palette, 0, m_canvas, 1), 47, m_lower, 53);
}

QWidget* MainWindow::makeSideBar() {
    auto* inspector = new Inspector(m_session);
    QTabWidget* tabs = m_side;
    tabs->addTab(inspector, tr("Inspector"));
    tabs->addTab(new EventLog(m_session), tr("Events"));
    tabs->addTab(new AdvicePanel(m_session), tr("Advice"));
    tabs->widget(1)->setObjectName("events");
    tabs->widget(2)->setObjectName("advice");
    connect(&m_canvas->design(), &DesignScene::selected, inspector, [inspector, tabs](const Selection& selection) {
        inspector->inspect(selection);
        if (!selection.isEmpty()) tabs->setCurrentWidget(inspector);
    });
    connect(inspector, &Inspector::done, m_canvas, qOverload<>(&QWidget::setFocus));

    QWidget* side = makePanel();
    side->setMinimumWidth(316);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    auto* scoreboard = new Scoreboard(m_session, *m_actions.restock);
    connect(scoreboard, &Scoreboard::chosen, m_lower, &LowerPanels::explain);
    layout->addWidget(scoreboard);
    layout->addWidget(tabs, 1);
    return side;
}

void MainWindow::showPanel(const QString& key) {
    m_lower->showPanel(key);
    showTab(*m_side, key);
}

QMenu* MainWindow::makeLessonMenu() {
    auto* menu = new QMenu(tr("&Lessons"), this);
    for (const QFileInfo& file : QDir(kLessonFolder).entryInfoList()) {
        const QString path = file.filePath();
        QAction* lesson = menu->addAction(toQt(loadScenario(path).settings.get(kTitle)), this,
                                          [this, path] { m_files.openPath(path); });
        if (path == kOpeningLesson) menu->insertAction(menu->actions().front(), lesson);
    }
    return menu;
}

void MainWindow::connectCanvas() {
    DesignScene* scene = &m_canvas->design();
    connect(&m_session, &Session::designChanged, m_canvas,
            [this] { m_canvas->showDesign(m_session.inForce(), m_session.openCell()); });
    connect(&m_session, &Session::restarted, scene, &DesignScene::clearRun);
    connect(&m_session, &Session::advanced, scene, &DesignScene::showRun);
    connect(&m_session, &Session::animated, scene, &DesignScene::advanceDots);
    connect(&m_session.document(), &Document::replaced, m_canvas, &CanvasView::fit);
    connect(m_canvas, &CanvasView::resizeRequested, &m_session, &Session::resize);
    connect(m_canvas, &CanvasView::actionRequested, &m_session, &Session::perform);

    connect(m_canvas, &CanvasView::openRequested, &m_session, &Session::open);
    connect(m_canvas, &CanvasView::wrapped, m_lower, [this] { m_lower->showPanel("cells"); });
    new SoldOutBanner(*m_canvas, m_session, *m_actions.restock);
    connect(m_canvas, &CanvasView::objected, m_toast, &Toast::refuse);
    connect(&m_session, &Session::refused, m_toast, &Toast::refuse);
    connect(&m_session, &Session::noticed, m_toast, &Toast::tell);
    connect(&m_files, &FileKeeper::noticed, m_toast, &Toast::tell);
}

void MainWindow::connectActions() {
    const auto on = [this](QAction* action, auto work) { connect(action, &QAction::triggered, this, work); };
    // First of all, since a value that is being typed is entered when its field loses the keyboard.
    for (QAction* action : {m_actions.newFile, m_actions.open, m_actions.save, m_actions.saveAs, m_actions.exportRun}) {
        on(action, [this] { m_canvas->setFocus(); });
    }
    on(m_actions.newFile, [this] { m_files.newFile(); });
    on(m_actions.open, [this] { m_files.open(); });
    on(m_actions.save, [this] { m_files.save(); });
    on(m_actions.saveAs, [this] { m_files.saveAs(); });
    on(m_actions.exportRun, [this] { m_files.exportRun(); });
    on(m_actions.quit, [this] { close(); });

    on(m_actions.remove, [this] { m_canvas->deleteSelection(); });
    on(m_actions.selectAll, [this] { m_canvas->design().selectAll(); });

    on(m_actions.wrap, [this] { m_canvas->wrapSelection(); });
    on(m_actions.mend, [this] { m_session.perform(Recover{}); });
    on(m_actions.play, [this] { m_session.setPlaying(!m_session.isPlaying()); });
    on(m_actions.step, [this] { m_session.step(); });
    on(m_actions.reset, [this] { m_session.reset(); });
    on(m_actions.skip, [this] { m_session.skipToSettled(); });
    on(m_actions.more, [this] { resizeChosenNode(1); });
    on(m_actions.fewer, [this] { resizeChosenNode(-1); });
    on(m_actions.restock, [this] { m_session.perform(DomainAction{std::string(kRestock)}); });
    connect(&m_session, &Session::playingChanged, this, [this](bool playing) { m_actions.showPlaying(playing); });

    on(m_actions.zoomIn, [this] { m_canvas->zoomBy(1.25); });
    on(m_actions.zoomOut, [this] { m_canvas->zoomBy(0.8); });
    on(m_actions.fit, [this] { m_canvas->fit(); });
    on(m_actions.nextPanel, [this] {
        m_lower->showNextPanel();
        m_canvas->setFocus();
    });
    on(m_actions.about, [this] {
        QMessageBox::about(
            this, tr("About ScaleLab"),
            tr("ScaleLab %1\n\nA playground for scale-out, failover and cells.\nIts charts use Qt Charts, "
               "which is under the GNU GPL, version 3.")
                .arg(QApplication::applicationVersion()));
    });
}

void MainWindow::connectExperiments() {
    connect(m_lower, &LowerPanels::attentionWanted, this, [this] { m_actions.charts->setChecked(true); });
    connect(m_canvas, &CanvasView::dotClicked, m_lower, &LowerPanels::traceRequest);
    connect(m_actions.back, &QAction::triggered, this,
            [this] { m_session.seek(std::max(kStart, m_session.snapshot().now - 10s)); });
    connect(m_actions.fewest, &QAction::triggered, this,
            [this] { m_searches.findFewestReplicas(m_lower->chartedNode()); });
    connect(m_actions.hunt, &QAction::triggered, this, [this] {
        if (m_searches.breakDesign()) m_lower->showPanel("timeline");
    });
}

void MainWindow::connectExports() {
    connect(m_actions.exportDiagram, &QAction::triggered, this, [this] {
        m_exporter.exportDiagram(askWhereToExport(*this, tr("Export Diagram"), "diagram", Exports::kDesignFormats));
    });
    connect(m_actions.exportCharts, &QAction::triggered, this, [this] {
        const QWidgetList charts = Exporter::chartsIn(*m_lower);
        if (charts.isEmpty())
            return m_toast->tell(tr("Show the charts that you want first: Charts, Sweep or Compare."));
        m_exporter.exportCharts(askWhereToExport(*this, tr("Export Charts"), "charts", Picture::kFormats), charts);
    });
    connect(m_actions.exportReport, &QAction::triggered, this, [this] {
        m_session.setPlaying(false);
        if (m_session.recording().elapsed() == 0s)
            return m_toast->tell(tr("There is no run to report on yet. Play first."));
        m_exporter.exportRun(askWhereToExport(*this, tr("Export Report or Series"), "run", Exports::kRunFormats));
    });
}

// The selected node if it has a size, and otherwise the one on the chart.
void MainWindow::resizeChosenNode(int change) {
    const std::vector<NodeId> selected = m_canvas->design().selection().nodes;
    const bool hasSize = selected.size() == 1 && m_session.inForce().findNode(selected.front())->kind->size != nullptr;
    m_session.resize(hasSize ? selected.front() : m_lower->chartedNode(), change);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    m_canvas->setFocus();
    event->setAccepted(m_files.mayDiscard());
}

}  // namespace scalelab
