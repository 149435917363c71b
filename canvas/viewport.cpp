#include "canvas/viewport.h"

#include <QScrollBar>
#include <QWheelEvent>
#include <algorithm>
#include <cmath>

#include "canvas/theme.h"

namespace scalelab::canvas {
namespace {

constexpr double kSmallestZoom = 0.03;
constexpr double kLargestZoom = 6;

}  // namespace

Viewport::Viewport(QWidget* parent) : QGraphicsView(parent) {
    setScene(&m_scene);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setFrameShape(NoFrame);
}

void Viewport::showDesign(const Scenario& scenario, const std::optional<MemberPath>& openCell) {
    const QRectF before = m_scene.contentRect();
    m_scene.showDesign(scenario, openCell);
    if (m_keepsFitted && m_scene.contentRect() != before && !visibleArea().contains(m_scene.contentRect())) refit();
}

void Viewport::fit() {
    m_fitted.reset();
    refit();
}

void Viewport::fit(const QRectF& area) {
    m_fitted = area;
    refit();
}

void Viewport::refit() {
    m_keepsFitted = true;
    const QRectF content = m_fitted.value_or(m_scene.labelledRect().adjusted(-36, -36, 36, 36));
    const double fitting = std::min(viewport()->width() / content.width(), viewport()->height() / content.height());
    // A lone card does not fill the window.
    const double largest = m_fitted ? kLargestZoom : std::max(1.5, viewport()->width() / 1000.0);
    const double zoom = m_scene.nodeItems().empty() ? 0.8 : std::clamp(fitting, kSmallestZoom, largest);
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(content.center());
}

void Viewport::zoomBy(double factor) {
    zoomAbout(viewport()->rect().center(), factor);
}

void Viewport::zoomAbout(QPoint pixel, double factor) {
    const QPointF anchor = mapToScene(pixel);
    const double zoom = std::clamp(transform().m11() * factor, kSmallestZoom, kLargestZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
    panBy(anchor - mapToScene(pixel));
    m_keepsFitted = false;
}

void Viewport::panBy(QPointF sceneOffset) {
    const QPoint pixels = (sceneOffset * transform().m11()).toPoint();
    if (pixels.isNull()) return;
    m_keepsFitted = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

void Viewport::scrollToShow(const QRectF& area) {
    if (!area.isEmpty() && !visibleArea().contains(area.center())) panBy(area.center() - visibleArea().center());
}

void Viewport::setSpotlight(std::vector<NodeId> nodes) {
    m_spotlight = std::move(nodes);
    viewport()->update();
}

void Viewport::setLitPath(LitPath path) {
    m_litPath = std::move(path);
    viewport()->update();
}

// A wheel zooms. A trackpad, which reports pixels or sideways movement, pans unless Ctrl is held.
void Viewport::wheelEvent(QWheelEvent* event) {
    const bool isTrackpad = event->phase() != Qt::NoScrollPhase || event->angleDelta().x() != 0 ||
                            event->deviceType() == QInputDevice::DeviceType::TouchPad;
    if (isTrackpad && !event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPointF pixels =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
        return panBy(-pixels / transform().m11());
    }
    zoomAbout(event->position().toPoint(), std::pow(1.15, event->angleDelta().y() / 120.0));
}

void Viewport::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_keepsFitted) refit();
}

void Viewport::changeEvent(QEvent* event) {
    QGraphicsView::changeEvent(event);
    if (event->type() == QEvent::StyleChange) m_scene.repaintCards();
}

void Viewport::drawBackground(QPainter* painter, const QRectF&) {
    painter->save();
    painter->resetTransform();
    painter->fillRect(viewport()->rect(), theme::kPaper);
    painter->restore();
}

void Viewport::paintSpotlight(QPainter& painter, const QRectF& rect) const {
    QPainterPath lit;
    lit.setFillRule(Qt::WindingFill);
    // With room on the left for the pile of requests that wait.
    for (const NodeId& id : m_spotlight) {
        if (const NodeItem* item = m_scene.nodeItem(id))
            lit.addRoundedRect(item->frame().adjusted(-60, -18, 20, 20), 22, 22);
    }
    if (lit.isEmpty()) return;
    lit = lit.simplified();
    QPainterPath dimmed = lit;
    dimmed.setFillRule(Qt::OddEvenFill);
    dimmed.addRect(rect.united(lit.boundingRect()).adjusted(-9, -9, 9, 9));
    painter.fillPath(dimmed, theme::translucent(theme::kPaper, 0.6));
    painter.strokePath(lit, QPen(theme::kAccentMid, 3));
}

void Viewport::drawForeground(QPainter* painter, const QRectF& rect) {
    paintSpotlight(*painter, rect);
    paintLitPath(*painter, m_scene, m_litPath, transform().m11());
    painter->resetTransform();
    QStringList zones;
    for (const int zone : m_scene.zonesDown()) zones << tr("Zone %1 is down").arg(zone);
    theme::setTextStyle(*painter, theme::kDanger, 20, QFont::Bold);
    painter->drawText(viewport()->rect().adjusted(14, 8, 0, 0), Qt::AlignLeft | Qt::AlignTop, zones.join('\n'));
    if (!m_scene.nodeItems().empty()) {
        painter->setFont(theme::font(14));
        QRect label = painter->fontMetrics().boundingRect(m_scene.cardsCover()).adjusted(-8, -2, 8, 2);
        label.moveBottomLeft(viewport()->rect().bottomLeft());
        painter->fillRect(label, theme::translucent(theme::kPaper, 0.85));
        painter->setPen(theme::kMuted);
        painter->drawText(label, Qt::AlignCenter, m_scene.cardsCover());
        return;
    }
    theme::setTextStyle(*painter, theme::kMuted, 20);
    painter->drawText(viewport()->rect(), Qt::AlignCenter,
                      tr("Drag Fans and an App here from the palette,\nthen drag from one's port to the other."));
}

}  // namespace scalelab::canvas
