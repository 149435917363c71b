#include "app/exports/exporter.h"

#include <QFileDialog>
#include <QFileInfo>

#include "app/charts/plot.h"
#include "app/experiments/background.h"
#include "app/experiments/heat_map.h"
#include "app/exports/exports.h"
#include "app/files.h"
#include "canvas/display.h"

namespace scalelab {

QString askWhereToExport(QWidget& parent, const QString& title, const QString& name, const QStringList& formats) {
    QStringList filters;
    for (const QString& format : formats)
        filters << QString("%1 (*.%2)").arg(format == "mmd" ? "Mermaid" : format.toUpper(), format);
    QFileDialog dialog(&parent, title);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(formats.front());
    dialog.selectFile(name);
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&](const QString& filter) { dialog.setDefaultSuffix(formats.value(filters.indexOf(filter))); });
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

void Exporter::save(const QString& path, const QStringList& formats,
                    const std::function<QByteArray(const QString&)>& encode) {
    if (path.isEmpty()) return;
    const QString name = QFileInfo(path).fileName();
    const Refusal failure = failureOf([&] {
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
        return !each->isVisible() ||
               (qobject_cast<const Plot*>(each) == nullptr && qobject_cast<const HeatMap*>(each) == nullptr);
    });
    return charts;
}

void Exporter::exportCharts(const QString& path, const QWidgetList& charts) {
    save(path, Picture::kFormats, [&](const QString& format) { return Picture::ofWidgets(charts).encode(format); });
}

void Exporter::exportRun(const QString& path) {
    save(path, Exports::kRunFormats, [&](const QString& format) {
        const Scenario scenario = m_session.recording().toScenario(m_session.document().scenario());
        const std::optional<PinnedRun> run =
            findBehindDialog(m_window, tr("Replaying the run…"),
                             [scenario](const Effort& effort) { return PinnedRun::ofWhole(scenario, effort); });
        return run ? Exports::ofRun(*run, format) : QByteArray();
    });
}

}  // namespace scalelab
