#include "app/window/slide_show.h"

#include <QApplication>
#include <algorithm>
#include <ranges>

#include "app/lessons/goal_board.h"
#include "app/presenter/caption.h"
#include "app/presenter/stage.h"
#include "app/presenter/stage_header.h"
#include "app/presenter/stage_settings.h"
#include "app/widgets/presentables.h"
#include "app/window/before_and_after.h"
#include "app/window/lower_panels.h"
#include "app/window/panel_types.h"
#include "canvas/canvas_view.h"
#include "canvas/display.h"
#include "engine/model/step_fields.h"

namespace scalelab::app {

using Slide = ChallengeSlides::Slide;

SlideShow::SlideShow(const Parts& parts, Session& session, LessonNavigator& navigator, const Actions& actions,
                     QObject* parent)
    : QObject(parent), m_parts(parts), m_session(session), m_navigator(navigator), m_actions(actions) {
    connect(&navigator, &LessonNavigator::pageTurned, this, &SlideShow::followPage);
    connect(&navigator, &LessonNavigator::changed, this, &SlideShow::refresh);
    connect(&m_challenge, &ChallengeSlides::changed, this, &SlideShow::refresh);
    // In the challenge a click on a node is meant to change it, and elsewhere to point at it.
    connect(&parts.canvas.design(), &canvas::DesignScene::selected, this, [this](const canvas::Selection& selection) {
        if (!m_isOn) return;
        m_parts.stage.settings().inspect(selection);
        m_wantsSettings = !selection.isEmpty() && (m_wantsSettings || m_navigator.isAtChallenge());
        present();
    });
    connect(&parts.canvas, &canvas::CanvasView::inspectRequested, this, [this] {
        if (!m_isOn) return;
        m_wantsSettings = m_parts.stage.settings().hasSubject();
        present();
        m_parts.stage.settings().focusFirst();
    });
    connect(&parts.stage.settings(), &StageSettings::done, &parts.canvas, qOverload<>(&QWidget::setFocus));
    connectCommands();
}

void SlideShow::connectCommands() {
    connect(m_actions.lesson.nextPage, &QAction::triggered, this, &SlideShow::next);
    connect(m_actions.lesson.previousPage, &QAction::triggered, this, &SlideShow::previous);
    connect(&m_parts.panels, &LowerPanels::panelRaised, this, [this] { bringOn(m_parts.panels.shownPanel()); });
    connect(m_actions.view.charts, &QAction::triggered, this, [this](bool wanted) {
        setShown(wanted ? QStringList{toQt(kCanvasKey), m_parts.panels.shownPanel()} : QStringList{toQt(kCanvasKey)});
    });
    const auto maximise = [this](const QString& key) {
        const QStringList before = m_shown;
        if (before == QStringList{key} && !m_shownBefore.isEmpty()) return setShown(m_shownBefore);
        setShown({key});
        m_shownBefore = before;
    };
    connect(m_actions.view.maximiseCanvas, &QAction::triggered, this, [maximise] { maximise(toQt(kCanvasKey)); });
    connect(m_actions.view.maximisePanel, &QAction::triggered, this,
            [this, maximise] { maximise(m_parts.panels.shownPanel()); });
}

void SlideShow::start() {
    m_isOn = true;
    followPage();
}

void SlideShow::stop() {
    m_isOn = false;
    m_challenge.showFirst();
    m_parts.stage.header().showPage({}, nullptr, StageHeader::Figures::Never);
    m_parts.stage.settings().inspect({});
    m_parts.stage.present({});
    delete m_beforeAndAfter;
}

void SlideShow::followPage() {
    if (!m_isOn) return;
    QStringList keys;
    const LessonStep* step = m_navigator.step();
    for (const std::string& key : shownBy(step != nullptr ? *step : LessonStep(), *m_session.inForce().catalog))
        keys << toQt(panelShowing(key));
    keys.removeDuplicates();
    m_wantsSettings = false;
    setShown(keys);
    m_challenge.showFirst();
    m_parts.stage.caption().showFirst();
}

void SlideShow::setShown(QStringList keys) {
    if (!m_isOn) return;
    m_shown = std::move(keys);
    m_shownBefore.clear();
    m_actions.view.charts->setChecked(showsPanel());
    present();
}

bool SlideShow::showsPanel() const {
    return m_shown != QStringList{toQt(kCanvasKey)};
}

void SlideShow::bringOn(const QString& key) {
    if (m_shown.contains(key)) return;
    setShown(m_shown.contains(toQt(kCanvasKey)) ? QStringList{toQt(kCanvasKey), key} : QStringList{key});
}

void SlideShow::refresh() {
    if (!m_isOn) return;
    refreshChallenge();
    using enum StageHeader::Figures;
    const bool isAtChallenge = m_navigator.isAtChallenge();
    const LessonStep* step = m_navigator.step();
    const QString title = isAtChallenge ? m_challenge.title() : m_navigator.titleOf(m_navigator.page());
    const bool isOfNoRun = step != nullptr
                               ? shownBy(*step, *m_session.inForce().catalog) == std::vector{std::string(kRaceLabKey)}
                               : m_beforeAndAfter != nullptr;
    m_parts.stage.header().showPage(title, step, isOfNoRun ? Never : step != nullptr ? Always : OnceStarted);
    m_parts.stage.caption().showWords(isAtChallenge ? PageWords{m_challenge.text()} : m_navigator.words());
    present();
}

void SlideShow::refreshChallenge() {
    m_parts.stage.goals().showGrade(m_challenge.grade());
    const Slide slide = m_challenge.slide();
    const bool isSolved =
        (slide == Slide::Solution || slide == Slide::BeforeAndAfter) && m_navigator.lesson().solution.changesDesign();
    if (std::exchange(m_lastSlide, slide) == slide && isSolved == (m_beforeAndAfter != nullptr)) return;
    if (!isSolved) {
        if (m_beforeAndAfter) m_parts.stage.present({});
        delete m_beforeAndAfter;
        return;
    }
    m_session.run().setPlaying(false);
    if (!m_beforeAndAfter) m_beforeAndAfter = new BeforeAndAfter(m_navigator, m_actions);
    slide == Slide::Solution ? m_beforeAndAfter->showSolution() : m_beforeAndAfter->compare();
}

void SlideShow::present() {
    using enum Stage::Footer;
    if (m_beforeAndAfter)
        return m_parts.stage.present({{m_beforeAndAfter}, m_challenge.slide() == Slide::Solution ? Caption : None});
    const bool showsGoals = m_navigator.isAtChallenge() && !m_navigator.lesson().goals.empty() && m_shown.size() == 1;
    const bool showsSettings = m_wantsSettings && m_parts.stage.settings().hasSubject();
    QWidgetList evidence;
    for (const QString& key : std::as_const(m_shown)) {
        if (QWidget* part = key == toQt(kCanvasKey) ? &m_parts.canvas : m_parts.panels.panel(key)) evidence << part;
    }
    m_parts.stage.present({evidence,
                           showsSettings                 ? Settings
                           : m_navigator.pageCount() > 1 ? Caption
                                                         : None,
                           showsGoals});
    if (!m_parts.stage.settings().isAncestorOf(m_parts.stage.focusWidget()) || !showsSettings)
        (m_parts.canvas.isVisible() ? static_cast<QWidget&>(m_parts.canvas) : m_parts.stage).setFocus();
}

std::vector<Presentable*> SlideShow::partsOnShow() const {
    std::vector<Presentable*> parts;
    for (QWidget* evidence : m_isOn ? m_parts.stage.evidence() : QWidgetList{&m_parts.panels})
        std::ranges::copy(presentablesIn(*evidence, true), std::back_inserter(parts));
    return parts;
}

// A race is played on the way to its result, and any other part explains one.
bool SlideShow::stepsThroughParts() const {
    return m_navigator.isPageDone() || m_navigator.step()->race;
}

bool SlideShow::next() {
    if (m_isOn) {
        // Or the settings would hide the words that the click brings.
        if (m_wantsSettings) m_parts.canvas.design().select({});
        if (m_parts.stage.caption().showNext()) return true;
        if (m_beforeAndAfter && m_beforeAndAfter->isPlaying()) {
            m_beforeAndAfter->finishAtFullSpeed();
            return true;
        }
        if (m_navigator.isAtChallenge()) return m_challenge.showNext();
        if (stepsThroughParts() && std::ranges::any_of(partsOnShow(), &Presentable::showNext)) return true;
    }
    if (m_navigator.isPageDone() && m_navigator.page() + 1 == m_navigator.pageCount()) return false;
    m_navigator.forward();
    return true;
}

void SlideShow::previous() {
    if (m_isOn) {
        if (m_wantsSettings) m_parts.canvas.design().select({});
        const std::vector<Presentable*> parts = partsOnShow();
        if (stepsThroughParts() && !m_navigator.isAtChallenge() &&
            std::ranges::any_of(parts | std::views::reverse, &Presentable::showPrevious))
            return;
        if (m_navigator.phase() != LessonNavigator::Phase::Running && m_parts.stage.caption().showPrevious()) return;
        if (m_challenge.showPrevious()) return;
    }
    m_navigator.back();
}

bool SlideShow::isWorking() {
    return m_navigator.isPlaying() || m_challenge.isChecking() || (m_beforeAndAfter && m_beforeAndAfter->isPlaying()) ||
           m_parts.stage.header().isPending() || m_parts.stage.goals().isPending();
}

void SlideShow::settle() {
    for (m_session.run().waitForRun(); isWorking(); QApplication::processEvents(QEventLoop::WaitForMoreEvents)) {
        m_navigator.hurry();
        if (m_beforeAndAfter) m_beforeAndAfter->finishAtFullSpeed();
    }
    // Twice, since a layout that has changed may ask for another.
    const auto layOut = [] {
        for (int round = 0; round < 2; ++round) QApplication::processEvents();
    };
    layOut();
    for (Presentable* part : partsOnShow()) part->settle();
    layOut();
}

}  // namespace scalelab::app
