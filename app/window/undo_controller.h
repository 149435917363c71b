#pragma once

#include <QObject>
#include <vector>

#include "app/session/session.h"
#include "app/window/actions.h"

namespace scalelab::app {

/// Undo and Redo, over the document's edits and the faults that the user has caused, in the order in which they were
/// done. Faults stay out of the document's history, since they change no file and last only as long as the run.
class UndoController final : public QObject {
    Q_OBJECT

public:
    UndoController(QWidget& window, Session& session, const EditActions& actions);

private:
    struct ManualFault {
        Fault fault;
        Instant at;
        /// How many edits had been made by then.
        int edits;
    };

    void undo();
    void redo();
    void endLatestFault();
    /// Asks first if that would wipe a run that the user has worked on. `done` says what was undone or redone.
    void stepHistory(void (QUndoStack::*step)(), const Scenario* after, const QString& question, const QString& done);
    void follow(const Action& action);
    void refresh();
    bool isFaultNextToUndo() const { return !m_faults.empty() && m_faults.back().edits >= m_history.index(); }
    bool isFaultNextToRedo() const { return !m_undone.empty() && m_undone.back().edits <= m_history.index(); }

    QWidget& m_window;
    Session& m_session;
    QUndoStack& m_history;
    const EditActions& m_actions;
    /// The user's faults that are still in force, oldest first.
    std::vector<ManualFault> m_faults;
    std::vector<ManualFault> m_undone;
    /// While it is false, what happens is the user's new work, which leaves nothing to redo.
    bool m_isUndoingOrRedoing = false;
};

}  // namespace scalelab::app
