#include <algorithm>

#include "components/boxoffice/box_office.h"
#include "components/boxoffice/shop_rules.h"
#include "components/cells/topology.h"
#include "components/data/cluster.h"
#include "components/data/database_settings.h"
#include "components/kinds.h"
#include "components/loss_rules.h"
#include "components/protocols.h"
#include "components/reporting.h"
#include "engine/model/quantities.h"

namespace scalelab {
namespace {

class Database final : public ClusterOwner {
public:
    using ClusterOwner::ClusterOwner;

    std::vector<double> results() const override {
        const LockTable::Counts& locks = m_server->locks().counts();
        return figures(locks.waits, locks.timeouts, locks.deadlocks, m_server->locks().held(), m_server->refused(),
                       m_server->cluster()->failovers());
    }

    std::vector<Message> status() override {
        const LockTable::Counts& locks = m_server->locks().counts();
        if (&cluster().primary() != m_server) {
            return {Message(SL_TEXT("standby, {state}")).with("state", cluster().describe(*m_server))};
        }
        if (locks.deadlocks > 0) return {counted(SL_TEXT("deadlocks: {count}"), locks.deadlocks)};
        if (m_server->pooledConnections() > 0) {
            return {counted(SL_TEXT("{count} of {limit} in pools"), m_server->pooledConnections())
                        .with("limit", m_server->connectionLimit())};
        }
        if (locks.waits > 0) return {counted(SL_TEXT("lock waits: {count}"), locks.waits)};
        return {};
    }

private:
    void configure(const Settings&) override { cluster().configure(); }

    std::unique_ptr<Member> makeMember(std::size_t index) override {
        auto server =
            std::make_unique<Server>(*this, index, *this, BoxOffice::of(world()).federations().foundersOf(node()));
        m_server = server.get();
        cluster().found(*server);
        return server;
    }

    Server* m_server = nullptr;
};

FlowOutput flow(const FlowInput& in) {
    std::vector<double> readers;
    readers.reserve(in.node.wires.size());
    for (const PlanWire& wire : in.node.wires) readers.push_back(wire.to->kind().hasReplicas() ? wire.to->size() : 0);
    const bool hasReaders = std::ranges::any_of(readers, [](double count) { return count > 0; });
    const double reads = hasReaders ? rateOf(in.load, Route::ReplicaRead) : 0;
    return {.capacity = in.members * statementCapacity(in.node.settings()),
            .ownSeconds = toSeconds(in.node.settings().get(kStatementWork)),
            .waitsForCalls = false,
            .passing = reads,
            .generated = loadOf(Route::Dependency, twoPhaseStatements(in.node) * rateOf(in.load, Route::Commit)),
            .onWires = splitLoad(loadOf(Route::Dependency, reads), readers)};
}

std::vector<Message> review(const Flow& flow, const PlanNode& database) {
    std::vector<Message> found;
    const auto isBusy = [&](const PlanNode* caller) {
        return caller->serves(Protocol::Request) && flow.at(*caller).offered > 0;
    };
    if (flow.at(database).load.total() == 0 && std::ranges::any_of(database.callers, isBusy)) {
        found.emplace_back(
            SL_TEXT("it gets no statements, because a request's sale happens once, in the first app on "
                    "its path that has a database"));
    }
    if (isSharedByCells(database)) found.emplace_back(kSharedByCells);

    std::int64_t pooled = 0;
    for (const PlanNode* caller : database.callers)
        pooled += std::int64_t{caller->size()} * caller->settings().get(kPoolSize);
    if (pooled > database.settings().get(kConnections)) {
        found.push_back(counted(SL_TEXT("its callers' pools want {count} connections, and it allows {limit}"), pooled)
                            .with("limit", database.settings().get(kConnections)));
    }
    return found;
}

}  // namespace

Kind databaseKind() {
    return {.key = "database",
            .title = SL_TEXT("Database"),
            .category = kDataCategory,
            .summary =
                SL_TEXT("Keeps seats, orders and tickets in real SQL tables. What it has committed survives a kill."),
            .standsFor = SL_TEXT("PostgreSQL at its default isolation level, READ COMMITTED."),
            .shortName = "db",
            .settings = {kDatabaseCores, kStatementWork, kConnections, kStatementQueueLimit, kWorkDistribution,
                         kWorkSigma, kLockTimeout, kDeadlockTimeout, kZone},
            .presets = Settings().set(kDatabaseCores, 40).set(kStatementWork, 2ms).set(kConnections, 200),
            .zones = &kZones,
            .wiring = {.serves = Protocol::Statement,
                       .calls = {kReplicationProtocol},
                       .outflow = Outflow::Stream,
                       .rule = SL_TEXT("a database only answers, and feeds its standby and read replicas; wire from "
                                       "its caller to it")},
            .faults = kWorkFaults,
            .resultFields = {"lock_waits", "lock_timeouts", "deadlocks", "locks_held", "refused", "failovers"},
            .tariff = {.perHour = hourlyPriceOfServer},
            .lossOfMember = lossOfPrimary,
            .lossThroughCallees = lossAtDatabase,
            .flow = flow,
            .review = review,
            .create = createComponent<Database>};
}

}  // namespace scalelab
