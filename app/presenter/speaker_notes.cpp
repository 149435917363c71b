#include "app/presenter/speaker_notes.h"

#include <QLabel>

#include "canvas/display.h"
#include "canvas/theme.h"
#include "engine/model/common_settings.h"

namespace scalelab::app {

SpeakerNotes::SpeakerNotes(LessonNavigator& navigator, QWidget* parent)
    : QWidget(parent, Qt::Window), m_navigator(navigator) {
    setWindowTitle(tr("Speaker Notes"));
    paintAsPanel(*this);
    m_title->setFont(theme::font(28, QFont::Bold));
    m_notes->setFont(theme::font(26));
    for (QLabel* label : {m_answer, m_next}) label->setFont(theme::font(20));
    setLayout(
        makeColumn({m_title, m_notes, m_answer, spacer(), m_next,
                    makeParagraph("caption", tr("→ or Page Down: go on.  ← or Page Up: go back.  Space: play.  Click "
                                                "a node: spotlight, and Enter: its settings.  1 to 9: viewpoints.  C: "
                                                "charts.  Z: maximise.  Esc: leave."))},
                   QMargins(28, 22, 28, 22), 18));
    resize(820, 560);
    connect(&navigator, &LessonNavigator::changed, this, &SpeakerNotes::refresh);
    refresh();
}

void SpeakerNotes::refresh() {
    const int page = m_navigator.page();
    m_title->setText(tr("%1 of %2: %3").arg(page + 1).arg(m_navigator.pageCount()).arg(m_navigator.titleOf(page)));
    m_next->setText(page + 1 < m_navigator.pageCount() ? tr("Next: %1").arg(m_navigator.titleOf(page + 1))
                                                       : tr("This is the last page."));
    const LessonStep* step = m_navigator.step();
    if (step == nullptr) {
        const bool isStory = page == 0;
        showText(*m_notes, displayProse(isStory ? m_navigator.original().settings.get(kDescription)
                                                : m_navigator.lesson().solution.text));
        return m_answer->hide();
    }
    showText(*m_notes, displayProse(step->fields.get(kSpeakerNotes)));
    QStringList lines{displayProse(step->fields.get(kQuestion))};
    if (const int answer = step->fields.get(kRightChoice); answer > 0)
        lines << QString("✓ %1: %2")
                     .arg(QChar('A' + answer - 1), displayProse(step->choices[static_cast<std::size_t>(answer - 1)]));
    lines << displayProse(step->fields.get(kReveal));
    showText(*m_answer, lines.join('\n').trimmed());
}

}  // namespace scalelab::app
