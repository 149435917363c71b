#include <fmt/format.h>

#include "engine/kernel/random.h"
#include "support/runs.h"
#include "support/topics.h"

namespace safety_test {

using namespace scalelab;
using namespace scalelab::test;

namespace {

const char* const kSafeDesign = R"(
duration: 40s
sale: {seats: 600, hold_ttl: 6s, expiry: sweep}
nodes:
  fans: {kind: clients, rate: 40, mix: {browse: 20%, reserve: 10%, buy: 70%}, timeout: 4s, hot_seats: 3, pair_share: 30%,
         other_seats: 1, think_time: 500ms, abandon: 20%, refreshes: 2}
  lb: {kind: load_balancer}
  api: {kind: app, replicas: 3, work: 5ms, startup: 1s, outbox: true, sessions: cache}
  cache: {kind: cache, ttl: 2s}
  db: {kind: database, work: 5ms, cores: 16}
  spare: {kind: standby, replication: sync, failover_after: 2s}
  reads: {kind: read_replica}
  pay: {kind: payment, declines: 10%, webhook_duplicates: 20%, webhook_loss: 10%, webhook_forgeries: 50%}
  jobs: {kind: queue, visibility_timeout: 2s, max_receives: 1000}
  crew: {kind: worker, replicas: 2, idempotent: true, startup: 1s}
  pdfs: {kind: object_store}
  mail: {kind: email}
  sweep: {kind: scheduler, replicas: 2, every: 1s}
  relay: {kind: scheduler, replicas: 2, job: relay_outbox, every: 1s, coordination: lock, lock_ttl: 2s}
  check: {kind: scheduler, replicas: 2, job: reconcile_payments, every: 2s, older_than: 3s, outbox: true, coordination: leader}
wires:
  - fans -> lb
  - {from: lb, to: api, timeout: 1500ms, retries: 1}
  - {from: api, to: db, latency: 1ms, timeout: 500ms, retries: 2}
  - {from: api, to: pay, timeout: 300ms, retries: 2, backoff: 100ms}
  - api -> cache
  - pay -> lb
  - db -> spare
  - db -> reads
  - relay -> jobs -> crew -> mail
  - crew -> pdfs
  - crew -> db
  - relay -> db
  - sweep -> db
  - check -> db
  - check -> pay
)";

/// Up to eight faults, which all end, and a choice among the designs that claim to be safe.
Overrides randomTrial(std::uint64_t seed) {
    constexpr auto kTargets =
        std::to_array({"lb", "api", "api#1", "api#2", "cache", "db", "db", "spare", "reads", "pay", "jobs", "crew",
                       "crew#1", "pdfs", "mail", "sweep#1", "relay#1", "check#1", "relay"});
    constexpr auto kFaults = std::to_array({"kill", "hang", "errors, share: 50%", "slow, factor: 30"});
    constexpr auto kLockings = std::to_array({"conditional_update", "row_lock", "unique_constraint", "optimistic"});
    Random rng{RandomKey(seed)};
    std::vector<std::string> faults;
    for (std::uint32_t left = 1 + rng.below(8); left > 0; --left) {
        const std::string target = kTargets[rng.below(kTargets.size())];
        const char* fault = kFaults[rng.below(kFaults.size() - (target == "lb" || target == "jobs" ? 1 : 0))];
        const std::uint32_t start = rng.below(35'000);
        faults.push_back(
            fmt::format("{{at: {}ms, target: {}, fault: {}, for: {}ms}}", start, target, fault, 1 + rng.below(9'000)));
    }
    return {fmt::format("seed={}", seed), fmt::format("timeline=[{}]", fmt::join(faults, ", ")),
            fmt::format("api.locking={}", kLockings[rng.below(kLockings.size())]),
            fmt::format("api.lock_order={}", rng.below(2) == 0 ? "by_number" : "as_asked"),
            fmt::format("api.pool_size={}", 8 * rng.below(2))};
}

}  // namespace

class SafetyTest : public QObject {
    Q_OBJECT

private slots:
    void noFaultsMakeTheSafeDesignGoWrong() {
        const auto trials = static_cast<std::uint64_t>(std::max(60, qEnvironmentVariableIntValue("SCALELAB_TRIALS")));
        double sold = 0;
        double failed = 0;
        for (std::uint64_t seed = 1; seed <= trials; ++seed) {
            const Overrides trial = randomTrial(seed);
            const Result result = simulate(kSafeDesign, trial);
            for (const char* field : {"audit.double_sold", "audit.double_charged", "audit.lost_writes",
                                      "audit.charged_without_ticket", "audit.ticket_without_payment",
                                      "audit.duplicate_emails", "nodes.db.locks_held", "nodes.spare.locks_held"}) {
                QVERIFY2(at(result, field) == 0,
                         fmt::format("{} is {} with {}", field, at(result, field), fmt::join(trial, "; ")).c_str());
            }
            sold += at(result, "sale.sold");
            failed += at(result, "requests.failed");
        }
        QVERIFY(sold > 200.0 * static_cast<double>(trials));
        QVERIFY(failed > 50.0 * static_cast<double>(trials));
    }

    void theSameTrialsCatchADesignThatIsNotSafe() {
        double mistakes = 0;
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            mistakes += at(simulate(kSafeDesign, randomTrial(seed) + Overrides{"api.locking=check_then_write"}),
                           "audit.double_sold");
        }
        QVERIFY(mistakes > 0);
    }
};

SCALELAB_TEST(SafetyTest);

}  // namespace safety_test

#include "safety_test.moc"
