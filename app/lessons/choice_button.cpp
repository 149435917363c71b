#include "app/lessons/choice_button.h"

#include "canvas/display.h"
#include "canvas/theme.h"
#include "engine/model/lesson_fields.h"

namespace scalelab::app {
namespace {

constexpr QMargins kChoiceMargins(10, 4, 10, 4);

}  // namespace

ChoiceButton::ChoiceButton(LessonNavigator& navigator, int number) : m_navigator(navigator), m_number(number) {
    setObjectName(QString("choice%1").arg(number));
    theme::withRole(this, "choice");
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    setFocusPolicy(Qt::TabFocus);
    m_label->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_label->setFont(theme::font(15, QFont::Medium));
    setLayout(makeRow({m_label}, kChoiceMargins));
    connect(this, &QPushButton::clicked, this, [this] { m_navigator.predict(m_number); });
}

void ChoiceButton::refresh() {
    const LessonStep* step = m_navigator.step();
    const bool exists = step != nullptr && m_number <= std::ssize(step->choices);
    setVisible(exists);
    if (!exists) return;
    const int answer = m_navigator.phase() == LessonNavigator::Phase::Revealed ? step->fields.get(kRightChoice) : 0;
    const bool isPredicted = m_number == m_navigator.prediction();
    const bool isWrong = answer > 0 && isPredicted && m_number != answer;
    const QString mark = m_number == answer ? "✓" : isWrong ? "✗" : QString(QChar('A' + m_number - 1));
    m_label->setText(mark + "  " + displayProse(step->choices[static_cast<std::size_t>(m_number - 1)]));
    setAccessibleName(m_label->text());
    theme::setFlag(*this, "chosen", m_number == answer || (answer == 0 && isPredicted));
    theme::setFlag(*this, "alarm", isWrong);
}

int ChoiceButton::widthOnOneLine() const {
    return m_label->fontMetrics().horizontalAdvance(m_label->text()) + 2 * kChoiceMargins.left() + 4;
}

}  // namespace scalelab::app
