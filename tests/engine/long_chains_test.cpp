#include <fmt/format.h>
#include <atomic>
#include <cstdlib>
#include <new>

#include "support/runs.h"
#include "support/topics.h"

using namespace scalelab;
using namespace scalelab::test;

namespace {

std::atomic<std::int64_t> allocations = 0;

std::string chainOf(int apps, const std::string& lastNode) {
    std::string yaml = "duration: 2s\nnodes:\n  fans: {kind: clients, rate: 2}\n  last: " + lastNode + '\n';
    std::string wires = "wires:\n  - fans -> a0\n";
    for (int i = 0; i < apps; ++i) {
        yaml += fmt::format("  a{}: {{kind: app, work: 0.1ms}}\n", i);
        wires += fmt::format("  - a{} -> {}\n", i, i + 1 < apps ? fmt::format("a{}", i + 1) : "last");
    }
    return yaml + wires;
}

double allocationsFor(const std::string& yaml) {
    const std::int64_t before = allocations;
    simulate(yaml);
    return static_cast<double>(allocations - before);
}

}  // namespace

// Allocations stand in for time, which no test measures: a walk of the design allocates for each node that it visits.
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
    ++allocations;
    return std::malloc(std::max<std::size_t>(size, 1));
}
void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}
void operator delete(void* memory) noexcept {
    std::free(memory);
}
void operator delete(void* memory, std::size_t) noexcept {
    std::free(memory);
}

class LongChainsTest : public QObject {
    Q_OBJECT

private slots:
    void tenTimesTheAppsCostTenTimesAsMuch_data() {
        QTest::addColumn<QString>("lastNode");
        QTest::newRow("no database") << "{kind: app}";
        QTest::newRow("a database at the end") << "{kind: database}";
    }
    void tenTimesTheAppsCostTenTimesAsMuch() {
        QFETCH(QString, lastNode);
        const double few = allocationsFor(chainOf(40, lastNode.toStdString()));
        VERIFY_BETWEEN(allocationsFor(chainOf(400, lastNode.toStdString())) / few, 1, 11);
    }
};

SCALELAB_TEST(LongChainsTest);
#include "long_chains_test.moc"
