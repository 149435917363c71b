#include <QApplication>
#include <QBuffer>
#include <QLoggingCategory>
#include <QRegularExpression>
#include <array>

#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "app/files.h"
#include "app/window/application.h"
#include "app/window/lower_panels.h"
#include "app/window/main_window.h"
#include "engine/model/quantities.h"

namespace scalelab {
namespace {

/// A Qt application that sees none of the command line, which has been read already.
class Application {
public:
    Application() { prepareApplication(m_application); }

private:
    std::string m_name = "scalelab";
    int m_count = 1;
    std::array<char*, 2> m_arguments{m_name.data(), nullptr};
    QApplication m_application{m_count, m_arguments.data()};
};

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
    const Application application;
    MainWindow window(std::move(scenario), path);
    window.showMaximized();
    QApplication::exec();
    return ExitStatus::Fine;
}

ExitStatus screenshotCommand(const Options& options) {
    const QString to = QString::fromStdString(options.to);
    if (!to.endsWith(".png", Qt::CaseInsensitive)) throw BadInput(SL_TEXT("the name must end in .png"), {options.to});
    const Instant at = kStart + parseOption("--at", [&] { return parseDuration(options.at); });
    const QSize size = parseSize(options.size);
    const QString path = QString::fromStdString(options.file);
    Scenario scenario = loadScenario(path, options.overrides);

    qputenv("QT_QPA_PLATFORM", "offscreen");
    // That platform warns of each window feature that it lacks.
    QLoggingCategory::setFilterRules("default.warning=false");
    const Application application;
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
