#include <QDir>
#include <QFile>

#include "engine/metrics/report.h"
#include "engine/runtime/run.h"
#include "support/runs.h"

using namespace scalelab;

// The longest lessons have so many requests that luck plays no part. Under a sanitizer they would take minutes, and
// only repeat what the others do.
#ifdef __SANITIZE_ADDRESS__
constexpr int kSeeds = 1;
constexpr int kSeedsOfLongest = 0;
#else
constexpr int kSeeds = 3;
constexpr int kSeedsOfLongest = 1;
#endif

class LessonsTest : public QObject {
    Q_OBJECT

private slots:
    void aLessonsExpectationsHoldOnAnySeed_data() {
        QTest::addColumn<QString>("path");
        QTest::addColumn<int>("seed");
        const QFileInfoList lessons = QDir(SCALELAB_SCENARIOS).entryInfoList({"*.yaml"});
        QVERIFY(!lessons.isEmpty());
        for (const QFileInfo& lesson : lessons) {
            const int seeds = lesson.baseName().startsWith("flash-sale") ? kSeedsOfLongest : kSeeds;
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
