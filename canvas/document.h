#pragma once

#include <QObject>
#include <QUndoStack>
#include <functional>

#include "engine/model/rules.h"

namespace scalelab::canvas {

/// One change to a scenario. If it returns a refusal, whatever it did is thrown away.
struct Edit {
    QString name;
    std::function<Refusal(Scenario&)> apply;
    /// Edits in a row with the same key undo as one.
    QString mergeKey{};
    bool heedsLocks = true;
};

/// The scenario being edited, and its history. It is valid at all times, so it can always be run and saved.
class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Scenario scenario);

    const Scenario& scenario() const { return m_scenario; }
    QUndoStack& history() { return m_history; }

    /// What the scenario would be after an undo, or a redo. Null if there is none to do.
    const Scenario* afterUndo() const { return otherSideOf(m_history.index() - 1); }
    const Scenario* afterRedo() const { return otherSideOf(m_history.index()); }

    /// Starts again on another scenario, with no history.
    void replace(Scenario scenario);

    /// Applies `edit` as an undoable step, or leaves everything as it was and says why.
    Refusal edit(const Edit& edit);

    /// Whether edits must leave alone what the scenario's lesson locks. Its author's need not.
    bool isLocked() const { return m_isLocked; }
    void setLocked(bool locked) { m_isLocked = locked; }

signals:
    /// Whatever refers to the scenario's nodes must let go of them now.
    void aboutToChange();
    void aboutToBeReplaced();
    /// Before `changed`, when an edit that was made with the locks lifted is done or undone.
    void authored();
    void changed();
    void replaced();
    /// An edit had consequences that the user did not ask for. It comes after `changed`.
    void noticed(const QString& consequence);

private:
    class Step;

    const Scenario* otherSideOf(int step) const;

    Scenario m_scenario;
    QUndoStack m_history;
    bool m_isLocked = true;
};

}  // namespace scalelab::canvas
