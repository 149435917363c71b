#include "components/external/webhook.h"
#include "support/runs.h"
#include "support/topics.h"

namespace checkout_test {

using namespace scalelab;
using namespace scalelab::external;
using namespace scalelab::test;

namespace {

const char* const kShop =
    "duration: 20s\n"
    "sale: {seats: 20000}\n"
    "nodes:\n"
    "  fans: {kind: clients, rate: 50, mix: buy}\n"
    "  lb: {kind: load_balancer}\n"
    "  api: {kind: app, replicas: 4, work: 2ms}\n"
    "  db: {kind: database}\n"
    "  cache: {kind: cache}\n"
    "  pay: {kind: payment}\n"
    "  events: {kind: topic}\n"
    "  jobs: {kind: queue}\n"
    "  crew: {kind: worker, cores: 20}\n"
    "  letters: {kind: queue}\n"
    "  post: {kind: worker, cores: 20}\n"
    "  pdfs: {kind: object_store}\n"
    "  mail: {kind: email}\n"
    "  cron: {kind: scheduler, every: 1s}\n";

Result runWith(const std::string& wires, const Overrides& overrides = {}) {
    return simulate(kShop, Overrides{"wires=[fans -> lb -> api -> db, " + wires + "]"} + overrides);
}

double mistakesIn(const Result& result) {
    double sum = 0;
    for (const std::string& counter : result.find("audit")->keys()) sum += at(result, "audit." + counter);
    return sum;
}

const char* const kQueued = "api -> pay, api -> jobs -> crew -> mail, crew -> pdfs, crew -> db";

}  // namespace

class CheckoutTest : public QObject {
    Q_OBJECT

private slots:
    void everySaleEndsInOneChargeOnePdfAndOneEmail_data() {
        QTest::addColumn<QString>("wires");
        QTest::addColumn<Overrides>("overrides");
        QTest::newRow("inline") << "api -> pay, api -> mail, api -> pdfs" << Overrides{};
        QTest::newRow("queued") << kQueued << Overrides{};
        QTest::newRow("by webhook") << QString(kQueued) + ", pay -> lb" << Overrides{"pay.webhook_duplicates=50%"};
        QTest::newRow("by outbox") << QString(kQueued) + ", cron -> db, cron -> jobs"
                                   << Overrides{"api.outbox=true", "cron.job=relay_outbox", "cron.overlap=forbid"};
        QTest::newRow("fanned out")
            << "api -> pay, api -> events -> jobs -> crew -> db, crew -> pdfs, events -> letters -> post -> mail"
            << Overrides{};
    }
    void everySaleEndsInOneChargeOnePdfAndOneEmail() {
        QFETCH(QString, wires);
        QFETCH(Overrides, overrides);
        const Result result = runWith(wires.toStdString(), overrides);
        VERIFY_NEAR(at(result, "sale.sold"), 975, 12);
        for (const char* field : {"nodes.pay.charged", "nodes.pdfs.received", "nodes.mail.delivered"})
            QCOMPARE(at(result, field), at(result, "sale.sold"));
        QCOMPARE(mistakesIn(result), 0);
    }

    void aQueueTakesTheEmailOutOfTheFansWait() {
        const Overrides slowMail{"mail.work=200ms"};
        VERIFY_NEAR(at(runWith("api -> mail", slowMail), "latency_ms.mean") -
                        at(runWith("api -> jobs -> crew -> mail", slowMail), "latency_ms.mean"),
                    100, 12);
    }

    void declinedAndAbandonedSeatsStayHeld() {
        const Result result = runWith("api -> pay", {"pay.declines=20%", "fans.abandon=25%"});
        VERIFY_NEAR(at(result, "sale.sold") / (at(result, "sale.sold") + at(result, "sale.held")), 0.8 * 0.75, 8);
        QCOMPARE(mistakesIn(result), 0);
    }

    void aSeatLostWhilePayingIsRefunded() {
        const Result result = runWith("api -> pay", {"sale.seats=200", "sale.hold_ttl=500ms", "pay.work=2s"});
        QVERIFY(at(result, "nodes.pay.refunded") > 20);
        QCOMPARE(at(result, "nodes.pay.charged") - at(result, "nodes.pay.refunded"), at(result, "sale.sold"));
        QCOMPARE(mistakesIn(result), 0);
    }

    void aFanWhoLosesASeatTriesAnother() {
        const Overrides crowded{"fans.mix=reserve", "fans.rate=500", "fans.hot_seats=1", "fans.hot_share=50%"};
        const Result once = runWith("cron -> db", crowded);
        QVERIFY(at(once, "sale.held") < 0.75 * at(once, "requests.sent"));
        QVERIFY(at(runWith("cron -> db", crowded + Overrides{"fans.other_seats=8"}), "sale.held") >
                0.97 * at(once, "requests.sent"));
    }

