#include "app/cells/tenant_map.h"

#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {

namespace {

constexpr double kLegendHeight = 32;
constexpr double kTileGap = 4;
constexpr double kCaptionHeight = 17;
constexpr double kLargestPitch = 26;

/// By TenantStatus.
const std::array kColours{&theme::kAccentMid, &theme::kAccentDeep, &theme::kWarning, &theme::kWarning, &theme::kDanger};

QString labelOf(cells::TenantStatus status) {
    const std::array labels{TenantMap::tr("served"), TenantMap::tr("failed over"), TenantMap::tr("failing"),
                            TenantMap::tr("unnoticed"), TenantMap::tr("cut off")};
    return labels[static_cast<std::size_t>(status)];
}

// A dot, a diamond, a triangle, a ring and a square.
void paintMark(QPainter& painter, const QRectF& box, cells::TenantStatus status) {
    const QColor colour = *kColours[static_cast<std::size_t>(status)];
    const QPointF centre = box.center();
    const double half = box.width() / 2;
    painter.setPen(status == cells::TenantStatus::Unnoticed ? QPen(colour, half / 2.6) : QPen(Qt::NoPen));
    painter.setBrush(status == cells::TenantStatus::Unnoticed ? QBrush() : QBrush(colour));
    if (status == cells::TenantStatus::CutOff)
        return painter.drawRect(box.adjusted(half / 12, half / 12, -half / 12, -half / 12));
    if (status == cells::TenantStatus::Failing)
        return painter.drawPolygon(QPolygonF{box.bottomLeft(), {centre.x(), box.top() + half / 6}, box.bottomRight()});
    if (status != cells::TenantStatus::FailedOver) return painter.drawEllipse(centre, half * 0.68, half * 0.68);
    const QPointF across(half * 0.9, 0);
    painter.drawPolygon(
        QPolygonF{centre - across, centre - across.transposed(), centre + across, centre + across.transposed()});
}

}  // namespace

TenantMap::TenantMap() {
    setAccessibleName(tr("Tenants by cell"));
    setMinimumSize(240, 140);
    setMouseTracking(true);
}

void TenantMap::showBlast(std::shared_ptr<const cells::BlastRadius> blast, QStringList names) {
    m_names = std::move(names);
    m_blast = std::move(blast);
    m_tenants.assign(m_blast ? m_blast->cells.size() : 0, {});
    const std::size_t tenants = m_blast ? m_blast->statuses.size() : 0;
    for (std::uint32_t tenant = 0; tenant < tenants; ++tenant) m_tenants[shardOf(tenant).front()].push_back(tenant);
    if (m_pointedAt >= tenants) m_pointedAt.reset();
    layOut();
    update();
}

std::span<const std::uint32_t> TenantMap::shardOf(std::uint32_t tenant) const {
    const auto size = static_cast<std::size_t>(m_blast->shardSize);
    return std::span(m_blast->shards).subspan(tenant * size, size);
}

// The columns that give the largest tiles, and then the largest marks that fit the fullest of them.
void TenantMap::layOut() {
    if (m_tenants.empty()) return;
    double best = 0;
    for (std::size_t columns = 1; columns <= m_tenants.size(); ++columns) {
        const std::size_t rows = (m_tenants.size() + columns - 1) / columns;
        const QSizeF size(width() / static_cast<double>(columns),
                          (height() - kLegendHeight) / static_cast<double>(rows));
        const double merit = size.width() * size.height() * std::min(size.width(), size.height());
        if (merit <= best) continue;
        best = merit;
        m_columns = columns;
        m_tileSize = size;
    }
    const auto most = static_cast<double>(std::ranges::max_element(m_tenants, {}, std::ranges::size)->size());
    const QRectF room = body(0);
    m_pitch = kLargestPitch;
    while (hasMarks() && std::floor(room.width() / m_pitch) * std::floor(room.height() / m_pitch) < most)
        m_pitch -= 0.25;
}

QRectF TenantMap::tile(std::size_t cell) const {
    const std::size_t row = cell / m_columns;
    const QPointF corner(static_cast<double>(cell % m_columns) * m_tileSize.width(),
                         static_cast<double>(row) * m_tileSize.height());
    const double inset = std::min(kTileGap, m_tileSize.height() / 12) / 2;
    return QRectF(corner, m_tileSize).adjusted(inset, inset, -inset, -inset);
}

