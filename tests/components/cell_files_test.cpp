#include "engine/yaml/scenario_writer.h"
#include "support/runs.h"
#include "support/topics.h"

namespace cell_files_test {

using namespace scalelab;
using namespace scalelab::yaml;
using namespace scalelab::test;

class CellFilesTest : public QObject {
    Q_OBJECT

private slots:
    void badCellsAreRefusedWithWhatToChange_data() {
        QTest::addColumn<Overrides>("overrides");
        QTest::addColumn<QString>("advice");
        const auto row = [](const char* name, const Overrides& overrides, const char* advice) {
            QTest::newRow(name) << overrides << advice;
        };
        row("a large shard", {"edge.shard_size=11"}, "lower shard_size, or raise shop.count");
        row("a count that falls below the shard", {"edge.shard_size=3", "timeline=[{at: 1s, set: {shop.count: 2}}]"},
            "lower shard_size");
        row("a missing cell", {"edge.routing=table", "edge.table={7: shop#11}"}, "shop has only 10 cells");
        row("a missing node", {"edge.routing=table", "edge.table={7: store#1}"}, "name a cell such as shop#1");
        row("a missing tenant", {"edge.routing=table", "edge.table={990-1000: 1}"}, "numbered from 0 to 999");
        row("a tenant in two cells", {"edge.routing=table", "edge.table={0-9: 1, 5: 2}"}, "tenant 5");
        row("no entry", {"nodes={fans: {kind: clients}, shop: {kind: cell, nodes: {api: {kind: app}}}}", "wires=[]"},
            "entry: api");
        row("a cell in a cell", {"shop.nodes={api: {kind: app}, db: {kind: database}, inner: {kind: cell}}"},
            "put it outside shop");
        row("a wire inside", {"wires=[fans -> shop/api]"}, "wire to the cell itself");

        row("an override of the count", {"shop#1.count=2"}, "set shop.count");
        row("a poison for no tenant", {"timeline=[{at: 1s, fault: poison, tenant: 1000}]"}, "numbered from 0 to 999");
    }

    void badCellsAreRefusedWithWhatToChange() {
        QFETCH(Overrides, overrides);
        QFETCH(QString, advice);
        VERIFY_CONTAINS(complaintAbout(kCells, overrides), advice);
    }

    void anOverrideForACellThatIsNotThereWaitsForIt() {
        VERIFY_CONTAINS(warningsAbout(kCells, {"shop#11/api.replicas=5"}), "cell 11");
        const Result result =
            simulate(kCells, {"shop#11/api.replicas=5", "timeline=[{at: 1s, set: {shop.count: 11}}]"});
        QCOMPARE(at(result, "nodes.shop#11/api.replicas"), 5);
    }

    void overridesTablesAndCellFaultsSurviveSaving() {
        const char* const timeline =
            "timeline=[{at: 1s, fault: poison, tenant: 3, for: 2s}, {at: 2s, fault: partition, target: shop#2},"
            "{at: 3s, fault: bad_version, target: shop, share: 30%}, {at: 4s, set: {shop#4/db.cores: 2}}]";
        const Scenario scenario =
            read(kCells, {"edge.routing=table", "edge.table={0-9: shop#1, 42: 3}", "shop#1.pilot=true",
                          "shop#1.name=São Paulo", "shop#4/api.replicas=6", timeline});
        QVERIFY(scenario.valueOf(SettingPath::parse("shop#4/api.replicas")) == toValue(6));
        QVERIFY(read(writeScenario(scenario)) == scenario);
    }

    void aTableMeansTheSameHoweverItIsWritten() {
        const Scenario clean = read(kCells, {"edge.table={0-9: shop#1, 42: shop#3}"});
        QVERIFY(read(kCells, {"edge.table={42: shop#3, 0 - 9: shop#1}"}) == clean);
        QVERIFY(read(kCells, {"edge.table='0-9: shop#1, 42: shop#3'"}) == clean);
    }
};

SCALELAB_TEST(CellFilesTest);

}  // namespace cell_files_test

#include "cell_files_test.moc"
