#pragma once

#include <QFutureWatcher>
#include <QObject>
#include <optional>
#include <stop_token>
#include <vector>

#include "app/lessons/lesson_navigator.h"
#include "engine/experiments/grading.h"

namespace scalelab::app {

/// Where the clicker is within a lesson's challenge. It leaves out the slides for which the lesson has nothing.
class ChallengeSlides final : public QObject {
    Q_OBJECT

public:
    enum class Slide : std::uint8_t { Task, Hint, Check, Solution, BeforeAndAfter };

    ChallengeSlides(Session& session, LessonNavigator& navigator);
    ~ChallengeSlides() override;

    Slide slide() const;
    QString title() const;
    QString text() const;
    /// Of the document, once the Check slide has it.
    const std::optional<experiments::Grade>& grade() const { return m_grade; }
    bool isChecking() const { return slide() == Slide::Check && !m_grade; }

    void showFirst() { goTo(0); }
    /// False if there is no such slide.
    bool showNext();
    bool showPrevious();

signals:
    void changed();

private:
    std::vector<Slide> slides() const;
    void goTo(std::size_t place);
    void check();

    Session& m_session;
    LessonNavigator& m_navigator;
    std::size_t m_place = 0;
    std::optional<experiments::Grade> m_grade;
    std::stop_source m_stop;
    QFutureWatcher<experiments::Grade> m_watcher;
};

}  // namespace scalelab::app
