#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/model/ids.h"

namespace scalelab::cells {

/// The chance that all `k` of a tenant's cells are among the `f` that fail, out of `n`: C(f,k) / C(n,k).
double exactBlastRadius(int n, int k, int f);
/// (f/n)^k, which lets a tenant draw the same cell twice.
double approximateBlastRadius(int n, int k, int f);

/// How many tenants a real placement cuts off, over the ways in which some number of its cells can fail.
struct CutOffStats {
    /// Shares of the tenants that are cut off.
    double mean = 0;
    double worst = 0;
    /// The ways that were tried, which were drawn at random if there were too many to try them all.
    std::int64_t choices = 0;
    bool isExhaustive = false;

    /// `shards` has the `k` cells of each tenant in turn, each counted from 0.
    static CutOffStats of(std::span<const std::uint32_t> shards, int n, int k, int f);
};

enum class TenantStatus : std::uint8_t {
    Served,
    FailedOver,
    /// Its cell can serve, and yet one of its requests has just failed, or no two-phase commit of its rows can succeed.
    Failing,
    /// Its cell is down and another of its shard is up, but the router has yet to notice.
    Unnoticed,
    CutOff,
};

/// Who is hurt behind one router, at one instant. A cell is down if it cannot serve, whatever its checks say.
struct BlastRadius {
    struct Cell {
        MemberPath path;
        bool isDown = false;
        bool isKilled = false;
        /// It is down, and the router holds it healthy.
        bool isUnnoticed = false;
        /// The tenants that have failed over to it.
        int failedOver = 0;
    };

    NodeId router;
    int shardSize = 1;
    /// The cells that the design has, and removed ones that still have tenants.
    std::vector<Cell> cells;
    /// The shard of each tenant in turn, as places in `cells`.
    std::vector<std::uint32_t> shards;
    /// By tenant.
    std::vector<TenantStatus> statuses;
    /// By TenantStatus.
    std::array<std::int64_t, 5> tenants{};
    int down = 0;
    CutOffStats stats;
    std::int64_t moving = 0;

    /// Requests that have failed so far at a cell that was down: out of rotation, and in it.
    std::int64_t errorsCutOff = 0;
    std::int64_t errorsUnnoticed = 0;

    std::int64_t count(TenantStatus status) const { return tenants[static_cast<std::size_t>(status)]; }
};

}  // namespace scalelab::cells
