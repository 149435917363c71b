#include "app/cells/replication_arrow.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "app/cells/arrows.h"
#include "app/cells/fitted_text.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {
namespace {

constexpr double kWritePitch = 7;
/// How long lost writes take to fall from the arrow, on the run's clock.
constexpr double kFallSeconds = 0.8;

QColor colourOfWrites(const cells::Outbox& outbox) {
    return outbox.blocked > 0 ? theme::kWarning : theme::kAccent;
}

}  // namespace

QStringList ReplicationArrow::lossOf(const cells::Outbox& outbox) {
    const QString count = displayAmount(static_cast<double>(outbox.lost));
    return {tr("Writes lost: %1").arg(count), tr("Lost: %1").arg(count)};
}

QStringList ReplicationArrow::backlogOf(const cells::Outbox& outbox) {
    const QString count = displayAmount(static_cast<double>(outbox.unshipped));
    if (outbox.isSenderDead && outbox.unshipped > 0)
        return {tr("Writes stranded: %1").arg(count), tr("Stranded: %1").arg(count), count};
    return {tr("Unshipped writes: %1").arg(count), tr("Unshipped: %1").arg(count), count};
}

void ReplicationArrow::paintPair(const QRectF& gap, std::size_t left) const {
    if (m_view.replication == sharding::CellReplication::TwoPhase) return paintTwoPhase(gap, left);
    const auto sends = [this](std::size_t cell) {
        const cells::CellState& state = m_view.cells[cell];
        return state.homeTenants + state.sentTenants + state.retryingTenants + state.outbox.unshipped +
                   state.outbox.lost >
               0;
    };
    if (!sends(left) || !sends(left + 1)) {
        const bool isLeftward = sends(left + 1);
        return paintLane(gap, isLeftward ? left + 1 : left, isLeftward);
    }
    const auto weightOf = [&](std::size_t cell) {
        return m_view.cells[cell].outbox.lost > 0 && gap.height() >= 150 ? 2.0 : 1.0;
    };
    const double upper = gap.height() * weightOf(left) / (weightOf(left) + weightOf(left + 1));
    paintLane({gap.topLeft(), QSizeF(gap.width(), upper)}, left, false);
    paintLane(gap.adjusted(0, upper, 0, 0), left + 1, true);
}

void ReplicationArrow::paintOutbox(const QRectF& room, std::size_t cell) const {
    const cells::Outbox& outbox = m_view.cells[cell].outbox;
    if (outbox.unshipped + outbox.lost > 0 || m_view.cells[cell].sentTenants > 0) paintLane(room, cell, false);
}

// From the top: the count of unshipped writes, the arrow, and then the lost writes or else the lag.
void ReplicationArrow::paintLane(const QRectF& room, std::size_t cell, bool isLeftward) const {
    const cells::Outbox& outbox = m_view.cells[cell].outbox;
    const bool hasLoss = outbox.lost > 0;
    const bool isTall = room.height() >= 64;
    const double thickness = isTall ? 3 * kWritePitch : 2 * kWritePitch;
    const double captionHeight = isTall ? 20 : 16;
    const double heapHeight = hasLoss ? std::clamp(room.height() - 84, 0.0, 56.0) : 0;
    const double footHeight = !isTall ? 0 : hasLoss ? 22 : 18;
    const double top = room.center().y() - (captionHeight + thickness + heapHeight + footHeight) / 2;
    const QRectF caption(room.left() + 3, top, room.width() - 6, captionHeight);
    const QRectF heap(caption.left(), caption.bottom() + thickness, caption.width(), heapHeight);
    const QRectF foot(heap.bottomLeft(), QSizeF(heap.width(), footHeight));

    const double y = caption.bottom() + thickness / 2;
    const QLineF rightward(room.left() + 2, y, room.right() - 2, y);
    paintWrites(isLeftward ? QLineF(rightward.p2(), rightward.p1()) : rightward, thickness, cell);

    const bool isRoomy = isTall && room.width() >= 170;
    const FittedText loss{theme::kDanger, isRoomy ? 18 : isTall ? 14 : FittedText::kSmallest, QFont::Bold};
    if (hasLoss) loss.draw(m_painter, isTall ? foot : caption, lossOf(outbox), Qt::AlignHCenter);
    if (hasLoss) paintLost(heap, y, outbox);
    if (!hasLoss || (isTall && outbox.unshipped > 0)) {
        FittedText{colourOfWrites(outbox), isRoomy ? 14 : FittedText::kSmallest, QFont::DemiBold}.draw(
            m_painter, caption, backlogOf(outbox), Qt::AlignHCenter);
    }
    if (hasLoss || outbox.blocked > 0) return;
    const QString lag = displayLatency(toMilliseconds(m_view.lag));
    FittedText{theme::kMuted}.draw(m_painter, foot, {tr("Each arrives %1 later").arg(lag), tr("%1 later").arg(lag)},
                                   Qt::AlignHCenter);
}

