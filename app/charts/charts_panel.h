#pragma once

#include <QAction>
#include <QWidget>

#include "app/charts/curve_panel.h"
#include "app/charts/time_panel.h"
#include "app/lessons/lesson_navigator.h"
#include "app/widgets/presentable.h"

namespace scalelab::app {

/// The curve of replicas against p99, beside the charts over time. On stage it shows those that the step names.
class ChartsPanel final : public QWidget, public Presentable {
    Q_OBJECT

public:
    ChartsPanel(Session& session, LessonNavigator& navigator, SweepRunner& sweeps, QAction& skip, QAction& sweep);

    void setPresenting(bool presenting) override;

private:
    void arrange();
    void resizeEvent(QResizeEvent*) override { arrange(); }
    std::optional<Duration> plannedLength() const;

    Session& m_session;
    LessonNavigator& m_navigator;
    CurvePanel* m_curve;
    TimePanel* m_time;
    bool m_isPresenting = false;
    /// Whether the presenter has asked for a sweep on this page, and so wants to see the curve.
    bool m_hasSwept = false;
};

}  // namespace scalelab::app
