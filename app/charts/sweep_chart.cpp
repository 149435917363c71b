#include "app/charts/sweep_chart.h"

#include <algorithm>
#include <cmath>

#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {

SweepChart::SweepChart() : Plot({76, 44, 54, 52}) {
    setAccessibleName(tr("Sweep"));
    connect(this, &Plot::resized, this, &SweepChart::rescale);
}

void SweepChart::showSweep(const experiments::SweepSheet& sheet, const Figure& figure, std::size_t index) {
    m_line = SweptLine(sheet, index, [](std::size_t place) { return static_cast<double>(place); });
    m_figure = figure;
    setToolTip(m_line.whyNotExact().isEmpty() ? QString() : plainToolTip(m_line.whyNotExact()));
    m_setting = toQt(sheet.axes.front().setting);
    QStringList notes;
    if (figure.unit == Unit::Milliseconds) notes << tr("log scale");
    if (m_line.isFreeOfErrors()) notes << tr("no errors");
    setTitle({tr("%1 by %2").arg(figure.label, m_setting), notes.join(", ")});
    m_values = textsOf(sheet.axes.front().values, [](const auto& value) { return toQt(experiments::leafText(value)); });
    rescale();
}

void SweepChart::rescale() {
    if (m_values.isEmpty()) return;
    const QFontMetrics metrics(theme::font(14));
    const qsizetype longest = std::ranges::max(m_values, {}, &QString::size).size();
    const double room = std::min(100.0, 12 + static_cast<double>(longest * metrics.horizontalAdvance('0')));
    const auto count = static_cast<double>(m_values.size());
    Scale bottom{-0.5, count - 0.5};
    const auto step = static_cast<qsizetype>(std::ceil(count * room / std::max(1.0, area().width())));
    for (qsizetype i = 0; i < m_values.size(); i += step)
        bottom.ticks.emplace_back(
            i, metrics.elidedText(m_values[i], Qt::ElideRight,
                                  static_cast<int>(area().width() / count * static_cast<double>(step))));
    setScale(Side::Bottom, bottom);
    setScale(Side::Right, m_line.errors().empty() ? Scale() : shareScale(1));

    double lowest = m_line.points().empty() ? 10 : *m_line.points().front().estimate.mean;
    double highest = 0;
    for (const auto& [x, estimate, exact, stable] : m_line.points()) {
        lowest = std::min({lowest, *estimate.mean, exact.value_or(lowest)});
        highest = std::max({highest, *estimate.mean, estimate.interval.value_or(Interval{}).high, exact.value_or(0)});
    }
    if (m_figure.unit == Unit::Milliseconds)
        return setScale(Side::Left, latencyScale(lowest / 1.1, std::max(highest, lowest) * 1.1, tickRoom(Side::Left)));
    const double unit = m_figure.unit == Unit::Share ? 0.01 : 1;
    Scale left = amountScale(highest / unit, 4);
    left.max *= unit;
    for (auto& [value, label] : left.ticks) label = m_figure.text(value *= unit);
    setScale(Side::Left, left);
}

void SweepChart::paintOver(QPainter& painter) {
    const Scale& scale = scaleOf(Side::Left);
    const auto pixelsOf = [&](double x, double value) {
        return toPixels({x, std::clamp(heightOf(value), scale.min, scale.max)});
    };
    const auto pixelsOfErrors = [&](double x, double rate) { return toPixels({x, rate}, Side::Right); };
    m_line.paintErrors(painter, pixelsOfErrors);
    m_line.paint(painter, pixelsOf);
    LabelPlacer placer = makePlacer(painter);
    m_line.reserve(placer, pixelsOf, pixelsOfErrors);
    if (area().width() >= 54.0 * static_cast<double>(m_values.size())) {
        for (const auto& [x, estimate, exact, stable] : m_line.points()) {
            const QPointF at = pixelsOf(x, *estimate.mean);
            paintMarker(painter, at, 5, stable ? theme::kAccent : theme::kWarning, true, stable);
            placer.reserveAround(at, 6);
        }
        painter.setFont(theme::font(15, QFont::Bold));
        for (const auto& [x, estimate, exact, stable] : m_line.points())
            placer.write(m_figure.text(estimate.mean), theme::kInk, QPolygonF({pixelsOf(x, *estimate.mean)}),
                         LabelPlacer::Need::Required);
        for (const auto& [x, rate] : m_line.errors()) {
            if (rate > 0)
                placer.write(displayShare(rate), theme::kDanger, QPolygonF({pixelsOfErrors(x, rate)}),
                             LabelPlacer::Need::Required);
        }
    }
    painter.setFont(theme::font(14, QFont::DemiBold));
    m_line.name(placer, pixelsOf, pixelsOfErrors);

    const QRectF row(area().left(), height() - 24, area().width(), 22);
    painter.setPen(theme::kInk);
    painter.drawText(row, Qt::AlignVCenter, m_setting);
    const int taken = painter.fontMetrics().horizontalAdvance(m_setting) + 16;
    // Where this has no room, the tool tip still says it.
    theme::setTextStyle(painter, theme::kMuted, 13);
    if (taken + painter.fontMetrics().horizontalAdvance(m_line.whyNotExact()) <= row.width())
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, m_line.whyNotExact());
}

}  // namespace scalelab::app
