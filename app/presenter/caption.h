#pragma once

#include <QWidget>
#include <vector>

#include "app/lessons/lesson_navigator.h"
#include "app/widgets/widgets.h"

namespace scalelab::app {

class ChoiceButton;

/// The words under the evidence. Their size never changes: what does not fit goes on a further page.
class Caption final : public QWidget {
    Q_OBJECT

public:
    /// Only a question whose choices need more makes it taller.
    static constexpr int kUsualHeight = 104;

    explicit Caption(LessonNavigator& navigator);

    /// Other words than those on show begin at their first page. The choices are those of the navigator's step.
    void showWords(PageWords words);
    void showFirst();
    /// False if there is no such page.
    bool showNext();
    bool showPrevious();
    /// Lays the present page out for `width`, and returns the height that it takes.
    int arrange(int width);

signals:
    /// It needs to be arranged again.
    void changed();

private:
    int arrangeQuestion(int width);
    int arrangeAnswer(int width);
    /// In one row from `corner`. Both return the height taken.
    int placeChoices(const std::vector<ChoiceButton*>& buttons, QPoint corner, int width);
    int placeQuestion(int top, int width);

    LessonNavigator& m_navigator;
    PageWords m_words;
    int m_page = 0;
    int m_pageCount = 1;
    QLabel* m_text = named("page_text", makeParagraph(""));
    QLabel* m_question = makeParagraph("");
    QLabel* m_reveal = named("reveal", makeParagraph(""));
    std::vector<ChoiceButton*> m_buttons;
};

}  // namespace scalelab::app
