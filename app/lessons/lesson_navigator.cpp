#include "app/lessons/lesson_navigator.h"

#include "canvas/display.h"
#include "canvas/edits.h"
#include "engine/editing/lesson_runs.h"
#include "engine/model/changes.h"
#include "engine/model/common_settings.h"

namespace scalelab::app {
namespace {

bool hasRun(const LessonStep& step) {
    return step.fields.get(kUntil) || step.fields.get(kPauseOn) != PauseEvent::None;
}

}  // namespace

LessonNavigator::LessonNavigator(Session& session) : m_session(session), m_original(session.document().scenario()) {
    connect(&session.document(), &canvas::Document::replaced, this, &LessonNavigator::open);
    connect(&session.document(), &canvas::Document::authored, this,
            [this] { m_original = m_session.document().scenario(); });
    connect(&session.document(), &canvas::Document::changed, this, &LessonNavigator::followDocument);
    connect(&session.run(), &RunController::arrived, this, [this] {
        if (m_phase == Phase::Running) setPhase(Phase::Revealed);
    });
    const auto noticeInterruption = [this] {
        if (m_phase == Phase::Running && !m_session.run().isPlayingUntil()) setPhase(Phase::Asking);
    };
    connect(&session.run(), &RunController::playingChanged, this, noticeInterruption);
    connect(&session, &Session::restarted, this, noticeInterruption);
}

void LessonNavigator::open() {
    m_original = m_session.document().scenario();
    m_page = m_prediction = 0;
    emit pageTurned();
    setPhase(Phase::Asking);
}

void LessonNavigator::continueFrom(const LessonNavigator& other) {
    m_original = other.m_original;
    goTo(other.m_page);
}

void LessonNavigator::followDocument() {
    if (!m_session.document().isLocked()) m_original = m_session.document().scenario();
    if (m_page >= pageCount()) return goTo(pageCount() - 1);
    emit changed();
}

void LessonNavigator::setAuthoring(bool authoring) {
    m_session.document().setLocked(!authoring);
    followDocument();
    emit m_session.designChanged();
}

bool LessonNavigator::isDesignChanged() const {
    const Scenario& document = m_session.document().scenario();
    const Changes changes = changesBetween(m_original, document);
    return changes.needsRestart() || !changes.live.empty() || m_original.timeline != document.timeline;
}

int LessonNavigator::pageCount() const {
    const bool hasChallenge = !lesson().goals.empty() || !lesson().fields.get(kChallenge).empty();
    return 1 + static_cast<int>(lesson().steps.size()) + static_cast<int>(hasChallenge);
}

const LessonStep* LessonNavigator::stepAt(int page) const {
    return page > 0 && page <= std::ssize(lesson().steps) ? &lesson().steps[static_cast<std::size_t>(page - 1)]
                                                          : nullptr;
}

QString LessonNavigator::titleOf(int page) const {
    if (page == 0) return displayProse(m_original.settings.get(kTitle));
    const LessonStep* shown = stepAt(page);
    if (shown == nullptr) return tr("Your turn");
    const QString title = displayProse(shown->fields.get(kStepTitle));
    return title.isEmpty() ? tr("Step %1").arg(page) : title;
}

bool LessonNavigator::isQuestionOpen() const {
    return step() != nullptr && !step()->fields.get(kQuestion).empty() && m_phase != Phase::Revealed;
}

void LessonNavigator::setPhase(Phase phase) {
    m_phase = phase;
    emit changed();
}

void LessonNavigator::goTo(int page) {
    if (page < 0 || page >= pageCount()) return;
    const LessonStep* wanted = stepAt(page);
    const LessonStep* before = stepAt(page - 1);
    const bool sharesRun = wanted != nullptr && before != nullptr && before->overrides == wanted->overrides;
    const Duration from = sharesRun ? before->fields.get(kUntil).value_or(0s) : 0s;
    const Duration until = wanted != nullptr ? wanted->fields.get(kUntil).value_or(kLongestRun) : 0s;
    const bool goesOn =
        sharesRun && page == m_page + 1 && m_phase == Phase::Revealed &&
        m_session.design().overrides() == wanted->overrides &&
        (!hasRun(*wanted) || (m_session.run().snapshot().now < kStart + until && !m_session.run().snapshot().result));
    m_page = page;
    m_phase = Phase::Asking;
    m_prediction = 0;
    if (goesOn) {
        m_session.run().setPlaying(false);
    } else {
        m_session.setOverrides(wanted != nullptr ? wanted->overrides : std::vector<SettingOverride>());
        if (from > 0s && from < until) m_session.run().seek(kStart + from);
    }
    emit pageTurned();
    emit changed();
}

void LessonNavigator::forward() {
    const LessonStep* current = step();
    if (m_phase == Phase::Running) return m_session.run().finishAtFullSpeed();
    const bool hasResult = current != nullptr && (hasRun(*current) || current->fields.get(kRightChoice) > 0 ||
                                                  !current->fields.get(kReveal).empty());
    if (m_phase == Phase::Revealed || !hasResult) return goTo(m_page + 1);
    if (!hasRun(*current) || m_session.run().snapshot().result) return setPhase(Phase::Revealed);
    // Long enough to watch, and short enough to keep a class's eyes on it.
    constexpr Duration kStepWallTime = 8s;
    const Duration until = current->fields.get(kUntil).value_or(m_session.inForce().batchLength());
    const bool awaitsEvent = current->fields.get(kPauseOn) != PauseEvent::None;
    const double speed = toSeconds(kStart + until - m_session.run().snapshot().now) / toSeconds(kStepWallTime);
    run(awaitsEvent ? std::min(speed, 3.0) : speed);
}

void LessonNavigator::run(double leastSpeed) {
    const std::optional<Duration> until = step()->fields.get(kUntil);
    const std::optional<Duration> length = m_session.inForce().length();
    const bool isToTheEnd = !until || (length && *until >= *length);
    m_session.run().playUntil(isToTheEnd ? kNever : kStart + *until, step()->fields.get(kPauseOn), leastSpeed);
    setPhase(Phase::Running);
}

void LessonNavigator::back() {
    goTo(m_phase == Phase::Asking ? m_page - 1 : m_page);
}

void LessonNavigator::predict(int choice) {
    if (m_phase != Phase::Asking) return;
    m_prediction = choice;
    forward();
}

void LessonNavigator::takeDesign(const QString& name, const Scenario& design) {
    m_session.showIfRefused(m_session.document().edit(canvas::Edits::takeDesign(name, design)));
    m_session.run().setPlaying(false);
    m_session.restartAfterEdit();
}

void LessonNavigator::showSolution() {
    Scenario solved = m_original;
    editing::applySolution(solved, lesson().solution);
    takeDesign(tr("Show Solution"), solved);
}

void LessonNavigator::restoreDesign() {
    takeDesign(tr("Restore the Design"), m_original);
}

}  // namespace scalelab::app
