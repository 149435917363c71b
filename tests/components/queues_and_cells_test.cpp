#include "components/cells/placement.h"
#include "support/runs.h"

using namespace scalelab;
using namespace scalelab::test;

namespace {

const char* const kJobs =
    "duration: 2m\n"
    "nodes:\n"
    "  fans: {kind: clients, rate: 64, mix: browse}\n"
    "  api: {kind: app, work: 1ms}\n"
    "  jobs: {kind: queue}\n"
    "  crew: {kind: worker, replicas: 2, cores: 2, work: 50ms}\n"
    "  spare: {kind: worker, cores: 100}\n"
    "wires: [fans -> jobs -> crew]\n";

const char* const kCells =
    "duration: 20s\n"
    "sale: {seats: 3000}\n"
    "nodes:\n"
    "  fans: {kind: clients, rate: 2000, mix: reserve}\n"
    "  edge: {kind: cell_router, routing: modulo}\n"
    "  shop:\n"
    "    kind: cell\n"
    "    count: 10\n"
    "    entry: api\n"
    "    nodes: {api: {kind: app, replicas: 2, work: 2ms}, db: {kind: database, work: 1ms}}\n"
    "    wires: [api -> db]\n"
    "wires: [fans -> edge -> shop]\n";

std::vector<std::size_t> cellsOfTenants(const Overrides& overrides) {
    const Scenario scenario = read(kCells, overrides);
    const Plan plan(scenario);
    const Placement placement(plan, Stadium(scenario.domainSettings));
    std::vector<std::size_t> cells;
    for (const CellSlot& slot : placement.tableOf(plan.nodes()[1])) cells.push_back(slot.copy);
    return cells;
}

}  // namespace

class QueuesAndCellsTest : public QObject {
    Q_OBJECT

private slots:
    void aQueueWaitsAsErlangCSays() {
        const Result result = simulate(kJobs, {"duration=2h"});
        VERIFY_NEAR(at(result, "nodes.jobs.wait_ms.mean"), 37.28, 9);
        VERIFY_NEAR(at(result, "nodes.crew.utilization"), 0.8, 1);
        QCOMPARE(at(result, "nodes.jobs.acked"), at(result, "requests.sent"));
        QCOMPARE(at(result, "latency_ms.max"), 0);
    }

    void aKilledWorkerLosesNoMessage() {
        const Result result =
            simulate(kJobs, {"fans.rate=100", "timeline=[{at: 30s, fault: kill, target: crew, for: 20s}]"});
        QCOMPARE(at(result, "nodes.jobs.acked"), at(result, "nodes.jobs.published"));
        QCOMPARE(at(result, "nodes.crew.received") - at(result, "nodes.jobs.published"), 4);
    }

    void aMessageThatIsNeverAcknowledgedInTimeIsDeadLettered() {
        const Result result =
            simulate(kJobs, {"fans.rate=2", "wires=[fans -> jobs -> spare]", "spare.work=4s",
                             "spare.work_distribution=constant", "jobs.visibility_timeout=1s", "jobs.max_receives=3"});
        QCOMPARE(at(result, "nodes.jobs.dead_lettered"), at(result, "requests.sent"));
        QCOMPARE(at(result, "nodes.spare.received"), 3 * at(result, "requests.sent"));
        QCOMPARE(at(result, "nodes.jobs.depth"), 0);
    }

    void messagesInHandWhenTheRunEndsAreNoDeadLetters() {
        const Result result =
            simulate(kJobs, {"duration=10s", "crew.work=4s", "crew.work_distribution=constant", "jobs.max_receives=1"});
        QVERIFY(at(result, "nodes.jobs.depth") > 100);
        QCOMPARE(at(result, "nodes.jobs.dead_lettered"), 0);
    }

    void aQueueWithNoWorkerKeepsItsMessages() {
        const Result result = simulate(kJobs, {"wires=[fans -> jobs]"});
        QCOMPARE(at(result, "nodes.jobs.depth"), at(result, "requests.sent"));
        QVERIFY(!result.number("nodes.jobs.wait_ms.mean"));
        VERIFY_CONTAINS(warningsAbout(kJobs, {"wires=[fans -> jobs]"}), "jobs: it has no worker");
    }