// Writes that cannot move pile up at the sender's end.
void ReplicationArrow::paintWrites(const QLineF& arrow, double thickness, std::size_t cell) const {
    const cells::Outbox& outbox = m_view.cells[cell].outbox;
    const bool isBroken = outbox.blocked > 0 || outbox.isSenderDead;
    paintStraightArrow(m_painter, arrow.p1(), arrow.p2(),
                       isBroken ? QPen(theme::kFaint, 2, Qt::DashLine) : QPen(theme::kAccentMid, 3));
    const auto rows = static_cast<std::int64_t>(thickness / kWritePitch);
    const double direction = arrow.dx() > 0 ? 1 : -1;
    const double length = arrow.length() - 2.5 * kWritePitch;
    const auto paintWrite = [&](double distance, std::int64_t row) {
        const QPointF centre(arrow.x1() + direction * (distance + kWritePitch / 2),
                             arrow.y1() - thickness / 2 + kWritePitch * (static_cast<double>(row) + 0.5));
        m_painter.drawRect(QRectF(centre - QPointF(2.75, 2.75), QSizeF(5.5, 5.5)));
    };
    m_painter.setPen(QPen(theme::kCard, 0.6));
    m_painter.setBrush(theme::kAccent);
    // The moment of its commit picks a write's row, so that it keeps that row from one view to the next.
    for (const Instant committedAt : outbox.moving) {
        const double progress = std::min(1.0, toSeconds(m_view.at - committedAt) / toSeconds(m_view.lag + 1ns));
        paintWrite(progress * length, (committedAt - kStart) / 1us % rows);
    }
    m_painter.setBrush(theme::kWarning);
    const std::int64_t piled = std::min(outbox.blocked, rows * static_cast<std::int64_t>(length / kWritePitch));
    for (std::int64_t write = 0; write < piled; ++write) {
        const std::int64_t column = write / rows;
        paintWrite(static_cast<double>(column) * kWritePitch, write % rows);
    }
}

void ReplicationArrow::paintLost(const QRectF& heap, double arrowY, const cells::Outbox& outbox) const {
    constexpr double kPitch = 11;
    const auto columns = static_cast<std::int64_t>(std::min(heap.width(), 170.0) / kPitch);
    const auto rows = static_cast<std::int64_t>(heap.height() / kPitch);
    const std::int64_t crosses = std::min(outbox.lost, columns * rows);
    const double fallen = std::pow(std::min(1.0, toSeconds(m_view.at - outbox.lostAt) / kFallSeconds), 2);
    m_painter.setPen(QPen(theme::kDanger, 2, Qt::SolidLine, Qt::RoundCap));
    for (std::int64_t cross = 0; cross < crosses; ++cross) {
        const std::int64_t row = cross / columns;
        const auto inRow = static_cast<double>(std::min(columns, crosses - row * columns));
        const double restY = heap.bottom() - kPitch * (static_cast<double>(row) + 0.5);
        const QPointF centre(heap.center().x() + kPitch * (static_cast<double>(cross % columns) + 0.5 - inRow / 2),
                             std::lerp(arrowY, restY, fallen));
        m_painter.drawLine(centre - QPointF(3, 3), centre + QPointF(3, 3));
        m_painter.drawLine(centre - QPointF(3, -3), centre + QPointF(3, -3));
    }
}

void ReplicationArrow::paintTwoPhase(const QRectF& gap, std::size_t left) const {
    const bool canCommit = m_view.cells[left].canVote && m_view.cells[left + 1].canVote;
    const QPen pen = canCommit ? QPen(theme::kAccent, 3) : QPen(theme::kWarning, 3, Qt::DotLine);
    const QPointF middle = gap.center();
    for (const double end : {gap.left() + 2, gap.right() - 2})
        paintStraightArrow(m_painter, middle, {end, middle.y()}, pen);

    const int pixels = gap.width() >= 170 && gap.height() >= 120 ? 14 : FittedText::kSmallest;
    const double height = std::min(gap.height() / 2 - 8, 3.9 * pixels);
    const FittedText heading{pen.color(), pixels, QFont::DemiBold};
    const QString title = tr("Two-phase commit");
    const double titleHeight = std::min(height, heading.heightOf(title, gap.width() - 8));
    heading.drawWrapped(m_painter, {gap.left() + 4, middle.y() - 8 - titleHeight, gap.width() - 8, titleHeight},
                        {title}, Qt::AlignHCenter);
    const QStringList meaning =
        canCommit ? QStringList{tr("A write counts once both cells have it."), tr("Both or neither")}
                  : QStringList{tr("One cell cannot vote, so every write fails."), tr("Every write fails")};
    FittedText{canCommit ? theme::kMuted : theme::kWarning, pixels}.drawWrapped(
        m_painter, {gap.left() + 4, middle.y() + 8, gap.width() - 8, height}, meaning, Qt::AlignHCenter);
}

}  // namespace scalelab::app
