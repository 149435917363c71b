#include <QApplication>
#include <QProcess>
#include <QTemporaryDir>
#include <QTimer>

#include "app/cli/commands.h"
#include "app/window/application.h"
#include "app/window/main_window.h"
#include "canvas/canvas_view.h"
#include "measuring.h"

namespace scalelab::bench {

using namespace app;
using namespace canvas;
using namespace runtime;
using namespace yaml;

namespace {

constexpr const char* kStopsWhenUp = "SCALELAB_BENCH_START";
/// The argument that makes this program play a week and nothing else, so that its peak memory is the week's.
constexpr const char* kWeek = "week";

/// Ends the process once the frame in which the canvas is first painted is on the screen.
class FirstFrame final : public QObject {
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::Paint && qobject_cast<CanvasView*>(watched->parent()) != nullptr)
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }
};

/// Rows of fans, a balancer, an app and a database.
std::string rowsOfNodes(int nodes) {
    std::string design = "sale: {seats: 1000}\nnodes:\n";
    std::string wires = "wires:\n";
    const int columns = static_cast<int>(std::sqrt(nodes / 16.0)) + 1;
    for (int row = 0; row < nodes / 4; ++row) {
        for (int place = 0; const char* kind : {"clients", "load_balancer", "app", "database"})
            design += fmt::format("  {0}{1}: {{kind: {0}, position: [{2}, {3}]}}\n", kind, row,
                                  (row % columns * 4 + place++) * 360, row / columns * 220);
        wires += fmt::format("  - clients{0} -> load_balancer{0} -> app{0} -> database{0}\n", row);
    }
    return design + wires;
}

double median(std::vector<double> values) {
    std::ranges::sort(values);
    return values[values.size() / 2];
}

bool measureStart(const char* title, const QStringList& arguments, double mostSeconds) {
    qputenv(kStopsWhenUp, "1");
    int failures = 0;
    std::vector<double> times(5);
    for (double& time : times)
        time = secondsOf([&] { failures += QProcess::execute(QApplication::applicationFilePath(), arguments); });
    qunsetenv(kStopsWhenUp);
    return judge(fmt::format("{} in {:.2f} s (target under {})", title, median(times), mostSeconds),
                 failures == 0 && median(times) < mostSeconds);
}

bool measureFrames() {
    constexpr std::size_t kNodes = 200;
    constexpr std::uint32_t kDots = 2'000;
    const Scenario design = readScenario(standardCatalog(), rowsOfNodes(kNodes), "rows");
    Session session(design);
    Viewport view;
    view.resize(1'920, 1'080);
    view.show();
    view.showDesign(session.document().scenario());
    view.fit();
    std::vector<double> times;
    for (int frame = 1; frame <= 100; ++frame) {
        session.run().fastForward(kStart + frame * 100ms);
        Snapshot snapshot = session.run().snapshot();
        snapshot.playback = Playback::Playing;
        snapshot.events.hops.clear();
        for (std::uint32_t dot = 0; dot < kDots; ++dot) {
            const std::size_t caller = dot % (kNodes / 4) * 4 + dot / kNodes % 3;
            snapshot.events.hops.push_back({TraceId{dot + 1}, Hop::Move::Begin, caller, caller});
            snapshot.events.hops.push_back({TraceId{dot + 1}, Hop::Move::Call, caller, caller + 1});
        }
        view.design().clearRun();
        QApplication::processEvents();
        times.push_back(1'000 * secondsOf([&] {
                            view.design().showRun(snapshot);
                            // Far enough for every dot to have set out, and for none to have arrived.
                            view.design().advanceDots(0.2);
                            view.viewport()->repaint();
                        }));
    }
    return judge(fmt::format("a 1920x1080 frame with {} nodes and {} dots in {:.1f} ms (target under 16)",
                             view.design().nodeItems().size(), view.design().dots().count(), median(times)),
                 median(times) < 16 && view.design().dots().count() == kDots);
}

bool measureStalls(const char* panel) {
    Workspace workspace{{lesson("flash-sale", {})}};
    MainWindow window(workspace);
    window.resize(1'920, 1'080);
    window.show();
    window.showPanel(panel);
    window.session().run().waitForRun();
    QApplication::processEvents();

    QElapsedTimer sinceBeat;
    qint64 longest = 0;
    QTimer heart;
    QEventLoop loop;
    QObject::connect(&heart, &QTimer::timeout, [&] {
        longest = std::max(longest, sinceBeat.restart());
        if (window.session().run().snapshot().result) loop.quit();
    });
    sinceBeat.start();
    heart.start(1ms);
    window.session().run().setSpeed(kFullSpeed);
    window.session().run().setPlaying(true);
    loop.exec();
    return judge(fmt::format("the longest stall in the flash sale, with the {} on show, is {} ms (target under 100)",
                             panel, longest),
                 longest < 100);
}

bool measureWeek() {
    Workspace workspace{{readScenario(standardCatalog(), quietCells(30, 2), "cells")}};
    MainWindow window(workspace);
    window.resize(1'920, 1'080);
    window.show();
    QEventLoop loop;
    QObject::connect(&window.session().run(), &RunController::advanced, [&](const Snapshot& snapshot) {
        if (snapshot.playback == Playback::Finished) loop.quit();
    });
    window.session().run().setSpeed(kFullSpeed);
    window.session().run().setPlaying(true);
    const double seconds = secondsOf([&] { loop.exec(); });
    QApplication::processEvents();
    const Snapshot& last = window.session().run().snapshot();
    const bool isWhole =
        judge(fmt::format("30 cells at two requests a second, left at Max, play {:.0f} hours in {:.0f} s",
                          toSeconds(last.now) / 3600, seconds),
              last.result && last.now >= kStart + kLongestRun);
    return judgePeakMemory(300) && isWhole;
}

}  // namespace
}  // namespace scalelab::bench

int main(int argc, char** argv) {
    using namespace scalelab;
    using namespace scalelab::bench;
    if (qEnvironmentVariableIsSet(kStopsWhenUp)) {
        qAddPreRoutine([] { qApp->installEventFilter(new FirstFrame); });
        runCommandLine(argc, argv);
        return 1;
    }
    const QTemporaryDir home;
    for (const char* name : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) qputenv(name, home.path().toUtf8());
    if (!qEnvironmentVariableIsSet("DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
    QApplication application(argc, argv);
    prepareApplication(application);
    if (QApplication::arguments().contains(kWeek)) return measureWeek() ? 0 : 1;
    writeAtomically(home.filePath("large.yaml"), QByteArray::fromStdString(rowsOfNodes(2'000)));

    fmt::print("The window, on the {} platform\n", QApplication::platformName().toStdString());
    const std::array verdicts{measureStart("it is up", {}, 1),
                              measureStart("a file of 2,000 nodes is up", {home.filePath("large.yaml")}, 2),
                              measureFrames(),
                              measureStalls("charts"),
                              measureStalls("seats"),
                              QProcess::execute(QApplication::applicationFilePath(), {kWeek}) == 0};
    return std::ranges::count(verdicts, false) == 0 ? 0 : 1;
}
