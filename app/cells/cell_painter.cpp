#include "app/cells/cell_painter.h"

#include <QPainter>
#include <algorithm>
#include <iterator>

#include "app/cells/arrows.h"
#include "app/cells/fitted_text.h"
#include "app/cells/replication_arrow.h"
#include "canvas/display.h"
#include "canvas/member_grid.h"
#include "canvas/theme.h"

namespace scalelab::app {

/// With no valid `fill` it is bare text.
struct CellPainter::Tag {
    QStringList wordings;
    QColor ink;
    QColor fill{};
    /// It keeps to the title's line even where the others have one of their own.
    bool isBesideTitle = false;
};

QColor colourOfCondition(CellCondition condition) {
    if (condition == CellCondition::Healthy) return theme::kAccent;
    return condition == CellCondition::Dead ? theme::kDanger : theme::kWarning;
}

void paintCellFrame(QPainter& painter, const QRectF& frame, CellCondition condition) {
    using namespace theme;
    const double radius = std::min(9.0, frame.height() / 8);
    const bool isHealthy = condition == CellCondition::Healthy;
    const double stroke = (isHealthy ? 1.2 : 2.4) * std::min(1.0, frame.height() / 30);
    painter.setPen(QPen(isHealthy ? kAccentMid : colourOfCondition(condition), stroke));
    painter.setBrush(condition == CellCondition::Dead          ? kDangerSoft
                     : condition == CellCondition::CannotServe ? kWarningSoft
                                                               : kPaper);
    painter.drawRoundedRect(frame, radius, radius);
}

CellPainter::CellPainter(QPainter& painter, const cells::FederationView& view,
                         const std::vector<runtime::NodeView>& nodes)
    : m_painter(painter),
      m_view(view),
      m_nodes(nodes),
      m_words(view),
      m_versionsMatter(std::ranges::any_of(
          view.cells, [](const cells::CellState& cell) { return cell.isPilot || cell.version != 1; })) {}

void CellPainter::paintCell(const CellLayout& layout, std::size_t cell) const {
    const QRectF& frame = layout.frames()[cell];
    const CellParts& parts = layout.parts();
    const cells::CellState& state = m_view.cells[cell];
    paintCellFrame(m_painter, frame, m_words.conditionOf(cell));
    if (parts.title.isEmpty()) return;
    paintHeading(layout, cell);
    paintInside(layout, cell);
    if (!parts.outbox.isEmpty())
        ReplicationArrow(m_painter, m_view).paintOutbox(parts.outbox.translated(frame.topLeft()), cell);
    if (!layout.isOneRow() || state.homeTenants + state.sentTenants + state.retryingTenants > 0) return;
    QStringList wordings{tr("No tenants")};
    if (layout.isPaired()) wordings.prepend(tr("It keeps a copy, and serves no tenant."));
    FittedText{theme::kMuted, 14}.drawWrapped(m_painter, parts.tenants.translated(frame.topLeft()), wordings,
                                              Qt::AlignHCenter);
}

// The most important come first, since the rest may find no room.
std::vector<CellPainter::Tag> CellPainter::tagsOf(const CellLayout& layout, std::size_t cell) const {
    using namespace theme;
    const cells::CellState& state = m_view.cells[cell];
    const CellCondition condition = m_words.conditionOf(cell);
    const QString version = 'v' + QString::number(state.version);
    std::vector<Tag> tags;
    if (state.hasOtherVersion) tags.push_back({{version}, kCard, kInk, true});
    tags.push_back({m_words.stateOf(cell), kCard, colourOfCondition(condition)});
    if (layout.parts().inside.empty() && tags.back().wordings.isEmpty()) {
        const auto worst = std::ranges::max_element(
            state.inside, {}, [](const cells::NodeState& node) { return CellWords::conditionOf(node); });
        if (condition != CellCondition::Healthy && worst != state.inside.end()) {
            for (const QString& words : CellWords::stateOf(*worst))
                tags.back().wordings << toQt(worst->id.name) + ": " + words;
        }
    }
    if (state.outbox.lost > 0 && !layout.isPaired() && layout.parts().outbox.isEmpty())
        tags.push_back({ReplicationArrow::lossOf(state.outbox), kDanger});
    const bool isActive = m_words.isActive(cell);
    tags.push_back({m_words.roleOf(cell), isActive ? kCard : kInk, isActive ? kAccent : kLine});
    if (!state.hasOtherVersion && (layout.isOneRow() || m_versionsMatter))
        tags.push_back({{version}, kMuted, {}, true});
    if (const int guests = m_view.blast.cells[cell].failedOver;
        guests > 0 && !isActive && condition < CellCondition::CannotServe)
        tags.push_back({{'+' + displayAmount(guests)}, kAccentDeep});
    return tags;
}

void CellPainter::paintHeading(const CellLayout& layout, std::size_t cell) const {
    const QPointF corner = layout.frames()[cell].topLeft();
    QRectF line = layout.parts().title.translated(corner);
    QRectF below = layout.parts().tags.translated(corner);
    const bool isLarge = line.height() >= 24;
    const int pixels = isLarge ? (line.width() >= 240 ? 21 : 18) : line.height() >= 18 ? 14 : FittedText::kSmallest;
    const CellCondition condition = m_words.conditionOf(cell);
    const FittedText title{condition == CellCondition::Dead ? theme::kDanger : theme::kInk, pixels, QFont::Bold};
    QStringList names = m_words.titleOf(cell);
    // Where one cell has room for only its number, all show only theirs.
    const bool isNarrow = title.widthOf(m_words.titleOf(layout.frames().size() - 1).front()) + 2 > line.width();
    if (isNarrow && !m_words.isNamed(cell)) names.removeFirst();

    // A tag may shorten "Cell 3" to "3", but takes no room from a name.
    const double reserved = title.widthOf(m_words.isNamed(cell) ? title.pick(names, line.width()) : names.back()) + 4;
    QRectF spare = line.adjusted(reserved, 0, 0, 0);
    const bool hasTagLine = !below.isEmpty();
    for (const Tag& tag : tagsOf(layout, cell)) {
        if (hasTagLine && !tag.isBesideTitle) {
            paintTag(below, tag, FittedText::kSmallest, Qt::AlignLeft);
        } else {
            paintTag(spare, tag, isLarge && !hasTagLine ? 14 : FittedText::kSmallest, Qt::AlignRight);
        }
    }
    line.setRight(spare.right());
    title.draw(m_painter, line, names);
}

void CellPainter::paintTag(QRectF& room, const Tag& tag, int pixels, Qt::Alignment end) const {
    constexpr double kSpacing = 4;
    const double padding = tag.fill.isValid() ? pixels * 0.8 : 2;
    const FittedText style{tag.ink, pixels, QFont::DemiBold};
    const QString text = style.pick(tag.wordings, room.width() - padding);
    if (text.isEmpty()) return;
    QRectF box(0, 0, style.widthOf(text) + padding, std::min(room.height(), pixels * 1.45));
    box.moveCenter(room.center());
    end == Qt::AlignRight ? box.moveRight(room.right()) : box.moveLeft(room.left());
    end == Qt::AlignRight ? room.setRight(box.left() - kSpacing) : room.setLeft(box.right() + kSpacing);
    if (tag.fill.isValid()) {
        theme::setFill(m_painter, tag.fill);
        m_painter.drawRoundedRect(box, 5, 5);
    }
    style.draw(m_painter, box, {text}, Qt::AlignHCenter);
}

// Where there are more nodes than boxes, those in trouble come first, and the last box counts the rest.
void CellPainter::paintInside(const CellLayout& layout, std::size_t cell) const {
    const std::vector<QRectF>& boxes = layout.parts().inside;
    if (boxes.empty()) return;
    const QPointF corner = layout.frames()[cell].topLeft();
    std::vector<cells::NodeState> nodes = m_view.cells[cell].inside;
    const bool isWhole = nodes.size() <= boxes.size();
    if (!isWhole) {
        std::ranges::stable_sort(nodes, std::greater(),
                                 [](const cells::NodeState& node) { return CellWords::conditionOf(node); });
        const std::size_t rest = nodes.size() - (boxes.size() - 1);
        FittedText{theme::kMuted}.draw(m_painter, boxes.back().translated(corner), {tr("%1 more").arg(rest)},
                                       Qt::AlignHCenter);
        nodes.resize(boxes.size() - 1);
    }
    for (std::size_t place = 0; place < nodes.size(); ++place) {
        const QRectF box = boxes[place].translated(corner);
        paintNode(box, nodes[place]);
        const double gap = place + 1 < nodes.size() ? boxes[place + 1].left() - boxes[place].right() : 0;
        if (!isWhole || !m_view.cells[cell].isChain || gap < 12) continue;
        const QPointF from(box.right() + 1, box.center().y());
        paintStraightArrow(m_painter, from, from + QPointF(gap - 2, 0), QPen(theme::kFaint, 1.6));
    }
}

void CellPainter::paintNode(const QRectF& box, const cells::NodeState& node, const QString& note) const {
    using namespace theme;
    const CellCondition condition = CellWords::conditionOf(node);
    const bool isHealthy = condition == CellCondition::Healthy;
    const bool isDead = condition == CellCondition::Dead;
    const QColor colour = colourOfCondition(condition);
    m_painter.setPen(QPen(isHealthy ? kOutline : colour, isHealthy ? 1 : 1.5));
    m_painter.setBrush(isHealthy ? kCard : isDead ? kDanger : kWarningSoft);
    m_painter.drawRoundedRect(box, 5, 5);

    const bool isTall = box.height() >= 44;
    const int pixels = box.height() >= 24 ? 14 : FittedText::kSmallest;
    const double icon = isTall ? 30 : pixels + 2;
    QRectF rest = box.adjusted(isTall ? 8 : pixels / 3.5, 2, isTall ? -6 : -pixels / 3.5, -2);
    paintIcon(m_painter, {rest.left(), rest.center().y() - icon / 2, icon, icon}, node.kind, isDead ? kCard : colour);
    rest.setLeft(rest.left() + icon + (isTall ? 8 : pixels / 4.0));

    const FittedText name{isDead ? kCard : kInk, isTall ? 16 : pixels, QFont::DemiBold};
    const FittedText state{isDead ? kCard : isHealthy ? kMuted : colour, pixels, QFont::DemiBold};
    const QStringList words = CellWords::stateOf(node);
    QRectF nameRoom = rest;
    if (isTall) {
        nameRoom.setHeight(rest.height() / 2);
        rest.setTop(nameRoom.bottom());
    } else {
        rest.setLeft(rest.left() + name.widthOf(name.pick({toQt(node.id.name)}, rest.width())) + 3);
    }
    const Qt::Alignment end = isTall ? Qt::AlignLeft : Qt::AlignRight;
    double taken = state.draw(m_painter, rest, words, end);
    if (taken == 0 && !isDead) taken = paintReplicas(rest, node, end);
    if (taken == 0 && node.members > 1 && isHealthy)
        taken = state.draw(m_painter, rest, {u'×' + displayAmount(node.members)}, end);
    const double named = name.draw(m_painter, nameRoom, {toQt(node.id.name)});
    FittedText{isDead ? kCard : kMuted, pixels}.draw(m_painter, nameRoom.adjusted(named + 7, 0, -taken - 6, 0), {note});
}

// A snapshot lists only the first replicas of a large node, and only those of the cell that is open.
double CellPainter::paintReplicas(const QRectF& room, const cells::NodeState& node, Qt::Alignment end) const {
    constexpr double kSmallestSquare = 8;
    if (node.nodeIndex >= m_nodes.size() || node.members == 0) return 0;
    std::vector<runtime::MemberView> replicas;
    std::ranges::copy_if(m_nodes[node.nodeIndex].members, std::back_inserter(replicas),
                         [&](const runtime::MemberView& member) { return member.copy == node.copy; });
    const double side = std::min({room.height() - 2, 19.0, room.width() / node.members});
    if (std::ssize(replicas) != node.members || side < kSmallestSquare) return 0;
    for (runtime::MemberView& replica : replicas) replica.zone = 0;
    QRectF area(0, 0, side * node.members, side);
    area.moveCenter(room.center());
    end == Qt::AlignRight ? area.moveRight(room.right() + 1) : area.moveLeft(room.left());
    canvas::MemberGrid(area.adjusted(0, side / 12, -side / 8, -side / 12), replicas).paint(m_painter);
    return area.width();
}

}  // namespace scalelab::app
