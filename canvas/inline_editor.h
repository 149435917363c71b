#pragma once

#include <QKeyEvent>
#include <QPlainTextEdit>
#include <functional>

#include "canvas/theme.h"

namespace scalelab::canvas {

/// A field that lies over what it renames. Enter, or a click elsewhere, enters its text, and Esc abandons it; either
/// way it deletes itself.
class InlineEditor final : public QPlainTextEdit {
    Q_OBJECT

public:
    InlineEditor(QWidget& parent, const QRect& place, const QString& text, std::function<void(const QString&)> enter)
        : QPlainTextEdit(text, &parent), m_enter(std::move(enter)) {
        setAccessibleName(tr("Name or text"));
        setFont(theme::font(17));
        setTabChangesFocus(true);
        setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        setGeometry({place.topLeft(), place.size().expandedTo({160, 40})});
        selectAll();
        show();
        setFocus();
    }

    void abandon() {
        m_enter = {};
        finish();
    }

private:
    void keyPressEvent(QKeyEvent* event) override {
        const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
        if (event->key() == Qt::Key_Escape) return abandon();
        if (isEnter && !event->modifiers().testFlag(Qt::ShiftModifier)) return finish();
        QPlainTextEdit::keyPressEvent(event);
        event->accept();
    }

    void focusOutEvent(QFocusEvent* event) override {
        QPlainTextEdit::focusOutEvent(event);
        if (m_enter && event->reason() != Qt::PopupFocusReason) finish();
    }

    void finish() {
        const auto enter = std::exchange(m_enter, {});
        if (hasFocus()) parentWidget()->setFocus();
        hide();
        deleteLater();
        if (enter && document()->isModified()) enter(toPlainText());
    }

    std::function<void(const QString&)> m_enter;
};

}  // namespace scalelab::canvas
