#include "app/lessons/lesson_navigator.h"

#include "canvas/display.h"
#include "canvas/edits.h"
#include "engine/editing/lesson_runs.h"
#include "engine/model/changes.h"
#include "engine/model/common_settings.h"
#include "engine/model/lesson_fields.h"

namespace scalelab::app {
namespace {

bool hasRun(const LessonStep& step) {
    return step.fields.get(kUntil) || step.fields.get(kPauseOn) != PauseEvent::None;
}

bool hasResult(const LessonStep& step) {
    return hasRun(step) || step.fields.get(kRightChoice) > 0 || !step.fields.get(kReveal).empty();
}

}  // namespace

LessonNavigator::LessonNavigator(Session& session) : m_session(session), m_original(session.document().scenario()) {
    connect(&session.document(), &canvas::Document::replaced, this, &LessonNavigator::open);
    connect(&session.document(), &canvas::Document::authored, this,
            [this] { m_original = m_session.document().scenario(); });
    connect(&session.document(), &canvas::Document::changed, this, &LessonNavigator::followDocument);
    connect(&session.run(), &RunController::arrived, this, &LessonNavigator::arrive);
    connect(&session.run(), &RunController::playingChanged, this, &LessonNavigator::noticeInterruption);
    connect(&session, &Session::restarted, this, [this] {
        m_isBetweenStops = m_holdsCanvas = false;
        noticeInterruption();
    });
    connect(&session, &Session::opened, this, [this] { m_holdsCanvas = false; });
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
    return !isPageDone() && !step()->fields.get(kQuestion).empty();
}

PageWords LessonNavigator::words() const {
    if (step() == nullptr)
        return {displayProse(m_page == 0 ? m_original.settings.get(kDescription) : lesson().fields.get(kChallenge))};
    const Settings& fields = step()->fields;
    const QString reveal = m_phase == Phase::Revealed ? displayProse(fields.get(kReveal)) : QString();
    return {reveal.isEmpty() ? displayProse(fields.get(kStepText)) : QString(), displayProse(fields.get(kQuestion)),
            reveal};
}

bool LessonNavigator::isPageDone() const {
    return m_phase == Phase::Revealed || step() == nullptr || !hasResult(*step());
}

double LessonNavigator::speedToPlay(Duration stretch) {
    // Long enough to watch, and short enough to keep a class's eyes on it.
    constexpr Duration kWallTime = 8s;
    return toSeconds(stretch) / toSeconds(kWallTime);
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
    const runtime::Snapshot& snapshot = m_session.run().snapshot();
    const bool goesOn =
        sharesRun && page == m_page + 1 && isPageDone() && !isPlaying() &&
        m_session.design().overrides() == wanted->overrides &&
        (!hasRun(*wanted) ||
         (snapshot.now < kStart + wanted->fields.get(kUntil).value_or(kLongestRun) && !snapshot.result));
    m_page = page;
    m_phase = Phase::Asking;
    m_prediction = 0;
    if (goesOn) {
        m_session.run().setPlaying(false);
    } else {
        m_session.setOverrides(wanted != nullptr ? wanted->overrides : std::vector<SettingOverride>());
        if (sharesRun) catchUp();
    }
    emit pageTurned();
    emit changed();
}

// Brings a new run to where the steps before this one, which share it, would have left it.
void LessonNavigator::catchUp() {
    std::deque<Stop> stops;
    for (int page = m_page - 1; stepAt(page) != nullptr && stepAt(page)->overrides == step()->overrides; --page) {
        if (!hasRun(*stepAt(page))) continue;
        stops.push_front(stopOf(*stepAt(page), runtime::kFullSpeed));
        if (stops.front().event == PauseEvent::None) break;
    }
    if (stops.empty()) return;
    const Stop& first = stops.front();
    const bool isPlain = first.event == PauseEvent::None;
    // A step that ends no later than the one before it, or that follows one which ran to the end, starts again.
    if (isPlain && hasRun(*step()) && (first.thenDrains || first.limit >= stopOf(*step(), 0).limit)) return;
    if (isPlain && stops.size() == 1 && !first.thenDrains) return m_session.run().seek(first.limit);
    m_stops = std::move(stops);
    playToStop();
}

LessonNavigator::Stop LessonNavigator::stopOf(const LessonStep& step, double speed) const {
    const std::optional<Duration> until = step.fields.get(kUntil);
    const std::optional<Duration> length = m_session.inForce().length();
    const bool isToTheEnd = length && (!until || *until >= *length);
    const std::optional<Duration> limit = isToTheEnd ? length : until;
    return {limit ? kStart + *limit : kNever, step.fields.get(kPauseOn), speed, isToTheEnd};
}

void LessonNavigator::forward() {
    if (m_phase == Phase::Running) return hurry();
    if (isPageDone()) return goTo(m_page + 1);
    const LessonStep& current = *step();
    if (!hasRun(current) || m_session.run().snapshot().result) return setPhase(Phase::Revealed);
    constexpr double kFastestToAnEvent = 3;
    const Duration until = std::min(current.fields.get(kUntil).value_or(m_session.inForce().batchLength()),
                                    m_session.inForce().length().value_or(kLongestRun));
    const double speed = speedToPlay(kStart + until - m_session.run().snapshot().now);
    const bool awaitsEvent = current.fields.get(kPauseOn) != PauseEvent::None;
    m_stops.push_back(stopOf(current, awaitsEvent ? std::min(speed, kFastestToAnEvent) : speed));
    if (m_stops.size() == 1) playToStop();
    setPhase(Phase::Running);
}

void LessonNavigator::hurry() {
    for (Stop& stop : m_stops) stop.speed = runtime::kFullSpeed;
    if (isPlaying()) m_session.run().finishAtFullSpeed();
}

void LessonNavigator::playToStop() {
    const Stop stop = m_stops.front();
    m_holdsCanvas = stop.isDraining;
    m_session.run().playUntil(stop.limit, stop.event, stop.speed);
}

void LessonNavigator::arrive() {
    if (!isPlaying()) return;
    const Stop reached = m_stops.front();
    const runtime::Snapshot& snapshot = m_session.run().snapshot();
    m_stops.pop_front();
    if (reached.thenDrains && snapshot.now >= reached.limit)
        m_stops.push_front({kNever, reached.event, runtime::kFullSpeed, false, true});
    if (snapshot.result) m_stops.clear();
    if (!isPlaying()) return m_phase == Phase::Running ? setPhase(Phase::Revealed) : void();
    // The run controller is still reporting this stop.
    m_isBetweenStops = true;
    QMetaObject::invokeMethod(
        this,
        [this] {
            if (std::exchange(m_isBetweenStops, false)) playToStop();
        },
        Qt::QueuedConnection);
}

void LessonNavigator::noticeInterruption() {
    if (m_isBetweenStops || m_session.run().isPlayingUntil()) return;
    if (m_session.run().isPlaying()) m_holdsCanvas = false;
    m_stops.clear();
    if (m_phase == Phase::Running) setPhase(Phase::Asking);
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
