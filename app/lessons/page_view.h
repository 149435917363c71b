#pragma once

#include <QWidget>
#include <vector>

#include "app/lessons/lesson_navigator.h"
#include "app/widgets/widgets.h"

namespace scalelab::app {

class ChoiceButton;

/// The lesson's present page: its text, its question with a button for each choice, and in the end its result.
class PageView final : public QWidget {
    Q_OBJECT

public:
    explicit PageView(LessonNavigator& navigator);

private:
    void refresh();

    LessonNavigator& m_navigator;
    QLabel* m_title = named("page_title", makeParagraph(""));
    QLabel* m_text = named("page_text", makeParagraph(""));
    QLabel* m_question = makeParagraph("");
    std::vector<ChoiceButton*> m_buttons;
    QLabel* m_reveal = named("reveal", makeParagraph(""));
};

}  // namespace scalelab::app
