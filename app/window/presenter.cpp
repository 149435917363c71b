#include "app/window/presenter.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QScreen>
#include <QSplitter>
#include <QStackedWidget>
#include <QToolBar>

#include "app/presenter/magnifier.h"
#include "app/presenter/speaker_notes.h"
#include "app/presenter/stage.h"
#include "app/window/lower_panels.h"
#include "app/window/panel_types.h"
#include "app/window/slide_show.h"
#include "canvas/canvas_view.h"
#include "canvas/display.h"
#include "engine/model/lesson_fields.h"
#include "engine/model/step_fields.h"

namespace scalelab::app {

Presenter::Presenter(const Parts& parts, Session& session, LessonNavigator& navigator, const Actions& actions)
    : QObject(&parts.window),
      m_parts(parts),
      m_session(session),
      m_navigator(navigator),
      m_actions(actions),
      m_stage(new Stage(session, navigator)),
      m_screen(new Magnifier(*m_stage)),
      m_slideShow(new SlideShow({*m_stage, parts.canvas, parts.panels}, session, navigator, actions, this)),
      m_notes(new SpeakerNotes(navigator, &parts.window)) {
    parts.scenes.addWidget(m_screen);
    // A clicker sends its keys to whichever of the two windows is in front.
    m_notes->addActions(parts.window.actions());
    for (QWidget* watched : std::initializer_list<QWidget*>{m_stage, m_notes}) watched->installEventFilter(this);

    connect(actions.lesson.present, &QAction::toggled, this, [this](bool on) { on ? enter() : leave(); });
    connect(actions.lesson.speakerNotes, &QAction::triggered, this,
            [this] { m_notes->setVisible(!m_notes->isVisible()); });
    connect(actions.lesson.blank, &QAction::triggered, this, [this] { m_stage->setBlank(!m_stage->isBlank()); });
    connect(&navigator, &LessonNavigator::pageTurned, this, &Presenter::followPage);
    connect(&navigator, &LessonNavigator::changed, this, &Presenter::hideForecasts);
    connect(actions.lesson.present, &QAction::toggled, this, &Presenter::hideForecasts);
    connect(&parts.canvas.design(), &canvas::DesignScene::selected, this, &Presenter::aimSpotlight);
    // When the projector is unplugged, the notes must not end up on top of the presentation.
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved}) {
        connect(
            qGuiApp, signal, this,
            [this] {
                if (isPresenting()) placeWindows();
            },
            Qt::QueuedConnection);
    }
    connectViewpoints();
}

void Presenter::connectViewpoints() {
    for (int number = 1; number <= kMostViews; ++number) {
        connect(m_actions.view.saveView[number - 1], &QAction::triggered, this, [this, number] {
            if (m_parts.canvas.editor().apply(
                    canvas::Edits::saveView(number, canvas::toArea(m_parts.canvas.viewpoint()))))
                emit m_session.noticed(tr("Press %1 to come back to this view.").arg(number));
        });
        connect(m_actions.view.recallView[number - 1], &QAction::triggered, this, [this, number] {
            if (!recallView(number))
                emit m_session.noticed(tr("There is no viewpoint %1 yet. Ctrl+%1 saves the present one.").arg(number));
        });
    }
}

bool Presenter::recallView(int number) {
    const std::map<int, Area>& views = m_session.document().scenario().views;
    if (views.contains(number)) m_parts.canvas.fit(canvas::toRect(views.at(number)));
    return views.contains(number);
}

void Presenter::followPage() {
    const LessonStep step = m_navigator.step() != nullptr ? *m_navigator.step() : LessonStep();
    std::vector<std::string> shown = shownBy(step, *m_session.inForce().catalog);
    std::erase(shown, kCanvasKey);
    const bool hasPanel = !shown.empty();
    if (hasPanel) m_parts.panels.showPanel(toQt(panelShowing(shown.back())));
    if (hasPanel) m_actions.view.charts->setChecked(true);
    m_parts.canvas.design().select({});
    aimSpotlight();
    if (!recallView(step.fields.get(kStepView))) m_parts.canvas.fit();
}

// A class sees the story just before the first question.
void Presenter::hideForecasts() {
    const LessonStep* next = m_navigator.page() == 0 ? m_navigator.stepAt(1) : nullptr;
    const bool isAboutToAsk = isPresenting() && next != nullptr && !next->fields.get(kQuestion).empty();
    m_parts.canvas.design().setForecastHidden(m_navigator.isQuestionOpen() || isAboutToAsk);
}

// A student who selects a node wants to work on it, and a presenter wants to point at it.
void Presenter::aimSpotlight() {
    const std::vector<NodeId> selected = m_parts.canvas.design().selection().nodes;
    const bool followsStep = selected.empty() && m_navigator.step() != nullptr;
    m_parts.canvas.setSpotlight(followsStep      ? m_navigator.step()->focus
                                : isPresenting() ? selected
                                                 : std::vector<NodeId>());
}

void Presenter::setChromeVisible(bool visible) const {
    m_parts.window.menuBar()->setVisible(visible);
    for (QToolBar* bar : m_parts.window.findChildren<QToolBar*>(Qt::FindDirectChildrenOnly)) bar->setVisible(visible);
    m_parts.canvas.setPresenting(!visible);
    m_parts.panels.setPresenting(!visible);
    m_actions.showPresenting(!visible);
    m_stage->setBlank(false);
    m_parts.scenes.setCurrentIndex(visible ? 0 : m_parts.scenes.indexOf(m_screen));
    (visible ? &m_parts.canvas : m_screen)->setFocus();
}

void Presenter::enter() {
    m_geometry = m_parts.window.saveGeometry();
    m_hadCharts = m_actions.view.charts->isChecked();
    m_canvasHome = static_cast<QSplitter*>(m_parts.canvas.parentWidget());
    m_parts.canvas.setParent(m_stage);
    setChromeVisible(false);
    placeWindows();
    m_slideShow->start();
    followPage();
}

// The presentation takes the projector: the screen that the window was dragged to, or else one that is not the primary.
void Presenter::placeWindows() {
    QMainWindow& window = m_parts.window;
    QScreen* own = QGuiApplication::primaryScreen();
    QList<QScreen*> others = QGuiApplication::screens();
    others.removeAll(own);
    QScreen* projector = others.isEmpty() || others.contains(window.screen()) ? window.screen() : others.front();
    m_notes->setVisible(projector != own);
    m_notes->move(own->availableGeometry().center() - m_notes->rect().center());
    if (projector != window.screen()) window.showNormal();
    window.setGeometry(projector->geometry());
    window.showFullScreen();
    window.activateWindow();
}

void Presenter::leave() {
    m_slideShow->stop();
    QSplitter* home = std::exchange(m_canvasHome, nullptr);
    home->addWidget(&m_parts.canvas);
    m_parts.canvas.show();
    // The palette may have been folded or unfolded meanwhile.
    home->setSizes({home->widget(0)->minimumWidth(), m_parts.canvas.minimumSizeHint().width()});
    m_actions.view.charts->setChecked(m_hadCharts);
    m_parts.panels.setVisible(m_hadCharts);
    m_notes->hide();
    setChromeVisible(true);
    aimSpotlight();
    m_parts.window.showNormal();
    m_parts.window.restoreGeometry(m_geometry);
}

// Esc comes here once the canvas has nothing left to close or to deselect.
bool Presenter::eventFilter(QObject*, QEvent* event) {
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape) return false;
    m_actions.lesson.present->setChecked(false);
    return true;
}

}  // namespace scalelab::app
