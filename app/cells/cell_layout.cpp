#include "app/cells/cell_layout.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "app/cells/cell_words.h"
#include "app/cells/fitted_text.h"
#include "canvas/display.h"

namespace scalelab::app {
namespace {

constexpr QSizeF kStageRoom(830, 330);
constexpr double kNarrowestCard = 90;
constexpr double kWidestCard = 420;
constexpr double kLowNode = 20;
constexpr double kTallNode = 52;
constexpr double kNodeGap = 3;
constexpr double kOutboxHeight = 32;
/// In a grid, a cell shows its insides only if that leaves this area for each tenant's mark.
constexpr double kAreaOfAMark = 56;

/// What every card must hold.
struct CardContents {
    std::size_t nodes = 0;
    double nodeWidth = 0;
    /// Whether names or roles take up the title's line.
    bool hasLongTitles = false;
    bool hasOutbox = false;
};

CardContents contentsOf(const cells::FederationView& view) {
    constexpr double kIconAndState = 50;
    constexpr double kIconAndCount = 70;
    CardContents contents;
    const CellWords words(view);
    std::size_t named = 0;
    for (std::size_t cell = 0; cell < view.cells.size(); ++cell) {
        contents.nodes = std::max(contents.nodes, view.cells[cell].inside.size());
        named += static_cast<std::size_t>(words.isNamed(cell) || !words.roleOf(cell).isEmpty());
    }
    contents.hasLongTitles = 2 * named >= view.cells.size();
    for (const cells::NodeState& node : view.cells.front().inside) {
        const double name = FittedText{{}, FittedText::kSmallest, QFont::DemiBold}.widthOf(toQt(node.id.name));
        contents.nodeWidth = std::max(contents.nodeWidth, name + (node.isQueue ? kIconAndCount : kIconAndState));
    }
    return contents;
}

std::vector<QRectF> layOutNodes(const CardContents& contents, const QRectF& room) {
    if (contents.nodes == 0) return {};
    const auto fitting = [](double length, double each) {
        return static_cast<std::size_t>(std::max(0.0, (length + kNodeGap) / (each + kNodeGap)));
    };
    const std::size_t columns = std::clamp<std::size_t>(fitting(room.width(), contents.nodeWidth), 1, contents.nodes);
    const std::size_t rows = std::min((contents.nodes + columns - 1) / columns, fitting(room.height(), kLowNode));
    const auto across = static_cast<double>(columns);
    const bool isTall = room.width() / across >= 120 && room.height() >= static_cast<double>(rows) * kTallNode + 50;
    const double gap = isTall ? 18 : kNodeGap;
    const QSizeF size((room.width() - gap * (across - 1)) / across, isTall ? kTallNode : kLowNode);
    std::vector<QRectF> boxes;
    for (std::size_t place = 0; place < std::min(contents.nodes, rows * columns); ++place) {
        const std::size_t row = place / columns;
        boxes.emplace_back(room.topLeft() + QPointF(static_cast<double>(place % columns) * (size.width() + gap),
                                                    static_cast<double>(row) * (size.height() + kNodeGap)),
                           size);
    }
    return boxes;
}

/// Nothing if a card of this size cannot show at least two of its nodes.
std::optional<CellParts> partsOfCard(const CardContents& contents, QSizeF size, double leastForTenants) {
    if (size.width() < kNarrowestCard) return std::nullopt;
    const bool isLarge = size.width() >= 150 && size.height() >= 160;
    const double pad = isLarge ? 9 : 5;
    QRectF rest = QRectF({}, size).adjusted(pad, pad - 2, -pad, -pad);
    const auto take = [&rest](double height, double gap) {
        const QRectF part(rest.topLeft(), QSizeF(rest.width(), height));
        rest.setTop(part.bottom() + gap);
        return part;
    };
    CellParts parts;
    parts.title = take(isLarge ? 26 : 19, isLarge ? 5 : 2);
    if (size.width() < (contents.hasLongTitles ? 270 : 118)) parts.tags = take(17, 4);
    if (contents.hasOutbox) {
        parts.outbox = rest.adjusted(0, rest.height() - kOutboxHeight, 0, 0);
        rest.setBottom(parts.outbox.top() - 2);
    }
    parts.inside = layOutNodes(contents, rest.adjusted(0, 0, 0, -leastForTenants - kNodeGap));
    if (parts.inside.size() < std::min<std::size_t>(contents.nodes, 2)) return std::nullopt;
    if (!parts.inside.empty()) rest.setTop(parts.inside.back().bottom() + (isLarge ? 8 : kNodeGap));
    parts.tenants = rest;
    return rest.height() >= leastForTenants ? std::optional(parts) : std::nullopt;
}

CellParts partsOfTile(QSizeF size) {
    const double pad = size.height() >= 44 ? 4 : size.height() >= 16 ? 2 : 1;
    CellParts parts;
    parts.tenants = QRectF({}, size).adjusted(pad, pad, -pad, -pad);
    if (size.height() < 29 || size.width() < 26) return parts;
    parts.title = QRectF(pad + 1, pad - 1, size.width() - 2 * pad - 1, size.height() >= 44 ? 18 : 14);
    parts.tenants.setTop(parts.title.bottom() + pad / 2);
    return parts;
}

}  // namespace

double magnificationOfCells(QSize widget) {
    return std::max(1.0, std::min(widget.width() / kStageRoom.width(), widget.height() / kStageRoom.height()));
}

CellLayout::CellLayout(const cells::FederationView& view, const QRectF& room)
    : m_routerPort(room.center().x(), room.top()), m_branchY(room.top() + 7) {
    const std::size_t count = view.cells.size();
    const bool isGrouped = view.sharding != sharding::Sharding::Shuffle || count == view.shardSize();
    const bool hasPairs = isGrouped && view.shardSize() == 2 && count % 2 == 0 &&
                          view.replication != sharding::CellReplication::None && view.blast.moving == 0;
    const QRectF underWires = room.adjusted(0, room.height() >= 180 ? 32 : 25, 0, 0);
    m_isOneRow = (hasPairs && layOutRow(view, underWires, true)) || layOutRow(view, underWires, false);
    if (m_isOneRow) return;

    layOutGrid(count, isGrouped ? view.shardSize() : 1, room.adjusted(0, 9, 0, 0));
    const QSizeF size = m_frames.front().size();
    const CardContents contents = contentsOf(view);
    const double marks = kAreaOfAMark * static_cast<double>(view.tenants.size()) / static_cast<double>(count);
    const std::optional<CellParts> card = partsOfCard(contents, size, std::max(14.0, marks / size.width()));
    if (card && card->inside.size() == contents.nodes) m_parts = *card;
}

CellLayout::CellLayout(std::size_t count, std::size_t group, const QRectF& room) {
    layOutGrid(count, group, room);
}

bool CellLayout::layOutRow(const cells::FederationView& view, const QRectF& room, bool isPaired) {
    constexpr double kGap = 6;
    constexpr double kNarrowestLink = 104;
    const auto count = static_cast<double>(view.cells.size());
    const double link = isPaired ? std::max(kNarrowestLink, room.width() * 0.5 / count) : kGap;
    const double gaps = isPaired ? (link + kGap) * count / 2 - kGap : kGap * (count - 1);
    const QSizeF size(std::min(kWidestCard, (room.width() - gaps) / count), room.height());
    CardContents contents = contentsOf(view);
    contents.hasOutbox = !isPaired && view.replication == sharding::CellReplication::Async && size.height() >= 150;
    const std::optional<CellParts> parts = partsOfCard(contents, size, size.height() >= 150 ? 44 : 14);
    if (!parts) return false;

    m_parts = *parts;
    m_isPaired = isPaired;
    double left = room.center().x() - (size.width() * count + gaps) / 2;
    for (std::size_t cell = 0; cell < view.cells.size(); ++cell) {
        m_frames.emplace_back(QPointF(left, room.top()), size);
        left += size.width() + (cell % 2 == 0 ? link : kGap);
    }
    return true;
}

// The columns that give the largest cells, a little wider than tall, and if possible keep each group in one row.
void CellLayout::layOutGrid(std::size_t count, std::size_t group, const QRectF& room) {
    std::size_t columns = 1;
    QSizeF pitch(0, 0);
    double best = -1;
    for (std::size_t across = 1; across <= count; ++across) {
        const std::size_t rows = (count + across - 1) / across;
        const QSizeF size(room.width() / static_cast<double>(across), room.height() / static_cast<double>(rows));
        const double merit =
            size.width() * size.height() * std::min(size.width() / 1.2, size.height()) * (across % group == 0 ? 2 : 1);
        if (merit <= best) continue;
        best = merit;
        columns = across;
        pitch = size;
    }
    m_gutter = std::clamp(pitch.height() / 10, 0.5, 8.0);
    const QSizeF size = pitch - QSizeF(m_gutter, m_gutter);
    for (std::size_t cell = 0; cell < count; ++cell) {
        const std::size_t row = cell / columns;
        m_frames.emplace_back(
            room.topLeft() + QPointF((static_cast<double>(cell % columns) * pitch.width()) + m_gutter / 2,
                                     (static_cast<double>(row) * pitch.height()) + m_gutter / 2),
            size);
    }
    m_parts = partsOfTile(size);
}

std::vector<QRectF> CellLayout::tenantRooms() const {
    std::vector<QRectF> rooms;
    rooms.reserve(m_frames.size());
    for (const QRectF& frame : m_frames) rooms.push_back(m_parts.tenants.translated(frame.topLeft()));
    return rooms;
}

// To a lower row it runs between the cells, so that it crosses none.
QPainterPath CellLayout::wireTo(std::size_t cell) const {
    const QRectF& frame = m_frames[cell];
    const double portX = m_isOneRow && frame.width() < 200 ? frame.left() + 16 : frame.center().x();
    QPainterPath path(m_routerPort);
    path.lineTo(m_routerPort.x(), m_branchY);
    if (frame.top() > m_frames.front().top()) {
        const double x =
            frame.center().x() < m_routerPort.x() ? frame.right() + m_gutter / 2 : frame.left() - m_gutter / 2;
        path.lineTo(x, m_branchY);
        path.lineTo(x, frame.top() - m_gutter / 2);
    }
    path.lineTo(portX, path.currentPosition().y());
    path.lineTo(portX, frame.top());
    return path;
}

}  // namespace scalelab::app