    void anAppPublishesForEachSeatWonAndNothingElse() {
        const Result result = simulate(
            kJobs, {"wires=[fans -> api -> jobs -> crew]", "sale.seats=100", "fans.mix={browse: 50%, reserve: 50%}"});
        QCOMPARE(at(result, "sale.held"), 100);
        QCOMPARE(at(result, "nodes.jobs.published"), 100);
    }

    void idleWorkersShareAQueueByWeight() {
        const Result result =
            simulate(kJobs, {"crew.cores=50", "wires=[fans -> jobs -> crew, {from: jobs, to: spare, weight: 3}]"});
        VERIFY_NEAR(at(result, "nodes.spare.received") / at(result, "requests.sent"), 0.75, 3);
    }

    void cellsTogetherHoldEverySeatOnce() {
        for (const char* routing : {"edge.routing=modulo", "edge.routing=rendezvous"}) {
            const Result result = simulate(kCells, {routing});
            QCOMPARE(at(result, "sale.held"), 3000);
            QCOMPARE(at(result, "audit.double_sold"), 0);
            QCOMPARE(at(result, "nodes.shop.members[2].received"), at(result, "nodes.shop#3/api.received"));
            QCOMPARE(warningsAbout(kCells, {routing}), "");
        }
    }

    void cellsWithNoRouterEachSellEverySeat() {
        QVERIFY(at(simulate(kCells, {"wires=[fans -> shop]"}), "audit.double_sold") > 2900);
        VERIFY_CONTAINS(warningsAbout(kCells, {"wires=[fans -> shop]"}), "without a cell router");
    }

    void oneCellOfTenTakesATenthOfTheTenantsAndNoOther() {
        const Result calm = simulate(kCells, {"warmup=2s"});
        const Result result = simulate(kCells, {"warmup=2s", "timeline=[{at: 1s, fault: kill, target: shop#3}]"});
        QCOMPARE(at(result, "tenants.seen"), 1000);
        QCOMPARE(at(result, "tenants.affected"), 100);
        VERIFY_NEAR(at(result, "requests.error_rate"), 0.1, 6);
        QCOMPARE(at(result, "series[5].replicas.shop#3/api"), 0);
        QCOMPARE(at(result, "nodes.shop#4/db.utilization"), at(calm, "nodes.shop#4/db.utilization"));
    }

    void aRevivedCellServesOnceItsInsideHasStarted() {
        const Result result = simulate(kCells, {"timeline=[{at: 1s, fault: kill, target: shop#3, for: 7s}]"});
        QCOMPARE(at(result, "series[11].replicas.shop#3/api"), 0);
        QCOMPARE(at(result, "series[13].replicas.shop#3/api"), 2);
        QVERIFY(at(result, "series[13].failed") > 0);
        QCOMPARE(sumOfSeries(result, "failed", 17, 20), 0);
    }

    void moduloDealsTenantsOutInTurn() {
        const std::vector<std::size_t> cells = cellsOfTenants({});
        QCOMPARE(cells.size(), 1000);
        for (std::size_t tenant = 0; tenant < cells.size(); ++tenant) QCOMPARE(cells[tenant], tenant % 10);
    }

    void rendezvousMovesOnlyTheNewCellsShare() {
        const Overrides ten{"edge.routing=rendezvous", "sale.seats=11000", "sale.tenants=11000"};
        const std::vector<std::size_t> before = cellsOfTenants(ten);
        const std::vector<std::size_t> after = cellsOfTenants({ten[0], ten[1], ten[2], "shop.count=11", "seed=5"});
        int moved = 0;
        for (std::size_t tenant = 0; tenant < before.size(); ++tenant) {
            if (before[tenant] == after[tenant]) continue;
            QCOMPARE(after[tenant], 10);
            ++moved;
        }
        VERIFY_NEAR(moved, 1000, 10);
        for (std::size_t cell = 0; cell < 10; ++cell)
            VERIFY_NEAR(static_cast<double>(std::ranges::count(before, cell)), 1100, 11);
    }
};

QTEST_APPLESS_MAIN(QueuesAndCellsTest)
#include "queues_and_cells_test.moc"
