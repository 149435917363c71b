#include "engine/runtime/run.h"
#include "engine/yaml/scenario_writer.h"
#include "support/runs.h"
#include "support/topics.h"
#include "workloads/tickets/findings.h"
#include "workloads/tickets/sale_run.h"

namespace audit_test {

using namespace scalelab;
using namespace scalelab::runtime;
using namespace scalelab::tickets;
using namespace scalelab::yaml;
using namespace scalelab::test;

namespace {

const char* const kStandby =
    "duration: 20s\n"
    "sale: {seats: 4000}\n"
    "nodes:\n"
    "  fans: {kind: clients, rate: 200, mix: reserve}\n"
    "  api: {kind: app, work: 2ms}\n"
    "  db: {kind: database}\n"
    "  spare: {kind: standby, failover_after: 2s}\n"
    "wires: [fans -> api -> db -> spare]\n"
    "timeline: [{at: 5s, fault: kill, target: db}]\n";

const char* const kSweep =
    "duration: 1m\n"
    "sale: {seats: 500, hold_ttl: 2s, expiry: sweep}\n"
    "nodes:\n"
    "  fans: {kind: clients, mix: buy, abandon: 50%}\n"
    "  api: {kind: app, work: 2ms}\n"
    "  db: {kind: database}\n"
    "  cron: {kind: scheduler, every: 2s, coordination: leader}\n"
    "wires: [fans -> api -> db, cron -> db]\n"
    "timeline: [{at: 0s, fault: kill, target: cron#1}]\n";

const char* const kSlowWorker =
    "duration: 10s\n"
    "nodes:\n"
    "  fans: {kind: clients, rate: 50, mix: buy}\n"
    "  api: {kind: app, work: 2ms}\n"
    "  db: {kind: database}\n"
    "  jobs: {kind: queue, visibility_timeout: 1s}\n"
    "  crew: {kind: worker, cores: 200, work: 100ms}\n"
    "  mail: {kind: email}\n"
    "  cron: {kind: scheduler, every: 1s}\n"
    "wires: [fans -> api -> db, api -> jobs -> crew -> mail, crew -> db]\n"
    "timeline: [{at: 3s, fault: slow, target: crew, factor: 10, for: 2s}]\n";

const char* const kLateRetries = R"(
duration: 1m
sale: {seats: 300, hold_ttl: 300ms}
nodes:
  fans: {kind: clients, rate: 300, mix: buy, abandon: 95%}
  lb: {kind: load_balancer}
  api: {kind: app, replicas: 2, cores: 1000, threads: 1000, work: 5ms}
  db: {kind: database}
  pay: {kind: payment, work: 3s, webhook_duplicates: 100%}
wires: [fans -> lb, {from: lb, to: api, timeout: 100ms, retries: 1}, api -> db, api -> pay -> api]
timeline: [{at: 0s, fault: slow, target: api#1, factor: 1000}]
)";

const Overrides kSoundWebhooks{"api.verify_webhooks=true", "api.idempotent_webhooks=true"};

}  // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void aLongDrainMakesNoHoldStuck() {
        const Result result = simulate(
            kSlowWorker, {"sale={hold_ttl: 2s, expiry: sweep}", "fans.mix=reserve", "crew.cores=1", "crew.work=300ms",
                          "wires=[fans -> api -> db, api -> jobs -> crew, cron -> db]", "jobs.visibility_timeout=1m"});
        QVERIFY(result.find("series")->children().size() > 100);
        QCOMPARE(at(result, "audit.stuck_holds"), 0);
    }

    // Holds end before the charge does, and retries of a hold come late enough to take their seat again.
    void aRefundedOrderGetsNoTicket() {
        const Result result = simulate(kLateRetries);
        QVERIFY(at(result, "nodes.pay.refunded") > 100);
        QCOMPARE(at(result, "audit.ticket_without_payment"), 0);
    }

