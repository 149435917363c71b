#include "components/race/explore.h"
#include "components/race/playback.h"
#include "engine/yaml/race_file.h"
#include "support/runs.h"
#include "support/topics.h"

// The expected answers are PostgreSQL 15's. Where its waiters race, they are one of the outcomes that it was seen to
// give.

namespace race_test {

using namespace scalelab;
using namespace scalelab::race;

namespace {

const char* const kSetup = R"(setup: |
  CREATE TABLE t (id INTEGER PRIMARY KEY, tag TEXT UNIQUE, n INTEGER NOT NULL DEFAULT 0 CHECK (n >= 0));
  INSERT INTO t VALUES (1, 'a', 10), (2, 'b', 20), (3, NULL, 30);
  CREATE TABLE u (id SERIAL, name VARCHAR(3), weight REAL, done BOOLEAN);
)";

/// The steps are parted by " | ". The first is on line 7.
Race raceOf(const QString& level, const QString& steps, const QString& more = {}) {
    const QString text =
        kSetup + ("isolation: " + level) + "\nsteps:\n  - " + steps.split(" | ").join("\n  - ") + '\n' + more;
    return yaml::readRace(text.toStdString(), "race.yaml");
}

/// For each step that uses rows or fails: its rows, "+" and the rows changed, or its SQLSTATE; and "@" with the step
/// that it waited until.
QString answersOf(const Race& race) {
    const Playback playback(race);
    QStringList answers;
    for (const SentStep& sent : playback.steps) {
        const postgres::Command& command = playback.race->steps[sent.step].command;
        if (!command.usesRows() && sent.state == sql::SqlState::Success) continue;
        const std::string answer = sent.state != sql::SqlState::Success ? std::string(sql::codeOf(sent.state))
                                   : command.columns.empty()            ? '+' + std::to_string(sent.changed)
                                                                        : '[' + textOf(sent.rows, 10) + ']';
        answers << answer.c_str() + (sent.waitedUntil ? '@' + QString::number(*sent.waitedUntil) : QString());
    }
    return answers.join(' ');
}

QString complaintAbout(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const BadInput& error) {
        return error.what();
    }
}

}  // namespace