QRectF TenantMap::body(std::size_t cell) const {
    const bool hasCaption = m_tileSize.height() >= 2.5 * kCaptionHeight;
    const double inset = hasCaption ? 3 : 1.5;
    return tile(cell).adjusted(inset, hasCaption ? kCaptionHeight + 1 : inset, -inset, -inset);
}

QRectF TenantMap::mark(std::size_t cell, std::size_t place) const {
    const QRectF room = body(cell);
    const std::size_t columns = std::max<std::size_t>(1, static_cast<std::size_t>(room.width() / m_pitch));
    const std::size_t row = place / columns;
    const double left = room.center().x() - m_pitch * static_cast<double>(columns) / 2;
    return {left + m_pitch * static_cast<double>(place % columns), room.top() + m_pitch * static_cast<double>(row),
            m_pitch, m_pitch};
}

QPointF TenantMap::centreOfTenant(std::uint32_t tenant) const {
    const std::uint32_t cell = shardOf(tenant).front();
    return mark(cell, static_cast<std::size_t>(std::ranges::find(m_tenants[cell], tenant) - m_tenants[cell].begin()))
        .center();
}

std::optional<std::size_t> TenantMap::cellAt(QPointF point) const {
    for (std::size_t cell = 0; cell < m_tenants.size(); ++cell) {
        if (tile(cell).contains(point)) return cell;
    }
    return std::nullopt;
}

std::optional<std::uint32_t> TenantMap::tenantAt(QPointF point) const {
    const std::optional<std::size_t> cell = cellAt(point);
    if (!cell || !hasMarks()) return std::nullopt;
    for (std::size_t place = 0; place < m_tenants[*cell].size(); ++place) {
        if (mark(*cell, place).contains(point)) return m_tenants[*cell][place];
    }
    return std::nullopt;
}

void TenantMap::paintEvent(QPaintEvent*) {
    if (!m_blast) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t cell = 0; cell < m_tenants.size(); ++cell) paintTile(painter, cell);
    paintLegend(painter);
    if (!m_pointedAt) return;
    painter.setPen(QPen(theme::kInk, 3));
    painter.setBrush(Qt::NoBrush);
    for (const std::uint32_t cell : shardOf(*m_pointedAt)) painter.drawRoundedRect(tile(cell), 5, 5);
}

void TenantMap::paintTile(QPainter& painter, std::size_t cell) const {
    using namespace theme;
    const cells::BlastRadius::Cell& state = m_blast->cells[cell];
    painter.setPen(state.isDown ? QPen(kDanger, 2, Qt::DashLine) : QPen(kLine, 1));
    painter.setBrush(state.isDown ? kDangerSoft : kPaper);
    painter.drawRoundedRect(tile(cell), 5, 5);
    const QRectF caption(tile(cell).topLeft() + QPointF(5, 1), body(cell).topRight() - QPointF(2, 0));
    if (caption.height() >= kCaptionHeight / 2) {
        theme::setTextStyle(painter, state.isDown ? kDanger : kInk, 14, QFont::Bold);
        const QString title =
            QString::number(state.path.number.value_or(1)) + ' ' + m_names.value(static_cast<qsizetype>(cell));
        const double room = std::max(36.0, caption.width() - (state.failedOver > 0 ? 44 : 0));
        painter.drawText(caption, Qt::AlignVCenter,
                         QFontMetricsF(painter.font()).elidedText(title.trimmed(), Qt::ElideRight, room));
        painter.setPen(kAccentDeep);
        if (state.failedOver > 0 && !state.isDown && caption.width() > 50)
            painter.drawText(caption, Qt::AlignVCenter | Qt::AlignRight, '+' + displayAmount(state.failedOver));
    }
    if (!hasMarks()) return paintBands(painter, cell);
    for (std::size_t place = 0; place < m_tenants[cell].size(); ++place)
        paintMark(painter, mark(cell, place), m_blast->statuses[m_tenants[cell][place]]);
}

// For tenants that are too many to mark. However few share a fate, their band shows.
void TenantMap::paintBands(QPainter& painter, std::size_t cell) const {
    std::array<double, std::tuple_size_v<decltype(kColours)>> tenants{};
    for (const std::uint32_t tenant : m_tenants[cell]) ++tenants[static_cast<std::size_t>(m_blast->statuses[tenant])];
    QRectF rest = body(cell);
    const double heightOfOne = rest.height() / static_cast<double>(std::max<std::size_t>(1, m_tenants[cell].size()));
    for (std::size_t status = tenants.size(); status-- > 0;) {
        if (tenants[status] == 0) continue;
        const double band = std::min(rest.height(), std::max(3.0, tenants[status] * heightOfOne));
        painter.fillRect(rest.adjusted(0, rest.height() - band, 0, 0), *kColours[status]);
        rest.setHeight(rest.height() - band);
    }
}

