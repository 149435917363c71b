#pragma once

#include <QMainWindow>

#include "app/lessons/lesson_navigator.h"
#include "app/window/actions.h"

class QSplitter;
class QStackedWidget;

namespace scalelab::canvas {
class CanvasView;
}

namespace scalelab::app {

class LowerPanels;
class SpeakerNotes;
class SlideShow;
class Stage;

/// Points the canvas and the panels at what the lesson's page is about, and enters and leaves presenter mode.
class Presenter final : public QObject {
    Q_OBJECT

public:
    struct Parts {
        QMainWindow& window;
        /// It holds the window's usual contents, and the magnified stage is added to it.
        QStackedWidget& scenes;
        canvas::CanvasView& canvas;
        LowerPanels& panels;
    };

    Presenter(const Parts& parts, Session& session, LessonNavigator& navigator, const Actions& actions);

    bool isPresenting() const { return m_canvasHome != nullptr; }
    SlideShow& slideShow() { return *m_slideShow; }

private:
    void connectViewpoints();
    void enter();
    void leave();
    void setChromeVisible(bool visible) const;
    void placeWindows();
    void followPage();
    void hideForecasts();
    void aimSpotlight();
    bool recallView(int number);
    bool eventFilter(QObject* watched, QEvent* event) override;

    Parts m_parts;
    Session& m_session;
    LessonNavigator& m_navigator;
    const Actions& m_actions;
    Stage* m_stage;
    QWidget* m_screen;
    SlideShow* m_slideShow;
    SpeakerNotes* m_notes;
    /// While presenting, the splitter that the canvas goes back to.
    QSplitter* m_canvasHome = nullptr;
    QByteArray m_geometry;
    bool m_hadCharts = true;
};

}  // namespace scalelab::app
