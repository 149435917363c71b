#pragma once

#include <QMainWindow>

#include "app/experiments/searches.h"
#include "app/exports/exporter.h"
#include "app/window/actions.h"
#include "app/window/file_keeper.h"
#include "app/window/session.h"

namespace scalelab {

class CanvasView;
class LowerPanels;
class Toast;

/// Lays the panels out around one session, and connects the actions to them.
class MainWindow final : public QMainWindow {
    Q_OBJECT

public:
    /// `path` is where `scenario` came from, or empty.
    MainWindow(Scenario scenario, const QString& path);
    ~MainWindow() override;

    Session& session() { return m_session; }
    LowerPanels& lowerPanels() { return *m_lower; }
    /// One of those under the canvas, or "events" or "advice".
    void showPanel(const QString& key);
    FileKeeper& files() { return m_files; }
    Exporter& exporter() { return m_exporter; }
    const Actions& commands() const { return m_actions; }

private:
    QWidget* makeWorkArea();
    QWidget* makeSideBar();
    QMenu* makeLessonMenu();
    void connectCanvas();
    void connectActions();
    void connectExperiments();
    void connectExports();
    void resizeChosenNode(int change);
    void closeEvent(QCloseEvent* event) override;

    Session m_session;
    Actions m_actions;
    FileKeeper m_files;
    Exporter m_exporter{*this, m_session};
    Searches m_searches{*this, m_session};
    CanvasView* m_canvas;
    LowerPanels* m_lower;
    QTabWidget* m_side;
    Toast* m_toast;
};

}  // namespace scalelab
