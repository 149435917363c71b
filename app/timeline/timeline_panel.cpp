#include "app/timeline/timeline_panel.h"

#include <QScrollArea>
#include <algorithm>
#include <utility>
#include "app/timeline/timeline_strip.h"
#include "app/widgets/widgets.h"
#include "canvas/display.h"
#include "canvas/edits.h"
#include "engine/text/problem.h"

namespace scalelab::app {

TimelinePanel::TimelinePanel(Session& session)
    : m_session(session), m_strip(new TimelineStrip([&session](const Action& action) {
          return EntryForm::describe(session.document().scenario(), action);
      })) {
    paintAsPanel(*this);
    auto* add = new QAction(theme::icon("plus"), tr("Add"), this);
    m_controls->setLayout(makeRow({{m_form, 1},
                                   {named("entry_add", makeButton(*add)), 0, Qt::AlignBottom},
                                   {named("entry_remove", makeButton(*m_remove)), 0, Qt::AlignBottom}},
                                  QMargins(14, 6, 12, 4)));
    auto* keep = new QAction(tr("Keep in the timeline"), this);
    m_keepRow->setLayout(makeRow(
        {{makeParagraph(
              "caption",
              tr("Hollow bars are faults that you made. A change of design repeats them, and Reset forgets them.")),
          1},
         named("keep_faults", makeButton(*keep))},
        QMargins(14, 0, 12, 6)));

    auto* scroller = new QScrollArea;
    scroller->setAccessibleName(tr("Timeline"));
    scroller->setWidget(m_strip);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    setLayout(makeColumn({m_controls, {scroller, 1}, m_keepRow}, kNoMargins));

    connect(add, &QAction::triggered, this, [this] { enterForm(std::nullopt); });
    connect(keep, &QAction::triggered, &session, &Session::keepManualFaults);
    connect(&session, &Session::manualFaultsChanged, this, &TimelinePanel::refresh);
    connect(m_remove, &QAction::triggered, this, [this] { replace(m_chosen, std::nullopt); });
    connect(m_form, &EntryForm::edited, this, [this] {
        if (m_chosen) enterForm(m_chosen);
    });
    connect(m_strip, &TimelineStrip::chosen, this, &TimelinePanel::choose);
    connect(m_strip, &TimelineStrip::dragged, this, &TimelinePanel::replace);
    connect(&session.document(), &canvas::Document::changed, this, &TimelinePanel::refresh);
    connect(&session.document(), &canvas::Document::replaced, this, &TimelinePanel::refresh);
    connect(&session.run(), &RunController::advanced, this, [this](const runtime::Snapshot& snapshot) {
        m_strip->showNow(snapshot.now);
        if (axisEnd() != m_shownEnd) refresh();
    });
    refresh();
}

void TimelinePanel::setPresenting(bool presenting) {
    m_isPresenting = presenting;
    m_controls->setVisible(!presenting);
    m_strip->setPresenting(presenting);
    m_chosen.reset();
    refresh();
}

// A run with no end of its own gets room a minute at a time.
Instant TimelinePanel::axisEnd() const {
    return kStart + m_session.document().scenario().length().value_or(
                        std::chrono::floor<std::chrono::minutes>(m_session.run().snapshot().now - kStart) + 2min);
}

void TimelinePanel::refresh() {
    const Scenario& design = m_session.document().scenario();
    if (std::exchange(m_shown, design.timeline) != design.timeline) m_chosen.reset();
    m_form->follow(design);
    m_keepRow->setVisible(!m_isPresenting && m_session.manualFaults().count() > 0);
    m_strip->showEntries(m_shown, m_session.manualFaults().entries(), m_chosen, m_shownEnd = axisEnd());
    m_remove->setEnabled(m_chosen.has_value());
}

void TimelinePanel::choose(std::optional<std::size_t> row) {
    m_chosen = row;
    if (row) m_form->showEntry(m_shown[*row]);
    refresh();
}

void TimelinePanel::enterForm(std::optional<std::size_t> row) {
    try {
        replace(row, m_form->read());
    } catch (const BadInput& error) {
        emit m_session.refused(display(error.cause()));
    }
}

// A new entry is left unchosen, so that the form goes on to the next one.
void TimelinePanel::replace(std::optional<std::size_t> row, const std::optional<TimelineEntry>& entry) {
    std::vector<TimelineEntry> timeline = m_shown;
    const auto place = row ? timeline.erase(timeline.begin() + static_cast<std::ptrdiff_t>(*row)) : timeline.end();
    if (entry) timeline.insert(place, *entry);
    if (m_session.showIfRefused(m_session.document().edit(canvas::Edits::changeTimeline(timeline)))) return refresh();
    const auto edited = row && entry ? std::ranges::find(m_shown, *entry) : m_shown.end();
    choose(edited != m_shown.end() ? std::optional(static_cast<std::size_t>(edited - m_shown.begin())) : std::nullopt);
}

}  // namespace scalelab::app
