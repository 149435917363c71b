#include <QApplication>
#include <QBuffer>
#include <QRegularExpression>
#include <array>

#include "app/cli/command_files.h"
#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/exports/exports.h"
#include "app/files.h"
#include "app/lessons/built_in.h"
#include "app/window/application.h"
#include "app/window/main_window.h"
#include "app/window/panel_types.h"
#include "app/window/window_controller.h"
#include "canvas/display.h"
#include "engine/model/quantities.h"
#include "engine/text/names.h"
#include "engine/yaml/lines.h"
#include "workloads/catalog.h"

namespace scalelab::app {
namespace {

QSize parseSize(const std::string& text) {
    constexpr int kLongestSide = 8'192;
    const QRegularExpressionMatch match =
        QRegularExpression(R"(^(\d{3,4})[xX](\d{3,4})$)").match(QString::fromStdString(text));
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    if (match.hasMatch() && std::max(size.width(), size.height()) <= kLongestSide) return size;
    throw BadInput(SL_TEXT("write a width and a height of 100 to 8,192 pixels, as in 1280x720"), {"--size"});
}

Preferences withOptions(Preferences preferences, const Options& options) {
    const auto choose = [](auto& value, const char* option, std::span<const Choice> choices,
                           const std::optional<std::string>& text) {
        if (!text) return;
        const auto isIt = [&](const Choice& choice) { return cleanName(choice.key) == cleanName(*text); };
        const auto found = std::ranges::find_if(choices, isIt);
        if (found == choices.end()) throw BadInput(unknownName(SL_TEXT("choice"), *text, keysOf(choices)), {option});
        value = static_cast<std::remove_reference_t<decltype(value)>>(found - choices.begin());
    };
    choose(preferences.scheme, "--theme", kSchemes, options.theme);
    choose(preferences.language, "--language", kLanguages, options.language);
    return preferences;
}

void turnToPage(MainWindow& window, const Options& options) {
    LessonNavigator& navigator = window.navigator();
    if (options.page)
        navigator.goTo(valueOf(Setting<int>{{"page"}, {.min = 1, .max = navigator.pageCount()}}, options.page) - 1);
    if (!options.revealed || navigator.step() == nullptr) return;
    window.session().run().waitForRun();
    navigator.forward();
    if (navigator.phase() == LessonNavigator::Phase::Running) navigator.forward();
    while (navigator.phase() == LessonNavigator::Phase::Running)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// Whether the canonical form of `exported` has all that its file has, but for the values that `--set` replaces.
bool keepsAllOfItsFile(const Scenario& exported, const Options& options) {
    const ScenarioFile file = openScenario(programCatalog(), toQt(options.file));
    if (options.step || file.importReport || exported.lesson != file.scenario.lesson) return false;
    const std::string text = yaml::asUtf8(file.bytes);
    return yaml::Lines(text.starts_with(yaml::kByteOrderMark) ? text.substr(yaml::kByteOrderMark.size()) : text,
                       *yaml::parseYaml(text, options.file))
        .comments()
        .empty();
}

}  // namespace

ExitStatus windowCommand(const Options& options) {
    const QString path = options.file.empty() ? kOpeningLesson : fileOrLesson(toQt(options.file));
    std::optional<ScenarioFile> file;
    try {
        file = openScenario(programCatalog(), path);
    } catch (const BadInput&) {
        if (!options.desktop) throw;
    }
    const Application application(Application::Screen::Desktop);
    withOptions(Preferences::remembered(), options).apply();
    WindowController controller(file ? *file : ScenarioFile{Scenario(programCatalog())});
    // Opened again for its dialog, since a program that a file manager starts has no terminal.
    if (!file) controller.window().files().openPath(path);
    if (options.present) controller.window().commands().lesson.present->setChecked(true);
    QApplication::exec();
    return ExitStatus::Success;
}

ExitStatus exportCommand(const Options& options) {
    const QString to = QString::fromStdString(options.to);
    const QString format = formatOf(to, kScenarioFormats + Exports::kDesignFormats + Exports::kRunFormats);
    const Scenario scenario = scenarioOf(options);
    const bool isInPlace = kScenarioFormats.contains(format) && isSameFile(to, toQt(options.file));
    if (!isInPlace || !keepsAllOfItsFile(scenario, options)) requireNotAnInput(to, options);
    if (kScenarioFormats.contains(format)) {
        saveScenario(to, scenario);
        return ExitStatus::Success;
    }
    std::optional<PinnedRun> run;
    if (Exports::kRunFormats.contains(format))
        runWithProgress(options, [&](const experiments::ExperimentExecutor& executor) {
            run = PinnedRun::ofWhole(scenario, executor);
        });
    const Application application(Application::Screen::None);
    withOptions({}, options).apply();
    writeAtomically(to, run ? Exports::ofRun(*run, format) : Exports::ofDesign(scenario, format));
    return ExitStatus::Success;
}

ExitStatus screenshotCommand(const Options& options) {
    const QString to = QString::fromStdString(options.to);
    formatOf(to, {"png"});
    requireNotAnInput(to, options);
    const Instant at = kStart + parseOption("--at", [&] { return parseDuration(options.at); });
    const QSize size = parseSize(options.size);
    const ScenarioFile file{scenarioOf(options), toQt(options.file)};

    const Application application(Application::Screen::None);
    withOptions({}, options).apply();
    Workspace workspace{file};
    MainWindow window(workspace);
    window.setAttribute(Qt::WA_DontShowOnScreen);
    window.show();
    window.commands().lesson.present->setChecked(options.present);
    window.showNormal();
    window.resize(size);
    QApplication::processEvents();
    turnToPage(window, options);
    for (const std::string& panel : options.panels) window.showPanel(toQt(panel));
    window.session().run().fastForward(at);
    // Twice, since a layout that has changed may ask for another.
    for (int round = 0; round < 2; ++round) QApplication::processEvents();

    QBuffer png;
    window.grab().save(&png, "PNG");
    writeAtomically(to, png.data());
    if (const std::optional<Message>& breakdown = window.session().run().snapshot().failure)
        throw BadInput(*breakdown, {options.file});
    return ExitStatus::Success;
}

}  // namespace scalelab::app
