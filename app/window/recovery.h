#pragma once

#include <QDir>
#include <QLockFile>
#include <QTimer>

#include "app/window/file_keeper.h"

namespace scalelab {

/// Keeps a copy of unsaved changes in a folder of its own, for as long as they are unsaved. A copy that no living
/// window has locked is what a crash has left.
class Recovery final : public QObject {
    Q_OBJECT

public:
    static QString usualFolder();

    Recovery(QWidget& window, Document& document, FileKeeper& files, const QString& folder = usualFolder());
    ~Recovery() override;

    /// Asks about each such copy, newest first, until one is taken.
    void offerOrphans();

signals:
    void failed(const QString& reason);

private:
    void keepCopy();
    void restore(const QString& stem, const QString& path);

    QWidget& m_window;
    Document& m_document;
    FileKeeper& m_files;
    QDir m_folder;
    /// A copy is STEM.yaml, and STEM.path says which file it is of.
    QString m_stem;
    QLockFile m_lock;
    QTimer m_delay;
};

}  // namespace scalelab
