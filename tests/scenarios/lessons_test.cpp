#include <QDir>
#include <QFile>

#include "engine/metrics/report.h"
#include "engine/runtime/run.h"
#include "support/runs.h"

using namespace scalelab;

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonsExpectationsHoldOnAnySeed_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("seed");
        const QFileInfoList lessons = QDir(SCALELAB_SCENARIOS).entryInfoList({"*.yaml"});
        QVERIFY(!lessons.isEmpty());
        for (const QFileInfo& lesson : lessons) {
            // The longest have so many requests that luck plays no part.
            const int seeds = lesson.baseName().startsWith("flash-sale") ? 1 : 3;
            for (int seed = 1; seed <= seeds; ++seed)
                QTest::addRow("%s, seed %d", qPrintable(lesson.baseName()), seed) << lesson.filePath() << seed;
        }
    }
    void aLessonsExpectationsHoldOnAnySeed() {
        QFETCH(QString, path);
        QFETCH(int, seed);
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadOnly));
        const Scenario scenario = test::read(file.readAll().toStdString(), {"seed=" + std::to_string(seed)});
        QVERIFY(!scenario.expectations.empty());
        const Result result = runToEnd(scenario);
        const std::vector<Expectation> unmet = unmetExpectations(scenario, result);
        QVERIFY2(unmet.empty(), unmet.empty() ? "" : describeUnmet(unmet.front(), result).english().c_str());
    }
};

QTEST_APPLESS_MAIN(LessonsTest)
#include "lessons_test.moc"
