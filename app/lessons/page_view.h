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
    /// Where it is wide the choices stand in a row. Where it is tight, a result keeps only those that matter to it.
    enum class Room : std::uint8_t { Tall, Wide, Tight };
    void setRoom(Room room);

private:
    void refresh();

    Guide& m_guide;
    QLabel* m_title;
    QLabel* m_text;
    QLabel* m_question;
    QBoxLayout* m_choices;
    std::vector<ChoiceButton*> m_buttons;
    QLabel* m_reveal;
    bool m_isTight = false;
};

}  // namespace scalelab
