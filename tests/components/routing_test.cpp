#include <fmt/format.h>

#include <array>
#include <set>

#include "components/cells/blast_radius.h"
#include "components/sharding/sharder.h"
#include "support/generators.h"
#include "support/runs.h"
#include "support/topics.h"

namespace routing_test {

using namespace scalelab;
using namespace scalelab::cells;
using namespace scalelab::sharding;
using namespace scalelab::test;

namespace {

/// Each tenant's shard in turn, as cells counted from 0.
std::vector<std::uint32_t> shardsOf(const Overrides& overrides, std::uint32_t tenants = 1'000) {
    const Scenario scenario = read(kCells, overrides);
    const Plan plan(scenario);
    std::vector<std::uint32_t> cells;
    for (const CellSlot slot : Sharder(plan.nodes()[1]).shardsOf(tenants)) cells.push_back(slot.copy);
    return cells;
}

Overrides design(const std::string& routing, int count, int shardSize = 1) {
    return {"edge.routing=" + routing, fmt::format("shop.count={}", count),
            fmt::format("edge.shard_size={}", shardSize)};
}

std::string anyConsistentRouting() {
    return anyOf(std::array{"ring", "rendezvous", "jump", "table"});
}

std::string anyRouting() {
    return anyOf(std::array{"modulo", "ring", "rendezvous", "jump", "table"});
}

/// Whether `tenants` is a likely number for one cell in `count` to get. On a ring its arcs vary too.
bool isFairShare(double tenants, double all, int count, const std::string& routing) {
    const double fair = all / count;
    const double variance = fair + (routing == "ring" ? fair * fair / 160 : 0);
    return std::abs(tenants - fair) <= 5 * std::sqrt(variance);
}

}  // namespace

class RoutingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { configureRapidCheck(100); }

