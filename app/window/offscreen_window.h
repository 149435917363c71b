#pragma once

#include "app/window/main_window.h"

namespace scalelab::app {

/// The window with no screen, for pictures of it. Each function returns once what it shows is final.
class OffscreenWindow {
public:
    enum class Mode : std::uint8_t { Editing, Presenting };

    OffscreenWindow(const ScenarioFile& file, QSize size, Mode mode);

    MainWindow& window() { return m_window; }
    void resize(QSize size);
    /// From 0, which is the story.
    void goTo(int page);
    /// Runs the page's step, and shows its result.
    void reveal();
    /// One click of the clicker. False after the last slide.
    bool next();
    void settle();

private:
    Workspace m_workspace;
    MainWindow m_window{m_workspace};
};

}  // namespace scalelab::app
