#include "app/charts/plot.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QPainterPath>
#include <QValueAxis>
#include <algorithm>
#include <cmath>
#include <utility>

#include "canvas/theme.h"

namespace scalelab::app {
namespace {

constexpr int kTickType = 14;
constexpr double kTickGap = 7;
constexpr double kLeaderLength = 14;

QFont nameFont() {
    return theme::font(14, QFont::DemiBold);
}

/// Moves boxes that are in order from the top as little as keeps them apart, and between `top` and `bottom`.
void spread(std::vector<QRectF>& boxes, double top, double bottom) {
    for (QRectF& box : boxes) {
        box.moveTop(std::max(box.top(), top));
        top = box.bottom();
    }
    for (auto box = boxes.rbegin(); box != boxes.rend(); ++box) {
        box->moveBottom(std::min(box->bottom(), bottom));
        bottom = box->top();
    }
}

bool hasGap(const QList<QPointF>& points) {
    return std::ranges::any_of(points, [](const QPointF& point) { return std::isnan(point.y()); });
}

}  // namespace

Plot::Plot(QMargins margins) : m_margins(margins) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setViewportUpdateMode(FullViewportUpdate);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);

    // The axes only map values. With a fixed plot area Qt leaves their labels stale, so the grid is drawn here.
    const std::array alignments{Qt::AlignBottom, Qt::AlignLeft, Qt::AlignRight};
    for (std::size_t i = 0; i < m_axes.size(); ++i) {
        m_axes[i] = new QValueAxis;
        m_axes[i]->hide();
        chart()->addAxis(m_axes[i], alignments[i]);
    }
}

QLineSeries* Plot::addLine(const QString& name, const QPen& pen, Side side) {
    auto* line = new QLineSeries;
    line->setName(name);
    chart()->addSeries(line);
    QPen rounded = pen;
    rounded.setColor(theme::current(pen.color()));
    rounded.setJoinStyle(Qt::RoundJoin);
    line->setPen(rounded);
    // Qt Charts bridges a gap in a dashed line, and in a PDF joins its ends to the corner. So a plot with a gap paints
    // its lines itself.
    connect(line, &QLineSeries::pointsReplaced, this, [this] {
        const bool areWhole = std::ranges::none_of(lines(), hasGap, &QLineSeries::points);
        for (QLineSeries* each : lines()) each->setVisible(areWhole);
    });
    line->attachAxis(m_axes[0]);
    line->attachAxis(m_axes[static_cast<std::size_t>(side)]);
    return line;
}

QList<QLineSeries*> Plot::lines() const {
    QList<QLineSeries*> all;
    for (QAbstractSeries* series : chart()->series()) all << static_cast<QLineSeries*>(series);
    return all;
}

void Plot::setTitle(ChartTitle title) {
    m_title = std::move(title);
    viewport()->update();
}

void Plot::stack(const std::vector<Plot*>& plots, const Scale& bottom) {
    const QFontMetricsF metrics(theme::font(kTickType));
    // Wide enough for the usual labels, so that the plot seldom moves as they change.
    double left = 50;
    double right = 12;
    for (const Plot* plot : plots) {
        for (const auto& [value, label] : plot->scaleOf(Side::Left).ticks)
            left = std::max(left, metrics.horizontalAdvance(label));
        for (const QLineSeries* line : plot->lines()) right = std::max(right, plot->sizeOfName(*line).width());
    }
    for (Plot* plot : plots) {
        const bool isLast = plot == plots.back();
        plot->m_margins = {static_cast<int>(left + kTickGap) + 6, ChartTitle::kHeight + 9,
                           static_cast<int>(right + kLeaderLength) + 6, isLast ? 27 : 9};
        plot->chart()->setPlotArea(plot->area());
        plot->setScale(Side::Bottom, isLast ? bottom : Scale{bottom.min, bottom.max});
    }
}

bool Plot::isEmpty() const {
    return std::ranges::all_of(lines(), [this](QLineSeries* line) { return pixelsOf(*line).isEmpty(); });
}

void Plot::setScale(Side side, const Scale& scale) {
    m_scales[static_cast<std::size_t>(side)] = scale;
    m_axes[static_cast<std::size_t>(side)]->setRange(scale.min, scale.max);
    viewport()->update();
}

int Plot::tickRoom(Side side) const {
    return side == Side::Bottom ? static_cast<int>(area().width() / 28) : 1 + static_cast<int>(area().height() / 28);
}

QPointF Plot::toPixels(QPointF value, Side side) const {
    const auto share = [](double at, const Scale& scale) { return (at - scale.min) / (scale.max - scale.min); };
    return {area().left() + area().width() * share(value.x(), scaleOf(Side::Bottom)),
            area().bottom() - area().height() * share(value.y(), scaleOf(side))};
}

Plot::Side Plot::sideOf(QLineSeries& line) const {
    return line.attachedAxes().contains(m_axes.back()) ? Side::Right : Side::Left;
}

QPolygonF Plot::pixelsOf(QLineSeries& line) const {
    const Side side = sideOf(line);
    const Scale& across = scaleOf(Side::Bottom);
    QPolygonF pixels;
    for (const QPointF& point : line.points()) {
        if (std::isnan(point.y()) || point.x() < across.min || point.x() > across.max) continue;
        pixels << toPixels({point.x(), std::clamp(point.y(), scaleOf(side).min, scaleOf(side).max)}, side);
    }
    return pixels;
}

LabelPlacer Plot::makePlacer(QPainter& painter) const {
    QRectF bounds = area();
    bounds.setTop(ChartTitle::kHeight);
    LabelPlacer placer(painter, bounds);
    for (QLineSeries* line : lines()) placer.avoid(pixelsOf(*line));
    return placer;
}

