#include "app/sale/seat_legend.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "app/sale/seat_marks.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {
namespace {

constexpr double kMarkColumn = 32;
constexpr double kLeastEntryHeight = 42;
constexpr int kLabelPixels = 14;

}  // namespace

SeatLegend::SeatLegend(const tickets::Findings& findings, QSizeF panel, bool listsAudit) {
    using enum tickets::SeatState;
    for (const tickets::SeatState state : {Free, Held, Sold, Expired}) {
        const auto count = static_cast<std::size_t>(findings.count(state));
        const bool isAlwaysListed = state == Free || state == Held || (state == Sold && !listsAudit);
        if (count > 0 || isAlwaysListed) m_entries.push_back({state, count, labelOf(state)});
    }
    m_entries.push_back({tickets::Violation::DoubleSold, findings.soldTwice.size(), tr("sold twice")});
    for (std::size_t i = 0; listsAudit && i < tickets::kViolations.size(); ++i) {
        const auto violation = static_cast<tickets::Violation>(i);
        if (violation != tickets::Violation::DoubleSold && !findings.of(violation).empty())
            m_entries.push_back(
                {violation, findings.of(violation).size(), display(tickets::kViolations[i].label).toLower()});
    }
    panel.width() >= 1.6 * panel.height() ? placeBeside(panel) : placeUnder(panel);
}

// With room for five digits, so that the map does not move as the counts grow.
double SeatLegend::widthOf(const Entry& entry) const {
    const QFontMetricsF digits(theme::font(m_countPixels, QFont::Bold));
    return std::ceil(kMarkColumn + 10 +
                     std::max({QFontMetricsF(theme::font(kLabelPixels)).horizontalAdvance(entry.label),
                               digits.horizontalAdvance(displayAmount(static_cast<double>(entry.count))),
                               digits.horizontalAdvance(displayAmount(88'888))}));
}

void SeatLegend::placeBeside(QSizeF panel) {
    const auto count = static_cast<double>(m_entries.size());
    const double columns = std::ceil(count / std::max(1.0, std::floor(panel.height() / kLeastEntryHeight)));
    const auto rows = static_cast<std::size_t>(std::ceil(count / columns));
    const double height = std::min(66.0, panel.height() / static_cast<double>(rows));
    m_countPixels = height >= 58 ? 30 : 20;
    const double top = (panel.height() - height * static_cast<double>(rows)) / 2;
    double width = 0;
    for (std::size_t first = 0; first < m_entries.size(); first += rows) {
        const double left = width;
        for (std::size_t i = first; i < std::min(first + rows, m_entries.size()); ++i) {
            m_entries[i].rect = {left, top + height * static_cast<double>(i - first), widthOf(m_entries[i]), height};
            width = std::max(width, m_entries[i].rect.right());
        }
    }
    for (Entry& entry : m_entries) entry.rect.translate(panel.width() - width, 0);
    m_mapArea = {0, 0, panel.width() - width, panel.height()};
}

void SeatLegend::placeUnder(QSizeF panel) {
    QPointF next;
    std::size_t first = 0;
    const auto centreRow = [&](std::size_t end) {
        for (; first < end; ++first) m_entries[first].rect.translate((panel.width() - next.x()) / 2, 0);
        next = {0, next.y() + kLeastEntryHeight};
    };
    for (std::size_t i = 0; i < m_entries.size(); ++i) {
        const double width = widthOf(m_entries[i]);
        if (i > first && next.x() + width > panel.width()) centreRow(i);
        m_entries[i].rect = {next, QSizeF(width, kLeastEntryHeight)};
        next.rx() += width;
    }
    centreRow(m_entries.size());
    m_mapArea = {0, 0, panel.width(), panel.height() - next.y() - 4};
    for (Entry& entry : m_entries) entry.rect.translate(0, m_mapArea.height());
}

std::optional<tickets::Violation> SeatLegend::violationAt(QPointF point) const {
    for (const Entry& entry : m_entries) {
        const auto* violation = std::get_if<tickets::Violation>(&entry.subject);
        if (violation != nullptr && entry.rect.contains(point)) return *violation;
    }
    return std::nullopt;
}

void SeatLegend::paint(QPainter& painter) const {
    for (const Entry& entry : m_entries) {
        const double baseline = entry.rect.center().y() + 0.36 * m_countPixels - 9;
        const QPointF mark(entry.rect.left() + 14, baseline - 0.36 * m_countPixels + 2);
        const auto* violation = std::get_if<tickets::Violation>(&entry.subject);
        if (violation == nullptr) {
            paintSeat(painter, mark, 24, std::get<tickets::SeatState>(entry.subject));
        } else if (*violation == tickets::Violation::DoubleSold) {
            paintCross(painter, mark, 12);
        } else {
            theme::paintIcon(painter, QRectF(mark - QPointF(12, 12), QSizeF(24, 24)), "warning", theme::kDanger);
        }
        const bool isAlarm = violation != nullptr && entry.count > 0;
        const QPointF start(entry.rect.left() + kMarkColumn, baseline);
        theme::setTextStyle(painter, isAlarm ? theme::kDanger : theme::kInk, m_countPixels, QFont::Bold);
        painter.drawText(start, displayAmount(static_cast<double>(entry.count)));
        theme::setTextStyle(painter, isAlarm ? theme::kDanger : theme::kMuted, kLabelPixels);
        painter.drawText(start + QPointF(0, 18), entry.label);
    }
}

}  // namespace scalelab::app
