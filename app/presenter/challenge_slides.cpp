#include "app/presenter/challenge_slides.h"

#include <QtConcurrentRun>

#include "canvas/display.h"

namespace scalelab::app {
namespace {

constexpr int kCheckedSeeds = experiments::GradingOptions().seeds;

}  // namespace

ChallengeSlides::ChallengeSlides(Session& session, LessonNavigator& navigator)
    : m_session(session), m_navigator(navigator) {
    connect(&session.document(), &canvas::Document::changed, this, [this] {
        if (slide() == Slide::Check) goTo(m_place);
    });
    connect(&m_watcher, &QFutureWatcherBase::progressValueChanged, this, &ChallengeSlides::changed);
    connect(&m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this] {
        if (m_stop.stop_requested()) return;
        m_grade = m_watcher.result();
        emit changed();
    });
}

ChallengeSlides::~ChallengeSlides() {
    m_stop.request_stop();
}

std::vector<ChallengeSlides::Slide> ChallengeSlides::slides() const {
    const Lesson& lesson = m_navigator.lesson();
    std::vector<Slide> slides{Slide::Task};
    slides.insert(slides.end(), lesson.hints.size(), Slide::Hint);
    if (!lesson.goals.empty()) slides.push_back(Slide::Check);
    if (lesson.solution.changesDesign() || !lesson.solution.text.empty()) slides.push_back(Slide::Solution);
    if (lesson.solution.changesDesign()) slides.push_back(Slide::BeforeAndAfter);
    return slides;
}

ChallengeSlides::Slide ChallengeSlides::slide() const {
    const std::vector<Slide> all = slides();
    return m_place < all.size() && m_navigator.isAtChallenge() ? all[m_place] : Slide::Task;
}

QString ChallengeSlides::title() const {
    switch (slide()) {
        case Slide::Hint: return tr("Hint %1 of %2").arg(m_place).arg(m_navigator.lesson().hints.size());
        case Slide::Check: return tr("Check");
        case Slide::Solution: return tr("A solution");
        case Slide::BeforeAndAfter: return tr("Before and after, under the same load and faults");
        case Slide::Task: break;
    }
    return m_navigator.titleOf(m_navigator.page());
}

QString ChallengeSlides::text() const {
    switch (slide()) {
        case Slide::Task: return m_navigator.words().text;
        case Slide::Hint: return displayProse(m_navigator.lesson().hints[m_place - 1]);
        case Slide::Solution: return displayProse(m_navigator.lesson().solution.text);
        case Slide::BeforeAndAfter: return {};
        case Slide::Check: break;
    }
    if (!m_grade) return tr("Running this design on five seeds: %1 done.").arg(m_watcher.progressValue());
    QStringList lines{m_grade->isPass() ? tr("✓ Every goal is met, on every seed.") : tr("✗ Not yet.")};
    for (const Message& objection : m_grade->objections) lines << display(objection);
    if (m_grade->objections.empty()) lines << tr("Beside each goal is its worst figure in five runs of this design.");
    return lines.join('\n');
}

bool ChallengeSlides::showNext() {
    if (m_place + 1 >= slides().size()) return false;
    goTo(m_place + 1);
    return true;
}

bool ChallengeSlides::showPrevious() {
    if (m_place == 0) return false;
    goTo(m_place - 1);
    return true;
}

void ChallengeSlides::goTo(std::size_t place) {
    m_stop.request_stop();
    m_grade.reset();
    m_place = place;
    if (slide() == Slide::Check) check();
    emit changed();
}

void ChallengeSlides::check() {
    m_stop = {};
    m_watcher.setFuture(QtConcurrent::run([lesson = m_navigator.original(), design = m_session.document().scenario(),
                                           stop = m_stop.get_token()](QPromise<experiments::Grade>& promise) {
        promise.setProgressRange(0, kCheckedSeeds);
        const experiments::ExperimentExecutor executor{
            .stop = stop, .onProgress = [&](double done) { promise.setProgressValue(qRound(done * kCheckedSeeds)); }};
        const Refusal failure = experiments::failureOf([&] {
            promise.addResult(experiments::gradeSubmission(lesson, design, {.timeLimit = kLongestRun}, executor));
        });
        if (failure) promise.addResult(experiments::Grade{kCheckedSeeds, {*failure}});
    }));
}

}  // namespace scalelab::app
