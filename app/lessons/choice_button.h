#pragma once

#include <QPushButton>

#include "app/lessons/lesson_navigator.h"
#include "app/widgets/widgets.h"

namespace scalelab::app {

/// One choice of the present step's question. A click predicts it, and with the answer it is marked right or wrong.
class ChoiceButton final : public QPushButton {
public:
    /// `number` is from 1.
    ChoiceButton(LessonNavigator& navigator, int number);

    /// Shows the step's choice, or hides itself if the step has fewer.
    void refresh();
    /// Whether it is the answer that has been revealed, or the class's prediction.
    bool isMarked() const { return property("chosen").toBool() || property("alarm").toBool(); }
    int widthOnOneLine() const;

    QSize sizeHint() const override { return layout()->totalSizeHint(); }
    QSize minimumSizeHint() const override { return layout()->totalMinimumSize(); }

private:
    LessonNavigator& m_navigator;
    int m_number;
    QLabel* m_label = makeParagraph("");
};

}  // namespace scalelab::app