    void routingDependsOnNeitherSeedNorLoadNorOtherTenants() {
        QVERIFY(holds([] {
            const int count = anyFrom(1, 40);
            const Overrides cells = design(anyRouting(), count, anyFrom(1, std::min(count, 4)));
            const std::vector<std::uint32_t> few = shardsOf(cells, 300);
            const std::vector<std::uint32_t> more =
                shardsOf(cells + Overrides{fmt::format("seed={}", anyFrom(2, 9'999)),
                                           fmt::format("fans.rate={}", anyFrom(1, 99'999))});
            RC_ASSERT(std::ranges::equal(few, std::span(more).first(few.size())));
        }));
    }

    void everyRoutingIsBalanced() {
        QVERIFY(holds([] {
            const std::string routing = anyRouting();
            const int count = anyFrom(1, 60);
            std::vector<double> tenants(static_cast<std::size_t>(count));
            for (const std::uint32_t cell : shardsOf(design(routing, count), 20'000)) ++tenants.at(cell);
            for (const double each : tenants) RC_ASSERT(isFairShare(each, 20'000, count, routing));
        }));
    }

    void consistentRoutingsMoveTenantsOnlyToTheNewCells() {
        QVERIFY(holds([] {
            const std::string routing = anyConsistentRouting();
            const int count = anyFrom(1, 60);
            const int added = anyFrom(1, 5);
            const std::vector<std::uint32_t> before = shardsOf(design(routing, count), 10'000);
            const std::vector<std::uint32_t> after = shardsOf(design(routing, count + added), 10'000);
            double moved = 0;
            for (std::size_t tenant = 0; tenant < before.size(); ++tenant) {
                if (before[tenant] == after[tenant]) continue;
                RC_ASSERT(std::cmp_greater_equal(after[tenant], count));
                ++moved;
            }
            RC_ASSERT(isFairShare(moved / added, 10'000, count + added, routing));
        }));
    }

    void aShardIsDistinctCellsAndStartsWithTheRoutedOne() {
        QVERIFY(holds([] {
            const std::string routing = anyRouting();
            const int count = anyFrom(1, 30);
            const int size = anyFrom(1, count);
            const std::vector<std::uint32_t> firsts = shardsOf(design(routing, count), 100);
            const std::string sharding = anyOf(std::array{"shuffle", "fixed"});
            const std::vector<std::uint32_t> shards =
                shardsOf(design(routing, count, size) + Overrides{"edge.sharding=" + sharding}, 100);
            for (std::ptrdiff_t tenant = 0; tenant < 100; ++tenant) {
                const auto shard = shards.begin() + tenant * size;
                RC_ASSERT(*shard == firsts[static_cast<std::size_t>(tenant)]);
                RC_ASSERT(std::ssize(std::set(shard, shard + size)) == size);
            }
        }));
    }

    void moduloDealsTenantsOutInTurn() {
        const std::vector<std::uint32_t> cells = shardsOf({});
        for (std::uint32_t tenant = 0; tenant < 1'000; ++tenant) QCOMPARE(cells.at(tenant), tenant % 10);
    }

    void jumpGivesThePublishedValues() {
        QCOMPARE(jumpHash(1, 1), 0);
        QCOMPARE(jumpHash(42, 57), 43);
        QCOMPARE(jumpHash(0xDEAD10CC, 666), 361);
        QCOMPARE(jumpHash(256, 1'024), 520);
    }

    void aRingWithFewPointsIsUneven() {
        const std::vector<std::uint32_t> cells = shardsOf(design("ring", 10) + Overrides{"edge.ring_points=1"});
        std::array<int, 10> tenants{};
        for (const std::uint32_t cell : cells) ++tenants.at(cell);
        QVERIFY(std::ranges::max(tenants) > 5 * std::ranges::min(tenants));
    }

    void aPilotGetsOnlyWhatTheTableGivesIt() {
        const std::vector<std::uint32_t> cells =
            shardsOf({"edge.routing=table", "shop#2.pilot=true", "edge.table={10-19: shop#2, 42: 5}"});
        for (std::uint32_t tenant = 0; tenant < 1'000; ++tenant) QCOMPARE(cells.at(tenant) == 1, tenant / 10 == 1);
        QCOMPARE(cells[42], 4);
    }

    void passiveCellsComeFirstForNobody() {
        const std::vector<std::uint32_t> shards =
            shardsOf(design("rendezvous", 6, 2) + Overrides{"edge.sharding=active_passive"});
        for (std::size_t first = 0; first < shards.size(); first += 2) {
            QCOMPARE(shards[first] % 2, 0);
            QCOMPARE(shards[first + 1], shards[first] + 1);
        }
    }

    void theFormulasGiveTheFiguresThatCoursesQuote() {
        QCOMPARE(exactBlastRadius(20, 2, 2), 1.0 / 190);
        QCOMPARE(approximateBlastRadius(20, 2, 2), 0.01);
        QCOMPARE(exactBlastRadius(20, 3, 2), 0);
        QCOMPARE(exactBlastRadius(10, 1, 1), 0.1);
    }

    void everyPlacementAveragesTheExactFormula() {
        QVERIFY(holds([] {
            const int n = anyFrom(1, 12);
            const int k = anyFrom(1, n);
            const int f = anyFrom(0, n);
            const std::string sharding = anyOf(std::array{"shuffle", "fixed", "active_passive"});
            const CutOffStats stats =
                CutOffStats::of(shardsOf(design(anyRouting(), n, k) + Overrides{"edge.sharding=" + sharding}), n, k, f);
            RC_ASSERT(stats.isExhaustive);
            RC_ASSERT(std::abs(stats.mean - exactBlastRadius(n, k, f)) < 1e-9);
        }));
    }

    void shufflingShrinksTheWorstCase() {
        const Overrides pairs = design("rendezvous", 20, 2);
        VERIFY_BETWEEN(CutOffStats::of(shardsOf(pairs, 20'000), 20, 2, 2).worst, 1.0 / 190, 0.008);
        VERIFY_BETWEEN(CutOffStats::of(shardsOf(pairs + Overrides{"edge.sharding=fixed"}, 20'000), 20, 2, 2).worst, 0.1,
                       0.11);
    }

    void tooManyChoicesAreSampled() {
        const CutOffStats stats = CutOffStats::of(shardsOf(design("rendezvous", 100, 2)), 100, 2, 10);
        QVERIFY(!stats.isExhaustive);
        VERIFY_NEAR(stats.mean, exactBlastRadius(100, 2, 10), 2);
    }
};

SCALELAB_TEST(RoutingTest);

}  // namespace routing_test

#include "routing_test.moc"
