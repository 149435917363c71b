#include <algorithm>
#include <boost/random/uniform_01.hpp>
#include <boost/random/uniform_int_distribution.hpp>
#include <deque>
#include <set>

#include "engine/kernel/random.h"
#include "engine/kernel/resource.h"
#include "engine/kernel/task.h"
#include "engine/kernel/timeouts.h"
#include "engine/metrics/histogram.h"
#include "support/runs.h"
#include "support/topics.h"

namespace kernel_test {

using namespace scalelab;

namespace {

struct Machine {
    Simulator simulator;
    std::int64_t unfinished = 0;
    Resource core{simulator};
    Process first{simulator, unfinished};
    Process second{simulator, unfinished};
    std::vector<int> finished;

    Machine() { core.setCapacity(1); }
};

struct Counted {
    explicit Counted(int& live) : count(++live) {}
    ~Counted() { --count; }
    int& count;
};

Job work(Machine& machine, int name, Duration length) {
    co_await Claim(machine.core, length);
    machine.finished.push_back(name);
}

Task<int> nested(Machine& machine, int depth, int& live) {
    const Counted local(live);
    if (depth == 0) {
        co_await Claim(machine.core, 1s);
        co_return 0;
    }
    const int below = co_await nested(machine, depth - 1, live);
    co_return below + 1;
}

Job deepWork(Machine& machine, int& live) {
    const int depth = co_await nested(machine, 3, live);
    machine.finished.push_back(depth);
}

Task<int> one() {
    co_return 1;
}

Job addUp(int times, int& sum) {
    for (int i = 0; i < times; ++i) {
        const int value = co_await one();
        sum += value;
    }
}

}  // namespace

class KernelTest : public QObject {
    Q_OBJECT

private slots:
    void eventsFireByTimeAndThenByOrderOfScheduling() {
        Simulator simulator;
        Random rng(RandomKey(7));
        std::deque<Timer> timers;
        std::vector<std::pair<Duration, int>> expected;
        std::vector<std::pair<Duration, int>> fired;
        for (int i = 0; i < 2'000; ++i) {
            const Duration delay = rng.below(50) * 1ms;
            simulator.schedule(timers.emplace_back([&, i] { fired.emplace_back(simulator.now() - kStart, i); }), delay);
            if (i % 3 != 0) expected.emplace_back(delay, i);
        }
        for (std::size_t i = 0; i < timers.size(); i += 3) timers[i].cancel();
        simulator.runUntil(kStart + 1s);
        std::ranges::sort(expected);
        QVERIFY(fired == expected);
    }

    // Delays of every size, from many different instants, that often meet at the same time.
    void theOrderHoldsWhereverTheClockStandsWhenEventsAreScheduled() {
        Simulator simulator;
        Random rng(RandomKey(11));
        std::deque<Timer> timers;
        std::set<std::pair<Instant, int>> due;
        int misplaced = 0;
        for (int i = 0; i < 50'000; ++i) {
            const Duration grain(std::int64_t{1} << rng.below(46));
            const Instant at = kStart + ((simulator.now() - kStart) / grain + 1 + rng.below(3)) * grain;
            const auto fire = [&, i] {
                misplaced += static_cast<int>(*due.begin() != std::pair(simulator.now(), i));
                due.erase(due.begin());
            };
            simulator.schedule(timers.emplace_back(fire), at - simulator.now());
            rng.below(4) == 0 ? timers.back().cancel() : void(due.emplace(at, i));
            if (rng.below(3) == 0)
                simulator.runUntil(simulator.now() + Duration(rng.below(std::size_t{1} << rng.below(31))));
            QCOMPARE(simulator.nextEventTime(), due.empty() ? kNever : due.begin()->first);
        }
        simulator.runUntil(kStart + kLongestRun);
        QVERIFY(due.empty());
        QCOMPARE(misplaced, 0);
    }

    void drawsAreThoseOfBoostsDistributions() {
        Random quick(RandomKey(3));
        Random plain(RandomKey(3));
        for (const std::uint32_t count : {1U, 2U, 9U, 60'000U, 2'000'000U, 1U << 30U, 2'000'000'000U}) {
            for (int i = 0; i < 20'000; ++i) {
                QCOMPARE(quick.below(count),
                         boost::random::uniform_int_distribution<std::uint32_t>(0, count - 1)(plain));
                QVERIFY(quick.uniform() == boost::random::uniform_01<double>()(plain));
            }
        }
    }