    void aFlawRaisesItsCounterAndOneChangeMendsIt_data() {
        QTest::addColumn<QString>("counter");
        QTest::addColumn<std::string>("design");
        QTest::addColumn<Overrides>("flaw");
        QTest::addColumn<Overrides>("mend");
        const auto row = [](const char* counter, const std::string& design, const Overrides& flaw,
                            const Overrides& mend) {
            QTest::addRow("%s, by %s", counter, mend.front().substr(0, 30).c_str())
                << counter << design << flaw << mend;
        };
        for (const std::string locking : {"conditional_update", "row_lock", "unique_constraint", "optimistic"}) {
            row("double_sold", lesson("seat-a-12"), {}, {"api.locking=" + locking});
        }
        row("double_sold", lesson("seat-a-12"), {}, {"api.replicas=1"});
        row("double_sold", lesson("two-schedulers"), {}, {"cron.recheck=true"});
        row("double_sold", lesson("two-schedulers"), {"timeline=[]"}, {"cron.coordination=lock"});
        row("double_sold", lesson("two-schedulers"), {"timeline=[]"}, {"cron.coordination=leader"});
        row("double_sold", lesson("two-schedulers"), {"cron.coordination=lock"}, {"cron.fencing=true"});
        row("lost_writes", kStandby, {}, {"spare.replication=sync"});
        row("double_charged", lesson("charged-twice"), {}, {"api->pay.idempotency_key=true"});
        row("charged_without_ticket", lesson("lost-ticket"), {}, {"api.outbox=true"});
        row("charged_without_ticket", lesson("webhooks"), kSoundWebhooks,
            {"wires=[fans -> api -> pay -> api, api -> mail, api -> db, check -> db, check -> pay]"});
        row("ticket_without_payment", lesson("webhooks"), {}, {"api.verify_webhooks=true"});
        row("stuck_holds", kSweep, {}, {"cron.replicas=2"});
        row("duplicate_emails", lesson("webhooks"), {}, {"api.idempotent_webhooks=true"});
        row("duplicate_emails", kSlowWorker, {}, {"crew.idempotent=true"});
        row("duplicate_tickets", lesson("webhooks"), {}, {"api.idempotent_webhooks=true"});
        row("duplicate_tickets", kSlowWorker, {}, {"crew.idempotent=true"});
    }
    void aFlawRaisesItsCounterAndOneChangeMendsIt() {
        QFETCH(QString, counter);
        QFETCH(std::string, design);
        QFETCH(Overrides, flaw);
        QFETCH(Overrides, mend);
        const std::string field = "audit." + counter.toStdString();
        VERIFY_BETWEEN(at(simulate(design, flaw), field), 10, 1000);
        const Result mended = simulate(design, flaw + mend);
        QCOMPARE(at(mended, field), 0);
        VERIFY_BETWEEN(at(mended, "sale.sold") + at(mended, "sale.held"), 300, 4000);
    }

    void aFailoverLosesTheWritesOfOneLag() {
        VERIFY_NEAR(at(simulate(kStandby, {"spare.lag=1s", "sale.seats=60000"}), "audit.lost_writes"), 200, 20);
    }

    void eachLostEditCounts() {
        const Overrides edits{"fans.mix=edit", "sale.tenants=2", "spare.lag=1s"};
        VERIFY_NEAR(at(simulate(kStandby, edits), "audit.lost_writes"), 200, 20);
        QCOMPARE(at(simulate(kStandby, edits + Overrides{"spare.replication=sync"}), "audit.lost_writes"), 0);
        QCOMPARE(at(simulate(kStandby, edits + Overrides{"wires=[fans -> api]"}), "audit.lost_writes"), 0);
    }

    // For the first 3 s every edit times out and yet commits, so the pages have more revisions than fans were told of.
    void editsThatNobodyWasToldOfHideNoLostOnes() {
        const std::string faults =
            "timeline=[{at: 0s, fault: delay, target: api -> db, by: 300ms, for: 3s}, "
            "{at: 10s, fault: kill, target: db}]";
        const Result result =
            simulate(kStandby, {"fans.mix=edit", "sale.tenants=2", "spare.lag=1s", "fans.timeout=200ms", faults});
        QVERIFY(at(result, "failures.timeout") > 500);
        VERIFY_NEAR(at(result, "audit.lost_writes"), 200, 20);
    }

    void seatsInMemoryAreLostWhenTheirTenantMoves() {
        const char* const design = R"(
duration: 12s
sale: {tenants: 10}
nodes:
  fans: {kind: clients, rate: 100, mix: reserve}
  edge: {kind: cell_router, routing: modulo}
  shop: {kind: cell, count: 1, entry: api, nodes: {api: {kind: app, work: 1ms, startup: 0s}}}
wires: [fans -> edge -> shop]
timeline: [{at: 10s, set: {shop.count: 2}}]
)";
        const Result result = simulate(design);
        QCOMPARE(at(result, "tenants.moved"), 5);
        VERIFY_NEAR(at(result, "audit.lost_writes"), 500, 12);
        VERIFY_NEAR(at(result, "sale.held"), 700, 12);
    }

    void aTicketHandedOverAgainUnderItsOwnKeyIsTheSameTicket() {
        const Overrides noDatabase{"wires=[fans -> api -> jobs -> crew -> mail]"};
        QVERIFY(at(simulate(kSlowWorker, noDatabase), "audit.duplicate_tickets") > 10);
        QCOMPARE(at(simulate(kSlowWorker, noDatabase + Overrides{"crew.idempotent=true"}), "audit.duplicate_tickets"),
                 0);
    }

    void watchingTheAuditChangesNoResult() {
        Run watched(read(lesson("webhooks")));
        watched.world().eventLog.switchOn();
        for (Instant next = kStart; watched.phase() != Run::Phase::Finished; next += 7s) {
            watched.advanceTo(next);
            watched.world().domain->report(false);
        }
        QCOMPARE(jsonOf(watched.result()), jsonOf(simulate(lesson("webhooks"))));
    }
};

SCALELAB_TEST(AuditTest);

}  // namespace audit_test

#include "audit_test.moc"