    void aSessionInAReplicaNeedsStickyRouting() {
        const auto lostShare = [](const Overrides& overrides) {
            const Result result = runWith("api -> cache", Overrides{"lb.policy=random"} + overrides);
            return at(result, "nodes.api.sessions_lost") / (at(result, "sale.sold") + at(result, "sale.held"));
        };
        VERIFY_NEAR(lostShare({"api.sessions=replica"}), 0.75, 6);
        QCOMPARE(lostShare({"api.sessions=replica", "lb.policy=hash"}), 0);
        QCOMPARE(lostShare({"api.sessions=cache"}), 0);
        QVERIFY(lostShare({"api.sessions=cache", "fans.think_time=2s",
                           "timeline=[{at: 10s, fault: flush, target: cache}]"}) > 0.05);
        QCOMPARE(at(simulate(lesson("stateless"), {"api.sessions=token", "lb.policy=round_robin"}), "requests.failed"),
                 0);
    }

    void deadLettersAreRedriven() {
        const std::string outage = "timeline=[{at: 0s, fault: kill, target: mail, for: 5s}";
        const Overrides impatient{"jobs.visibility_timeout=1s", "jobs.max_receives=2", "crew.idempotent=true"};
        const Result left = runWith(kQueued, impatient + Overrides{outage + "]"});
        VERIFY_NEAR(at(left, "nodes.jobs.dead_lettered"), 4 * 50, 20);
        const Result redriven =
            runWith(kQueued, impatient + Overrides{outage + ", {at: 10s, action: redrive, target: jobs}]"});
        QCOMPARE(at(redriven, "nodes.jobs.dead_lettered"), 0);
        QCOMPARE(at(redriven, "nodes.mail.delivered"), at(redriven, "sale.sold"));
    }

    void aFullQueueRejects() {
        const Result result = runWith("api -> jobs", {"jobs.max_depth=100"});
        QCOMPARE(at(result, "nodes.jobs.depth"), 100);
        QCOMPARE(at(result, "failures.rejected"), at(result, "sale.sold") - 100);
    }

    void littlesLawHolds() {
        const Result result = runWith(kQueued, {"crew.cores=10", "duration=1m"});
        QVERIFY(at(result, "nodes.jobs.little.depth") > 8);
        VERIFY_NEAR(at(result, "nodes.jobs.little.rate") * at(result, "nodes.jobs.little.stay_ms") / 1000,
                    at(result, "nodes.jobs.little.depth"), 1);
    }

    void emailIsRateLimited() {
        const Result result = runWith("api -> mail", {"mail.rate_limit=10"});
        VERIFY_BETWEEN(at(result, "nodes.mail.delivered"), 200, 212);
        QCOMPARE(at(result, "nodes.mail.rate_limited"), at(result, "failures.rejected"));
    }

    void replicasRunAJobOnceOnlyIfTheyCoordinate() {
        const auto runsWith = [](const std::string& coordination) {
            return at(runWith("cron -> db", {"cron.replicas=3", "duration=20.5s", "sale.hold_ttl=100ms",
                                             "fans.mix=reserve", "cron.coordination=" + coordination}),
                      "nodes.cron.runs");
        };
        QCOMPARE(runsWith("none"), 60);
        QCOMPARE(runsWith("leader"), 20);
        QCOMPARE(runsWith("lock"), 20);
    }

    void aDeadLeaderIsReplacedWhenItsLeaseEnds() {
        const Result result = runWith(
            "cron -> db", {"cron.replicas=2", "duration=40.5s", "cron.coordination=leader",
                           "db.work_distribution=constant", "timeline=[{at: 10.5s, fault: kill, target: cron#1}]"});
        // Its last renewal is at 10 s, and the other asks at every even second.
        VERIFY_BETWEEN(at(result, "nodes.cron.runs"), 10 + 14, 10 + 15);
    }

    void anOverlappingRunIsAllowedSkippedOrReplaces() {
        const auto with = [](const std::string& overlap) {
            return runWith("cron -> db", {"duration=10.5s", "sale.hold_ttl=100ms", "sale.expiry=sweep",
                                          "fans.mix=reserve", "cron.batch=10000", "cron.work=2.5s",
                                          "cron.work_distribution=constant", "cron.overlap=" + overlap});
        };
        QCOMPARE(at(with("allow"), "nodes.cron.overlaps"), 9);
        QCOMPARE(at(with("forbid"), "nodes.cron.runs"), 4);
        QCOMPARE(at(with("forbid"), "nodes.cron.skipped"), 6);
        QCOMPARE(at(with("replace"), "nodes.cron.replaced"), 9);
    }

    void aWebhookIsGenuineOnlyIfUnchangedFreshAndSignedWithTheSecret() {
        Webhook webhook{.subject = {.order = OrderId{7}}, .state = ChargeState::Declined};
        webhook.sign("secret", kStart + 1min);
        QVERIFY(webhook.isGenuine("secret", kStart + 6min));
        QVERIFY(!webhook.isGenuine("secret", kStart + 6min + 1s));
        QVERIFY(!webhook.isGenuine("guess", kStart + 1min));
        webhook.state = ChargeState::Succeeded;
        QVERIFY(!webhook.isGenuine("secret", kStart + 1min));
    }
};

SCALELAB_TEST(CheckoutTest);

}  // namespace checkout_test

#include "checkout_test.moc"
