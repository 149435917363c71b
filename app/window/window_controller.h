#pragma once

#include "app/window/crash_recovery.h"
#include "app/window/main_window.h"

namespace scalelab::app {

/// The window as a user has it: on the screen, with a recovery file, and with preferences that are remembered.
class WindowController final : public QObject {
public:
    /// Once the event loop runs, it shows what an import has to report and offers what a crash has left.
    explicit WindowController(const ScenarioFile& file) {
        open(file);
        window().showMaximized();
        QTimer::singleShot(0, this, [this, file] {
            window().files().showImportReport(file);
            m_open->recovery.offerCrashCopies();
        });
    }

    MainWindow& window() { return m_open->window; }

private:
    /// Each member refers to those above it.
    struct OpenWindow {
        Workspace workspace;
        MainWindow window{workspace};
        CrashRecovery recovery{window, workspace.session.document(), window.files()};

        explicit OpenWindow(const ScenarioFile& file) : workspace{file} {}
    };

    void open(const ScenarioFile& file) {
        m_open = std::make_unique<OpenWindow>(file);
        connect(&m_open->recovery, &CrashRecovery::failed, &window().session(), &Session::refused);
        connect(&window(), &MainWindow::preferred, this, [this](const Preferences& preferences) {
            QTimer::singleShot(0, this, [this, preferences] { prefer(preferences); });
        });
    }

    // Widgets get their texts when they are made, so another language takes another window.
    void prefer(const Preferences& preferences) {
        const bool isOtherLanguage = preferences.language != Preferences::inForce().language;
        preferences.remember();
        preferences.apply();
        if (!isOtherLanguage) return;
        window().commands().lesson.present->setChecked(false);
        const std::unique_ptr<OpenWindow> old = std::move(m_open);
        open(old->window.files().current());
        if (old->window.isWindowModified()) window().session().document().history().resetClean();
        window().navigator().continueFrom(old->window.navigator());
        window().restoreGeometry(old->window.saveGeometry());
        window().show();
    }

    std::unique_ptr<OpenWindow> m_open;
};

}  // namespace scalelab::app
