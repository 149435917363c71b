#pragma once

#include <QDialog>

#include "app/lessons/built_in.h"

class QListWidget;
class QListWidgetItem;

namespace scalelab::app {

/// The built-in lessons as cards, by chapter.
class Gallery final : public QDialog {
    Q_OBJECT

public:
    explicit Gallery(QWidget* parent = nullptr);

signals:
    void chosen(const QString& path);

private:
    void list(const QString& search);
    void choose(const QListWidgetItem* item);

    const std::vector<BuiltInLesson>& m_lessons = builtInLessons();
    QListWidget* m_list;
};

}  // namespace scalelab::app
