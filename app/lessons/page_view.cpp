#include "app/lessons/page_view.h"

#include <QBoxLayout>
#include <QLabel>

#include "app/lessons/choice_button.h"
#include "canvas/theme.h"
#include "engine/model/lesson_fields.h"

namespace scalelab::app {

PageView::PageView(LessonNavigator& navigator) : m_navigator(navigator) {
    QBoxLayout* choices = makeColumn({}, kNoMargins, 5);
    for (int choice = 1; choice <= kMostChoices; ++choice)
        choices->addWidget(m_buttons.emplace_back(new ChoiceButton(navigator, choice)));
    m_title->setFont(theme::font(18, QFont::Bold));
    m_question->setFont(theme::font(15, QFont::DemiBold));
    for (QLabel* label : {m_text, m_reveal}) label->setFont(theme::font(15, QFont::Medium));
    setLayout(makeColumn({m_title, m_text, m_question, choices, m_reveal}, kNoMargins, 6));
    connect(&navigator, &LessonNavigator::changed, this, &PageView::refresh);
    refresh();
}

void PageView::refresh() {
    const PageWords words = m_navigator.words();
    showText(*m_title, m_navigator.titleOf(m_navigator.page()));
    showText(*m_text, words.text);
    showText(*m_question, words.question);
    showText(*m_reveal, words.reveal);
    for (ChoiceButton* button : m_buttons) button->refresh();
}

}  // namespace scalelab::app
