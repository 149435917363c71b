#include "canvas/label_placing.h"

#include <QMarginsF>
#include <algorithm>
#include <iterator>
#include <limits>

namespace scalelab::canvas {
namespace {

std::vector<QRectF> boxesNear(const QRectF& area, const std::vector<QRectF>& boxes) {
    std::vector<QRectF> nearby;
    std::ranges::copy_if(boxes, std::back_inserter(nearby), [&](const QRectF& box) { return box.intersects(area); });
    return nearby;
}

/// From a point of a wire to where the centre of its label may be.
std::vector<QPointF> offsetsOfLabel(QSizeF size, double reach) {
    constexpr int kDistances = 8;
    const double aside = size.width() / 2 + 12;
    std::vector<QPointF> offsets{{aside, 0}, {-aside, 0}};
    for (int step = 0; step <= kDistances; ++step) {
        const double away = size.height() / 2 + kLaneWidth + reach * step / kDistances;
        offsets.insert(offsets.end(), {{0, -away}, {0, away}});
        if (step == 0) offsets.insert(offsets.end(), {{aside, -away}, {-aside, -away}, {aside, away}, {-aside, away}});
    }
    return offsets;
}

}  // namespace

void LabelObstacles::addWire(const QPolygonF& track) {
    // The dots keep above and below a wire, so they reach less far to its sides.
    constexpr QMarginsF kReachOfDots(6, kLaneWidth, 6, kLaneWidth);
    constexpr QMarginsF kReachOfLine(10, 10, 10, 10);
    for (qsizetype i = 1; i < track.size(); ++i) {
        const QRectF stretch = QRectF(track[i - 1], track[i]).normalized();
        solid.push_back(stretch + kReachOfLine);
        lanes.push_back(stretch + kReachOfDots);
    }
}

QRectF placeBeside(const QPolygonF& track, QSizeF size, Side side, double reach, const LabelObstacles& obstacles) {
    const double away = size.height() / 2 + kLaneWidth;
    const QPointF ideal = track[track.size() / 2] + QPointF(0, side == Side::Above ? -away : away);
    const double around = std::max(size.width(), size.height() + reach) + kLaneWidth;
    const QRectF area = track.boundingRect().adjusted(-around, -around, around, around);
    const std::vector<QRectF> solid = boxesNear(area, obstacles.solid);
    const std::vector<QRectF> lanes = boxesNear(area, obstacles.lanes);

    QRectF best;
    double least = std::numeric_limits<double>::infinity();
    // Wires share their ends, so a label near an end could be taken for another wire's.
    const QList<QPointF> points = track.mid(track.size() / 6, track.size() * 2 / 3 + 1);
    for (const QPointF offset : offsetsOfLabel(size, reach)) {
        for (const QPointF point : points) {
            QRectF place({}, size);
            place.moveCenter(point + offset);
            double cost = (place.center() - ideal).manhattanLength() + std::max(0.0, std::abs(offset.y()) - away);
            if (cost >= least || std::ranges::any_of(solid, [&](const QRectF& box) { return box.intersects(place); }))
                continue;
            for (const QRectF& lane : lanes) {
                const QRectF covered = lane & place;
                cost += covered.width() * covered.height() / 8;
            }
            if (cost >= least) continue;
            least = cost;
            best = place;
        }
    }
    return best;
}

}  // namespace scalelab::canvas
