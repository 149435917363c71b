#pragma once

#include <QObject>
#include <deque>

#include "app/session/session.h"

namespace scalelab::app {

/// What a page says now, translated. A step's reveal takes the place of its text.
struct PageWords {
    QString text{};
    QString question{};
    QString reveal{};

    bool operator==(const PageWords&) const = default;
};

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
    PageWords words() const;
    Phase phase() const { return m_phase; }
    /// Whether the class has a question whose answer is not yet shown. Whatever would foretell it stays hidden.
    bool isQuestionOpen() const;
    /// Whether the page's result is shown, or it has none.
    bool isPageDone() const;
    /// Whether the run is being played to a step's result, or to the moment at which its page begins.
    bool isPlaying() const { return !m_stops.empty(); }
    /// Whether the canvas is to stay as it was when the load ended, although the run has gone on to its result.
    bool holdsCanvas() const { return m_holdsCanvas; }
    /// The speed at which a stretch of a run is played for a class.
    static double speedToPlay(Duration stretch);
    /// The number of the predicted choice, from 1, or 0 if there is none.
    int prediction() const { return m_prediction; }

    /// From a question to its run, from a run straight to its result, and from a result to the next page.
    void forward();
    /// Plays the rest of what `isPlaying` stands for at full speed.
    void hurry();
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
    /// A moment that the run is played to: `limit`, or `event` if that comes first.
    struct Stop {
        Instant limit;
        PauseEvent event;
        double speed;
        /// Whether `limit` is the end of the load, from which the run goes on to its result.
        bool thenDrains = false;
        bool isDraining = false;
    };

    void open();
    void followDocument();
    Stop stopOf(const LessonStep& step, double speed) const;
    void catchUp();
    void playToStop();
    void arrive();
    void noticeInterruption();
    void setPhase(Phase phase);
    void takeDesign(const QString& name, const Scenario& design);

    Session& m_session;
    Scenario m_original;
    int m_page = 0;
    Phase m_phase = Phase::Asking;
    int m_prediction = 0;
    /// The first is being played to.
    std::deque<Stop> m_stops;
    bool m_isBetweenStops = false;
    bool m_holdsCanvas = false;
};

}  // namespace scalelab::app
