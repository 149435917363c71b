#include "app/window/file_keeper.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

#include "app/experiments/background.h"
#include "app/experiments/pinned_run.h"
#include "app/files.h"
#include "canvas/display.h"
#include "engine/metrics/report.h"
#include "engine/model/common_settings.h"

namespace scalelab {
namespace {

constexpr qsizetype kMostLines = 12;

bool isBuiltIn(const QString& path) {
    return path.isEmpty() || path.startsWith(':');
}

void prepare(QMessageBox& box, const QString& title, const QString& lead, const QStringList& lines) {
    box.setWindowTitle(title);
    box.setTextFormat(Qt::PlainText);
    box.setText(lead + (lead.isEmpty() || lines.isEmpty() ? "" : "\n\n") + lines.mid(0, kMostLines).join('\n'));
    if (lines.size() > kMostLines) box.setDetailedText(lines.join('\n'));
}

}  // namespace

FileKeeper::FileKeeper(QWidget& window, Session& session, const QString& path) : m_window(window), m_session(session) {
    connect(&session.document().history(), &QUndoStack::cleanChanged, this,
            [this](bool clean) { m_window.setWindowModified(!clean); });
    setPath(path);
}

void FileKeeper::setPath(const QString& path) {
    m_path = path;
    const QString name = path.isEmpty() ? tr("Untitled") : QFileInfo(path).fileName();
    m_window.setWindowTitle(tr("%1[*] – ScaleLab").arg(name));
}

void FileKeeper::newFile() {
    if (!mayDiscard()) return;
    m_session.document().replace(Scenario(*m_session.inForce().catalog));
    setPath({});
}

void FileKeeper::open() {
    const QString folder = isBuiltIn(m_path) ? QString() : QFileInfo(m_path).path();
    const QString path =
        QFileDialog::getOpenFileName(&m_window, tr("Open"), folder, tr("Scenarios (*.yaml *.yml);;All files (*)"));
    if (!path.isEmpty()) openPath(path);
}

void FileKeeper::openPath(const QString& path) {
    attempt(tr("Cannot open"), [&] {
        loadScenario(path);
        if (!mayDiscard()) return;
        // Read again, since the answer may have been to save over this very file.
        m_session.document().replace(loadScenario(path));
        setPath(path);
    });
}

bool FileKeeper::save() {
    return isBuiltIn(m_path) ? saveAs() : saveTo(m_path);
}

bool FileKeeper::saveAs() {
    const QString path = askSavePath(tr("Save As"), {});
    return !path.isEmpty() && saveTo(path);
}

bool FileKeeper::saveTo(const QString& path) {
    return attempt(tr("Cannot save"), [&] {
        saveScenario(path, m_session.document().scenario());
        m_session.document().history().setClean();
        setPath(path);
    });
}

void FileKeeper::exportRun() {
    m_session.setPlaying(false);
    if (m_session.recording().elapsed() == 0s) {
        emit noticed(tr("There is no run to export yet. Play first, or use Save for the design alone."));
        return;
    }
    const QString path = askSavePath(tr("Export Run"), "-run");
    if (!path.isEmpty()) exportRunTo(path);
}

void FileKeeper::exportRunTo(const QString& path) {
    const Recording& recording = m_session.recording();
    Scenario exported = recording.toScenario(m_session.document().scenario());
    QString notice = tr("Exported %1 of this run to %2.")
                         .arg(displayClock(kStart + recording.elapsed()), QFileInfo(path).fileName());
    if (exported.settings.get(kWarmup) != recording.start().settings.get(kWarmup)) {
        notice += ' ' + tr("The warm-up was not over, so it was left out.");
    }
    attempt(tr("Cannot export"), [&] {
        if (!settleExpectations(exported)) return;
        saveScenario(path, exported);
        emit noticed(notice);
    });
}

bool FileKeeper::settleExpectations(Scenario& exported) {
    if (exported.expectations.empty()) return true;
    const std::optional<PinnedRun> run =
        findBehindDialog(m_window, tr("Checking the expectations…"),
                         [exported](const Effort& effort) { return PinnedRun::ofWhole(exported, effort); });
    if (!run) return false;
    const std::vector<Expectation> unmet = unmetExpectations(exported, run->result);
    if (unmet.empty()) return true;

    QStringList lines;
    for (const Expectation& expectation : unmet) lines << display(describeUnmet(expectation, run->result));
    QMessageBox box(QMessageBox::Question, {}, {}, QMessageBox::Cancel, &m_window);
    prepare(box, tr("Export Run"),
            tr("These expect lines do not hold for this run, so scalelab run would report a failure."), lines);
    QPushButton* drop = box.addButton(tr("Drop them"), QMessageBox::AcceptRole);
    const QPushButton* keep = box.addButton(tr("Keep them"), QMessageBox::ActionRole);
    box.setDefaultButton(drop);
    box.exec();
    if (box.clickedButton() != drop) return box.clickedButton() == keep;
    std::erase_if(exported.expectations, [&](const Expectation& line) { return std::ranges::count(unmet, line) > 0; });
    return true;
}

bool FileKeeper::mayDiscard() {
    if (m_session.document().history().isClean()) return true;
    QMessageBox box(QMessageBox::Warning, {}, {}, QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel,
                    &m_window);
    prepare(box, tr("Unsaved changes"), tr("Save the changes to this scenario?"), {});
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

QString FileKeeper::askSavePath(const QString& title, const QString& suffix) {
    const QFileInfo current(m_path);
    const QString name = (m_path.isEmpty() ? "scenario" : current.completeBaseName()) + suffix + ".yaml";
    QFileDialog dialog(&m_window, title, isBuiltIn(m_path) ? QString() : current.path(),
                       tr("Scenarios (*.yaml *.yml)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("yaml");
    dialog.selectFile(name);
    return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString();
}

bool FileKeeper::attempt(const QString& title, const std::function<void()>& work) {
    try {
        work();
        return true;
    } catch (const BadInput& error) {
        QStringList lines;
        for (const Problem& problem : error.problems()) lines << display(problem.describe());
        QMessageBox box(QMessageBox::Critical, {}, {}, QMessageBox::Ok, &m_window);
        prepare(box, title, {}, lines);
        box.exec();
        return false;
    }
}

}  // namespace scalelab
