#include "app/exports/exporter.h"

#include <QFileInfo>

#include "app/charts/heat_map.h"
#include "app/charts/plot.h"
#include "app/exports/exports.h"
#include "app/files.h"
#include "app/widgets/background.h"
#include "app/widgets/dialogs.h"
#include "canvas/display.h"
#include "engine/analysis/report.h"
#include "engine/model/common_settings.h"

namespace scalelab::app {

void Exporter::save(const QString& path, const QStringList& formats,
                    const std::function<QByteArray(const QString&)>& encode) {
    if (path.isEmpty()) return;
    const QString name = QFileInfo(path).fileName();
    const Refusal failure = experiments::failureOf([&] {
        const QByteArray bytes = encode(formatOf(path, formats));
        if (bytes.isEmpty()) return;
        writeAtomically(path, bytes);
        emit m_session.noticed(tr("Exported to %1.").arg(name));
    });
    if (failure) emit m_session.refused(name + ": " + display(*failure));
}

void Exporter::exportDiagram(const QString& path) {
    save(path, Exports::kDesignFormats,
         [&](const QString& format) { return Exports::ofDesign(m_session.inForce(), format); });
}

QWidgetList Exporter::chartsIn(const QWidget& panel) {
    QWidgetList charts = panel.findChildren<QWidget*>();
    charts.removeIf([](const QWidget* each) {
        const auto* plot = qobject_cast<const Plot*>(each);
        return !each->isVisible() ||
               (plot != nullptr ? plot->isEmpty() : qobject_cast<const HeatMap*>(each) == nullptr);
    });
    return charts;
}

void Exporter::exportCharts(const QString& path, const QWidgetList& charts) {
    const QString title = displayProse(m_session.inForce().settings.get(kTitle));
    save(path, Picture::kFormats,
         [&](const QString& format) { return Picture::ofWidgets(charts).titled(title).encode(format); });
}

void Exporter::exportReplay(const QString& path) {
    if (path.isEmpty()) return;
    const runtime::Recording& recording = m_session.run().recording();
    Scenario exported = recording.toScenario(m_session.document().scenario());
    QString notice = tr("Exported %1 of this run to %2.")
                         .arg(displayClock(kStart + recording.elapsed()), QFileInfo(path).fileName());
    if (exported.settings.get(kWarmup) != recording.start().settings.get(kWarmup))
        notice += ' ' + tr("The warm-up was not over, so it was left out.");
    tryOrShowErrors(m_window, tr("Cannot export"), [&] {
        if (!resolveUnmetExpectations(exported)) return;
        saveScenario(path, exported);
        emit m_session.noticed(notice);
    });
}

bool Exporter::resolveUnmetExpectations(Scenario& exported) {
    if (exported.expectations.empty()) return true;
    const std::optional<PinnedRun> run =
        computeInBackground(m_window, tr("Checking the expectations…"), std::bind_front(&PinnedRun::ofWhole, exported));
    if (!run) return false;
    const std::vector<Expectation> unmet = analysis::unmetExpectations(exported, run->result);
    if (unmet.empty()) return true;

    QStringList lines;
    for (const Expectation& expectation : unmet) lines << display(analysis::describeUnmet(expectation, run->result));
    const qsizetype answer =
        PlainMessageBox(m_window, QMessageBox::Question, tr("Export Run"),
                        tr("These expect lines do not hold for this run, so scalelab run would report a failure."),
                        lines)
            .ask({tr("Drop them"), tr("Keep them"), tr("Cancel")});
    if (answer != 0) return answer == 1;
    std::erase_if(exported.expectations, [&](const Expectation& line) { return std::ranges::count(unmet, line) > 0; });
    return true;
}

void Exporter::exportRun(const QString& path) {
    save(path, Exports::kRunFormats, [&](const QString& format) {
        const Scenario scenario = m_session.run().recording().toScenario(m_session.document().scenario());
        const std::optional<PinnedRun> run =
            computeInBackground(m_window, tr("Replaying the run…"), std::bind_front(&PinnedRun::ofWhole, scenario));
        return run ? Exports::ofRun(*run, format) : QByteArray();
    });
}

}  // namespace scalelab::app
