#include <QApplication>
#include <QBuffer>
#include <QRegularExpression>
#include <array>

#include "app/cli/commands.h"
#include "app/cli/qt_application.h"
#include "app/cli/terminal.h"
#include "app/exports/exports.h"
#include "app/files.h"
#include "app/window/lower_panels.h"
#include "app/window/main_window.h"
#include "engine/model/quantities.h"

namespace scalelab {
namespace {

QSize parseSize(const std::string& text) {
    constexpr int kLongestSide = 8'192;
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(\d{3,4})[xX](\d{3,4})$)").match(QString::fromStdString(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (match.hasMatch() && std::max(size.width(), size.height()) <= kLongestSide) return size;
    throw BadInput(SL_TEXT("write a width and a height of 100 to 8,192 pixels, as in 1280x720"), {"--size"});
}

}  // namespace

ExitStatus windowCommand(const Options& options) {
    const QString path = options.file.empty() ? kOpeningLesson : QString::fromStdString(options.file);
    Scenario scenario = loadScenario(path);
    const Application application(Application::Screen::Users);
    MainWindow window(std::move(scenario), path);
    window.showMaximized();
    QApplication::exec();
    return ExitStatus::Fine;
}

ExitStatus exportCommand(const Options& options) {
    const QString to = QString::fromStdString(options.to);
    const QString format = formatOf(to, kScenarioFormats + Exports::kDesignFormats + Exports::kRunFormats);
    const Scenario scenario = scenarioOf(options);
    if (kScenarioFormats.contains(format)) {
        saveScenario(to, scenario);
        return ExitStatus::Fine;
    }
    std::optional<PinnedRun> run;
    if (Exports::kRunFormats.contains(format))
        attend(options, [&](const Effort& effort) { run = PinnedRun::ofWhole(scenario, effort); });
    const Application application(Application::Screen::None);
    writeAtomically(to, run ? Exports::ofRun(*run, format) : Exports::ofDesign(scenario, format));
    return ExitStatus::Fine;
}

ExitStatus screenshotCommand(const Options& options) {
    const QString to = QString::fromStdString(options.to);
    formatOf(to, {"png"});
    const Instant at = kStart + parseOption("--at", [&] { return parseDuration(options.at); });
    const QSize size = parseSize(options.size);
    const QString path = QString::fromStdString(options.file);
    Scenario scenario = scenarioOf(options);

    const Application application(Application::Screen::None);
    MainWindow window(std::move(scenario), path);
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.resize(size);
    window.show();
    for (const std::string& panel : options.panels) window.showPanel(QString::fromStdString(panel));
    window.session().fastForward(at);
    QApplication::processEvents();

    QBuffer png;
    window.grab().save(&png, "PNG");
    writeAtomically(to, png.data());
    return ExitStatus::Fine;
}

}  // namespace scalelab
