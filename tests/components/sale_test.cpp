#include "engine/model/load_estimate.h"
#include "engine/runtime/run.h"
#include "support/runs.h"
#include "support/topics.h"
#include "workloads/tickets/audit.h"

namespace sale_test {

using namespace scalelab;
using namespace scalelab::runtime;
using namespace scalelab::tickets;
using namespace scalelab::test;

namespace {

const char* const kFewSeats =
    "duration: 20s\n"
    "sale: {seats: 2000}\n"
    "nodes:\n"
    "  fans: {kind: clients, rate: 2000, mix: reserve}\n"
    "  lb: {kind: load_balancer}\n"
    "  api: {kind: app, replicas: 4, cores: 16, work: 2ms}\n"
    "  svc: {kind: app, cores: 16, work: 1ms}\n"
    "  db: {kind: database, cores: 128, connections: 400, work: 10ms}\n"
    "wires: [fans -> lb -> api -> db]\n";

const char* const kNoDatabase = "wires=[fans -> lb -> api]";

NodeEstimate flowAt(const char* node, const Overrides& overrides) {
    const Scenario scenario = read(kFewSeats, overrides);
    const Plan plan(scenario);
    return LoadEstimate(plan).busiestCopy(plan, *scenario.findNode({{}, node}));
}

/// The hold is numbered by the second in which it was made, and lasts 10 s.
void tell(Audit& audit, std::uint32_t fan, Duration heldAt, Duration toldAt) {
    Request request{.client = fan, .route = static_cast<std::uint8_t>(kReserve)};
    request.payload.put(Purchase{.seat = Seat{12}});
    const Answer answer{
        .status = PurchaseStatus::Held, .hold = static_cast<HoldId>(heldAt / 1s), .until = kStart + heldAt + 10s};
    audit.observe(request, Reply::of(answer), kStart + toldAt);
}

}  // namespace

class SaleTest : public QObject {
    Q_OBJECT

private slots:
    void aConditionalUpdateHoldsEverySeatOnce() {
        const Result result = simulate(kFewSeats);
        QCOMPARE(at(result, "sale.held"), 2000);
        QCOMPARE(at(result, "sale.free"), 0);
        QCOMPARE(at(result, "audit.double_sold"), 0);
        QCOMPARE(at(result, "requests.failed"), 0);
        QCOMPARE(at(result, "nodes.db.received"), at(result, "requests.sent"));
    }

    void checkThenWriteSellsTwiceOnlyWhileThereIsTimeBetweenThem() {
        // Each seat is asked for once a second, so about 1% get a second fan within the 10 ms of the write.
        const Result result = simulate(kFewSeats, {"api.locking=check_then_write"});
        VERIFY_BETWEEN(at(result, "audit.double_sold"), 8, 40);
        VERIFY_BETWEEN(at(result, "nodes.db.received") - at(result, "requests.sent") - at(result, "audit.double_sold"),
                       2000, 2003);
        QCOMPARE(at(simulate(kFewSeats, {"api.locking=check_then_write", "db.work=0"}), "audit.double_sold"), 0);
    }

    void replicasWithNoDatabaseEachSellEverySeat() {
        VERIFY_BETWEEN(at(simulate(kFewSeats, {kNoDatabase}), "audit.double_sold"), 1990, 2000);
        VERIFY_CONTAINS(warningsAbout(kFewSeats, {kNoDatabase}), "api has no database");
        const Result alone = simulate(kFewSeats, {kNoDatabase, "api.replicas=1"});
        QCOMPARE(at(alone, "audit.double_sold"), 0);
        QCOMPARE(at(alone, "sale.held"), 2000);
    }

    void aKillLosesPrivateSeatsAndNotCommittedOnes() {
        const Result memory =
            simulate(kFewSeats, {kNoDatabase, "api.replicas=1", "timeline=[{at: 19s, fault: kill, target: api}]"});
        QCOMPARE(at(memory, "sale.held"), 0);
        const Result database = simulate(kFewSeats, {"timeline=[{at: 5s, fault: kill, target: db, for: 2s}]"});
        VERIFY_NEAR(at(database, "failures.unreachable"), 4000, 6);
        QCOMPARE(at(database, "sale.held"), 2000);
        QCOMPARE(at(database, "audit.double_sold"), 0);
    }

    void anExpiredHoldIsFreeAndIsNoDoubleSale() {
        // A seat is held for 1 s and then waits 1 s on average for its next fan.
        const Result result = simulate(kFewSeats, {"sale.hold_ttl=1s"});
        VERIFY_NEAR(at(result, "sale.held"), 950, 12);
        QCOMPARE(at(result, "audit.double_sold"), 0);
    }

    void restockFreesEverySeatAndIsNoDoubleSale() {
        QCOMPARE(at(simulate(kFewSeats, {"timeline=[{at: 3s, action: restock}, {at: 4s, action: restock}]"}),
                    "audit.double_sold"),
                 0);
        const Result late =
            simulate(kFewSeats, {"timeline=[{at: 18s, set: {fans.rate: 0}}, {at: 19s, action: restock}]"});
        QCOMPARE(at(late, "sale.free"), 2000);
    }

