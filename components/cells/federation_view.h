#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "components/cells/blast_radius.h"
#include "components/population.h"
#include "components/sharding/router_settings.h"
#include "engine/kernel/time.h"
#include "engine/model/ids.h"

namespace scalelab::cells {

/// How one copy of a node stands.
struct NodeState {
    NodeId id;
    /// The node's place in the scenario, and which copy of its cell this is in.
    std::size_t nodeIndex = 0;
    std::size_t copy = 0;
    std::string_view kind;
    bool isQueue = false;
    /// Its members, and how many of them are in each condition. One that is powered off is also dead.
    int members = 0;
    int dead = 0;
    int poweredOff = 0;
    int starting = 0;
    int hung = 0;
    /// Slowed, failing calls or partitioned.
    int impaired = 0;
    /// Calls, or a queue's messages.
    std::int64_t waiting = 0;
};

/// The writes that one cell has committed, and that some other cell of their shard has yet to get.
struct Outbox {
    std::int64_t unshipped = 0;
    /// How many of those cannot move, because one end is away or the receiver is replaying a backlog.
    std::int64_t blocked = 0;
    /// When each of the rest was committed, or of an even sample where they are many.
    std::vector<Instant> moving{};
    /// Whether one of the cell's databases is dead, so that a failover would lose its writes.
    bool isSenderDead = false;
    /// In the whole run, and when the last was.
    std::int64_t lost = 0;
    Instant lostAt{};
};

struct CellState {
    /// Empty if it has only its number.
    std::string name;
    bool isPilot = false;
    int version = 1;
    /// Whether that is not the version that its node has settled on.
    bool hasOtherVersion = false;
    bool isInRotation = true;
    bool isPoweredOff = false;
    bool isStarting = false;
    bool isCatchingUp = false;
    /// It has been removed, and stays until its tenants have moved.
    bool isLeaving = false;
    /// Whether the whole cell is hung, slowed, failing calls or partitioned.
    bool hasFault = false;
    /// Whether it could take part in a two-phase commit.
    bool canVote = true;
    /// The tenants whose first cell it is, those that the routers send to it, and those that reach it by a retry.
    int homeTenants = 0;
    int sentTenants = 0;
    int retryingTenants = 0;
    /// In the last whole second, while requests arrive: its calls, and the share of them that failed.
    std::int64_t calls = 0;
    double failing = 0;
    /// From the entry on, callers before those that they call.
    std::vector<NodeState> inside{};
    /// Whether each of those calls the next and no other.
    bool isChain = false;
    Outbox outbox{};
};

/// Cells are given by their places in the blast radius.
struct TenantPlace {
    /// Where the routers send its requests first.
    std::uint32_t sentTo = 0;
    /// The same, unless a retry takes them on to a cell that answers.
    std::uint32_t reaches = 0;
    bool mustMove = false;
    bool hasMoved = false;
};

struct PoisonPill {
    Tenant tenant{};
    /// The cells that its requests have been sent to, in the order in which each got its first.
    std::vector<std::uint32_t> trail;
};

/// The cells behind one router at one instant, for a window to draw.
struct FederationView {
    Instant at;
    BlastRadius blast;
    /// These two follow the blast radius's order of cells and of tenants.
    std::vector<CellState> cells;
    std::vector<TenantPlace> tenants;
    std::vector<PoisonPill> pills;

    NodeState router;
    /// The queues that the router consumes, and the nodes outside the cells that they call.
    std::vector<NodeState> feeds;
    std::vector<NodeState> shared;

    sharding::Sharding sharding{};
    /// None also where the cells have no databases to replicate.
    sharding::CellReplication replication = sharding::CellReplication::None;
    Duration lag{};
    Population population;

    std::size_t shardSize() const { return static_cast<std::size_t>(blast.shardSize); }
    std::span<const std::uint32_t> shardOf(Tenant tenant) const {
        return std::span(blast.shards).subspan(numberOf(tenant) * shardSize(), shardSize());
    }
};

}  // namespace scalelab::cells
