#pragma once

#include <QAction>
#include <QComboBox>
#include <QLineEdit>
#include <QStackedWidget>

#include "app/diagrams/sequence_view.h"
#include "app/lessons/lesson_navigator.h"
#include "app/race/race_commands.h"
#include "app/widgets/presentable.h"
#include "app/widgets/widgets.h"

namespace scalelab::app {

/// The race lab: a few connections to one database, which send their statements a step at a time.
class RacePanel final : public QWidget, public Presentable {
    Q_OBJECT

public:
    RacePanel(Session& session, const LessonNavigator& navigator);
    /// The views go before the lab that they show.
    ~RacePanel() override;

    RaceLab& lab() { return m_lab; }
    RaceCommands& commands() { return m_commands; }
    bool hasUnsavedWork() const { return m_lab.hasUnsavedWork(); }

    void setPresenting(bool presenting) override;
    bool showNext() override;
    bool showPrevious() override;
    void settle() override { m_diagram->finishMoving(); }

private:
    QWidget* makeBar();
    QToolButton* makeMenuButton(const char* name, const QString& text, void (RaceCommands::*fill)(QMenu&));
    void followPage();
    void refresh();
    void refreshInputs();
    void refreshVerdict();
    void send(QLineEdit& input);
    void showVerdict(const QString& text, bool isAlarm);

    const LessonNavigator& m_navigator;
    RaceLab m_lab;
    RaceCommands m_commands;

    QComboBox* m_isolation = named("race_isolation", new QComboBox);
    QAction* m_back = new QAction(tr("Back"), this);
    QAction* m_next = new QAction(tr("Next"), this);
    QAction* m_showsDiagram = new QAction(tr("Diagram"), this);
    QAction* m_addConnection = new QAction(tr("Add a connection"), this);
    QWidget* m_bar = makeBar();
    QLabel* m_level = named("race_level", makeLabel("heading"));
    QStackedWidget* m_pages = new QStackedWidget;
    SequenceView* m_diagram = new SequenceView;
    QWidget* m_inputRow = new QWidget;
    QBoxLayout* m_inputLayout = makeRow({}, kNoMargins, 4);
    /// One for each connection, whose name is its property "connection".
    std::vector<QLineEdit*> m_inputs;
    QLabel* m_verdict = named("race_verdict", makeParagraph("status"));
};

}  // namespace scalelab::app
