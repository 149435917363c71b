#include "components/data/sql_console.h"
#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"

namespace seat_copies_test {

using namespace scalelab;
using namespace scalelab::data;
using namespace scalelab::runtime;
using namespace scalelab::test;

namespace {

constexpr const char* kShops = R"(
nodes:
  fans: {kind: clients, rate: 1}
  edge: {kind: load_balancer}
  shop:
    kind: cell
    count: 4
    entry: api
    nodes: {api: {kind: app}, db: {kind: database}, spare: {kind: standby}, reads: {kind: read_replica, replicas: 2}}
    wires: [api -> db]
wires: [fans -> edge -> shop]
)";

const std::string kFollowers = "shop.wires=[api -> db -> spare, db -> reads]";

/// The rows of seats in all the databases of a run, and in their followers.
int seatRowsBuilt(const Overrides& overrides) {
    Run run(read(kShops, overrides + Overrides{"duration=3s"}));
    run.advanceTo(kNever);
    int rows = 0;
    for (const std::string& name : databaseNames(run.world()))
        rows += std::stoi(runQuery(copyDatabaseForSaving(run.world(), name), "SELECT count(*) FROM seats").rows[0][0]);
    return rows;
}

}  // namespace

class SeatCopiesTest : public QObject {
    Q_OBJECT

private slots:
    void theLimitCountsEveryCopyThatARunBuilds_data() {
        QTest::addColumn<Overrides>("overrides");
        QTest::addColumn<int>("copies");
        const std::string router = "edge.kind=cell_router";
        QTest::newRow("cells behind a balancer") << Overrides{} << 4;
        QTest::newRow("cells that fans call") << Overrides{"wires=[fans -> shop]"} << 4;
        QTest::newRow("followers") << Overrides{kFollowers} << 16;
        QTest::newRow("one cell's followers") << Overrides{kFollowers, "shop#2/reads.replicas=6"} << 20;
        QTest::newRow("followers behind a router") << Overrides{router, kFollowers} << 4;
        QTest::newRow("shards") << Overrides{router, "edge.shard_size=2", kFollowers} << 8;
        QTest::newRow("a way round the router") << Overrides{router, "wires=[fans -> edge -> shop, fans -> shop]"} << 4;
        QTest::newRow("cells added later")
            << Overrides{"shop.count=1", "timeline=[{at: 1s, set: {shop.count: 5}}]"} << 5;
        QTest::newRow("followers added later")
            << Overrides{"shop.count=1", kFollowers, "timeline=[{at: 1s, set: {shop/reads.replicas: 8}}]"} << 10;
    }
    void theLimitCountsEveryCopyThatARunBuilds() {
        QFETCH(Overrides, overrides);
        QFETCH(int, copies);
        const auto withSeats = [&](int seats) { return overrides + Overrides{"sale.seats=" + std::to_string(seats)}; };
        QCOMPARE(seatRowsBuilt(withSeats(100)), 100 * copies);
        const int most = 30'000'000 / copies;
        QCOMPARE(complaintAbout(kShops, withSeats(most)), "");
        VERIFY_CONTAINS(complaintAbout(kShops, withSeats(most + 1)), QString(" %1 copies of ").arg(copies));
    }

    void cellsThatDivideTheSeatsOrAreNeverCalledAddNoCopy() {
        const Overrides huge{"shop.count=1000", "sale.seats=10000000"};
        QCOMPARE(complaintAbout(kShops, huge + Overrides{"edge.kind=cell_router"}), "");
        QCOMPARE(complaintAbout(kShops, huge + Overrides{"wires=[]"}), "");
    }
};

SCALELAB_TEST(SeatCopiesTest);

}  // namespace seat_copies_test

#include "seat_copies_test.moc"
