#include "app/cells/shard_comparison.h"

#include <QPainter>
#include <algorithm>
#include <span>
#include <utility>

#include "app/cells/cell_layout.h"
#include "app/cells/cell_painter.h"
#include "app/cells/fitted_text.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "components/sharding/sharder.h"
#include "engine/model/plan.h"

namespace scalelab::app {
namespace {

QString countOfMark(const std::vector<TenantMarks::Placed>& fates, TenantMark mark) {
    return displayAmount(static_cast<double>(std::ranges::count(fates, mark, &TenantMarks::Placed::mark)));
}

QRectF takeTop(QRectF& room, double height) {
    room.setTop(room.top() + height);
    return {room.left(), room.top() - height, room.width(), height};
}

}  // namespace

ShardComparison::ShardComparison() {
    setAccessibleName(tr("Shuffled and fixed shards"));
    setMinimumSize(240, 140);
}

bool ShardComparison::suits(const cells::FederationView& view) {
    return view.shardSize() > 1 && view.cells.size() > view.shardSize() &&
           view.sharding != sharding::Sharding::ActivePassive;
}

void ShardComparison::compare(std::shared_ptr<const cells::FederationView> view,
                              const std::shared_ptr<const Scenario>& design, std::optional<Tenant> tenant) {
    m_view = std::move(view);
    if (std::exchange(m_subject, {design, m_view->blast.router}) != m_subject) place(*design);
    const std::vector<cells::TenantStatus>& statuses = m_view->blast.statuses;
    const auto cutOff = std::ranges::find(statuses, cells::TenantStatus::CutOff);
    m_tenant = tenant.value_or(static_cast<Tenant>(cutOff != statuses.end() ? cutOff - statuses.begin() : 0));
    update();
}

void ShardComparison::place(const Scenario& design) {
    for (Side& side : m_sides) {
        Scenario changed = design;
        Node& node = *changed.findNode(m_view->blast.router);
        node.settings.set(sharding::kSharding, side.sharding);
        const Plan plan(changed);
        const PlanNode& router = *plan.copiesOf(node).front();
        const sharding::Sharder sharder(router);
        m_cells.clear();
        for (const sharding::CellSlot slot : sharder.cells())
            m_cells.push_back(router.wires[slot.wire].to->memberPath(slot.copy));
        side.shards.clear();
        for (const sharding::CellSlot slot : sharder.shardsOf(m_view->population.tenants)) {
            side.shards.push_back(
                static_cast<std::uint32_t>(std::ranges::lower_bound(sharder.cells(), slot) - sharder.cells().begin()));
        }
    }
}

std::vector<TenantMarks::Placed> ShardComparison::fatesOf(const Side& side, const std::vector<bool>& isDown) const {
    std::vector<TenantMarks::Placed> fates;
    for (std::span rest(side.shards); !rest.empty(); rest = rest.subspan(m_view->shardSize())) {
        const std::span shard = rest.first(m_view->shardSize());
        const auto up = std::ranges::find_if(shard, [&](std::uint32_t cell) { return !isDown[cell]; });
        if (up == shard.end()) {
            fates.push_back({shard.front(), shard.front(), TenantMark::CutOff});
        } else {
            fates.push_back({shard.front(), *up, up == shard.begin() ? TenantMark::Served : TenantMark::FailedOver});
        }
    }
    return fates;
}

void ShardComparison::paintEvent(QPaintEvent*) {
    if (!m_view) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double magnification = magnificationOfCells(size());
    painter.scale(magnification, magnification);
    QRectF room = QRectF({}, QSizeF(size()) / magnification).adjusted(3, 1, -3, -1);
    const bool isWide = room.width() >= 600;
    const QString number = QString::number(numberOf(m_tenant));
    FittedText{theme::kInk, isWide && room.height() >= 240 ? 16 : 13, QFont::DemiBold}.draw(
        painter, takeTop(room, room.height() >= 240 ? 26 : 18),
        {tr("If every cell of tenant %1 dies, who is cut off with it?").arg(number),
         tr("If every cell of tenant %1 dies").arg(number)},
        Qt::AlignHCenter);
    const double width = (room.width() - (isWide ? 28 : 10)) / 2;
    paintSide(painter, {room.topLeft(), QSizeF(width, room.height())}, m_sides[0]);
    paintSide(painter, {room.topRight() - QPointF(width, 0), QSizeF(width, room.height())}, m_sides[1]);
}

void ShardComparison::paintSide(QPainter& painter, QRectF room, const Side& side) const {
    const std::size_t size = m_view->shardSize();
    std::vector<bool> isDown(m_cells.size());
    for (const std::uint32_t cell : std::span(side.shards).subspan(numberOf(m_tenant) * size, size))
        isDown[cell] = true;
    const std::vector<TenantMarks::Placed> fates = fatesOf(side, isDown);

    const bool isRoomy = room.height() >= 210;
    const QString name = side.sharding == sharding::Sharding::Shuffle ? tr("Shuffled shards") : tr("Fixed shards");
    QStringList titles{name};
    if (side.sharding == m_view->sharding) titles.prepend(tr("%1, as in this run").arg(name));
    FittedText{theme::kMuted, isRoomy ? 15 : 13, QFont::DemiBold}.draw(
        painter, takeTop(room, isRoomy ? 22 : 16).adjusted(3, 0, 0, 0), titles);
    if (m_view->blast.down > 0 && isRoomy) {
        std::vector<bool> isDownNow(m_cells.size());
        for (const cells::BlastRadius::Cell& cell : m_view->blast.cells) {
            if (const auto found = std::ranges::find(m_cells, cell.path); cell.isDown && found != m_cells.end())
                isDownNow[static_cast<std::size_t>(found - m_cells.begin())] = true;
        }
        const QString count = countOfMark(fatesOf(side, isDownNow), TenantMark::CutOff);
        room.setBottom(room.bottom() - 17);
        FittedText{theme::kMuted}.draw(painter, {room.bottomLeft() + QPointF(3, 0), QSizeF(room.width() - 3, 17)},
                                       {tr("The cells that are down in this run would cut off %1.").arg(count),
                                        tr("With this run's failures: %1").arg(count)});
    }
    const double countsHeight = isRoomy ? 32 : 22;
    room.setBottom(room.bottom() - countsHeight);
    paintCounts(painter, {room.bottomLeft() + QPointF(3, 0), QSizeF(room.width() - 3, countsHeight)}, fates);

    const CellLayout layout(m_cells.size(), size, room);
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell) {
        const QRectF& frame = layout.frames()[cell];
        paintCellFrame(painter, frame, isDown[cell] ? CellCondition::Dead : CellCondition::Healthy);
        FittedText{isDown[cell] ? theme::kDanger : theme::kInk, FittedText::kSmallest, QFont::Bold}.draw(
            painter, layout.parts().title.translated(frame.topLeft()),
            {QString::number(m_cells[cell].number.value_or(1))});
    }
    TenantMarks marks;
    marks.arrange(fates, layout.tenantRooms());
    marks.paint(painter);
}

void ShardComparison::paintCounts(QPainter& painter, const QRectF& line,
                                  const std::vector<TenantMarks::Placed>& fates) const {
    QRectF rest = line;
    for (const TenantMark mark : {TenantMark::CutOff, TenantMark::FailedOver}) {
        const bool isCutOff = mark == TenantMark::CutOff;
        const FittedText count{isCutOff ? theme::kDanger : theme::kInk, isCutOff && line.height() >= 30 ? 26 : 16,
                               QFont::Bold};
        const FittedText label{theme::kMuted, 14};
        const QString figure = countOfMark(fates, mark);
        if (20 + count.widthOf(figure) + 5 + label.widthOf(CellWords::labelOf(mark)) > rest.width()) return;
        paintTenantMark(painter, {rest.left() + 8, rest.center().y()}, 15, mark);
        rest.setLeft(rest.left() + 20);
        rest.setLeft(rest.left() + count.draw(painter, rest, {figure}) + 5);
        rest.setLeft(rest.left() + label.draw(painter, rest, {CellWords::labelOf(mark)}) + 16);
    }
}

}  // namespace scalelab::app
