#pragma once

#include <QAction>
#include <QCoreApplication>

class QMenuBar;
class QUndoStack;

namespace scalelab {

/// The window's commands, with their names, icons and keys. Others connect them to what they do.
struct Actions {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    Actions(QWidget& window, QUndoStack& history);

    /// `lessons` goes into the File menu.
    void fill(QMenuBar& bar, QMenu& lessons) const;
    void showPlaying(bool playing) const;

    QAction* newFile;
    QAction* open;
    QAction* save;
    QAction* saveAs;
    QAction* exportRun;
    QAction* exportDiagram;
    QAction* exportCharts;
    QAction* exportReport;
    QAction* quit;

    QAction* undo;
    QAction* redo;
    QAction* remove;
    QAction* selectAll;
    QAction* wrap;

    QAction* play;
    QAction* step;
    QAction* reset;
    QAction* skip;
    QAction* more;
    QAction* fewer;
    QAction* restock;
    QAction* mend;

    QAction* back;
    QAction* sweep;
    QAction* fewest;
    QAction* hunt;
    QAction* pin;
    QAction* trace;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* fit;
    QAction* charts;
    QAction* nextPanel;
    QAction* about;
};

}  // namespace scalelab
