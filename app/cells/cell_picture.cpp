#include "app/cells/cell_picture.h"

#include <QHelpEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>
#include <algorithm>
#include <utility>

#include "app/cells/arrows.h"
#include "app/cells/cell_painter.h"
#include "app/cells/fitted_text.h"
#include "app/cells/replication_arrow.h"
#include "app/cells/router_wires.h"
#include "canvas/display.h"
#include "canvas/theme.h"

namespace scalelab::app {
namespace {

constexpr double kEdge = 4;
constexpr double kRouterHeight = 28;
constexpr double kTopRowHeight = 35;
constexpr double kStoryIndent = 24;
/// A picture that is lower than this keeps its height for the cells.
constexpr double kRoomyHeight = 210;

/// Draws in the largest size at which one of the wordings fits.
void drawSentence(QPainter& painter, const QRectF& room, const QStringList& wordings, FittedText style,
                  Qt::Alignment alignment = Qt::AlignLeft) {
    for (const QString& text : wordings) {
        for (style.pixels = 14; style.pixels >= FittedText::kSmallest; --style.pixels) {
            if (style.drawWrapped(painter, room, {text}, alignment)) return;
        }
    }
}

}  // namespace

CellPicture::CellPicture() {
    setAccessibleName(tr("Tenants by cell"));
    setMinimumSize(240, 140);
}

void CellPicture::showView(std::shared_ptr<const cells::FederationView> view, bool isMoving) {
    m_isMoving = isMoving;
    if (std::exchange(m_view, std::move(view)) != m_view) layOut();
    if (!isMoving) m_marks.settle();
    update();
}

void CellPicture::showNodes(std::vector<runtime::NodeView> nodes) {
    m_nodes = std::move(nodes);
    update();
}

void CellPicture::animate(double wallSeconds) {
    if (!m_isMoving) return;
    m_clock += wallSeconds;
    m_marks.glide(wallSeconds);
    update();
}

void CellPicture::pick(std::optional<Tenant> tenant) {
    m_picked = tenant;
    layOut();
    m_marks.settle();
    update();
}

std::optional<Tenant> CellPicture::litTenant() const {
    if (!m_view) return std::nullopt;
    if (m_picked && numberOf(*m_picked) < m_view->tenants.size()) return m_picked;
    return m_view->pills.empty() ? std::nullopt : std::optional(m_view->pills.front().tenant);
}

void CellPicture::layOut() {
    if (!m_view) return;
    m_magnification = magnificationOfCells(size());
    QRectF rest = QRectF({}, QSizeF(size().expandedTo(minimumSize())) / m_magnification).adjusted(kEdge, 1, -kEdge, -1);
    const bool isRoomy = rest.height() >= kRoomyHeight;
    layOutTop({rest.topLeft(), QSizeF(rest.width(), kTopRowHeight)});
    m_legend = TenantLegend(*m_view, rest.size());
    layOutSentences(rest);
    m_legendCorner = {rest.left(), rest.bottom() - m_legend.height()};
    rest.setBottom(m_legendCorner.y() - kEdge);
    m_shared = {};
    if (!m_view->shared.empty() && isRoomy) {
        m_shared = rest.adjusted(kEdge, rest.height() - 26, -kEdge, 0);
        rest.setBottom(m_shared.top() - 7);
    }
    rest.setTop(m_router.bottom());
    m_layout = CellLayout(*m_view, rest);

    const CellWords words(*m_view);
    std::vector<TenantMarks::Placed> tenants;
    tenants.reserve(m_view->tenants.size());
    for (std::uint32_t number = 0; number < m_view->tenants.size(); ++number) {
        const Tenant tenant{number};
        tenants.push_back({m_view->shardOf(tenant).front(), m_view->tenants[number].reaches, words.markOf(tenant)});
    }
    m_marks.arrange(std::move(tenants), m_layout.tenantRooms());
    setAccessibleDescription(words.news().value(0));
}

void CellPicture::layOutTop(const QRectF& row) {
    constexpr double kSpace = 14;
    const double name = FittedText{{}, 14, QFont::DemiBold}.widthOf(toQt(m_view->router.id.name));
    m_router =
        QRectF(0, row.top() + 2, std::min(name + (row.width() >= 600 ? 128 : 72), row.width() / 3), kRouterHeight);
    m_router.moveLeft(row.center().x() - m_router.width() / 2);
    m_news = row;
    m_news.setLeft(m_router.right() + kSpace);
    m_definition = row;
    m_definition.setRight(m_router.left() - kSpace);
    m_feed = {};
    if (m_view->feeds.empty()) return;
    m_feed = m_router;
    m_feed.setRight(m_router.left() - 22);
    m_feed.setLeft(std::max(row.left(), m_feed.right() - 190));
    m_definition.setRight(m_feed.left() - kSpace);
}

// The definition goes beside the router if it fits there. Otherwise it, or the story that replaces it, goes at the
// bottom.
void CellPicture::layOutSentences(QRectF& rest) {
    const CellWords words(*m_view);
    const std::optional<Tenant> lit = litTenant();
    const bool isRoomy = rest.height() >= kRoomyHeight;
    const auto takeBottom = [&rest](const QString& text, double indent) {
        const FittedText style{{}, rest.width() >= 600 ? 14 : FittedText::kSmallest, QFont::DemiBold};
        const double height = std::clamp(style.heightOf(text, rest.width() - indent), 19.0, 48.0);
        rest.setBottom(rest.bottom() - height);
        return QRectF(rest.bottomLeft(), QSizeF(rest.width(), height));
    };
    const QString definition = words.whatATenantIs(true);
    const bool fitsAtTop = FittedText{}.heightOf(definition, m_definition.width()) <= m_definition.height();
    m_story = {};
    if (lit)
        m_story =
            isRoomy || !fitsAtTop ? takeBottom(words.storyOf(*lit), kStoryIndent) : std::exchange(m_definition, {});
    if (!fitsAtTop) m_definition = isRoomy && !lit ? takeBottom(definition, 0) : QRectF();
}

void CellPicture::paintEvent(QPaintEvent*) {
    if (!m_view) return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_magnification, m_magnification);
    const CellPainter cellPainter(painter, *m_view, m_nodes);
    const RouterWires wires(painter, *m_view, m_layout, m_isMoving ? std::optional(m_clock) : std::nullopt);
    const std::vector<QRectF>& frames = m_layout.frames();

