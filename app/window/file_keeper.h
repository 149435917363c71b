#pragma once

#include <QWidget>

#include "app/window/session.h"

namespace scalelab {

/// The window's file: new, open, save and export, with the questions and the errors that go with them.
class FileKeeper final : public QObject {
    Q_OBJECT

public:
    FileKeeper(QWidget& window, Session& session, const QString& path);

    void newFile();
    void open();
    /// A file that cannot be read leaves the document as it is.
    void openPath(const QString& path);
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void exportRun();
    void exportRunTo(const QString& path);

    /// Asks about unsaved changes. False means that the user wants to keep the document.
    bool mayDiscard();

signals:
    void noticed(const QString& notice);

private:
    void setPath(const QString& path);
    QString askSavePath(const QString& title, const QString& suffix);
    /// Shows the error, and returns false, if `work` throws BadInput.
    bool attempt(const QString& title, const std::function<void()>& work);
    /// False if the user cancels.
    bool settleExpectations(Scenario& exported);

    QWidget& m_window;
    Session& m_session;
    QString m_path;
};

}  // namespace scalelab
