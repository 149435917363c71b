#include "app/charts/plot.h"

#include <QCategoryAxis>
#include <QGraphicsLayout>
#include <QLineSeries>

#include "canvas/theme.h"

namespace scalelab {

Plot::Plot(QMargins margins, QWidget* parent) : QChartView(parent), m_margins(margins) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setViewportUpdateMode(FullViewportUpdate);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    setBackgroundBrush(theme::kCard);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);

    const std::array alignments{Qt::AlignBottom, Qt::AlignLeft, Qt::AlignRight};
    for (std::size_t i = 0; i < m_axes.size(); ++i) {
        auto* axis = m_axes[i] = new QCategoryAxis;
        axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
        axis->setTruncateLabels(false);
        axis->setLabelsFont(theme::font(14));
        axis->setLabelsColor(theme::kMuted);
        axis->setLineVisible(false);
        axis->setGridLineVisible(alignments[i] == Qt::AlignLeft);
        axis->setGridLineColor(theme::kLine);
        chart()->addAxis(axis, alignments[i]);
    }
}

QLineSeries* Plot::addLine(const QString& name, const QPen& pen, Side side) {
    auto* line = new QLineSeries;
    line->setName(name);
    chart()->addSeries(line);
    QPen rounded = pen;
    rounded.setJoinStyle(Qt::RoundJoin);
    line->setPen(rounded);
    line->attachAxis(m_axes[0]);
    line->attachAxis(m_axes[static_cast<std::size_t>(side)]);
    if (!name.isEmpty()) m_named.push_back(line);
    return line;
}

void Plot::setScale(Side side, const Scale& scale) {
    const Scale before = std::exchange(m_scales[static_cast<std::size_t>(side)], scale);
    QCategoryAxis* axis = m_axes[static_cast<std::size_t>(side)];
    axis->setRange(scale.min, scale.max);
    if (before.ticks == scale.ticks) return;
    for (const QString& label : axis->categoriesLabels()) axis->remove(label);
    axis->setStartValue(scale.min - 1);
    for (const auto& [value, label] : scale.ticks) axis->append(label, value);
}

void Plot::setLabelColour(Side side, const QColor& colour) {
    m_axes[static_cast<std::size_t>(side)]->setLabelsColor(colour);
}

int Plot::tickRoom(Side side) const {
    return side == Side::Bottom ? static_cast<int>(area().width() / 28) : 1 + static_cast<int>(area().height() / 28);
}

QPointF Plot::toPixels(QPointF value, Side side) const {
    const auto share = [](double at, const Scale& scale) { return (at - scale.min) / (scale.max - scale.min); };
    return {area().left() + area().width() * share(value.x(), scaleOf(Side::Bottom)),
            area().bottom() - area().height() * share(value.y(), scaleOf(side))};
}

void Plot::paintLegend(QPainter& painter) const {
    constexpr double kSwatch = 18;
    constexpr double kMiddle = 11;
    painter.setFont(theme::font(14, QFont::Medium));
    double x = 12;
    for (const QLineSeries* line : m_named) {
        painter.setPen(line->pen());
        painter.drawLine(QPointF(x, kMiddle), QPointF(x + kSwatch, kMiddle));
        const double width = painter.fontMetrics().horizontalAdvance(line->name());
        painter.setPen(theme::kInk);
        painter.drawText(QRectF(x + kSwatch + 6, 0, width + 2, 2 * kMiddle), Qt::AlignVCenter, line->name());
        x += kSwatch + width + 18;
    }
}

void Plot::drawForeground(QPainter* painter, const QRectF&) {
    painter->save();
    painter->resetTransform();
    paintLegend(*painter);
    paintOver(*painter);
    painter->restore();
}

void Plot::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    chart()->setPlotArea(area());
    // With a fixed plot area Qt lays an axis out again only when its range changes.
    for (QCategoryAxis* axis : m_axes) {
        const double max = axis->max();
        axis->setMax(max + 1);
        axis->setMax(max);
    }
    emit resized();
}

void Plot::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

}  // namespace scalelab
