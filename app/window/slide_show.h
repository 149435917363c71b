#pragma once

#include <QObject>
#include <QPointer>
#include <QStringList>
#include <vector>

#include "app/presenter/challenge_slides.h"
#include "app/window/actions.h"

namespace scalelab::canvas {
class CanvasView;
}

namespace scalelab::app {

class BeforeAndAfter;
class LowerPanels;
class Presentable;
class Stage;

/// Decides what is on the stage, and what each click of the clicker does.
class SlideShow final : public QObject {
    Q_OBJECT

public:
    struct Parts {
        Stage& stage;
        canvas::CanvasView& canvas;
        LowerPanels& panels;
    };

    SlideShow(const Parts& parts, Session& session, LessonNavigator& navigator, const Actions& actions,
              QObject* parent);

    /// In between, the canvas and the panels may be on the stage. Afterwards they are for their owners to take back.
    void start();
    void stop();
    /// Goes through the caption's pages, the step's run, the parts of the panels on show, and on to the next page.
    /// Off the stage it only moves the navigator. False after the last slide.
    bool next();
    void previous();
    bool isChecking() const { return m_challenge.isChecking(); }
    /// Blocks until the slide is final, with its runs hurried to their ends. It is for slides, screenshots and tests.
    void settle();

private:
    void connectCommands();
    void followPage();
    void refresh();
    void refreshChallenge();
    void present();
    /// Puts a panel beside the canvas, or in the place of another.
    void bringOn(const QString& key);
    void setShown(QStringList keys);
    bool showsPanel() const;
    std::vector<Presentable*> partsOnShow() const;
    bool stepsThroughParts() const;
    bool isWorking();

    Parts m_parts;
    Session& m_session;
    LessonNavigator& m_navigator;
    const Actions& m_actions;
    ChallengeSlides m_challenge{m_session, m_navigator};
    bool m_isOn = false;
    /// One or two keys of panels, or the canvas's.
    QStringList m_shown;
    /// What was shown before one of the two was maximised.
    QStringList m_shownBefore;
    bool m_wantsSettings = false;
    /// It is there from the solution's slide on.
    QPointer<BeforeAndAfter> m_beforeAndAfter;
    ChallengeSlides::Slide m_lastSlide = ChallengeSlides::Slide::Task;
};

}  // namespace scalelab::app
