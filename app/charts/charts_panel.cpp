#include "app/charts/charts_panel.h"

#include <algorithm>

#include "app/widgets/widgets.h"
#include "engine/model/step_fields.h"

namespace scalelab::app {

ChartsPanel::ChartsPanel(Session& session, LessonNavigator& navigator, SweepRunner& sweeps, QAction& skip,
                         QAction& sweep)
    : m_session(session),
      m_navigator(navigator),
      m_curve(new CurvePanel(session, sweeps, skip, sweep)),
      m_time(new TimePanel(session)) {
    setLayout(makeColumn({split(Qt::Horizontal, m_curve, 56, m_time, 44)}, kNoMargins));
    connect(m_curve, &CurvePanel::nodeChanged, m_time, &TimePanel::followNode);
    m_time->followNode(m_curve->node());
    connect(&navigator, &LessonNavigator::pageTurned, this, [this] { m_hasSwept = false; });
    connect(&navigator, &LessonNavigator::changed, this, &ChartsPanel::arrange);
    connect(&sweep, &QAction::triggered, this, [this] {
        m_hasSwept = m_isPresenting;
        arrange();
    });
}

void ChartsPanel::setPresenting(bool presenting) {
    m_isPresenting = presenting;
    if (presenting) return arrange();
    m_curve->setStaging(std::nullopt);
    m_time->setStaging(std::nullopt);
    m_curve->show();
    m_time->show();
}

std::optional<Duration> ChartsPanel::plannedLength() const {
    // Beyond this, the first seconds would be too narrow to follow.
    constexpr Duration kLongest = 5min;
    const LessonStep* step = m_navigator.step();
    std::optional<Duration> length = step != nullptr ? step->fields.get(kUntil) : std::nullopt;
    if (const std::optional<Duration> whole = m_session.inForce().length())
        length = std::min(length.value_or(*whole), *whole);
    return length <= kLongest ? length : std::nullopt;
}

void ChartsPanel::arrange() {
    constexpr int kWidthForTwo = 760;
    if (!m_isPresenting) return;
    const LessonStep* step = m_navigator.step();
    const std::vector<std::string> keys =
        step != nullptr ? shownBy(*step, *m_session.inForce().catalog) : std::vector<std::string>();
    const auto names = [&](const char* key) { return std::ranges::count(keys, key) > 0; };
    const bool namesNone = !names("curve") && !names("latency") && !names("load");
    const TimePanel::Staging time{.hasLatency = names("latency") || names("time") || namesNone,
                                  .hasLoad = names("load") || names("time") || namesNone,
                                  .length = plannedLength()};
    const bool isWide = width() >= kWidthForTwo;
    const bool hasCurve = names("curve") || m_hasSwept || (step == nullptr && isWide);
    m_curve->setStaging(m_navigator.isQuestionOpen() ? CurvePanel::Withheld::Forecast : CurvePanel::Withheld::Nothing);
    m_curve->setVisible(hasCurve);
    m_time->setVisible((time.hasLatency || time.hasLoad) && (isWide || !hasCurve));
    m_time->setStaging(time);
}

}  // namespace scalelab::app
