#include "canvas/wire_item.h"

#include <QPainter>
#include <QStringList>
#include <algorithm>
#include <cmath>
#include <utility>

#include "canvas/display.h"
#include "canvas/theme.h"
#include "canvas/wire_path.h"
#include "engine/editing/layout.h"
#include "engine/model/value_text.h"
#include "engine/model/wire_settings.h"
#include "engine/network/circuit_breaker.h"

namespace scalelab::canvas {
namespace {

constexpr double kArrowLength = 12;

constexpr double kPortRadius = 7;

}  // namespace

WireItem::WireItem(const NodeItem& from, const NodeItem& to, const NodeItem* left, QString label)
    : m_from(from), m_to(to), m_left(left), m_label(std::move(label)) {
    setFlag(ItemIsSelectable, !from.isCell());
    setZValue(-1);
}

void WireItem::reroute(std::span<const QRectF> cards) {
    constexpr int kStretches = 24;
    QPainterPath path = route(cards);
    if (path == m_path) return;
    prepareGeometryChange();
    m_path = std::move(path);
    m_track.clear();
    for (int i = 0; i <= kStretches; ++i) m_track << m_path.pointAtPercent(1.0 * i / kStretches);
}

void WireItem::setZoom(Zoom zoom) {
    m_zoom = zoom;
    update();
}

WireItem::PlacedText WireItem::place(const QString& text, const TextStyle& style, Side side,
                                     LabelObstacles& obstacles) {
    constexpr int kMostLinesOfALabel = 10;
    constexpr double kFarthestLabel = 72;
    prepareGeometryChange();
    const double scale = m_zoom.layoutScale();
    if (scale < Zoom::kLeastForText) return {};
    for (const double width : {130, 90, 64}) {
        const std::optional<TextBlock> block = fitText(text, {width, 1'000}, style, kMostLinesOfALabel);
        if (!block) continue;
        const QSizeF size = (block->rect.size() + QSizeF(4, 0)) / scale;
        const QRectF frame = placeBeside(m_track, size, side, kFarthestLabel / scale, obstacles);
        if (frame.isNull()) continue;
        obstacles.solid.push_back(frame);
        return {block->centredOn(frame.center() * scale), frame};
    }
    return {};
}

void WireItem::placeAlarm(LabelObstacles& obstacles) {
    m_placedAlarm = place(alarm(), {14, 14, QFont::Bold}, Side::Below, obstacles);
}

void WireItem::placeLabel(LabelObstacles& obstacles) {
    m_placedLabel = place(m_label, {.weight = QFont::Medium}, Side::Above, obstacles);
}

QPainterPath WireItem::route(std::span<const QRectF> cards) const {
    const QPointF start = m_from.centreOf(m_from.isCell() ? NodeItem::Part::InPort : NodeItem::Part::OutPort);
    const QPointF end = m_to.centreOf(NodeItem::Part::InPort) - QPointF(kPortRadius + kArrowLength, 0);
    if (m_left != nullptr) {
        QPainterPath path = wirePath(start, m_left->exit(), cards);
        path.connectPath(wirePath(m_left->exit(), end, cards));
        return path;
    }
    if (!m_from.isCell()) return wirePath(start, end, cards);
    // Down the cell's margin, clear of its header.
    const QPointF corner(start.x() + 14, end.y());
    QPainterPath path(start);
    path.cubicTo({corner.x(), start.y()}, corner - QPointF(10, 0), end);
    return path;
}

void WireItem::setHinted(bool hinted) {
    if (std::exchange(m_isHinted, hinted) != hinted) update();
}

bool WireItem::setView(const runtime::WireView& view) {
    if (view == m_view) return false;
    prepareGeometryChange();
    m_view = view;
    m_placedAlarm = {};
    return true;
}

QString WireItem::alarm() const {
    QStringList lines;
    const auto [closed, halfOpen, open] = m_view.breakers;
    if (open + halfOpen > 0) {
        const QString state = open > 0 ? tr("open") : tr("half open");
        const int count = open > 0 ? open : halfOpen;
        const int all = closed + halfOpen + open;
        lines << (count == all ? state : tr("%1 of %2 %3").arg(count).arg(all).arg(state));
    }
    if (m_view.faults.isCut) lines << tr("cut");
    if (m_view.faults.delay > 0s) lines << '+' + displayLatency(toMilliseconds(m_view.faults.delay));
    if (m_view.faults.loss > 0) lines << tr("%1 lost").arg(displayShare(m_view.faults.loss));
    return lines.join('\n');
}

// A setting that only tunes another is left to the inspector, and a breaker is drawn.
QString WireItem::labelFor(const Settings& wire, const std::set<std::string>& keysOfLesson) {
    QStringList parts;
    for (const SettingSpec& spec : wireSettings()) {
        const Value& value = wire.valueOf(spec);
        const bool isMain =
            spec.matters == nullptr || (keysOfLesson.contains(std::string(spec.key)) && spec.matters(wire));
        if (value == spec.initial || !isMain || spec.key == kBreaker.key) continue;
        const QString name = display(spec.label).toLower();
        if (spec.type == ValueType::Flag) {
            parts << (fromValue<bool>(value) ? name : tr("no %1").arg(name));
        } else if (spec.type == ValueType::Choice) {
            parts << display(spec.choices[static_cast<std::size_t>(std::get<ChoiceIndex>(value))].label);
        } else if (spec.key == kFetches.key) {
            parts << tr("1 + %1").arg(wire.get(kFetches));
        } else {
            parts << (spec.key == kLatency.key ? QString() : name + ' ') + toQt(formatValue(spec, value));
        }
    }
    return parts.join('\n');
}

QRectF WireItem::breakerFrame() const {
    if (m_view.breakers == runtime::WireView().breakers) return {};
    return {m_track[m_track.size() / 2] - QPointF(25, 17), QSizeF(50, 34)};
}

QRectF WireItem::boundingRect() const {
    if (m_track.isEmpty()) return {};
    return m_path.controlPointRect().adjusted(-30, -20, 30, 20) | labelFrame() | alarmFrame();
}

QPainterPath WireItem::shape() const {
    return QPainterPathStroker(QPen(Qt::black, 18)).createStroke(m_path);
}

void WireItem::paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) {
    const bool isFaulty = !m_view.faults.isClear();
    const QColor trouble = m_view.faults.isCut || m_view.breakers[static_cast<std::size_t>(BreakerState::Open)] > 0
                               ? theme::kDanger
                               : theme::kWarning;
    const QColor colour = isSelected() || m_isHinted ? theme::kAccent : isFaulty ? trouble : theme::kFaint;
    if (m_zoom.factor < Zoom::kLeastForText) {
        painter->setPen(QPen(colour, 0));
        return painter->drawPolyline(m_track);
    }
    const double width = m_isHinted ? 7 : isSelected() || isFaulty ? 4.5 : 2.5;
    painter->strokePath(m_path, QPen(colour, width * m_zoom.enlargement(0.39),
                                     m_from.isCell() || isFaulty ? Qt::DotLine : Qt::SolidLine));
    const QPointF tip = m_path.currentPosition() + QPointF(kArrowLength, 0);
    const double arrow = kArrowLength * std::min(m_zoom.enlargement(0.55), 2.0);
    theme::setFill(*painter, colour);
    painter->drawPolygon(QPolygonF{tip - QPointF(arrow, 0.58 * arrow), tip, tip - QPointF(arrow, -0.58 * arrow)});

    if (m_left != nullptr) painter->drawRoundedRect(QRectF(m_left->exit() - QPointF(5, 11), QSizeF(10, 22)), 3, 3);

    for (const bool isAtCaller : {true, false}) {
        if (!isSelected()) break;
        painter->setPen(QPen(theme::kAccent, 2.5));
        painter->setBrush(theme::kCard);
        painter->drawEllipse(handle(isAtCaller), 7, 7);
    }

    if (!breakerFrame().isNull()) paintBreaker(*painter, breakerFrame().center());
    paintWords(*painter, m_placedLabel, theme::kMuted);
    paintWords(*painter, m_placedAlarm, trouble);
}

void WireItem::paintWords(QPainter& painter, const PlacedText& text, const QColor& colour) const {
    if (text.frame.isNull()) return;
    const TextPainter words(m_zoom, {}, m_obstacles);
    if (!words.canShow(text.block)) return;
    const double scale = m_zoom.layoutScale();
    // A thin line says which wire a text belongs to, where it stands apart from it.
    const QRectF& frame = text.frame;
    const auto leaderTo = [&](QPointF point) {
        return QLineF(QPointF(frame.center().x(), point.y() < frame.top() ? frame.top() : frame.bottom()), point);
    };
    const QPointF nearest = std::ranges::min(m_track, {}, [&](QPointF point) {
        return 4 * std::abs(point.x() - frame.center().x()) + std::abs(point.y() - frame.center().y());
    });
    if (std::abs(nearest.y() - frame.center().y()) > frame.height() / 2 + kLaneWidth + 4 / scale) {
        painter.setPen(QPen(theme::translucent(colour, 0.6), 1 / scale, Qt::DotLine));
        painter.drawLine(leaderTo(nearest));
    }
    painter.save();
    painter.scale(1 / scale, 1 / scale);
    words.paint(painter, text.block, colour);
    painter.restore();
}

// The circuit breaker is drawn as a switch, in the most open state that any calling replica has.
void WireItem::paintBreaker(QPainter& painter, QPointF centre) const {
    using namespace theme;
    const auto [closed, halfOpen, open] = m_view.breakers;
    const QColor colour = open > 0 ? kDanger : halfOpen > 0 ? kWarning : kAccent;
    const QColor ink = open > 0 ? kCard : colour;
    painter.setPen(QPen(colour, 2));
    painter.setBrush(open > 0 ? kDanger : halfOpen > 0 ? kWarningSoft : kCard);
    painter.drawRoundedRect(breakerFrame(), 8, 8);
    const QPointF hinge = centre + QPointF(-14, open + halfOpen > 0 ? 7 : 0);
    QLineF blade(hinge, hinge + QPointF(28, 0));
    painter.setPen(QPen(ink, 3.5, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(ink);
    for (const QPointF contact : {blade.p1(), blade.p2()}) painter.drawEllipse(contact, 2.2, 2.2);
    blade.setAngle(open > 0 ? 42 : halfOpen > 0 ? 22 : 0);
    painter.drawLine(blade);
}

}  // namespace scalelab::canvas
