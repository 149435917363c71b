#include <QStringEncoder>

#include "engine/model/common_settings.h"
#include "engine/yaml/rewriter.h"
#include "support/runs.h"
#include "support/topics.h"

namespace typed_text_test {

using namespace scalelab;
using namespace scalelab::yaml;
using namespace scalelab::test;

namespace {

const std::string kDesign = R"(# Sessão de terça
nodes:
  fans: {kind: clients}
  api: {kind: app, replicas: 3}
  db: {kind: database}
  shop: {kind: cell, count: 2, entry: api, nodes: {api: {kind: app, replicas: 2}}}
  edge:
    kind: cell_router
)";

const std::string kWires = "wires: [fans -> api -> db, edge -> shop]\n";
const std::string kKill = kWires + "timeline:\n  - at: 1s\n    fault: kill\n    target: ";
const std::string kChange = "timeline:\n  - at: 1s\n    set:\n";

void addRow(const std::string& typed, const std::string& expected) {
    QTest::newRow(QByteArray::fromStdString(typed).right(50).simplified())
        << QString::fromStdString(kDesign + typed + '\n') << QString::fromStdString(expected);
}

}  // namespace

/// Text that YAML alone would cut short or refuse.
class TypedTextTest : public QObject {
    Q_OBJECT

private slots:
    void aNumberSignIsPartOfATextOrATargetAndOtherwiseAComment_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("clean");
        const auto row = [](const std::string& start, const char* typed, const char* clean) {
            addRow(start + typed, kDesign + start + clean + '\n');
        };
        row(kKill, "api #2", "api#2");
        row(kKill, "&victim api\t#2  # the second", "api#2");
        row(kKill, "shop #2/api #1", "shop#2/api#1");
        row(kKill, "shop#2/api #1", "shop#2/api#1");
        row(kKill, "api # 2 of them would do", "api");
        row(kKill, "api#1 #2 goes later", "api#1");
        row(kKill, "'api' #2", "api");
        row(kWires + "timeline:\n  - at: 1s\n    fault: partition\n    target: ", "api #2 -> db", "api#2 -> db");
        row(kWires + "timeline:\n  - at: 1s\n    action: recover\n    target: ", "api #2", "api#2");
        row("    table:\n      0-9: ", "shop #2", "shop#2");
        row("    label: ", "Gate #2", "'Gate #2'");
        row("title: ", "Aula #3: caches # for Tuesday", "'Aula #3: caches'");
        row("title: ", "Aula # 3", "Aula");
        row("description: ", "Watch\n  replica #2 die", "'Watch replica #2 die'");
        row("lesson:\n  hints:\n    - ", "Look at replica #2.", "'Look at replica #2.'");
        row("lesson:\n  steps:\n    - question: ", "Is #2 up, or #3?", "'Is #2 up, or #3?'");
        row("lesson:\n  steps:\n    - choices: ", "[100,200,300]", "[100, 200, 300]");
        row("wires:\n  - ", "fans -> api #1: the way in", "fans -> api");
        row("expect:\n  - ", "requests.failed < 5 #2/minute", "requests.failed < 5");
        row("chaos: ", "low #2 is medium", "low");
    }
    void aNumberSignIsPartOfATextOrATargetAndOtherwiseAComment() {
        QFETCH(QString, typed);
        QFETCH(QString, clean);
        const Scenario expected = read(clean.toStdString());
        QVERIFY(read(typed.toStdString()) == expected);
        typed.replace("\n", "\r\n");
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE}) {
            const QByteArray bytes = QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(typed);
            QVERIFY(read(bytes.toStdString()) == expected);
        }
    }

    void aValueThatIsCutShortIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("cause");
        const std::string comment = "' YAML takes the # for the start of a comment";
        addRow(kKill + "api #2 dies", ":13: in 'api #2 dies" + comment);
        addRow(kChange + "      shop #2/api.cores: 4", ":12: in 'shop #2/api.cores: 4" + comment);
        addRow(kChange + "      api.cores: 2\n      shop #2/api.cores: 5", ":13: in 'shop #2/api.cores: 5" + comment);
        addRow(kChange + "      shop #2/api.cores: 6\n      api.cores: 2", ":12: in 'shop #2/api.cores: 6" + comment);
        addRow("timeline:\n  - {at: 1s, set: {shop #2/api.cores: 4}}\nseed: 2", comment);
        addRow("timeline:\n  - {at: 1s, fault: kill, target: api #2, for: 1s,\n    }", comment);
        addRow("notes: [{text: Watch #2, area: [0, 0, 9, 9]}]", comment);
        addRow("expect:\n  - nodes.shop #2/api.received > 0", ":10: in 'nodes.shop #2/api.received > 0" + comment);
        addRow("wires:\n  - fans -> api #2 -> db", comment);
        addRow("lesson:\n  locked:\n    - shop #2/api.cores", comment);
        addRow("lesson:\n  solution:\n    remove:\n      - api #2", comment);
        addRow("lesson:\n  steps:\n    - choices: [About 1,500, None]", "'About 1,500' is cut in two");
        addRow("lesson:\n  steps:\n    - choices: [1,500, 2,500]", "'1,500' is cut in two");
    }
    void aValueThatIsCutShortIsRefusedWithItsCause() {
        QFETCH(QString, typed);
        QFETCH(QString, cause);
        VERIFY_CONTAINS(complaintAbout(typed.toStdString()), cause);
    }

    void aSaveTakesANumberSignForPartOfItsValue() {
        const std::string original = "title: Aula #3 # for Tuesday\n" + kDesign + kKill + "api #2\n";
        Scenario scenario = read(original);
        scenario.settings.set(kTitle, "Caches");
        const Rewritten saved = rewriteScenario(original, scenario);
        QCOMPARE(saved.text, "title: Caches # for Tuesday\n" + kDesign + kKill + "api #2\n");
    }

    void jsonMayWriteAnEmojiAsASurrogatePair() {
        const Scenario scenario = read(R"({"title": "\ud83c\udf9f\uD83D\uDE00 \\ud83d\u00e9", "nodes": {}})");
        QCOMPARE(scenario.settings.get(kTitle), "🎟😀 \\ud83dé");
        QCOMPARE(read("title: \\ud83c\\udf9f").settings.get(kTitle), "\\ud83c\\udf9f");
    }
};

SCALELAB_TEST(TypedTextTest);

}  // namespace typed_text_test

#include "typed_text_test.moc"
