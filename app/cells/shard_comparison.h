#pragma once

#include <QWidget>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "app/cells/tenant_marks.h"
#include "components/cells/federation_view.h"
#include "engine/model/scenario.h"

namespace scalelab::app {

/// The run's cells and tenants twice, as the router would place them in shuffled shards and in fixed ones, each with
/// the shard of one tenant dead.
class ShardComparison final : public QWidget {
    Q_OBJECT

public:
    ShardComparison();

    /// Whether the two ways of sharding can differ.
    static bool suits(const cells::FederationView& view);
    /// `design` is the run's, as it is now. With no `tenant`, it takes one that is cut off, or else the first.
    void compare(std::shared_ptr<const cells::FederationView> view, const std::shared_ptr<const Scenario>& design,
                 std::optional<Tenant> tenant);

private:
    struct Side {
        sharding::Sharding sharding;
        /// Each tenant's shard in turn, as places in `m_cells`.
        std::vector<std::uint32_t> shards{};
    };

    void paintEvent(QPaintEvent* event) override;
    void place(const Scenario& design);
    std::vector<TenantMarks::Placed> fatesOf(const Side& side, const std::vector<bool>& isDown) const;
    void paintSide(QPainter& painter, QRectF room, const Side& side) const;
    void paintCounts(QPainter& painter, const QRectF& line, const std::vector<TenantMarks::Placed>& fates) const;

    std::shared_ptr<const cells::FederationView> m_view;
    /// What `m_cells` and `m_sides` were worked out for.
    std::pair<std::shared_ptr<const Scenario>, NodeId> m_subject;
    std::vector<MemberPath> m_cells;
    std::array<Side, 2> m_sides{{{sharding::Sharding::Shuffle}, {sharding::Sharding::Fixed}}};
    Tenant m_tenant{};
};

}  // namespace scalelab::app
