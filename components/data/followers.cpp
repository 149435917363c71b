#include <algorithm>

#include "components/data/cluster.h"
#include "components/data/database_settings.h"
#include "components/data/server_load.h"
#include "components/kinds.h"
#include "components/protocols.h"
#include "components/reporting.h"
#include "engine/text/lists.h"

// The two kinds that a database feeds with its commits: a standby and read replicas.

namespace scalelab::data {
namespace {

constexpr Setting<int> kReaders{
    {"replicas", SL_TEXT("Replicas"), SL_TEXT("Copies of the database that share its reads.")},
    {.initial = 1, .min = 1, .max = 15, .live = true}};

class FollowerNode final : public Component {
public:
    using Component::Component;

    void begin() override {
        m_hasBegun = true;
        for (Server* server : m_servers) joinCluster(*server);
    }

    static ResultFields<FollowerNode> standbyFields() {
        return {{"is_primary", Unit::Flag, &FollowerNode::isPrimary, "Whether it is the primary at the end."},
                {"locks_held", Unit::Count, &FollowerNode::locksHeld, "At the end."}};
    }
    static ResultFields<FollowerNode> readerFields() {
        return {{"stale_reads", Unit::Count, &FollowerNode::staleReads,
                 "Reads that the primary would have answered otherwise.", SL_TEXT("Stale reads")}};
    }

    std::vector<Message> status() override {
        if (feed() == nullptr) return {};
        std::vector<Message> lines{cluster().describe(*m_servers.front())};
        if (!isStandby()) lines.push_back(counted(SL_TEXT("stale reads: {count}"), staleReads()));
        return lines;
    }

private:
    bool isStandby() const { return !node().kind().hasReplicas(); }
    bool isPrimary() const { return feed() != nullptr && &cluster().primary() == m_servers.front(); }
    std::int64_t locksHeld() const { return m_servers.front()->locks().held(); }
    std::int64_t staleReads() const { return sumOf(m_servers, &Server::staleReads); }

    /// The wire from the database that it follows, or null.
    const Link* feed() const {
        if (node().callers.empty()) return nullptr;
        return &*std::ranges::find(world().component(*node().callers.front()).links(), this, &Link::to);
    }
    Cluster& cluster() const { return static_cast<ClusterOwner*>(feed()->from)->cluster(); }

    std::unique_ptr<Member> makeMember(std::size_t index) override {
        const Component& settingsSource = isStandby() && feed() != nullptr ? *feed()->from : *this;
        auto server = std::make_unique<Server>(*this, index, settingsSource, std::span<const Tenant>());
        m_servers.push_back(server.get());
        if (m_hasBegun) joinCluster(*server);
        return server;
    }

    void configure(const Settings&) override {
        if (m_hasBegun && feed() != nullptr) cluster().configure();
    }

    void joinCluster(Server& server) {
        if (feed() != nullptr) cluster().addFollower(server, *feed(), isStandby());
    }

    std::vector<Server*> m_servers;
    bool m_hasBegun = false;
};

/// Itself, if no database is wired to it.
const PlanNode& databaseOf(const PlanNode& follower) {
    return *(follower.callers.empty() ? &follower : follower.callers.front());
}

LoadOutput estimateReadersLoad(const LoadInput& in) {
    return estimateServerLoad(in, databaseOf(in.node), loadOf(Route::ReplicaRead, in.load.total()));
}

std::vector<Message> reviewFollower(const LoadEstimate& estimate, const PlanNode& follower) {
    if (follower.callers.size() < 2) return reviewDirectConnections(estimate, follower);
    return {Message(SL_TEXT("it can follow only one database, so it follows {database}"))
                .with("database", follower.callers.front()->path)};
}

const Wiring kWiring{
    .serves = kReplicationProtocol,
    .rule = SL_TEXT("it only follows the database that is wired to it"),
    .callersRule = SL_TEXT("wire the database to it; that database's callers then find it by themselves")};

}  // namespace

Kind standbyKind() {
    return {.key = "standby",
            .title = SL_TEXT("Standby"),
            .category = kDataCategory,
            .summary = SL_TEXT("A twin of the database that is wired to it, which takes over when that one fails."),
            .standsFor = SL_TEXT("A PostgreSQL standby with automatic failover, as under Patroni or RDS Multi-AZ."),
            .shortName = "spare",
            .settings = {kReplication, kLag, kFailoverAfter, kZone},
            .members = {.zones = &kZones},
            .wiring = kWiring,
            .faults = kWorkFaults,
            .resultFields = fieldsAs<Component>(FollowerNode::standbyFields()),
            .tariff = {.perHour = [](const PlanNode& standby) { return hourlyPriceOfServer(databaseOf(standby)); }},
            .analysis = {.mayBeIdle = [](const PlanNode& standby) { return !standby.callers.empty(); },
                         .estimateLoad = [](const LoadInput&) { return LoadOutput{}; }},
            .review = reviewFollower,
            .create = createComponent<FollowerNode>};
}

Kind readReplicaKind() {
    return {
        .key = "read_replica",
        .title = SL_TEXT("Read replica"),
        .category = kDataCategory,
        .summary = SL_TEXT("Takes the reads off the database that is wired to it, and answers a little out of date."),
        .standsFor = SL_TEXT("A PostgreSQL streaming replica that serves reads."),
        .shortName = "reads",
        .settings = {kReaders, kLag, kDatabaseCores, kStatementWork, kConnections, kStatementQueueLimit,
                     kWorkDistribution, kWorkSigma, kRemoveAfter, kConnectWork, kKeepalive, kZones, kZone},
        .presets = Settings().set(kReaders, 2).set(kDatabaseCores, 20),
        .members = {.count = &kReaders, .zones = &kZones},
        .wiring = kWiring,
        .faults = kWorkFaults,
        .resultFields = fieldsAs<Component>(FollowerNode::readerFields()),
        .statusLines = 2,
        .tariff = {.perHour = hourlyPriceOfServer},
        .analysis = {.estimateLoad = estimateReadersLoad},
        .review = reviewFollower,
        .create = createComponent<FollowerNode>};
}

}  // namespace scalelab::data