    void aZeroDelayComesAfterWhatWasAlreadyDue() {
        Simulator simulator;
        QString order;
        Timer posted([&] { order += 'c'; });
        Timer first([&] {
            order += 'a';
            simulator.post(posted);
        });
        Timer second([&] { order += 'b'; });
        simulator.schedule(first, 1s);
        simulator.schedule(second, 1s);
        simulator.runUntil(kStart + 1s);
        QCOMPARE(order, "abc");
    }

    void aResourceServesInOrderAndMetersItsUse() {
        Machine machine;
        machine.core.setMetered(true);
        machine.first.spawn(work(machine, 1, 3s));
        machine.first.spawn(work(machine, 2, 1s));
        machine.first.spawn(work(machine, 3, 1s));
        QCOMPARE(machine.core.waiting(), 2);
        machine.simulator.runUntil(kStart + 10s);
        QCOMPARE(machine.finished, (std::vector{1, 2, 3}));
        QCOMPARE(machine.core.usage().share(), 0.5);
        QCOMPARE(machine.unfinished, 0);
    }

    void aKillFreesEveryFrameAndPassesTheCoreOn() {
        Machine machine;
        int live = 0;
        machine.first.spawn(deepWork(machine, live));
        machine.first.spawn(deepWork(machine, live));
        machine.second.spawn(work(machine, 9, 1s));
        machine.simulator.runUntil(kStart + 500ms);
        QCOMPARE(live, 8);

        machine.first.killJobs();
        QCOMPARE(live, 0);
        QCOMPARE(machine.unfinished, 1);
        QCOMPARE(machine.simulator.nextEventTime(), kStart + 1500ms);
        machine.simulator.runUntil(kStart + 10s);
        QCOMPARE(machine.finished, std::vector{9});
        QCOMPARE(machine.core.inUse(), 0);
    }

    void aTaskReturnsThroughItsCallers() {
        Machine machine;
        int live = 0;
        machine.first.spawn(deepWork(machine, live));
        machine.simulator.runUntil(kStart + 1s);
        QCOMPARE(machine.finished, std::vector{3});
        QCOMPARE(live, 0);
    }

    void tasksThatNeverSuspendUseNoStack() {
        Machine machine;
        int sum = 0;
        machine.first.spawn(addUp(500'000, sum));
        QCOMPARE(sum, 500'000);
    }

    void onlyTimeoutsThatAreStillArmedExpire() {
        struct Probe final : Timeout {
            void expire() override { expiredAt = simulator->now(); }
            Simulator* simulator = nullptr;
            Instant expiredAt = kNever;
        };
        Simulator simulator;
        TimeoutLane lane(simulator, 5s);
        std::array<Probe, 2> probes;
        for (Probe& probe : probes) {
            probe.simulator = &simulator;
            lane.arm(probe);
            simulator.runUntil(simulator.now() + 1s);
        }
        probes[0].unlink();
        simulator.runUntil(kStart + 1min);
        QCOMPARE(probes[0].expiredAt, kNever);
        QCOMPARE(probes[1].expiredAt, kStart + 6s);
    }

    void aTimeoutThatExpiresMayArmAnotherOfItsLane() {
        struct Link final : Timeout {
            void expire() override { action(); }
            std::function<void()> action;
        };
        Simulator simulator;
        TimeoutLane lane(simulator, 5s);
        std::vector<Instant> expiries;
        std::array<Link, 3> links;
        links[0].action = [&] { lane.arm(links[2]); };
        links[1].action = links[2].action = [&] { expiries.push_back(simulator.now()); };
        lane.arm(links[0]);
        simulator.runUntil(kStart + 1s);
        lane.arm(links[1]);
        simulator.runUntil(kStart + 1min);
        QVERIFY(expiries == (std::vector{kStart + 6s, kStart + 10s}));
    }

    void mergedPercentilesAreWithinHalfAPercentAtAnyScale() {
        for (const double mean : {3e3, 2e7, 5e12}) {
            Random rng(RandomKey(1));
            std::array<Histogram, 2> halves;
            std::vector<Duration> samples;
            for (std::size_t i = 0; i < 20'000; ++i)
                halves[i % 2].record(samples.emplace_back(fromNanoseconds(rng.exponential(mean))));
            halves[0] += halves[1];
            std::ranges::sort(samples);
            VERIFY_NEAR(*halves[0].percentileMs(0.5), toMilliseconds(samples[9'999]), 0.5);
            VERIFY_NEAR(*halves[0].percentileMs(0.99), toMilliseconds(samples[19'799]), 0.5);
            QCOMPARE(*halves[0].maxMs(), toMilliseconds(samples.back()));
        }
    }
};

SCALELAB_TEST(KernelTest);

}  // namespace kernel_test

#include "kernel_test.moc"
