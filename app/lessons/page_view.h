#pragma once

#include <QWidget>

#include "app/lessons/guide.h"

class QBoxLayout;
class QLabel;

namespace scalelab {

class ChoiceButton;

/// The guide's page: its words, its question with a button for each choice, and in the end its result.
class PageView final : public QWidget {
    Q_OBJECT

public:
    explicit PageView(Guide& guide, QWidget* parent = nullptr);

    void setTypeSize(int pixels);
    void setChoicesInRow(bool isRow);

signals:
    void refreshed();

private:
    void refresh();

    Guide& m_guide;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_question;
    QBoxLayout* m_choices;
    std::vector<ChoiceButton*> m_buttons;
    QLabel* m_reveal;
};

}  // namespace scalelab