void TenantMap::paintLegend(QPainter& painter) const {
    QRectF rest(2, height() - kLegendHeight + 4, width(), kLegendHeight - 4);
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour, double space) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(rest, Qt::AlignVCenter, text);
        rest.setLeft(rest.left() + QFontMetricsF(font).horizontalAdvance(text) + space);
    };
    for (const cells::TenantStatus status :
         {cells::TenantStatus::Served, cells::TenantStatus::FailedOver, cells::TenantStatus::CutOff,
          cells::TenantStatus::Unnoticed, cells::TenantStatus::Failing}) {
        const bool isShownAtZero =
            status == cells::TenantStatus::Served ||
            (status == cells::TenantStatus::CutOff && m_blast->count(cells::TenantStatus::Unnoticed) == 0);
        if (!isShownAtZero && m_blast->count(status) == 0) continue;
        paintMark(painter, {rest.left(), rest.center().y() - 8, 16, 16}, status);
        rest.setLeft(rest.left() + 20);
        write(displayAmount(static_cast<double>(m_blast->count(status))), theme::font(17, QFont::Bold), theme::kInk, 4);
        write(labelOf(status), theme::font(14), theme::kMuted, 13);
    }
}

void TenantMap::mouseMoveEvent(QMouseEvent* event) {
    if (const std::optional<std::uint32_t> tenant = tenantAt(event->position());
        std::exchange(m_pointedAt, tenant) != tenant)
        update();
}

void TenantMap::leaveEvent(QEvent*) {
    m_pointedAt.reset();
    update();
}

void TenantMap::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> cell = cellAt(event->position()))
        emit cellChosen(MemberPath(m_blast->cells[*cell].path));
}

void TenantMap::contextMenuEvent(QContextMenuEvent* event) {
    const std::optional<std::size_t> cell = cellAt(event->pos());
    if (!cell) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offer = [&](const QIcon& icon, QString text, const Action& action) {
        menu->addAction(icon, text.replace('&', "&&"), this, [this, action] { emit actionRequested(action); });
    };
    const cells::BlastRadius::Cell& state = m_blast->cells[*cell];
    const QString name = toQt(state.path.text());
    if (state.isDown) offer(theme::icon("reset"), tr("Restart %1").arg(name), Recover{state.path});
    if (!state.isKilled) {
        offer(theme::icon("kill", theme::kDanger), tr("Kill %1").arg(name), Fault{FaultKind::Kill, state.path});
        offer(theme::icon("power_off", theme::kDanger), tr("Power %1 off").arg(name),
              Fault{FaultKind::PowerOff, state.path});
    }
    if (!m_tenants[*cell].empty()) {
        const std::uint32_t tenant = tenantAt(event->pos()).value_or(m_tenants[*cell].front());
        offer(theme::icon("poison", theme::kWarning), tr("Poison the requests of tenant %1").arg(tenant),
              Fault{.kind = FaultKind::Poison, .target = {}, .amount = static_cast<double>(tenant)});
    }
    menu->addSeparator();
    offer({}, tr("End every fault"), Recover{});
    menu->popup(event->globalPos());
}

QString TenantMap::toolTipAt(QPointF point) const {
    if (const std::optional<std::uint32_t> tenant = tenantAt(point)) {
        QStringList cells;
        for (const std::uint32_t cell : shardOf(*tenant)) cells << toQt(m_blast->cells[cell].path.text());
        return tr("Tenant %1 lives in %2: %3.").arg(*tenant).arg(cells.join(", "), labelOf(m_blast->statuses[*tenant]));
    }
    const std::optional<std::size_t> cell = cellAt(point);
    if (!cell) return {};
    const QString warning = m_blast->cells[*cell].isUnnoticed
                                ? tr("It cannot serve, and the router still holds it healthy.") + '\n'
                                : QString();
    return warning +
           tr("%1 is the first cell of %2 tenants, and stands in for %3.\nDouble-click to open it, or right-click to "
              "break it.")
               .arg(toQt(m_blast->cells[*cell].path.text()),
                    displayAmount(static_cast<double>(m_tenants[*cell].size())),
                    displayAmount(m_blast->cells[*cell].failedOver));
}

bool TenantMap::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), this);
    return true;
}

}  // namespace scalelab::app