class RaceTest : public QObject {
    Q_OBJECT

private slots:
    void eachLevelAnswersAsPostgres_data() {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QStringList>("answers");
        // At each level from the lowest. The last stands for those that are left out.
        const auto add = [](const char* name, const char* steps, const QStringList& answers) {
            QTest::newRow(name) << steps << answers;
        };
        add("the first statement takes the snapshot",
            "A: BEGIN | B: UPDATE t SET n = 11 WHERE id = 1 | A: SELECT n FROM t WHERE id = 1 | B: UPDATE t SET n = 12 "
            "WHERE id = 1 | A: SELECT n FROM t WHERE id = 1",
            {"+1 [11] +1 [12]", "+1 [11] +1 [11]"});
        add("a waiter tests the row again",
            "A: BEGIN | A: UPDATE t SET n = 0 WHERE id = 1 | B: UPDATE t SET n = n + 1 WHERE n = 10 | A: COMMIT",
            {"+1 +0@3", "+1 40001@3"});
        add("a waiter goes on after a rollback",
            "A: BEGIN | A: DELETE FROM t WHERE id = 1 | B: UPDATE t SET n = n + 1 WHERE id = 1 RETURNING n | A: "
            "ROLLBACK",
            {"+1 [11]@3"});
        add("a subquery is not run again",
            "A: BEGIN | A: UPDATE t SET n = 0 WHERE id = 1 | B: UPDATE t SET n = 5 WHERE id = (SELECT min(id) FROM t "
            "WHERE n > 0) RETURNING id | A: COMMIT",
            {"+1 [1]@3", "+1 40001@3"});
        add("a text key",
            "A: BEGIN | A: INSERT INTO t VALUES (4, 'x') | B: INSERT INTO t VALUES (5, 'x') | C: INSERT INTO t VALUES "
            "(6, NULL) | A: COMMIT",
            {"+1 23505@4 +1"});
        add("a key that was read",
            "A: BEGIN | A: SELECT n FROM t WHERE id = 4 | B: INSERT INTO t VALUES (4) | A: INSERT INTO t VALUES (4)",
            {"[] +1 23505", "[] +1 23505", "[] +1 23505"});
        add("do nothing on an unseen row",
            "A: BEGIN | A: SELECT 1 | B: INSERT INTO t VALUES (4) | A: INSERT INTO t VALUES (4) ON CONFLICT DO NOTHING",
            {"[1] +1 +0", "[1] +1 40001"});
        add("an upsert waits, and then updates",
            "A: BEGIN | A: INSERT INTO t VALUES (4, NULL, 1) | B: INSERT INTO t VALUES (4, NULL, 2) ON CONFLICT (id) "
            "DO UPDATE SET n = t.n + excluded.n RETURNING n | A: COMMIT",
            {"+1 [3]@3", "+1 40001@3"});
        add("an upsert keeps its turn for a row",
            "A: BEGIN | A: SELECT 1 FROM t WHERE id = 1 FOR UPDATE | B: INSERT INTO t VALUES (1) ON CONFLICT (id) DO "
            "UPDATE SET n = t.n * 2 RETURNING n | A: UPDATE t SET n = 1 WHERE id = 1 | C: UPDATE t SET n = n + 5 WHERE "
            "id = 1 RETURNING n | A: COMMIT",
            {"[1] [2]@5 +1 [7]@5", "[1] 40001@5 +1 40001@5"});
        add("those behind a newer version wait for its writer",
            "C: BEGIN | D: BEGIN | C: UPDATE t SET n = 15 WHERE id = 1 | B: UPDATE t SET n = n + 1 WHERE id < 3 | A: "
            "DELETE FROM t WHERE n = 10 | D: UPDATE t SET n = 0 WHERE id = 2 | D: DELETE FROM t WHERE id = 1 | C: "
            "COMMIT",
            {"+1 +2@7 +0@7 +1 40P01@7", "+1 40001@7 40001@7 +1 40001@7"});
        add("an error frees the locks at once",
            "A: BEGIN | A: UPDATE t SET n = 1 WHERE id = 1 | B: UPDATE t SET n = 2 WHERE id = 1 | A: UPDATE t SET n = "
            "-1 WHERE id = 2 | A: SELECT 1 | A: SELEC",
            {"+1 +1@3 23514 25P02 42601"});
        add("the step that closes a cycle is its victim",
            "A: BEGIN | B: BEGIN | A: DELETE FROM t WHERE id = 1 | B: DELETE FROM t WHERE id = 2 | A: DELETE FROM t "
            "WHERE id = 2 | B: DELETE FROM t WHERE id = 1",
            {"+1 +1 +1@5 40P01@5"});
        add("locked rows",
            "A: BEGIN | A: SELECT id FROM t ORDER BY id LIMIT 1 FOR UPDATE | B: SELECT id FROM t WHERE id = 1 FOR "
            "UPDATE NOWAIT | "
            "B: WITH next AS (SELECT id FROM t ORDER BY id LIMIT 1 FOR UPDATE SKIP LOCKED) UPDATE t SET n = 0 FROM "
            "next WHERE t.id = next.id RETURNING t.id",
            {"[1] 55P03 [2]"});
        add("write skew",
            "A: BEGIN | B: BEGIN | A: SELECT sum(n) FROM t | B: SELECT sum(n) FROM t | A: UPDATE t SET n = 0 WHERE id "
            "= 1 | B: UPDATE t SET n = 0 WHERE id = 2 | A: COMMIT | B: COMMIT",
            {"[60] [60] +1 +1", "[60] [60] +1 +1", "[60] [60] +1 +1 40001"});
        add("a transaction's own level",
            "A: BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY | A: SELECT count(*) FROM t | B: DELETE FROM t | A: "
            "SELECT count(*) FROM t | A: DELETE FROM t",
            {"[3] +3 [3] 25006"});
        add("a sequence is not rolled back",
            "A: BEGIN | A: INSERT INTO u (name) VALUES ('a') | A: ROLLBACK | B: INSERT INTO u (weight, done) VALUES "
            "(0.1, 'yes') RETURNING *",
            {"+1 [(2, NULL, 0.1, true)]"});
    }
    void eachLevelAnswersAsPostgres() {
        QFETCH(QString, steps);
        QFETCH(QStringList, answers);
        for (qsizetype level = 0; const char* name : {"read committed", "repeatable_read", "Serializable"})
            QCOMPARE(answersOf(raceOf(name, steps)), answers.value(level++, answers.back()));
    }