    paintSurroundings(painter, cellPainter);
    wires.paintAll();
    for (std::size_t cell = 0; cell < frames.size(); ++cell) cellPainter.paintCell(m_layout, cell);
    for (std::size_t left = 0; m_layout.isPaired() && left < frames.size(); left += 2) {
        const QRectF gap(frames[left].topRight(), frames[left + 1].bottomLeft());
        ReplicationArrow(painter, *m_view).paintPair(gap.adjusted(2, 0, -2, 0), left);
    }
    if (const std::optional<Tenant> lit = litTenant()) wires.paintPathOf(*lit);
    paintTenants(painter);
    for (const cells::PoisonPill& pill : m_view->pills) wires.paintPill(pill);
    m_legend.paint(painter, m_legendCorner);
    paintSentences(painter);
}

void CellPicture::paintSurroundings(QPainter& painter, const CellPainter& cellPainter) const {
    constexpr double kNarrowestShared = 130;
    const QPen wire(theme::kOutline, 1.5);
    cellPainter.paintNode(m_router, m_view->router, tr("router"));
    if (!m_feed.isEmpty()) {
        const double y = m_feed.center().y();
        paintStraightArrow(painter, {m_feed.right(), y}, {m_router.left() - 1, y}, QPen(theme::kAccent, 2));
        cellPainter.paintNode(m_feed, *std::ranges::max_element(m_view->feeds, {}, &cells::NodeState::waiting));
    }
    if (m_shared.isEmpty()) return;
    painter.setPen(wire);
    for (const QRectF& frame : m_layout.frames())
        painter.drawLine(QLineF(frame.center().x(), frame.bottom(), frame.center().x(), m_shared.top()));
    std::vector<cells::NodeState> shared = m_view->shared;
    std::ranges::stable_sort(shared, std::greater(), [](const auto& node) { return CellWords::conditionOf(node); });
    shared.resize(
        std::clamp<std::size_t>(static_cast<std::size_t>(m_shared.width() / kNarrowestShared), 1, shared.size()));
    QRectF box = m_shared;
    box.setWidth((m_shared.width() + kEdge) / static_cast<double>(shared.size()) - kEdge);
    for (const cells::NodeState& node : shared) {
        cellPainter.paintNode(box, node, tr("shared by the cells"));
        box.translate(box.width() + kEdge, 0);
    }
}

