#include "app/window/offscreen_window.h"

#include "app/window/slide_show.h"

namespace scalelab::app {

OffscreenWindow::OffscreenWindow(const ScenarioFile& file, QSize size, Mode mode) : m_workspace{file} {
    m_window.setAttribute(Qt::WA_DontShowOnScreen);
    m_window.show();
    m_window.commands().lesson.present->setChecked(mode == Mode::Presenting);
    m_window.showNormal();
    resize(size);
}

void OffscreenWindow::resize(QSize size) {
    m_window.resize(size);
    settle();
}

void OffscreenWindow::goTo(int page) {
    m_workspace.navigator.goTo(page);
    settle();
}

void OffscreenWindow::reveal() {
    if (!m_workspace.navigator.isPageDone()) m_workspace.navigator.forward();
    settle();
}

bool OffscreenWindow::next() {
    const int page = m_workspace.navigator.page();
    const bool hasMoved = m_window.slideShow().next();
    const bool hasStartedRun = m_workspace.navigator.phase() == LessonNavigator::Phase::Running;
    settle();
    // A run that breaks down goes back to its question, from which a click would only start it again.
    if (hasStartedRun && !m_workspace.navigator.isPageDone()) {
        if (page + 1 == m_workspace.navigator.pageCount()) return false;
        goTo(page + 1);
    }
    return hasMoved;
}

void OffscreenWindow::settle() {
    m_window.slideShow().settle();
}

}  // namespace scalelab::app
