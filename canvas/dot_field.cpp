#include "canvas/dot_field.h"

#include <QPainter>
#include <algorithm>

#include "canvas/label_placing.h"
#include "canvas/theme.h"

namespace scalelab::canvas {
namespace {

constexpr double kHopSeconds = 0.32;
constexpr std::size_t kMostDots = 2'000;
constexpr std::size_t kMostInPile = 45;
constexpr double kDotRadius = 4.5;
constexpr double kNearestToWire = 5;
constexpr double kSpread = 9;
static_assert(kNearestToWire + kSpread + kDotRadius <= kLaneWidth, "the dots would run over the labels");

/// A pseudo-random number in [0, 1) that is always the same for one dot.
double scatter(TraceId trace, std::uint64_t purpose) {
    return Random(RandomKey(static_cast<std::uint64_t>(trace)) / purpose).uniform();
}

/// A heap that leans against the card, under its port, and grows outwards by diagonals.
QPointF placeInPile(std::size_t place) {
    std::size_t diagonal = 0;
    while (place > diagonal) place -= ++diagonal;
    constexpr double kPitch = 2 * kDotRadius + 1.5;
    return {-kPitch * static_cast<double>(diagonal - place), -kPitch * static_cast<double>(place)};
}

enum class Look : std::uint8_t { Call, Answer, Failure, Waiting };
constexpr std::array kLooks{Look::Call, Look::Answer, Look::Failure, Look::Waiting};

void paintDot(QPainter& painter, Look look) {
    if (look == Look::Failure) {
        painter.setPen(QPen(theme::kDanger, 2.4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(-3.5, -3.5), QPointF(3.5, 3.5));
        painter.drawLine(QPointF(-3.5, 3.5), QPointF(3.5, -3.5));
        return;
    }
    const bool isHollow = look == Look::Answer;
    painter.setPen(isHollow ? QPen(theme::kAccent, 1.3) : look == Look::Call ? QPen(theme::kCard, 1) : QPen(Qt::NoPen));
    painter.setBrush(isHollow ? theme::kCard : look == Look::Call ? theme::kAccent : theme::kWarning);
    painter.drawEllipse(QPointF(), isHollow ? 2.8 : kDotRadius, isHollow ? 2.8 : kDotRadius);
}

/// Copying a small picture is many times quicker than drawing a smooth shape.
QImage stampOf(Look look, double zoom, double pixelRatio) {
    const int side = static_cast<int>(std::ceil(2 * (kDotRadius + 1) * zoom * pixelRatio));
    QImage stamp(side, side, QImage::Format_ARGB32_Premultiplied);
    stamp.fill(Qt::transparent);
    QPainter painter(&stamp);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(side / 2.0, side / 2.0);
    painter.scale(zoom * pixelRatio, zoom * pixelRatio);
    paintDot(painter, look);
    painter.end();
    stamp.setDevicePixelRatio(pixelRatio);
    return stamp;
}

QPointF pointAlong(const QPolygonF& track, double share) {
    const double place = share * static_cast<double>(track.size() - 1);
    const qsizetype before = std::min(static_cast<qsizetype>(place), track.size() - 2);
    return track[before] + (track[before + 1] - track[before]) * (place - static_cast<double>(before));
}

}  // namespace

void DotField::add(const std::vector<Hop>& hops) {
    for (const Hop& hop : hops) {
        if (hop.move == Hop::Move::Begin) {
            // The oldest are those deep in some pile, where one fewer does not show.
            if (m_dots.size() >= kMostDots) m_dots.erase(m_dots.begin());
            m_dots.emplace(hop.trace,
                           Dot{.node = hop.caller, .progress = -scatter(hop.trace, 0) / 8, .request = hop.request});
        } else if (const auto dot = m_dots.find(hop.trace); dot != m_dots.end()) {
            dot->second.hops.push_back(hop);
        }
    }
}

void DotField::advance(double wallSeconds) {
    for (auto& [trace, dot] : m_dots) {
        if (dot.hops.empty()) continue;
        dot.progress += wallSeconds / kHopSeconds;
        const Hop hop = dot.hops.front();
        if (dot.progress < 1 || hop.move == Hop::Move::End) continue;
        dot.node = hop.move == Hop::Move::Call ? hop.callee : hop.caller;
        dot.hops.erase(dot.hops.begin());
        dot.progress = dot.hops.empty() ? 0 : std::min(dot.progress - 1, 1.0);
    }
    std::erase_if(m_dots, [](const auto& entry) {
        return !entry.second.hops.empty() && entry.second.hops.front().move == Hop::Move::End;
    });
}

std::size_t DotField::waitingAt(std::size_t node) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        m_dots, [&](const auto& entry) { return entry.second.hops.empty() && entry.second.node == node; }));
}

void DotField::place(const Geometry& geometry, const std::function<void(const Dot&, QPointF)>& visit) const {
    std::map<std::size_t, std::size_t> piles;
    for (const auto& [trace, dot] : m_dots) {
        if (dot.hops.empty()) {
            const std::size_t rank = piles[dot.node]++;
            const std::optional<QPointF> foot = rank < kMostInPile ? geometry.pile(dot.node) : std::nullopt;
            if (foot) visit(dot, *foot + placeInPile(rank));
            continue;
        }
        const Hop& hop = dot.hops.front();
        const QPolygonF* wire = geometry.wire(hop.caller, hop.callee);
        if (wire == nullptr || dot.progress < 0) continue;
        // Calls keep above the wire and replies below it.
        const bool isCall = hop.move == Hop::Move::Call;
        const double along = std::clamp(isCall ? dot.progress : 1 - dot.progress, 0.0, 1.0);
        const double aside = (isCall ? -1 : 1) * (kNearestToWire + kSpread * scatter(trace, 1));
        visit(dot, pointAlong(*wire, 0.06 + 0.94 * along) + QPointF(0, aside));
    }
}

void DotField::paint(QPainter& painter, const Geometry& geometry) const {
    constexpr double kSmallest = 0.5;
    if (m_dots.empty()) return;
    const QTransform toPixels = painter.worldTransform();
    // A presentation magnifies the whole view, and a dense screen does too.
    const double pixelRatio = std::abs(painter.deviceTransform().m11() / toPixels.m11());
    std::array<QImage, kLooks.size()> stamps;
    std::ranges::transform(kLooks, stamps.begin(),
                           [&](Look look) { return stampOf(look, std::max(kSmallest, toPixels.m11()), pixelRatio); });
    const QPointF middle = QRectF({}, stamps.front().deviceIndependentSize()).center();
    painter.save();
    painter.setWorldTransform({});
    place(geometry, [&](const Dot& dot, QPointF at) {
        const Look look = dot.hops.empty()                              ? Look::Waiting
                          : dot.hops.front().move == Hop::Move::Call    ? Look::Call
                          : dot.hops.front().move == Hop::Move::Failure ? Look::Failure
                                                                        : Look::Answer;
        painter.drawImage((toPixels.map(at) - middle).toPoint(), stamps[static_cast<std::size_t>(look)]);
    });
    painter.restore();
}

std::optional<std::int64_t> DotField::requestNear(QPointF point, double reach, const Geometry& geometry) const {
    std::optional<std::int64_t> nearest;
    place(geometry, [&](const Dot& dot, QPointF at) {
        const double distance = QLineF(point, at).length();
        if (distance > reach) return;
        reach = distance;
        nearest = dot.request;
    });
    return nearest;
}

}  // namespace scalelab::canvas
