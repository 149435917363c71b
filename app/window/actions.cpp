#include "app/window/actions.h"

#include <QMenu>
#include <QMenuBar>
#include <QUndoStack>

#include "canvas/theme.h"

namespace scalelab {
namespace {

QAction* make(QWidget& window, const QString& text, std::string_view icon = {}, const QList<QKeySequence>& keys = {}) {
    auto* action = new QAction(text, &window);
    if (!icon.empty()) action->setIcon(theme::icon(icon));
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->toolTip(), keys.front().toString(QKeySequence::NativeText)));
    window.addAction(action);
    return action;
}

}  // namespace

Actions::Actions(QWidget& window, QUndoStack& history)
    : newFile(make(window, tr("&New"), "new", {QKeySequence::New})),
      open(make(window, tr("&Open…"), "open", {QKeySequence::Open})),
      save(make(window, tr("&Save"), "save", {QKeySequence::Save})),
      saveAs(make(window, tr("Save &As…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S})),
      exportRun(make(window, tr("&Export Run…"), "export", {Qt::CTRL | Qt::Key_E})),
      exportDiagram(make(window, tr("Export &Diagram…"))),
      exportCharts(make(window, tr("Export &Charts…"))),
      exportReport(make(window, tr("Export &Report or Series…"))),
      quit(make(window, tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q})),
      undo(make(window, tr("&Undo"), "undo", {QKeySequence::Undo})),
      redo(make(window, tr("&Redo"), "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y})),
      remove(make(window, tr("&Delete"), "clear", {Qt::Key_Delete, Qt::Key_Backspace})),
      selectAll(make(window, tr("Select &All"), {}, {QKeySequence::SelectAll})),
      wrap(make(window, tr("&Wrap in Cell"), "cell", {Qt::CTRL | Qt::Key_G})),
      play(make(window, tr("Play or pause"), {}, {Qt::Key_Space})),
      step(make(window, tr("S&tep"), "step", {Qt::Key_Period})),
      reset(make(window, tr("&Reset"), "reset", {Qt::CTRL | Qt::Key_R})),
      skip(make(window, tr("&Skip to settled"), "skip", {Qt::Key_S})),
      more(make(window, tr("One &More Replica"), {}, {Qt::Key_Plus, Qt::Key_Equal})),
      fewer(make(window, tr("One &Fewer Replica"), {}, {Qt::Key_Minus})),
      restock(make(window, tr("Restoc&k"))),
      mend(make(window, tr("&End Every Fault"), {}, {Qt::Key_M})),
      back(make(window, tr("&Back Ten Seconds"), {}, {Qt::Key_Comma})),
      sweep(make(window, tr("S&weep the Replicas"), "sweep", {Qt::Key_W})),
      fewest(make(window, tr("&Fewest Replicas for a p99…"), {}, {Qt::Key_F})),
      hunt(make(window, tr("&Break My Design"), "kill", {Qt::Key_B})),
      pin(make(window, tr("&Pin This Run"), "pin", {Qt::Key_P})),
      trace(make(window, tr("&Trace a p99 Request"), {}, {Qt::Key_T})),
      zoomIn(make(window, tr("Zoom &In"), {}, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal})),
      zoomOut(make(window, tr("Zoom &Out"), {}, {Qt::CTRL | Qt::Key_Minus})),
      fit(make(window, tr("&Show Everything"), "fit", {Qt::CTRL | Qt::Key_0})),
      charts(make(window, tr("&Charts and Panels"), "chart", {Qt::Key_C})),
      nextPanel(make(window, tr("&Next Panel"), {}, {Qt::Key_V})),
      about(make(window, tr("&About ScaleLab"))) {
    restock->setToolTip(tr("Make every seat free again"));
    skip->setIconText(tr("Settle"));
    sweep->setIconText(tr("Sweep"));
    charts->setCheckable(true);
    charts->setChecked(true);
    charts->setIconVisibleInMenu(false);
    play->setIconVisibleInMenu(false);
    showPlaying(false);

    undo->setEnabled(false);
    redo->setEnabled(false);
    QObject::connect(undo, &QAction::triggered, &history, &QUndoStack::undo);
    QObject::connect(redo, &QAction::triggered, &history, &QUndoStack::redo);
    QObject::connect(&history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    QObject::connect(&history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    const auto naming = [](QAction* action, const QString& pattern) {
        return [=](QString edit) { action->setText(pattern.arg(edit.replace('&', "&&")).trimmed()); };
    };
    QObject::connect(&history, &QUndoStack::undoTextChanged, undo, naming(undo, tr("&Undo %1")));
    QObject::connect(&history, &QUndoStack::redoTextChanged, redo, naming(redo, tr("&Redo %1")));
}

void Actions::fill(QMenuBar& bar, QMenu& lessons) const {
    const auto addMenu = [&](const QString& title, std::initializer_list<QList<QAction*>> groups) {
        QMenu* menu = bar.addMenu(title);
        for (const QList<QAction*>& group : groups) {
            if (!menu->isEmpty()) menu->addSeparator();
            menu->addActions(group);
        }
    };
    addMenu(tr("&File"), {{newFile, open, lessons.menuAction()},
                          {save, saveAs},
                          {exportRun, exportDiagram, exportCharts, exportReport},
                          {quit}});
    addMenu(tr("&Edit"), {{undo, redo}, {remove, selectAll}, {wrap}});
    addMenu(tr("&Run"), {{play, step, back, skip, reset}, {more, fewer}, {restock, mend}});
    addMenu(tr("E&xperiment"), {{sweep, fewest}, {pin, trace}, {hunt}});
    addMenu(tr("&View"), {{zoomIn, zoomOut, fit}, {charts, nextPanel}});
    addMenu(tr("&Help"), {{about}});
}

void Actions::showPlaying(bool playing) const {
    play->setText(playing ? tr("&Pause") : tr("&Play"));
    play->setIcon(theme::icon(playing ? "pause" : "play", theme::kCard));
}

}  // namespace scalelab
