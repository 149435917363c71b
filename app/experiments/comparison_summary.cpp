#include "app/experiments/comparison_summary.h"

#include <QPainter>
#include <algorithm>

#include "app/charts/overlay_chart.h"
#include "canvas/theme.h"

namespace scalelab::app {

void ComparisonSummary::showRuns(const std::vector<PinnedRun>& runs) {
    m_names = {};
    m_lines.clear();
    for (const PinnedRun& run : runs) {
        m_names.cells << run.name;
        m_lines.push_back(run.line);
    }
    m_differences = PinnedRun::differences(runs);
    m_results = PinnedRun::results(runs);
    // Runs of different lengths are not to be compared unawares, so the row that gives the times comes first.
    std::rotate(m_results.begin(), m_results.end() - 1, m_results.end());
    std::erase_if(m_results, [](const PinnedRun::Row& row) { return row.cells.count("–") == row.cells.size(); });
    update();
}

void ComparisonSummary::paintEvent(QPaintEvent*) {
    constexpr int kFlags = Qt::TextWordWrap | Qt::AlignVCenter;
    constexpr double kGap = 4;
    if (m_lines.empty()) return;
    QPainter painter(this);
    const double labelWidth = width() * (m_lines.size() > 2 ? 0.28 : 0.36);
    const double cellWidth = (width() - labelWidth) / static_cast<double>(m_lines.size());
    const auto boxOf = [&](qsizetype column, double top, double height) {
        return column < 0 ? QRectF(kGap, top, labelWidth - 2 * kGap, height)
                          : QRectF(labelWidth + cellWidth * static_cast<double>(column), top, cellWidth - kGap, height);
    };
    double top = 2;
    // Draws the row in the largest type that fits above `bottom`, and is false if none does.
    const auto paintRow = [&](const PinnedRun::Row& row, const QColor& behind, double bottom) {
        for (int pixels = 17; pixels >= 12; --pixels) {
            const auto fontOf = [&](qsizetype column) {
                return column < 0 ? theme::font(std::min(pixels, 14)) : theme::font(pixels, QFont::Bold);
            };
            QSizeF needed(0, 0);
            for (qsizetype column = -1; column < row.cells.size(); ++column) {
                const QRectF box = boxOf(column, 0, 0);
                const QRectF text =
                    QFontMetricsF(fontOf(column)).boundingRect(box, kFlags, row.cells.value(column, row.label));
                needed = needed.expandedTo({text.width() - box.width(), text.height() + 2 * kGap});
            }
            if (needed.width() > 0 || top + needed.height() > bottom || (needed.height() > 44 && pixels > 12)) continue;
            painter.fillRect(QRectF(0, top, width(), needed.height()), behind);
            for (qsizetype column = -1; column < row.cells.size(); ++column) {
                painter.setFont(fontOf(column));
                painter.setPen(column < 0 ? theme::kMuted : theme::kInk);
                painter.drawText(boxOf(column, top, needed.height()), kFlags, row.cells.value(column, row.label));
            }
            top += needed.height();
            return true;
        }
        return false;
    };
    paintRow(m_names, theme::kCard, height());
    for (qsizetype column = 0; const std::size_t line : m_lines) {
        const QRectF box = boxOf(column++, top, 0);
        painter.setPen(OverlayChart::penOf(line));
        painter.drawLine(box.topLeft(), box.topRight() - QPointF(8, 0));
    }
    top += 2 * kGap;
    const auto shown = std::ranges::count_if(
        m_differences, [&](const PinnedRun::Row& row) { return paintRow(row, theme::kWarningSoft, height() * 0.36); });
    if (const auto rest = std::ssize(m_differences) - shown; rest > 0)
        paintRow({tr("and %1 more").arg(rest), {}}, theme::kWarningSoft, height());
    for (const PinnedRun::Row& row : m_results) paintRow(row, theme::kCard, height());
}

}  // namespace scalelab::app
