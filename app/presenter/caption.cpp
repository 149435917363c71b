#include "app/presenter/caption.h"

#include <QRegularExpression>
#include <algorithm>

#include "app/lessons/choice_button.h"
#include "app/presenter/text_pages.h"
#include "canvas/theme.h"
#include "engine/model/lesson_fields.h"

namespace scalelab::app {
namespace {

constexpr QMargins kCaptionMargins(16, 5, 16, 6);
constexpr int kCaptionRoom = Caption::kUsualHeight - kCaptionMargins.top() - kCaptionMargins.bottom();
constexpr int kRowGap = 3;
constexpr int kChoiceGap = 8;

QSize extentOf(const QString& text, const QLabel& label, int width) {
    if (text.isEmpty()) return {0, 0};
    return label.fontMetrics().boundingRect({0, 0, width, 0}, Qt::TextWordWrap | Qt::TextDontClip, text).size();
}

QStringList pagesOf(const QString& text, const QLabel& label, QSize room) {
    return splitIntoPages(
        text, [&](const QString& page) { return extentOf(page, label, room.width()).expandedTo(room) == room; });
}

/// Returns the height that it takes.
int placeText(QLabel& label, const QString& text, int top, int width) {
    showText(label, text);
    const int height = text.isEmpty() ? 0 : label.heightForWidth(width);
    label.setGeometry(kCaptionMargins.left(), kCaptionMargins.top() + top, width, height);
    return height;
}

int widthInARow(const std::vector<ChoiceButton*>& buttons) {
    int width = 0;
    for (const ChoiceButton* button : buttons) width += button->widthOnOneLine() + kChoiceGap;
    return width;
}

}  // namespace

Caption::Caption(LessonNavigator& navigator) : m_navigator(navigator) {
    m_text->setFont(theme::font(16));
    m_reveal->setFont(theme::font(16, QFont::Medium));
    m_question->setFont(theme::font(16, QFont::Bold));
    for (QLabel* label : {m_text, m_question, m_reveal}) label->setParent(this);
    for (int choice = 1; choice <= kMostChoices; ++choice)
        m_buttons.emplace_back(new ChoiceButton(navigator, choice))->setParent(this);
}

void Caption::showWords(PageWords words) {
    static const QRegularExpression kSpaceBeforeUnit(R"((?<=\d) (?=m?s\b))");
    for (QString* text : {&words.text, &words.question, &words.reveal})
        text->replace(kSpaceBeforeUnit, QChar(QChar::Nbsp));
    if (std::exchange(m_words, words) != words) m_page = 0;
    emit changed();
}

void Caption::showFirst() {
    m_page = 0;
    emit changed();
}

bool Caption::showNext() {
    if (m_page + 1 >= m_pageCount) return false;
    ++m_page;
    emit changed();
    return true;
}

bool Caption::showPrevious() {
    if (m_page == 0) return false;
    --m_page;
    emit changed();
    return true;
}

int Caption::arrange(int width) {
    for (ChoiceButton* button : m_buttons) button->refresh();
    const int inner = std::max(100, width - kCaptionMargins.left() - kCaptionMargins.right());
    const int taken = m_words.reveal.isEmpty() ? arrangeQuestion(inner) : arrangeAnswer(inner);
    const QPoint toMiddle(0, std::max(0, kCaptionRoom - taken) / 2);
    for (QWidget* part : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (!part->isHidden()) part->move(part->pos() + toMiddle);
    }
    return kUsualHeight + std::max(0, taken - kCaptionRoom);
}

// The question shares the text's last page if there is room, and otherwise has one of its own.
int Caption::arrangeQuestion(int width) {
    std::vector<ChoiceButton*> buttons = m_buttons;
    std::erase_if(buttons, std::mem_fn(&QWidget::isHidden));
    const auto ask = [&](int top) {
        const int below = top + placeQuestion(top, width);
        return buttons.empty() ? below : below + kRowGap + placeChoices(buttons, {0, below + kRowGap}, width);
    };
    const int asking = ask(0);
    QStringList pages = pagesOf(m_words.text, *m_text, {width, kCaptionRoom});
    if (asking > 0 && !pages.back().isEmpty() &&
        extentOf(pages.back(), *m_text, width).height() + kRowGap + asking > kCaptionRoom)
        pages << QString();
    m_pageCount = static_cast<int>(pages.size());
    const bool isUnderWay = m_navigator.phase() != LessonNavigator::Phase::Asking;
    m_page = isUnderWay ? m_pageCount - 1 : std::min(m_page, m_pageCount - 1);
    showText(*m_reveal, {});
    const int text = placeText(*m_text, pages[m_page], 0, width);
    if (m_page + 1 == m_pageCount) return asking == 0 ? text : ask(text == 0 ? 0 : text + kRowGap);
    m_question->hide();
    for (ChoiceButton* button : buttons) button->hide();
    return text;
}

// One row recalls the question, with only the answer and the prediction of its choices.
int Caption::arrangeAnswer(int width) {
    std::vector<ChoiceButton*> buttons;
    for (ChoiceButton* button : m_buttons) {
        if (!button->isMarked()) button->hide();
        if (!button->isHidden()) buttons.push_back(button);
    }
    const int questionWidth = m_question->fontMetrics().horizontalAdvance(m_words.question) + 2 * kChoiceGap;
    const bool recalls = !m_words.question.isEmpty() && questionWidth + widthInARow(buttons) <= width;
    const int left = recalls ? questionWidth : 0;
    const int row =
        std::max(placeChoices(buttons, {left, 0}, width - left), recalls ? m_question->fontMetrics().height() : 0);
    showText(*m_question, recalls ? m_words.question : QString());
    m_question->setGeometry(kCaptionMargins.left(), kCaptionMargins.top(), left, row);
    const int top = row == 0 ? 0 : row + kRowGap;
    const int room = std::max(kCaptionRoom - top, 2 * m_reveal->fontMetrics().lineSpacing());
    const QStringList pages = pagesOf(m_words.reveal, *m_reveal, {width, room});
    m_pageCount = static_cast<int>(pages.size());
    m_page = std::min(m_page, m_pageCount - 1);
    showText(*m_text, {});
    return top + placeText(*m_reveal, pages[m_page], top, width);
}

int Caption::placeQuestion(int top, int width) {
    return placeText(*m_question, m_words.question, top, width);
}

// Choices that are too long for one line share the width evenly, and wrap.
int Caption::placeChoices(const std::vector<ChoiceButton*>& buttons, QPoint corner, int width) {
    const int wanted = widthInARow(buttons) - kChoiceGap;
    const int evenShare = (width + kChoiceGap) / std::max(1, static_cast<int>(buttons.size())) - kChoiceGap;
    const auto widthOf = [&](const ChoiceButton* button) {
        return wanted <= width ? button->widthOnOneLine() : evenShare;
    };
    int height = 0;
    for (const ChoiceButton* button : buttons) height = std::max(height, button->heightForWidth(widthOf(button)));
    corner += {kCaptionMargins.left(), kCaptionMargins.top()};
    for (ChoiceButton* button : buttons) {
        button->setGeometry({corner, QSize(widthOf(button), height)});
        corner.rx() += widthOf(button) + kChoiceGap;
    }
    return height;
}

}  // namespace scalelab::app
