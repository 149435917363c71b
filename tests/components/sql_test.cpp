#include <deque>

#include "components/sql/sql_store.h"
#include "engine/text/problem.h"
#include "support/runs.h"
#include "support/topics.h"

namespace sql_test {

using namespace scalelab;
using namespace scalelab::sql;

namespace {

const char* const kTables = R"(
    CREATE TABLE "odd things" (label TEXT UNIQUE, tenant INTEGER NOT NULL, weight REAL CHECK (weight >= 0), photo BLOB);
    CREATE TABLE accounts (balance INTEGER, id INTEGER PRIMARY KEY);)";

struct TestStore {
    SqlResult execute(const char* sql, std::initializer_list<SqlParameter> parameters = {}) {
        SqlResult result;
        store.execute({statements.emplace_back(sql, 0), parameters, kStart + 5s}, result);
        return result;
    }
    SqlResult dryRun(const char* sql, RowChanges& changes, std::initializer_list<SqlParameter> parameters = {}) {
        SqlResult result;
        SqlStore::View(store, nullptr, {}, {})
            .execute({statements.emplace_back(sql, 0), parameters, kStart}, result, &changes);
        return result;
    }

    Schema schema{kTables};
    SqlStore store{schema, {}};
    std::deque<Statement> statements;
};

}  // namespace

class SqlTest : public QObject {
    Q_OBJECT

private slots:
    void everyTypeSurvivesAsAParameterAsARowImageAndAsAResult() {
        const std::string label("it's\0?1", 7);
        const Blob photo{0, 255, 0};
        TestStore first;
        RowChanges changes;
        first.dryRun(R"(INSERT INTO "odd things" VALUES (?1, 3, ?2, ?3), ('', 4, ?4, ?5))", changes,
                     {label, 0.25, photo, {}, Blob()});
        QCOMPARE(first.execute(R"(SELECT * FROM "odd things")").count, 0);

        TestStore second;
        second.store.commit(changes);
        const SqlResult found =
            second.execute(R"(SELECT label, weight, photo AS picture FROM "odd things" ORDER BY tenant)");
        QCOMPARE(found.columns.back(), "picture");
        const std::vector<SqlValue> expected{label, 0.25, photo, std::string(), {}, Blob()};
        QVERIFY(std::ranges::equal(found.values, expected));
        QCOMPARE(second.store.rowsOf(Tenant{3}).size(), 1U);
    }

    void keywordsInATextOrACommentMeanNothing() {
        QCOMPARE(TestStore().execute("SELECT 'now or fail ' /* or rollback */ -- for update").text(), "now or fail ");
    }

    void theServersClockIsReadAsTheStatementExecutes() {
        QCOMPARE(TestStore().execute("SELECT ?1", {serverTime(2s)}).integer(), stampOf(kStart + 7s));
    }

    void aRowThatChangesItsKeyLeavesNoCopyBehind() {
        TestStore database;
        database.execute("INSERT INTO accounts VALUES (5, 1)");
        RowChanges changes;
        QCOMPARE(database.dryRun("UPDATE accounts SET id = -9223372036854775807", changes).count, 1);
        database.store.commit(changes);
        const SqlResult found = database.execute("SELECT id FROM accounts");
        QCOMPARE(found.rows(), 1U);
        QCOMPARE(found.integer(), -9'223'372'036'854'775'807);
    }

    void aLockOnAJoinAndAConflictRuleOfSqliteAreRefused() {
        TestStore database;
        const auto isRefused = [&](const char* sql) {
            return !database.store.planOf(database.statements.emplace_back(sql, 0)).refusal.empty();
        };
        QVERIFY(isRefused("insert or\nrollback INTO accounts VALUES (0, 1)"));
        QVERIFY(isRefused("SELECT 1 FROM accounts a, accounts b FOR UPDATE"));
        QVERIFY(!isRefused("\n select\nbalance FROM accounts WHERE balance > 0\nfor update;"));
    }

    void anOldSnapshotKeepsOneImageOfEachRowAndNoneOutlivesIt() {
        TestStore database;
        database.execute("INSERT INTO accounts VALUES (0, 1)");
        const Statement add("UPDATE accounts SET balance = balance + 1", 0);
        RowHistory& history = database.store.history();
        {
            const RowHistory::Snapshot oldest(history);
            for (int i = 0; i < 20'000; ++i) {
                const RowHistory::Snapshot passing(history);
                database.store.run(add);
            }
            QVERIFY(history.size() < 5'000);
            QVERIFY(oldest.olderImageOf({1, 1})->fields.front() == SqlValue(std::int64_t{0}));
        }
        QCOMPARE(history.size(), 0U);
        QCOMPARE(database.execute("SELECT balance FROM accounts").integer(), 20'000);
    }

    void anErrorHasItsSqlStateAndChangesNothing_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("code");
        QTest::newRow("primary key") << "INSERT INTO accounts VALUES (0, 2), (0, 1)"
                                     << "23505";
        QTest::newRow("unique") << R"(INSERT INTO "odd things" (label, tenant) VALUES ('a', 0), ('a', 0))"
                                << "23505";
        QTest::newRow("not null") << R"(INSERT INTO "odd things" (label) VALUES ('a'))"
                                  << "23502";
        QTest::newRow("check") << R"(INSERT INTO "odd things" (tenant, weight) VALUES (0, -1))"
                               << "23514";
        QTest::newRow("syntax") << "SELEC 1"
                                << "42601";
        QTest::newRow("nothing") << " "
                                 << "42601";
        QTest::newRow("two statements") << "SELECT 1; DELETE FROM accounts"
                                        << "42601";
        QTest::newRow("table") << "SELECT * FROM nowhere"
                               << "42P01";
        QTest::newRow("column") << "SELECT nothing_here FROM accounts"
                                << "42703";
        QTest::newRow("function") << "SELECT nothing_here(1)"
                                  << "42883";
        QTest::newRow("overflow") << "SELECT abs(-9223372036854775807 - 1)"
                                  << "22003";
        QTest::newRow("change of schema") << "DROP TABLE accounts"
                                          << "0A000";
        QTest::newRow("transaction") << "ROLLBACK"
                                     << "0A000";
    }
    void anErrorHasItsSqlStateAndChangesNothing() {
        QFETCH(QString, sql);
        QFETCH(QString, code);
        TestStore database;
        database.execute("INSERT INTO accounts VALUES (5, 1)");
        const SqlResult failed = database.execute(qPrintable(sql));
        QCOMPARE(QString::fromStdString(std::string(codeOf(failed.state))), code);
        QVERIFY(!failed.error.empty());
        QCOMPARE(database.execute(R"(SELECT 1 FROM accounts UNION ALL SELECT 1 FROM "odd things")").count, 1);
    }

    void aSchemaThatCannotBeReplicatedIsRefused() {
        for (const char* sql :
             {"CREATE TABLE t (a", "CREATE TABLE t (a TEXT UNIQUE COLLATE NOCASE)",
              "CREATE TABLE t (a UNIQUE ON CONFLICT ROLLBACK)", "CREATE TABLE t (a PRIMARY KEY) WITHOUT ROWID",
              "CREATE TABLE t (a, b AS (a + 1))", "CREATE TABLE t (a); CREATE UNIQUE INDEX i ON t (lower(a))",
              "CREATE TABLE t (a); CREATE TRIGGER g AFTER INSERT ON t BEGIN DELETE FROM t; END"})
            QVERIFY_THROWS_EXCEPTION(BadInput, std::ignore = Schema(sql));
    }
};

SCALELAB_TEST(SqlTest);

}  // namespace sql_test

#include "sql_test.moc"
