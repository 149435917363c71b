#pragma once

#include <QObject>

#include "app/session/session.h"

namespace scalelab::app {

/// Where a class is in a lesson. Its pages are the story, the steps, and the challenge if there is one.
/// A step changes the run and never the document, so that presenting leaves nothing to save.
class LessonNavigator final : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { Asking, Running, Revealed };

    explicit LessonNavigator(Session& session);

    /// The scenario as it was opened, or as its author has it now. Students' edits do not change it.
    const Scenario& original() const { return m_original; }
    const Lesson& lesson() const { return m_original.lesson; }
    /// Whether the document would run otherwise than the original.
    bool isDesignChanged() const;

    int page() const { return m_page; }
    int pageCount() const;
    /// Null for the story and the challenge.
    const LessonStep* stepAt(int page) const;
    const LessonStep* step() const { return stepAt(m_page); }
    bool isAtChallenge() const { return m_page > 0 && step() == nullptr; }
    QString titleOf(int page) const;
    Phase phase() const { return m_phase; }
    /// Whether the class has a question whose answer is not yet shown. Whatever would foretell it stays hidden.
    bool isQuestionOpen() const;
    /// The number of the predicted choice, from 1, or 0 if there is none.
    int prediction() const { return m_prediction; }

    /// From a question to its run, from a run straight to its result, and from a result to the next page.
    void forward();
    /// To this page's question, and from there to the page before.
    void back();
    void goTo(int page);
    /// Records the class's prediction, and runs the step.
    void predict(int choice);

    /// Goes on from the lesson and the page that another window has reached.
    void continueFrom(const LessonNavigator& other);
    /// While it is on, nothing is locked and the original follows the document.
    void setAuthoring(bool authoring);
    /// These two are edits of the document, and can be undone.
    void showSolution();
    void restoreDesign();

signals:
    void changed();
    /// Emitted before `changed`.
    void pageTurned();

private:
    void open();
    void followDocument();
    void run(double leastSpeed);
    void setPhase(Phase phase);
    void takeDesign(const QString& name, const Scenario& design);

    Session& m_session;
    Scenario m_original;
    int m_page = 0;
    Phase m_phase = Phase::Asking;
    int m_prediction = 0;
};

}  // namespace scalelab::app
