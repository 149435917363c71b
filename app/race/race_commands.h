#pragma once

#include <QMenu>

#include "app/race/race_lab.h"
#include "app/session/session.h"

namespace scalelab::app {

/// What the race lab's menus do.
class RaceCommands final : public QObject {
    Q_OBJECT

public:
    RaceCommands(QWidget& panel, RaceLab& lab, Session& session) : m_panel(panel), m_lab(lab), m_session(session) {}

    /// The races of the built-in lessons.
    void fillExamples(QMenu& menu);
    void fillEditing(QMenu& menu);
    void fillFiles(QMenu& menu);

    void editSetup();
    /// These two do nothing with no path. The second takes its format from it.
    void openFile(const QString& path);
    void saveAs(const QString& path);
    void addToLesson();
    /// Goes on to the shortest interleaving that goes wrong, if there is one. Empty if the user cancels.
    QString explore();

private:
    void moveStep(int way);
    void removeStep();

    QWidget& m_panel;
    RaceLab& m_lab;
    Session& m_session;
};

}  // namespace scalelab::app
