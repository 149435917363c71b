#include "app/panels/widgets.h"

#include <QLabel>
#include <QToolButton>

#include "canvas/theme.h"

namespace scalelab {

QLabel* makeLabel(const char* role, const QString& text) {
    auto* label = theme::withRole(new QLabel, role);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    return label;
}

QLabel* makeParagraph(const char* role, const QString& text) {
    QLabel* label = makeLabel(role, text);
    label->setWordWrap(true);
    // Or one long word would widen the whole panel.
    label->setMinimumWidth(1);
    return label;
}

QToolButton* makeButton(QAction& action, const char* role) {
    auto* button = theme::withRole(new QToolButton, role);
    button->setDefaultAction(&action);
    button->setToolButtonStyle(action.icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QWidget* makePanel() {
    auto* panel = new QWidget;
    paintAsPanel(*panel);
    return panel;
}

void paintAsPanel(QWidget& widget) {
    theme::withRole(&widget, "panel")->setAttribute(Qt::WA_StyledBackground);
}

}  // namespace scalelab
