#include "app/charts/heat_map.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <cmath>

#include "app/charts/chart_title.h"
#include "app/charts/scale.h"
#include "app/charts/swept_line.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "engine/metrics/outage.h"

namespace scalelab::app {

namespace {

/// Cells that would need smaller type have their figures only in a tool tip.
constexpr int kSmallestType = 12;

QColor shadeAt(double share) {
    const auto blend = [&](int pale, int deep) { return static_cast<int>(std::lerp(pale, deep, share)); };
    const QColor pale = theme::kAccentSoft;
    const QColor deep = theme::kAccentDeep;
    return {blend(pale.red(), deep.red()), blend(pale.green(), deep.green()), blend(pale.blue(), deep.blue())};
}

}  // namespace

void HeatMap::showSweep(const experiments::SweepSheet& sheet, const Figure& figure, std::size_t index) {
    m_axes = sheet.axes;
    m_points = sheet.finishedPoints();
    m_figure = figure;
    m_index = index;
    std::erase_if(m_points, [&](const experiments::SweepPoint& point) {
        return !point.figures[index].mean && errorsAt(point) == 0;
    });
    m_labelWidth = 30;
    const QFontMetrics metrics(theme::font(15));
    for (std::size_t place = 0; place < m_axes[1].values.size(); ++place)
        m_labelWidth = std::clamp(metrics.horizontalAdvance(valueText(1, place)) + 2, m_labelWidth, 170);
    update();
}

QString HeatMap::valueText(std::size_t axis, std::size_t place) const {
    return toQt(experiments::leafText(m_axes[axis].values[place]));
}

double HeatMap::errorsAt(const experiments::SweepPoint& point) const {
    return m_figure.unit == Unit::Milliseconds ? point.figures[experiments::SweepSheet::kErrorRate].mean.value_or(0)
                                               : 0;
}

QStringList HeatMap::linesOf(const experiments::SweepPoint& point) const {
    QStringList lines{m_figure.text(point.figures[m_index].mean)};
    if (errorsAt(point) > 0) lines << tr("%1 fail").arg(displayShare(errorsAt(point)));
    return lines;
}

QRectF HeatMap::grid() const {
    return QRectF(rect()).adjusted(m_labelWidth + 18, ChartTitle::kHeight + 26, -12, -48);
}

QRectF HeatMap::cellAt(std::size_t across, std::size_t down) const {
    const QSizeF size(grid().width() / static_cast<double>(m_axes[0].values.size()),
                      grid().height() / static_cast<double>(m_axes[1].values.size()));
    return {grid().topLeft() +
                QPointF(size.width() * static_cast<double>(across), size.height() * static_cast<double>(down)),
            size};
}

void HeatMap::paintAxes(QPainter& painter) const {
    const QSizeF cell = cellAt(0, 0).size();
    theme::setTextStyle(painter, theme::kMuted, 15);
    int widest = 0;
    for (std::size_t i = 0; i < m_axes[0].values.size(); ++i)
        widest = std::max(widest, painter.fontMetrics().horizontalAdvance(valueText(0, i)));
    const double across = std::ceil(std::clamp(widest + 6, 30, 70) / cell.width());
    const double room = across * cell.width();
    for (std::size_t i = 0; i < m_axes[0].values.size(); i += static_cast<std::size_t>(across))
        theme::paintElided(painter, {cellAt(i, 0).center().x() - room / 2, grid().bottom() + 2, room, 20},
                           valueText(0, i), Qt::AlignHCenter);
    for (std::size_t i = 0; i < m_axes[1].values.size(); i += static_cast<std::size_t>(std::ceil(17 / cell.height())))
        theme::paintElided(painter, {10, cellAt(0, i).center().y() - 10, static_cast<double>(m_labelWidth), 20},
                           valueText(1, i), Qt::AlignRight);
    const QRectF foot(grid().left(), height() - 24, grid().width(), 22);
    QRectF key = foot.translated(0, ChartTitle::kHeight - foot.top());
    painter.setFont(theme::font(13));
    const auto addKey = [&](const QString& text) {
        painter.setPen(theme::kMuted);
        theme::paintElided(painter, key, text, Qt::AlignRight);
        key.setRight(key.right() - painter.fontMetrics().horizontalAdvance(text) - 26);
        return QPointF(key.right() + 15, key.center().y());
    };
    if (!std::ranges::all_of(m_points, &experiments::SweepPoint::stable))
        paintMarker(painter, addKey(tr("overloaded")), 4.2, theme::kWarningMid, true, false);
    if (std::ranges::any_of(m_points, [&](const experiments::SweepPoint& point) { return errorsAt(point) > 0; }))
        paintCross(painter, addKey(tr("errors")), 7, theme::kDanger);
    theme::setTextStyle(painter, theme::kInk, 14, QFont::DemiBold);
    theme::paintElided(painter, foot, toQt(m_axes[0].setting));
    theme::paintElided(painter, {12, ChartTitle::kHeight, width() - 24.0, 22}, toQt(m_axes[1].setting));
}

void HeatMap::paintEvent(QPaintEvent*) {
    if (m_axes.size() != 2 || grid().isEmpty()) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(grid(), theme::kPaper);
    paintAxes(painter);
    const auto heightOf = [&](double value) {
        return m_figure.unit == Unit::Milliseconds ? logPosition(value) : value;
    };
    // A latency that comes with many errors is not shaded by its size, or a quick refusal would look best of all.
    const auto isFailing = [&](const experiments::SweepPoint& point) {
        return errorsAt(point) > kOutageErrorRate || !point.figures[m_index].mean;
    };
    double lowest = std::nan("");
    double highest = std::nan("");
    for (const experiments::SweepPoint& point : m_points) {
        if (isFailing(point)) continue;
        lowest = std::fmin(lowest, *point.figures[m_index].mean);
        highest = std::fmax(highest, *point.figures[m_index].mean);
    }
    const double range = heightOf(highest) - heightOf(lowest);
    const bool isFreeOfErrors = m_figure.unit == Unit::Milliseconds && !m_points.empty() &&
                                std::ranges::all_of(m_points, [&](const auto& point) { return errorsAt(point) == 0; });
    ChartTitle{m_figure.label, isFreeOfErrors ? tr("no errors") : QString()}.paint(painter, width());
    const QString shades = tr("from %1 (pale) to %2 (dark)").arg(m_figure.text(lowest), m_figure.text(highest));
    const int taken = QFontMetrics(theme::font(14, QFont::DemiBold)).horizontalAdvance(toQt(m_axes[0].setting)) + 12;
    theme::setTextStyle(painter, theme::kMuted, 13);
    if (!std::isnan(lowest) && taken + painter.fontMetrics().horizontalAdvance(shades) <= grid().width())
        painter.drawText(QRectF(0, height() - 24, grid().right(), 22), Qt::AlignRight | Qt::AlignVCenter, shades);
    const QSizeF size = cellAt(0, 0).size();
    int pixels = 18;
    const auto fits = [&](const experiments::SweepPoint& point) {
        const QSize needed = painter.fontMetrics().size(0, linesOf(point).join('\n'));
        return needed.width() < size.width() - 5 && needed.height() <= size.height();
    };
    do {
        painter.setFont(theme::font(--pixels, QFont::DemiBold));
    } while (pixels >= kSmallestType && !std::ranges::all_of(m_points, fits));
    const double gap = std::min(size.width(), size.height()) > 8 ? 1 : 0;
    for (const experiments::SweepPoint& point : m_points) {
        const std::optional<double> value = point.figures[m_index].mean;
        const double share = value && range > 0 ? (heightOf(*value) - heightOf(lowest)) / range : 0;
        const QRectF cell = cellAt(point.places[0], point.places[1]).adjusted(gap, gap, -gap, -gap);
        painter.fillRect(cell, isFailing(point) ? theme::kDangerSoft : shadeAt(share));
        painter.setPen(isFailing(point) ? theme::kDanger : share > 0.5 ? theme::kCard : theme::kInk);
        if (pixels >= kSmallestType) painter.drawText(cell, Qt::AlignCenter, linesOf(point).join('\n'));
        const double radius = std::min({3.6, cell.width() / 4, cell.height() / 4});
        if (errorsAt(point) > 0)
            paintCross(painter, cell.topRight() + QPointF(-2, 2) * radius, 1.7 * radius, theme::kDanger);
        if (!point.stable)
            paintMarker(painter, cell.topLeft() + QPointF(2, 2.2) * radius, radius, theme::kWarningMid, true, false);
    }
}

bool HeatMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    for (const experiments::SweepPoint& point : m_points) {
        if (!cellAt(point.places[0], point.places[1]).contains(help->pos()) || !lines.isEmpty()) continue;
        for (const std::size_t axis : {0U, 1U})
            lines << toQt(m_axes[axis].setting) + " = " + valueText(axis, point.places[axis]);
        const auto& [mean, interval] = point.figures[m_index];
        lines << m_figure.label + ": " + m_figure.text(mean);
        if (errorsAt(point) > 0) lines << linesOf(point).back();
        if (interval) lines << tr("95%: %1 to %2").arg(m_figure.text(interval->low), m_figure.text(interval->high));
    }
    QToolTip::showText(help->globalPos(), lines.isEmpty() ? QString() : plainToolTip(lines.join('\n')), this);
    return true;
}

}  // namespace scalelab::app