void CellPicture::paintTenants(QPainter& painter) const {
    m_marks.paint(painter);
    // A large mark at the edge of a cell is moved in, or it would cover the text there.
    const double size = std::clamp(m_layout.parts().tenants.height(), 8.0, 20.0);
    const auto centreOf = [&](Tenant tenant) {
        const QPointF centre = m_marks.centreOf(tenant);
        const double top =
            m_layout.frames()[m_view->tenants[numberOf(tenant)].reaches].top() + m_layout.parts().tenants.top();
        return centre.y() >= top ? QPointF(centre.x(), std::max(centre.y(), top + size / 2)) : centre;
    };
    if (const std::optional<Tenant> lit = litTenant())
        paintPickedTenant(painter, centreOf(*lit), size - 2, m_marks.markOf(*lit));
    for (const cells::PoisonPill& pill : m_view->pills) paintPoisonPill(painter, centreOf(pill.tenant), size + 2);
}

void CellPicture::paintSentences(QPainter& painter) const {
    const CellWords words(*m_view);
    drawSentence(painter, m_definition, {words.whatATenantIs(m_marks.areSingle())}, {theme::kMuted});
    const bool isTrouble = m_view->blast.down > 0 || CellWords::conditionOf(m_view->router) == CellCondition::Dead;
    const QColor newsColour = !m_view->pills.empty() ? theme::kDanger : isTrouble ? theme::kWarning : theme::kInk;
    drawSentence(painter, m_news, words.news(), {newsColour, 0, QFont::DemiBold}, Qt::AlignRight);
    const std::optional<Tenant> lit = litTenant();
    if (!lit) return;
    const QPointF centre(m_story.left() + 9, m_story.center().y());
    words.isPoisoned(*lit) ? paintPoisonPill(painter, centre, 19)
                           : paintPickedTenant(painter, centre, 15, words.markOf(*lit));
    drawSentence(painter, m_story.adjusted(kStoryIndent, 0, 0, 0), {words.storyOf(*lit)},
                 {theme::kInk, 0, QFont::DemiBold});
}

QPointF CellPicture::centreOfTenant(Tenant tenant) const {
    return m_marks.centreOf(tenant) * m_magnification;
}

QRectF CellPicture::frameOf(std::size_t cell) const {
    const QRectF& frame = m_layout.frames()[cell];
    return {frame.topLeft() * m_magnification, frame.size() * m_magnification};
}

std::optional<Tenant> CellPicture::tenantAt(QPointF point) const {
    return m_view ? m_marks.tenantAt(point / m_magnification) : std::nullopt;
}

std::optional<std::size_t> CellPicture::cellAt(QPointF point) const {
    for (std::size_t cell = 0; m_view && cell < m_layout.frames().size(); ++cell) {
        if (frameOf(cell).contains(point)) return cell;
    }
    return std::nullopt;
}

void CellPicture::resizeEvent(QResizeEvent*) {
    layOut();
    m_marks.settle();
}

void CellPicture::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) return QWidget::mousePressEvent(event);
    const std::optional<Tenant> tenant = tenantAt(event->position());
    emit tenantClicked(tenant != m_picked ? tenant : std::nullopt);
}

void CellPicture::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const std::optional<std::size_t> cell = cellAt(event->position()))
        emit cellChosen(MemberPath(m_view->blast.cells[*cell].path));
}

bool CellPicture::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QString text;
    if (const std::optional<Tenant> tenant = tenantAt(help->pos())) {
        text = CellWords(*m_view).storyOf(*tenant);
    } else if (const std::optional<std::size_t> cell = cellAt(help->pos())) {
        text = CellWords(*m_view).toolTipOf(*cell);
    }
    QToolTip::showText(help->globalPos(), text.isEmpty() ? text : plainToolTip(text), this);
    return true;
}

}  // namespace scalelab::app
