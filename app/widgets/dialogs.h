#pragma once

#include <QMessageBox>
#include <functional>

namespace scalelab::app {

/// Asks where to save `suggested`, which may have a folder, as one of `formats`. Empty if the user cancels.
QString askSavePath(QWidget& parent, const QString& title, const QString& suggested, const QStringList& formats);

/// A message box in which a file's text stays text. Lines past the first few go under its details.
class PlainMessageBox final : public QMessageBox {
public:
    PlainMessageBox(QWidget& parent, Icon icon, const QString& title, const QString& lead,
                    const QStringList& lines = {});

    /// Shows it with these buttons, the first as the default and the last for Esc. Gives the place of the one pressed.
    qsizetype ask(const QStringList& answers);
};

/// Lines for a Notice, which say that these results will be lost. None if there are none.
QStringList listOfLosses(const QStringList& results);
/// Asks whether to go on and lose these results, if there are any.
bool confirmLoss(QWidget& parent, const QStringList& results);

/// Shows every problem, and returns false, if `work` throws BadInput.
bool tryOrShowErrors(QWidget& parent, const QString& title, const std::function<void()>& work);

}  // namespace scalelab::app
