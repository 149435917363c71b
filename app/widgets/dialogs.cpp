#include "app/widgets/dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QPushButton>

#include "canvas/display.h"
#include "engine/text/problem.h"

namespace scalelab::app {

QString askSavePath(QWidget& parent, const QString& title, const QString& suggested, const QStringList& formats) {
    QStringList filters;
    for (const QString& format : formats)
        filters << QString("%1 (*.%2)").arg(format == "mmd" ? "Mermaid" : format.toUpper(), format);
    QFileDialog dialog(&parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(formats.front());
    dialog.selectFile(suggested);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(formats.value(filters.indexOf(filter))); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

PlainMessageBox::PlainMessageBox(QWidget& parent, Icon icon, const QString& title, const QString& lead,
                                 const QStringList& lines)
    : QMessageBox(icon, title, {}, NoButton, &parent) {
    constexpr qsizetype kMostLines = 10;
    setTextFormat(Qt::PlainText);
    setText((lead + "\n\n" + lines.mid(0, kMostLines).join('\n')).trimmed());
    if (lines.size() > kMostLines) setDetailedText(lines.join('\n'));
}

qsizetype PlainMessageBox::ask(const QStringList& answers) {
    QList<QPushButton*> offered;
    for (const QString& answer : answers) offered << addButton(answer, AcceptRole);
    setDefaultButton(offered.front());
    setEscapeButton(offered.back());
    exec();
    return clickedButton() != nullptr ? offered.indexOf(clickedButton()) : offered.size() - 1;
}

QStringList listOfLosses(const QStringList& results) {
    QStringList lines = textsOf(results, [](const QString& result) { return "• " + result; });
    if (!lines.isEmpty()) lines.prepend(QCoreApplication::translate("Notice", "This will be lost from the window:"));
    return lines;
}

bool confirmLoss(QWidget& parent, const QStringList& results) {
    if (results.isEmpty()) return true;
    PlainMessageBox box(parent, QMessageBox::Warning, QCoreApplication::translate("Notice", "Discard results"), {},
                        listOfLosses(results));
    box.setStandardButtons(QMessageBox::Discard | QMessageBox::Cancel);
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Discard;
}

bool tryOrShowErrors(QWidget& parent, const QString& title, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const BadInput& error) {
        const QStringList lines = textsOf(error.problems(), [](const auto& each) { return display(each.describe()); });
        PlainMessageBox(parent, QMessageBox::Critical, title, {}, lines).exec();
        return false;
    }
}

}  // namespace scalelab::app
