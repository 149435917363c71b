#include <QApplication>
#include <QTest>

#include "app/cells/cells_panel.h"
#include "app/window/application.h"
#include "app/window/preferences.h"
#include "app/window/workspace.h"
#include "engine/model/quantities.h"
#include "support/runs.h"
#include "app/cells/cell_picture.h"
#include <QAction>
#include <QSpinBox>
#include <QPainter>
using namespace scalelab; using namespace scalelab::app; using namespace scalelab::test;
class CellPictureTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase() { prepareApplication(*qApp); }
    void look() {
        int n = 0; QImage sheet; QPainter p;
        const QStringList jobs = qEnvironmentVariable("JOBS").split(';');
        sheet = QImage(1900, 510 * jobs.size(), QImage::Format_RGB32); sheet.fill(Qt::gray); p.begin(&sheet);
        std::unique_ptr<Workspace> w; std::unique_ptr<CellsPanel> panel; QString last;
        for (const QString& job : jobs) {
            const QStringList f = job.split('|');
            Preferences prefs; prefs.language = f[4].contains("pt") ? Language::Portuguese : Language::English; if (f[4].contains("dark")) prefs.scheme = theme::Scheme::Dark; prefs.apply();
            if (last != f[0] + f[1]) {
            Overrides o; for (auto s : f[1].split(' ', Qt::SkipEmptyParts)) o.push_back(s.replace('_' + QString("_"), " ").toStdString());
            panel.reset();
            w.reset(new Workspace{{read(lesson(qPrintable(f[0])), o)}});
            panel = std::make_unique<CellsPanel>(w->session, w->navigator); panel->setPresenting(true); panel->show(); last = f[0] + f[1]; }
            w->session.run().waitForRun();
            w->session.run().seek(kStart + fromSeconds(f[2].toDouble())); w->session.run().waitForRun();
            panel->findChild<QSpinBox*>("pickedTenant")->setValue(f[3].toInt());
            panel->findChild<QAction*>("compareShards")->setChecked(f[4].contains("cmp"));
            const int h = f[4].contains("low") ? 165 : 330;
            for (int width : {830, 410}) { panel->resize(width, h); QApplication::processEvents(); panel->resize(width, h);
                p.save(); p.translate(width == 830 ? 5 : 1270, 5 + 510 * n); p.scale(1.5, 1.5); panel->render(&p); p.restore(); }
            ++n;
        }
        panel.reset();
        p.end(); sheet.save("/tmp/wt/notes/cells-a.png");
    }
};
QTEST_MAIN(CellPictureTest)
#include "cell_picture_test.moc"
