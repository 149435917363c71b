#include <fmt/format.h>

#include "support/runs.h"
#include "support/topics.h"

namespace cell_moves_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

const char* const kFullCells = R"(
duration: 30s
sale: {seats: 4000, tenants: 40}
nodes:
  fans: {kind: clients, rate: 100, mix: buy}
  edge: {kind: cell_router}
  shop:
    kind: cell
    count: 3
    entry: api
    nodes:
      api: {kind: app, work: 5ms, startup: 1s}
      db: {kind: database}
      spare: {kind: standby, failover_after: 2s, lag: 5s}
      jobs: {kind: queue}
      crew: {kind: worker}
    wires: [api -> db -> spare, api -> pay, api -> jobs -> crew -> db]
  pay: {kind: payment}
wires: [fans -> edge -> shop]
)";

/// Four tenants that are never without a write under way, if it takes long enough.
const char* const kBusyTenants = R"(
duration: 40s
sale: {seats: 40000, tenants: 4}
nodes:
  fans: {kind: clients, rate: 100, mix: reserve}
  inbox: {kind: queue}
  edge: {kind: cell_router, routing: modulo, shard_size: 2}
  shop: {kind: cell, count: 2, entry: api, nodes: {api: {kind: app, work: 5ms, startup: 1s}, db: {kind: database}}, wires: [api -> db]}
)";

const char* const kTwoSorts = R"(
duration: 20s
sale: {seats: 2000, tenants: 40}
nodes:
  fans: {kind: clients, rate: 200, mix: reserve}
  edge: {kind: cell_router}
  shop: {kind: cell, entry: api, nodes: {api: {kind: app, work: 1ms}, db: {kind: database}, idle: {kind: database}}, wires: [api -> db]}
  big: {kind: cell, entry: api, nodes: {idle: {kind: database}, db: {kind: database}, api: {kind: app, work: 1ms}}, wires: [api -> db]}
wires: [fans -> edge -> shop, edge -> big]
timeline: [{at: 5s, set: {big.count: 3}}]
)";

const auto kWaysIn = std::to_array({"wires=[fans -> edge -> shop]", "wires=[fans -> inbox -> edge -> shop]"});

}  // namespace

class CellMovesTest : public QObject {
    Q_OBJECT

private slots:
    void tenantsMoveWithTheirSeatsWhenTheCountChanges() {
        for (const char* routing : {"modulo", "ring", "rendezvous", "jump"}) {
            for (const int count : {7, 11}) {
                const Result result =
                    simulate(kCells, {fmt::format("edge.routing={}", routing), "shop/api.startup=1s",
                                      fmt::format("timeline=[{{at: 1s, set: {{shop.count: {}}}}}]", count)});
                QCOMPARE(at(result, "sale.held"), 3000);
                QCOMPARE(at(result, "audit.double_sold"), 0);
                QCOMPARE(at(result, "audit.lost_writes"), 0);
                // Three seats each, and a row of the catalog.
                QCOMPARE(at(result, "nodes.edge.rows_moved"), 4 * at(result, "tenants.moved"));
                QCOMPARE(at(result, "nodes.shop.replicas"), count);
                QCOMPARE(at(result, "nodes.shop.members[9].tenants") > 0, count == 11);
            }
        }
    }

    void moduloSlowsEveryCellWhereJumpSlowsOnlyTheNewOne() {
        const auto storm = [](const char* routing) {
            return simulate(lesson("cells-rehash-storm"), {routing, "warmup=20s", "duration=35s", "expect=[]"});
        };
        const Result modulo = storm("edge.routing=modulo");
        const Result jump = storm("edge.routing=jump");
        QVERIFY(at(modulo, "latency_ms.p99") > 3 * at(jump, "latency_ms.p99"));
        QVERIFY(at(modulo, "nodes.shop#1/cache.misses") > 150);
        QCOMPARE(at(jump, "nodes.shop#1/cache.misses"), 0);
    }

    void tenantsStayWhereTheyAreWhileTheirNewCellIsDown() {
        const Result result =
            simulate(kCells, {"edge.routing=jump",
                              "timeline=[{at: 1s, set: {shop.count: 11}}, {at: 2s, fault: kill, target: shop#11}]"});
        QCOMPARE(at(result, "requests.failed"), 0);
        QCOMPARE(at(result, "nodes.edge.rows_moved"), 0);
        QVERIFY(!result.number("nodes.edge.time_to_move_s"));
    }

    void aStandbyThatTakesOverJustAfterAMoveHasTheMovedSeats() {
        const Result result = simulate(
            kFullCells, {"fans.mix=reserve", "fans.rate=2000", "shop/api.cores=16", "sale.seats=400",
                         "timeline=[{at: 10s, set: {shop.count: 4}}, {at: 13s, fault: kill, target: shop#4/db}]"});
        QCOMPARE(at(result, "nodes.shop#4/db.failovers"), 1);
        QVERIFY(at(result, "nodes.shop.members[3].tenants") > 0);
        QCOMPARE(at(result, "sale.held"), 400);
        QCOMPARE(at(result, "audit.lost_writes"), 0);
    }

    void aRemovedCellWaitsForMessagesThatWillComeBack() {
        const Result result = simulate(kFullCells, {"timeline=[{at: 5s, fault: errors, share: 50%, target: "
                                                    "shop#3/crew, for: 5s}, {at: 10s, set: {shop.count: 2}}]"});
        QVERIFY(at(result, "nodes.shop#3/jobs.redelivered") > 50);
        QCOMPARE(at(result, "nodes.shop#3/jobs.depth"), 0);
        QCOMPARE(at(result, "audit.charged_without_ticket"), 0);
    }

    void aTenantThatIsNeverQuietStillMoves() {
        for (const char* wires : kWaysIn) {
            const Result result =
                simulate(kBusyTenants, {wires, "edge.replication=two_phase", "edge.cell_latency=300ms",
                                        "timeline=[{at: 5s, set: {shop.count: 4}}]"});
            QVERIFY(at(result, "nodes.edge.time_to_move_s") < 20);
            QCOMPARE(at(result, "nodes.shop.members[3].tenants"), 1);
        }
    }

    void aTenantThatIsNeverQuietStillReturns() {
        for (const char* wires : kWaysIn) {
            const Result result = simulate(
                kBusyTenants,
                {wires, "edge.replication_lag=800ms", "timeline=[{at: 5s, fault: kill, target: shop#1, for: 10s}]"});
            QVERIFY(at(result, "nodes.shop.members[0].received") > 1100);
        }
    }

    void databasesPairUpByNameAndNotByTheirPlaceInTheFile() {
        const Result result = simulate(kTwoSorts);
        QVERIFY(at(result, "nodes.edge.rows_moved") > 0);
        QCOMPARE(at(result, "audit.double_sold"), 0);
        QCOMPARE(at(result, "audit.lost_writes"), 0);
    }
};

SCALELAB_TEST(CellMovesTest);

}  // namespace cell_moves_test

#include "cell_moves_test.moc"