QSizeF Plot::sizeOfName(const QLineSeries& line) const {
    if (line.name().isEmpty()) return {0, 0};
    const QRectF room(0, 0, std::max(80.0, width() / 4.5), 0);
    return QFontMetricsF(nameFont()).boundingRect(room, Qt::TextWordWrap, line.name()).size() + QSizeF(1, 0);
}

void Plot::nameEnds(QPainter& painter, LabelPlacer& placer) const {
    const double bottom = area().bottom() + 8;
    double room = bottom - ChartTitle::kHeight;
    double column = 0;
    std::vector<std::pair<QPointF, const QLineSeries*>> ends;
    for (QLineSeries* line : lines()) {
        const QPolygonF pixels = pixelsOf(*line);
        if (pixels.isEmpty()) continue;
        column = std::max(column, pixels.back().x() + kLeaderLength);
        room -= sizeOfName(*line).height();
        if (!line->name().isEmpty() && room >= 0) ends.emplace_back(pixels.back(), line);
    }
    std::ranges::stable_sort(ends, {}, [](const auto& end) { return end.first.y(); });
    std::vector<QRectF> boxes;
    for (const auto& [end, line] : ends) {
        const QSizeF size = sizeOfName(*line);
        boxes.emplace_back(QPointF(column, end.y() - size.height() / 2), size);
    }
    spread(boxes, ChartTitle::kHeight, bottom);
    painter.setFont(nameFont());
    for (auto box = boxes.begin(); const auto& [end, line] : ends) {
        // A leader to a line that ended earlier would look like more of that line.
        const bool isAtColumn = column - end.x() < 2 * kLeaderLength;
        const QPointF start = isAtColumn ? end + QPointF(2, 0) : QPointF(column - kLeaderLength, box->center().y());
        painter.setPen(QPen(line->color(), isAtColumn ? 1 : line->pen().widthF()));
        painter.drawLine(start, QPointF(column - 3, box->center().y()));
        painter.fillRect(*box, theme::translucent(theme::kCard, 0.9));
        painter.setPen(textColourFor(line->color()));
        painter.drawText(*box, Qt::TextWordWrap | Qt::TextDontClip, line->name());
        placer.reserve(*box++);
    }
}

void Plot::paintSide(QPainter& painter, Side side) const {
    constexpr double kLabelHeight = 14;
    const bool isLeft = side == Side::Left;
    const auto& ticks = scaleOf(side).ticks;
    double above = -kLabelHeight;
    for (auto tick = ticks.rbegin(); tick != ticks.rend(); ++tick) {
        const double y = toPixels({0, tick->first}, side).y();
        if (y - above < kLabelHeight) continue;
        above = y;
        painter.setPen(theme::kLine);
        if (isLeft) painter.drawLine(QPointF(area().left(), y), QPointF(area().right(), y));
        // The right axis is always that of the error rate.
        painter.setPen(isLeft ? theme::kMuted : theme::kDanger);
        painter.drawText(
            QRectF(isLeft ? area().left() - kTickGap : area().right() + kTickGap, y, 0, 0),
            static_cast<int>((isLeft ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter) | Qt::TextDontClip,
            tick->second);
    }
}

void Plot::paintBottom(QPainter& painter) const {
    painter.setPen(theme::kMuted);
    double taken = 0;
    for (const auto& [value, label] : scaleOf(Side::Bottom).ticks) {
        const double labelWidth = painter.fontMetrics().horizontalAdvance(label);
        const double left = toPixels({value, 0}).x() - labelWidth / 2;
        if (left < taken || left + labelWidth > width()) continue;
        taken = left + labelWidth + 4;
        painter.drawText(QPointF(left, area().bottom() + kTickGap + kTickType), label);
    }
}

void Plot::paintLineWithGaps(QPainter& painter, QLineSeries& line) const {
    QPainterPath path;
    bool isAfterGap = true;
    for (const QPointF& point : line.points()) {
        const bool beginsStretch = std::exchange(isAfterGap, std::isnan(point.y()));
        if (isAfterGap) continue;
        const QPointF at = toPixels(point, sideOf(line));
        // A point between two gaps is then a dot.
        if (beginsStretch) path.moveTo(at - QPointF(0.1, 0));
        path.lineTo(at);
    }
    painter.save();
    painter.setClipRect(area().adjusted(-2, -2, 2, 2), Qt::IntersectClip);
    painter.strokePath(path, line.pen());
    painter.restore();
}

void Plot::drawBackground(QPainter* painter, const QRectF&) {
    painter->save();
    painter->resetTransform();
    painter->fillRect(viewport()->rect(), theme::kCard);
    painter->setFont(theme::font(kTickType));
    paintSide(*painter, Side::Left);
    paintSide(*painter, Side::Right);
    paintBottom(*painter);
    paintUnder(*painter);
    painter->restore();
}

void Plot::drawForeground(QPainter* painter, const QRectF&) {
    painter->save();
    painter->resetTransform();
    for (QLineSeries* line : lines()) {
        if (!line->isVisible()) paintLineWithGaps(*painter, *line);
    }
    m_title.paint(*painter, width());
    paintOver(*painter);
    painter->restore();
}

void Plot::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    chart()->setPlotArea(area());
    emit resized();
}

void Plot::changeEvent(QEvent* event) {
    QChartView::changeEvent(event);
    if (event->type() != QEvent::StyleChange) return;
    for (QLineSeries* line : lines()) line->setColor(theme::current(line->color()));
}

void Plot::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

}  // namespace scalelab::app