    void aCrowdMakesTheRaceShowWithinSecondsEvenLateInALecture() {
        Run run(read(kFewSeats, {"duration=none", "sale.seats=4000", "sale.hold_ttl=1h", "fans.rate=100",
                                 "fans.hot_seats=5", "db.work=2ms"}),
                1h);
        const auto figure = [&](std::string_view field) { return run.result().number(field).value(); };
        run.advanceTo(kStart + 20min);
        QCOMPARE(figure("sale.free"), 0);
        QCOMPARE(figure("audit.double_sold"), 0);
        QVERIFY(!run.perform(DomainAction{"restock"}));
        QVERIFY(!run.perform(ChangeSetting{SettingPath::parse("api.locking"), ChoiceIndex{1}}));
        run.advanceTo(run.now() + 10s);
        QVERIFY(figure("audit.double_sold") >= 5);
    }

    void theAuditCountsASeatOnceAndOnlyForTwoLivePromises() {
        Audit audit{Stadium(Settings())};
        tell(audit, 1, 1s, 1s);
        tell(audit, 1, 2s, 2s);
        tell(audit, 2, 12s, 12s);
        tell(audit, 3, 1s, 13s);
        QCOMPARE(audit.doubleSales().size(), 0);
        tell(audit, 4, 14s, 14s);
        tell(audit, 5, 15s, 15s);
        QCOMPARE(audit.doubleSales().size(), 1);

        audit.restock(HoldId{16});
        tell(audit, 6, 15s, 17s);
        tell(audit, 7, 17s, 17s);
        QCOMPARE(audit.doubleSales().size(), 1);
        tell(audit, 8, 18s, 18s);
        QCOMPARE(audit.doubleSales().size(), 2);
    }

    void theTightestLimitSetsTheThroughputAndTheFlowPredictsIt_data() {
        QTest::addColumn<QString>("limit");
        QTest::addColumn<QString>("node");
        QTest::addColumn<double>("capacity");
        QTest::newRow("database cores") << "db.cores=8"
                                        << "db" << 800.0;
        QTest::newRow("connections") << "db.connections=5"
                                     << "db" << 500.0;
        QTest::newRow("threads held during the statement") << "api.threads=3"
                                                           << "api" << 1000.0;
    }
    void theTightestLimitSetsTheThroughputAndTheFlowPredictsIt() {
        QFETCH(QString, limit);
        QFETCH(QString, node);
        QFETCH(double, capacity);
        const Overrides overrides{limit.toStdString(), "warmup=8s", "api.queue_limit=50", "db.queue_limit=50"};
        VERIFY_NEAR(at(simulate(kFewSeats, overrides), "requests.goodput"), capacity, 4);
        QCOMPARE(flowAt(qPrintable(node), overrides).capacity, capacity);
        QVERIFY(flowAt(qPrintable(node), overrides).isOverloaded());
    }

    void theLogicRunsOnceAlongAChainOfServices() {
        for (const char* wires : {"wires=[fans -> api -> svc -> db]", "wires=[fans -> api -> svc -> db, api -> db]"}) {
            const Result result = simulate(kFewSeats, {wires});
            QCOMPARE(at(result, "nodes.svc.received"), at(result, "requests.sent"));
            QCOMPARE(at(result, "nodes.db.received"), at(result, "requests.sent"));
            QCOMPARE(at(result, "sale.held"), 2000);
            QCOMPARE(at(result, "audit.double_sold"), 0);
            QCOMPARE(flowAt("db", {wires}).offered, 2000);
        }
    }

    void aDatabaseThatTheSaleNeverReachesIsExplained() {
        const char* const design =
            "nodes: {f: {kind: clients}, a: {kind: app}, b: {kind: app}, x: {kind: database}, y: {kind: database}}\n"
            "wires: [f -> a -> x, a -> b -> y]";
        QCOMPARE(at(simulate(design), "nodes.y.received"), 0);
        QVERIFY(warningsAbout(design).startsWith("y: it gets no statements"));
    }

    void aDroppedComponentCarriesTheFirstLessonsLoad() {
        Scenario scenario = read(
            "nodes: {fans: {kind: clients, rate: 4000, mix: reserve}, api: {kind: app}, db: {kind: database},"
            " jobs: {kind: queue}, crew: {kind: worker}}\n"
            "wires: [fans -> api -> db, api -> jobs -> crew]");
        for (Node& node : scenario.nodes) {
            if (!node.kind->isSource()) node.settings = node.kind->presets;
        }
        scenario.apply({SettingPath::parse("api.locking"), ChoiceIndex{1}});
        const Plan plan(scenario);
        const LoadEstimate estimate(plan);
        QVERIFY(estimate.isStable());
        QCOMPARE(estimate.at(plan.nodes()[2]).offered, 8000);
        QVERIFY(estimate.at(plan.nodes()[2]).utilization() < 0.5);
    }
};

SCALELAB_TEST(SaleTest);

}  // namespace sale_test

#include "sale_test.moc"
