#include "app/window/command_palette.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QTimer>
#include <QTreeWidget>

#include "app/widgets/widgets.h"
#include "canvas/theme.h"

namespace scalelab::app {

std::vector<CommandPalette::Command> CommandPalette::commandsIn(const QWidget& menu) {
    std::vector<Command> commands;
    for (QAction* action : menu.actions()) {
        if (const QMenu* inner = QMenu::menuInAction(action)) {
            std::ranges::move(commandsIn(*inner), std::back_inserter(commands));
        } else if (action->isEnabled() && !action->isSeparator()) {
            commands.push_back({action->text().remove('&'), [action] { action->trigger(); },
                                action->isIconVisibleInMenu() ? action->icon() : QIcon(), action->shortcut()});
        }
    }
    return commands;
}

CommandPalette::CommandPalette(std::vector<Command> commands, QWidget& window)
    : QDialog(&window), m_commands(std::move(commands)), m_list(new QTreeWidget) {
    setWindowTitle(tr("Find a Command"));
    setAttribute(Qt::WA_DeleteOnClose);
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("A command, a component, a node or a lesson"));
    search->setAccessibleName(windowTitle());
    search->installEventFilter(this);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(2);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_list->setColumnWidth(1, 130);
    search->setFont(theme::font(16));
    m_list->setFont(theme::font(16));
    setLayout(makeColumn({search, m_list}));
    resize(600, 420);
    connect(search, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(search, &QLineEdit::returnPressed, this, &CommandPalette::performCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandPalette::performCurrent);
    list({});
}

void CommandPalette::list(const QString& search) {
    m_list->clear();
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    for (std::size_t place = 0; place < m_commands.size(); ++place) {
        const Command& command = m_commands[place];
        if (!matches(command.name, search)) continue;
        auto* item = new QTreeWidgetItem(m_list, {command.name, command.key.toString(QKeySequence::NativeText)});
        item->setIcon(0, command.icon.isNull() ? QIcon(blank) : command.icon);
        item->setData(0, Qt::UserRole, QVariant::fromValue(place));
        item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
}

// The command runs after the dialog has closed, so that the keyboard is back in the window.
void CommandPalette::performCurrent() {
    const QTreeWidgetItem* item = m_list->currentItem();
    if (item == nullptr) return;
    QTimer::singleShot(0, parentWidget(), m_commands[item->data(0, Qt::UserRole).value<std::size_t>()].perform);
    accept();
}

bool CommandPalette::eventFilter(QObject*, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    const bool isForList = key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (isForList) QApplication::sendEvent(m_list, event);
    return isForList;
}

}  // namespace scalelab::app
