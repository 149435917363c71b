#pragma once

#include <QWidget>
#include <array>
#include <memory>
#include <vector>

#include "app/window/actions.h"
#include "app/window/workspace.h"

class QLabel;

namespace scalelab::app {

class OverlayChart;

/// A lesson's own design and its solution, each in a run of its own, so that the document is left as it is.
class BeforeAndAfter final : public QWidget {
    Q_OBJECT

public:
    BeforeAndAfter(LessonNavigator& navigator, const Actions& actions);
    ~BeforeAndAfter() override;

    /// The solved design alone, with the spotlight on what has changed.
    void showSolution();
    /// Plays both from the start, side by side.
    void compare();
    bool isPlaying() const;
    void finishAtFullSpeed();

private:
    struct Side {
        std::unique_ptr<Workspace> workspace;
        QString name;
        QLabel* heading;
    };

    QWidget* makeSolutionView(const Solution& solution);
    QWidget* makeComparison(LessonNavigator& navigator, const Actions& actions);
    void showRuns();

    std::array<Side, 2> m_sides;
    /// None where each side has its own seats.
    std::vector<OverlayChart*> m_charts;
    QWidget* m_solution = nullptr;
    QWidget* m_comparison = nullptr;
};

}  // namespace scalelab::app
