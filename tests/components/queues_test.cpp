#include "support/runs.h"
#include "support/topics.h"

namespace queues_test {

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

}  // namespace

class QueuesTest : public QObject {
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
};

SCALELAB_TEST(QueuesTest);

}  // namespace queues_test

#include "queues_test.moc"