    void sqlMeansWhatItDoesInPostgres_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("answer");
        const std::vector<std::pair<const char*, const char*>> cases{
            {"SELECT tag FROM t ORDER BY tag", "[a, b, NULL]"},
            {"SELECT -7 / 2, -7 % 2, 7 / 2.0::float8, greatest(1, NULL), 'A' LIKE 'a'", "[(-3, -1, 3.5, 1, false)]"},
            {"SELECT n / 0 FROM t", "22012"},
            {"SELECT 2147483647 + n FROM t", "22003"},
            {"SELECT (SELECT n FROM t)", "21000"},
            {"SELECT tag, count(*) FROM t", "42803"},
            {"SELECT id, tag FROM t GROUP BY id HAVING max(n) > 15 ORDER BY 1 DESC", "[(3, NULL), (2, b)]"},
            {"SELECT 1 FROM t HAVING count(*) = 3", "[1]"},
            {"SELECT * FROM (SELECT count(*) AS c FROM t) WHERE c > 2", "[3]"},
            {"SELECT id FROM t WHERE tag = 1", "42883"},
            {"SELECT id FROM t WHERE n", "42804"},
            {"SELECT id FROM t WHERE id = 'one'", "22P02"},
            {"SELECT id FROM t WHERE tag = \"a\"", "42703"},
            {"SELECT id FROM t, u", "42702"},
            {"SELECT g FROM generate_series(2, 4) AS g EXCEPT SELECT id FROM t", "[4]"},
            {"SELECT a.n, b.n FROM t a LEFT JOIN t b ON b.id = a.id + 2 WHERE a.id < 3 ORDER BY 1",
             "[(10, 30), (20, NULL)]"},
            {"INSERT INTO t (tag) VALUES ('z')", "23502"},
            {"INSERT INTO u (name) VALUES ('four')", "22001"},
            {"INSERT INTO t VALUES (1) ON CONFLICT (n) DO NOTHING", "42P10"},
            {"INSERT INTO t VALUES (4), (4) ON CONFLICT (id) DO UPDATE SET n = 1", "21000"},
            {"UPDATE t SET id = id + 1", "23505"},
            {"UPDATE t SET n = (SELECT sum(n) FROM t) RETURNING n", "[60, 60, 60]"},
            {"DELETE FROM t USING t AS other WHERE t.n > other.n", "+2"}};
        for (const auto& [sql, answer] : cases) QTest::newRow(sql) << sql << answer;
    }
    void sqlMeansWhatItDoesInPostgres() {
        QFETCH(QString, sql);
        QTEST(answersOf(raceOf("read committed", "A: " + sql)), "answer");
    }

    void whatCannotBeRunFaithfullyOrSafelyIsRefusedAtItsLine_data() {
        QTest::addColumn<QString>("sql");
        for (const char* sql :
             {"SELECT now()", "SELECT current_timestamp", "SELECT random()", "SELECT load_extension('x')",
              "SELECT datetime('now')", "COPY t TO 'file'", "DROP TABLE t", "SAVEPOINT one",
              "SELECT id FROM t FOR SHARE", "SELECT t.id FROM t, u FOR UPDATE", "SELECT n * 1.5 FROM t",
              "SELECT sum(n) OVER () FROM t", "SELECT 1; SELECT 2",
              "WITH RECURSIVE r AS (SELECT 1 UNION ALL SELECT * FROM r) SELECT * FROM r",
              "SELECT count(*) FROM generate_series(1, 2000000000)",
              "INSERT INTO t SELECT generate_series FROM generate_series(4, 6000)"})
            QTest::newRow(sql) << sql;
        QTest::newRow("deep") << "SELECT 1" + QString("+1").repeated(5'000);
    }
    void whatCannotBeRunFaithfullyOrSafelyIsRefusedAtItsLine() {
        QFETCH(QString, sql);
        VERIFY_CONTAINS(complaintAbout([&] { answersOf(raceOf("serializable", "A: BEGIN | A: " + sql)); }),
                        "race.yaml:8: ");
    }

    void aMistakeIsNamedWithItsLine() {
        const Race wrong = raceOf("serializable", "A: BEGIN | A: ATTACH 'file' AS other");
        QCOMPARE(answersOf(wrong), "42601");
        QCOMPARE(CompiledRace(wrong).mistakes().at(0).origin.line, 8);
        for (const auto& [from, to] :
             {std::pair("(3, NULL, 30)", "(1, NULL, 30)"), std::pair("INTO t", "INTO nowhere")}) {
            const std::string text = QString(kSetup).replace(from, to).toStdString() + "steps: []";
            VERIFY_CONTAINS(complaintAbout([&] { answersOf(yaml::readRace(text, "race.yaml")); }), "race.yaml:3: ");
        }
        QCOMPARE(
            complaintAbout([] {
                answersOf(raceOf("serializable", "A: BEGIN | A: DELETE FROM t | Bia: DELETE FROM t | Bia: COMMIT"));
            }),
            "race.yaml:10: Bia still waits for A, so it cannot send this step");
    }

    void aSavedRaceReadsBack() {
        Race race = raceOf("serializable", "A: SELECT 1", "invariants: {few: SELECT * FROM u}");
        race.steps.push_back({"no", {"SELECT 'a: b', '#' -- c\n, 1"}});
        QVERIFY(yaml::readRace(yaml::emitYaml(yaml::treeOf(race)), "saved") == race);
    }

    void exploreFindsTheShortestThatGoesWrong() {
        const QString steps =
            "A: BEGIN | A: SELECT sum(n) FROM t | A: UPDATE t SET n = n - 10 WHERE id = 1 | A: COMMIT | "
            "B: BEGIN | B: SELECT sum(n) FROM t | B: UPDATE t SET n = n - 10 WHERE id = 2 | B: COMMIT | C: SELECT 1";
        const Exploration skew = explore(raceOf("repeatable read", steps), {});
        // Of the 20 ways to interleave A and B, 2 are serial; C has 7 places in each.
        QCOMPARE(skew.tried, 140);
        QCOMPARE(skew.unexplained, 126);
        QCOMPARE(skew.shortest->steps.size(), 8U);
        QVERIFY(Playback(*skew.shortest).serialOrder.verdict == SerialOrder::Verdict::None);
        QVERIFY(!explore(raceOf("serializable", steps), {}).shortest);

        const Exploration broken =
            explore(raceOf("serializable", steps, "invariants: {kept: SELECT id FROM t WHERE n < 5}"), {});
        QCOMPARE(broken.shortest->steps.size(), 4U);
        QCOMPARE(Playback(*broken.shortest).breaches.size(), 1U);
    }

    void exploreCountsEachInterleavingOnceAndKeepsToItsLimit() {
        const auto readers = [](int each) {
            return raceOf("serializable",
                          QString("A: SELECT 1 | B: SELECT 1 | C: SELECT 1 | ").repeated(each).chopped(3));
        };
        QCOMPARE(explore(readers(3), {}).tried, 1'680);
        VERIFY_CONTAINS(complaintAbout([&] { explore(readers(5), {}); }), "500,000");
        std::stop_source stop;
        const experiments::ExperimentExecutor executor{.stop = stop.get_token(),
                                                       .onProgress = [&](double) { stop.request_stop(); }};
        QVERIFY_THROWS_EXCEPTION(experiments::ExperimentExecutor::Stopped, explore(readers(4), executor));
    }

    void theLessonsRacesEndAsTheirTextsSay() {
        const auto answersIn = [](const char* lesson, std::size_t step) {
            return answersOf(*test::read(test::lesson(lesson)).lesson.steps[step].race);
        };
        QCOMPARE(answersIn("lost-update", 0), "[500] [500] +1 +1@6");
        QCOMPARE(answersIn("lost-update", 1), "[500] [500] +1 40001@6");
        QCOMPARE(answersIn("write-skew", 0), "+1 +1");
        QCOMPARE(answersIn("write-skew", 1), "+1 +1 40001");
        QCOMPARE(answersIn("deadlock", 0), "+1 +1 +1@5 40P01@5");
        QCOMPARE(answersIn("deadlock", 1), "+1 +0@5 +1");
        QCOMPARE(answersIn("skip-locked", 0), "[1] [2]@5 +1");
        QCOMPARE(answersIn("skip-locked", 1), "[1] [2] +1");
    }
};

SCALELAB_TEST(RaceTest);

}  // namespace race_test

#include "race_test.moc"
