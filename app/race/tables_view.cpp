#include "app/race/tables_view.h"

#include <QPainter>
#include <QWheelEvent>
#include <algorithm>
#include <numeric>
#include <set>

#include "canvas/display.h"
#include "canvas/theme.h"
#include "engine/text/lists.h"

namespace scalelab::app {
namespace {

constexpr double kSideMargin = 8;
constexpr double kBetweenColumns = 12;
constexpr double kLineHeight = 1.45;
constexpr std::size_t kMostRowsListed = 50;

}  // namespace

RaceTablesView::RaceTablesView(RaceLab& lab) : m_lab(lab) {
    setAccessibleName(tr("Rows"));
    setMinimumWidth(120);
    connect(&lab, &RaceLab::changed, this, &RaceTablesView::collectLines);
    collectLines();
}

void RaceTablesView::collectLines() {
    m_lines.clear();
    for (std::size_t table = 0; table < m_lab.tables().size(); ++table) {
        const postgres::Table& shape = m_lab.playback().race->tables[table];
        const RaceLab::TableState& state = m_lab.tables()[table];
        m_lines.push_back({Line::Type::Title, table, {tr("%1, as committed").arg(toQt(shape.name))}});
        m_lines.push_back({Line::Type::Names, table,
                           textsOf(shape.columns, [](const postgres::Column& each) { return toQt(each.name); })});
        const std::set<race::Row> first(state.first.begin(), state.first.end());
        auto rows = transformed(state.committed, [&](const race::Row& row) {
            return std::pair(first.contains(row) ? Line::Type::Row : Line::Type::ChangedRow, &row);
        });
        if (rows.size() > kMostRowsListed)
            std::ranges::stable_partition(rows, [](const auto& row) { return row.first != Line::Type::Row; });
        addRows(table, rows);
        for (const auto& [connection, seen] : state.views) addView(table, connection, seen);
    }
    m_firstLine = std::min(m_firstLine, m_lines.size());
    update();
}

void RaceTablesView::addRows(std::size_t table, const std::vector<std::pair<Line::Type, const race::Row*>>& rows) {
    for (const auto& [type, row] : std::span(rows).first(std::min(rows.size(), kMostRowsListed)))
        m_lines.push_back({type, table, textsOf(*row, [](const Result::Leaf& value) {
                               return toQt(race::textOf(value)).simplified();
                           })});
    if (rows.size() > kMostRowsListed)
        m_lines.push_back({Line::Type::Remark, table, {tr("and %1 more").arg(rows.size() - kMostRowsListed)}});
}

// A committed row is struck out only where the connection sees none that begins as it does.
void RaceTablesView::addView(std::size_t table, const QString& connection, const race::Rows& seen) {
    std::multiset<race::Row> unseen(m_lab.tables()[table].committed.begin(), m_lab.tables()[table].committed.end());
    std::vector<std::pair<Line::Type, const race::Row*>> rows;
    std::multiset<Result::Leaf> replaced;
    for (const race::Row& row : seen) {
        if (!unseen.extract(row).empty()) continue;
        rows.emplace_back(Line::Type::SeenRow, &row);
        replaced.insert(row.front());
    }
    for (const race::Row& row : unseen) {
        if (replaced.extract(row.front()).empty()) rows.emplace_back(Line::Type::UnseenRow, &row);
    }
    const QString words = rows.empty() ? tr("%1 sees the same") : tr("%1 sees otherwise:");
    m_lines.push_back({rows.empty() ? Line::Type::Remark : Line::Type::Title, table, {words.arg(connection)}});
    addRows(table, rows);
}

std::vector<double> RaceTablesView::columnWidths(std::size_t table, int pixels) const {
    const QFontMetricsF metrics(theme::font(pixels, QFont::Bold));
    std::vector<double> widths(m_lab.playback().race->tables[table].columns.size());
    for (const Line& line : m_lines) {
        if (line.table != table || line.type < Line::Type::Names) continue;
        for (std::size_t i = 0; i < widths.size(); ++i)
            widths[i] =
                std::max(widths[i], metrics.horizontalAdvance(line.cells[static_cast<qsizetype>(i)]) + kBetweenColumns);
    }
    const double share =
        std::min(1.0, (width() - 2 * kSideMargin) / std::accumulate(widths.begin(), widths.end(), 0.0));
    for (double& each : widths) each *= share;
    return widths;
}

void RaceTablesView::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double roomForLine =
        height() / (kLineHeight * static_cast<double>(std::max<std::size_t>(12, m_lines.size())));
    const int pixels = std::clamp(static_cast<int>(std::min(width() / 12.0, roomForLine)), 12, 18);
    const auto fitting = static_cast<std::size_t>(std::max(1.0, (height() - 3) / (kLineHeight * pixels)));
    const std::size_t first = std::min(m_firstLine, m_lines.size() - std::min(m_lines.size(), fitting));
    QRectF band(kSideMargin, 3, width() - 2 * kSideMargin, kLineHeight * pixels);
    std::vector<double> widths;
    for (std::size_t i = first; i < std::min(m_lines.size(), first + fitting); ++i, band.translate(0, band.height())) {
        using enum Line::Type;
        const bool endsEarly = i + 1 == first + fitting && i + 1 < m_lines.size();
        const Line line = endsEarly ? Line{Remark, 0, {tr("Scroll for more")}} : m_lines[i];
        if (line.type > Row) {
            theme::setFill(painter, theme::translucent(theme::kInk, 0.09));
            painter.drawRoundedRect(band.adjusted(-3, 0.5, 3, -0.5), 3, 3);
        }
        const bool isQuiet = line.type == Remark || line.type == Names;
        theme::setTextStyle(painter, isQuiet ? theme::kMuted : theme::kInk, pixels,
                            line.type == Title || line.type == ChangedRow ? QFont::Bold : QFont::Normal);
        if (line.type < Names) {
            theme::paintElided(painter, band, line.cells.front());
            widths.clear();
            continue;
        }
        if (widths.empty()) widths = columnWidths(line.table, pixels);
        double x = band.left();
        for (std::size_t column = 0; column < widths.size(); x += widths[column++])
            theme::paintElided(painter, {x, band.top(), widths[column] - 2, band.height()},
                               line.cells[static_cast<qsizetype>(column)]);
        if (line.type == UnseenRow)
            painter.drawLine(QPointF(band.left(), band.center().y()), QPointF(x, band.center().y()));
    }
}

void RaceTablesView::wheelEvent(QWheelEvent* event) {
    if (event->angleDelta().y() > 0 && m_firstLine > 0) --m_firstLine;
    if (event->angleDelta().y() < 0 && m_firstLine + 1 < m_lines.size()) ++m_firstLine;
    update();
}

}  // namespace scalelab::app
