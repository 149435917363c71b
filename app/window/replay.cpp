#include "app/window/replay.h"

#include <QFutureWatcher>
#include <QProgressBar>
#include <QProgressDialog>
#include <QtConcurrentRun>

#include "engine/runtime/run.h"

namespace scalelab {

std::optional<Result> replayWithProgress(QWidget& parent, const Scenario& scenario, const QString& label) {
    constexpr int kSteps = 1'000;
    QProgressDialog dialog(&parent);
    dialog.setLabelText(label);

    QFutureWatcher<Result> watcher;
    // Straight to the bar: the dialog's own setValue runs the event loop from inside the signal.
    auto* bar = new QProgressBar;
    dialog.setBar(bar);
    dialog.setRange(0, kSteps);
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, bar, &QProgressBar::setValue);
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    watcher.setFuture(QtConcurrent::run([scenario](QPromise<Result>& promise) {
        Run run(scenario);
        const Duration length = run.arrivalsEnd() - kStart;
        promise.setProgressRange(0, kSteps);
        while (run.phase() != Run::Phase::Finished) {
            if (promise.isCanceled()) return;
            run.advanceTo(run.now() + 100ms);
            promise.setProgressValue(
                static_cast<int>(kSteps * std::min(1.0, toSeconds(run.now()) / toSeconds(length))));
        }
        promise.addResult(run.result());
    }));

    if (dialog.exec() == QDialog::Accepted && watcher.future().resultCount() > 0) return watcher.result();
    watcher.cancel();
    return std::nullopt;
}

}  // namespace scalelab
