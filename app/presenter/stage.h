#pragma once

#include <QWidget>

#include "app/lessons/lesson_navigator.h"
#include "canvas/theme.h"

namespace scalelab::app {

class Caption;
class GoalBoard;
class StageHeader;
class StageSettings;

/// What the projector shows, in logical pixels: a header, the evidence, and under it the caption.
class Stage final : public QWidget {
    Q_OBJECT

public:
    enum class Footer : std::uint8_t { None, Caption, Settings };

    struct Layout {
        /// One or two, from left to right. They become its children, until their owners take them back.
        QWidgetList evidence;
        Footer footer = Footer::Caption;
        bool showsGoals = false;
    };

    Stage(Session& session, LessonNavigator& navigator);

    StageHeader& header() { return *m_header; }
    Caption& caption() { return *m_caption; }
    GoalBoard& goals() { return *m_goals; }
    StageSettings& settings() { return *m_settings; }

    void present(Layout layout);
    const QWidgetList& evidence() const { return m_layout.evidence; }
    void setBlank(bool blank);
    bool isBlank() const { return !m_blankScreen->isHidden(); }

private:
    void resizeEvent(QResizeEvent*) override { arrange(); }
    void paintEvent(QPaintEvent* event) override;
    void arrange();

    LessonNavigator& m_navigator;
    Layout m_layout;
    StageHeader* m_header;
    Caption* m_caption;
    StageSettings* m_settings;
    GoalBoard* m_goals;
    QWidget* m_goalColumn = new QWidget(this);
    QWidget* m_blankScreen = theme::withRole(new QWidget(this), "curtain");
    QRect m_evidenceArea;
};

}  // namespace scalelab::app
