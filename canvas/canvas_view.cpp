#include "canvas/canvas_view.h"

#include <QMenu>
#include <QMimeData>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>
#include <algorithm>
#include <cmath>

#include "canvas/display.h"
#include "canvas/fault_menu.h"
#include "canvas/theme.h"
#include "canvas/wire_item.h"
#include "canvas/wrapping.h"
#include "engine/model/layout.h"
#include "engine/text/names.h"

namespace scalelab {
namespace {

constexpr double kSmallestZoom = 0.03;
constexpr double kLargestZoom = 4;
constexpr double kLargestFit = 1.5;

}  // namespace

CanvasView::CanvasView(Document& document, QWidget* parent) : QGraphicsView(parent), m_document(document) {
    setScene(&m_scene);
    setAccessibleName(tr("Canvas"));
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    setViewportUpdateMode(FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setTransformationAnchor(NoAnchor);
    setBackgroundBrush(theme::kPaper);
    setFrameShape(NoFrame);
    setAcceptDrops(true);
    viewport()->setMouseTracking(true);
    connect(&document, &Document::aboutToChange, this, &CanvasView::endGesture);
    connect(&document, &Document::aboutToBeReplaced, this, [this] {
        endGesture();
        m_scene.select({});
    });
}

CanvasView::~CanvasView() = default;

void CanvasView::showDesign(const Scenario& scenario, const std::optional<MemberPath>& openCell) {
    const QRectF before = m_scene.contentRect();
    m_scene.showDesign(scenario, openCell);
    const QRectF visible = mapToScene(viewport()->rect()).boundingRect();
    if (m_keepsFitted && m_scene.contentRect() != before && !visible.contains(m_scene.contentRect())) fit();
}

void CanvasView::addBelow(const Kind& kind) {
    const QRectF content = m_scene.contentRect();
    add(kind, {{}, {content.left(), content.isEmpty() ? 0 : content.bottom() + 40}});
    fit();
}

void CanvasView::add(const Kind& kind, const Place& place) {
    const NodeId id = freeId(m_document.scenario(), place.cell, std::string(kind.shortName));
    if (apply(Edits::addNode(id, kind, place.position))) m_scene.select({{id}, {}});
    setFocus();
}

bool CanvasView::apply(const Edit& edit) {
    const Refusal refusal = m_document.edit(edit);
    if (refusal) emit objected(display(*refusal));
    return !refusal;
}

void CanvasView::deleteSelection() {
    apply(Edits::remove(m_scene.selection()));
}

void CanvasView::wrapSelection() {
    const Scenario& scenario = m_document.scenario();
    const NodeId cell = freeId(scenario, {}, std::string(containerKind(*scenario.catalog).shortName));
    if (!apply(Edits::wrap(m_scene.selection().nodes, cell))) return;
    m_scene.select({{cell}, {}});
    fit();
    emit wrapped();
}

void CanvasView::fit() {
    m_keepsFitted = true;
    const QRectF content = m_scene.contentRect().adjusted(-36, -36, 36, 36);
    const double fitting = std::min(viewport()->width() / content.width(), viewport()->height() / content.height());
    const double zoom = m_scene.nodeItems().empty() ? 0.8 : std::clamp(fitting, kSmallestZoom, kLargestFit);
    setTransform(QTransform::fromScale(zoom, zoom));
    centerOn(content.center());
}

void CanvasView::zoomBy(double factor) {
    zoomAbout(viewport()->rect().center(), factor);
}

void CanvasView::zoomAbout(QPoint pixel, double factor) {
    const QPointF anchor = mapToScene(pixel);
    const double zoom = std::clamp(transform().m11() * factor, kSmallestZoom, kLargestZoom);
    setTransform(QTransform::fromScale(zoom, zoom));
    panBy(anchor - mapToScene(pixel));
    m_keepsFitted = false;
}

void CanvasView::panBy(QPointF sceneOffset) {
    const QPoint pixels = (sceneOffset * transform().m11()).toPoint();
    if (pixels.isNull()) return;
    m_keepsFitted = false;
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + pixels.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + pixels.y());
}

void CanvasView::mousePressEvent(QMouseEvent* event) {
    if (m_gesture || (event->button() != Qt::LeftButton && event->button() != Qt::MiddleButton)) return;
    const QPointF point = mapToScene(event->pos());
    const bool toggles = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    if (event->button() == Qt::LeftButton) {
        if (pressDot(point)) return;
        if (QGraphicsItem* item = m_scene.itemUnder(point)) return pressItem(*item, point, toggles);
        if (!toggles) m_scene.select({});
    }
    m_gesture = makePanGesture(*this, point);
}

void CanvasView::pressItem(QGraphicsItem& item, QPointF point, bool toggles) {
    using enum NodeItem::Part;
    const auto* node = qgraphicsitem_cast<NodeItem*>(&item);
    const NodeItem::Part part = node != nullptr ? node->partAt(point) : Body;
    if (part == InPort || part == OutPort) {
        m_gesture = makeWireGesture(m_scene, m_document, *node, part);
    } else if (part != Body) {
        emit resizeRequested(NodeId(node->id()), part == More ? 1 : -1);
    } else if (const std::optional<MemberPath> cell =
                   node != nullptr && node->isCell() ? node->memberAt(point) : std::nullopt) {
        m_scene.select({{node->id()}, {}});
        emit openRequested(cell != m_scene.openCell() ? cell : std::nullopt);
    } else if (toggles) {
        item.setSelected(!item.isSelected());
    } else if (node == nullptr) {
        m_scene.select({{}, {static_cast<WireItem&>(item).id()}});
    } else {
        if (!item.isSelected()) m_scene.select({{node->id()}, {}});
        m_gesture = makeMoveGesture(m_scene, point);
    }
}

void CanvasView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = mapToScene(event->pos());
    if (m_gesture) {
        const QString before = m_gesture->objection();
        m_gesture->moveTo(point);
        if (m_gesture->objection() != before) emit objected(m_gesture->objection());
        viewport()->update();
        return;
    }
    const NodeItem* node = m_scene.nodeUnder(point);
    const NodeItem::Part part = node != nullptr ? node->partAt(point) : NodeItem::Part::Body;
    const bool isPort = part == NodeItem::Part::InPort || part == NodeItem::Part::OutPort;
    const bool isButton = part != NodeItem::Part::Body || (node != nullptr && node->isCell() && node->memberAt(point));
    viewport()->setCursor(isPort ? Qt::CrossCursor : isButton ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void CanvasView::mouseReleaseEvent(QMouseEvent* event) {
    if (!m_gesture) return;
    const std::optional<Edit> edit = m_gesture->finish(mapToScene(event->pos()));
    endGesture();
    if (edit) apply(*edit);
}

// Dots crowd the wires, so a click on the line itself is for the wire.
bool CanvasView::pressDot(QPointF point) {
    constexpr double kOnLine = 3;
    constexpr double kReach = 8;
    const NodeItem* node = m_scene.nodeUnder(point);
    if (node != nullptr && !node->node().kind->isContainer()) return false;
    if (const auto* wire = dynamic_cast<const WireItem*>(m_scene.itemUnder(point))) {
        if (QPainterPathStroker(QPen(Qt::black, 2 * kOnLine)).createStroke(wire->path()).contains(point)) return false;
    }
    const std::optional<std::int64_t> request = m_scene.dots().requestNear(point, kReach, m_scene.dotGeometry());
    if (request) emit dotClicked(*request);
    return request.has_value();
}

void CanvasView::endGesture() {
    if (m_gesture && !m_gesture->objection().isEmpty()) emit objected({});
    m_gesture.reset();
    viewport()->update();
}

void CanvasView::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape) return QGraphicsView::keyPressEvent(event);
    if (m_gesture) return endGesture();
    if (m_scene.openCell()) {
        emit openRequested(std::nullopt);
    } else {
        m_scene.select({});
    }
}

// A wheel zooms. A trackpad, which reports pixels or sideways movement, pans unless Ctrl is held.
void CanvasView::wheelEvent(QWheelEvent* event) {
    const bool isTrackpad = event->phase() != Qt::NoScrollPhase || event->angleDelta().x() != 0 ||
                            event->deviceType() == QInputDevice::DeviceType::TouchPad;
    if (isTrackpad && !event->modifiers().testFlag(Qt::ControlModifier)) {
        const QPointF pixels =
            event->pixelDelta().isNull() ? QPointF(event->angleDelta()) / 2 : QPointF(event->pixelDelta());
        return panBy(-pixels / transform().m11());
    }
    zoomAbout(event->position().toPoint(), std::pow(1.15, event->angleDelta().y() / 120.0));
}

void CanvasView::contextMenuEvent(QContextMenuEvent* event) {
    const QPointF point = mapToScene(event->pos());
    QGraphicsItem* item = m_scene.itemUnder(point);
    if (m_gesture || m_scene.nodeItems().empty()) return;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Perform perform = [this](const Action& action) { emit actionRequested(action); };
    if (item == nullptr) {
        addFaultActions(*menu, m_scene, perform);
        return menu->popup(event->globalPos());
    }

    Selection doomed;
    if (const auto* node = qgraphicsitem_cast<NodeItem*>(item)) {
        doomed.nodes.push_back(node->id());
        addFaultActions(*menu, *node, point, perform);
        if (!node->id().isInner() && node->node().kind->fitsInCell) {
            if (!node->isSelected()) m_scene.select(doomed);
            menu->addAction(theme::icon("cell"), tr("Wrap in cell"), this, &CanvasView::wrapSelection);
        }
    } else {
        doomed.wires.push_back(static_cast<WireItem*>(item)->id());
        addFaultActions(*menu, *static_cast<WireItem*>(item), m_scene.openCell(), perform);
    }
    menu->addAction(theme::icon("clear"), tr("Delete"), this, [this, doomed] { apply(Edits::remove(doomed)); });
    menu->popup(event->globalPos());
}

const Kind* CanvasView::draggedKind(const QDropEvent& event) const {
    return findByKey(m_document.scenario().catalog->kinds, event.mimeData()->data(kKindMimeType).toStdString());
}

void CanvasView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(draggedKind(*event) != nullptr);
}

void CanvasView::dragMoveEvent(QDragMoveEvent* event) {
    const Kind* kind = draggedKind(*event);
    event->setAccepted(kind != nullptr);
    if (kind == nullptr) return;
    const NodeItem* cell = m_scene.cellUnder(mapToScene(event->position().toPoint()));
    m_scene.hint(cell, kind->fitsInCell ? NodeItem::Hint::Accepts : NodeItem::Hint::Refuses);
}

void CanvasView::dragLeaveEvent(QDragLeaveEvent*) {
    m_scene.hint(nullptr, NodeItem::Hint::None);
}

void CanvasView::dropEvent(QDropEvent* event) {
    m_scene.hint(nullptr, NodeItem::Hint::None);
    const Kind* kind = draggedKind(*event);
    if (kind == nullptr) return;
    event->acceptProposedAction();
    const QPointF point = mapToScene(event->position().toPoint());
    add(*kind, m_scene.placeForNew(*kind, point));
}

void CanvasView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    if (m_keepsFitted) fit();
}

bool CanvasView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QGraphicsView::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QPointF point = mapToScene(help->pos());
    const NodeItem* node = m_scene.nodeUnder(point);
    QToolTip::showText(help->globalPos(), node != nullptr ? plainToolTip(node->toolTipAt(point)) : QString(), this);
    return true;
}

void CanvasView::drawForeground(QPainter* painter, const QRectF& rect) {
    QGraphicsView::drawForeground(painter, rect);
    if (m_gesture) m_gesture->paint(*painter);
    painter->resetTransform();
    QStringList zones;
    for (const int zone : m_scene.zonesDown()) zones << tr("Zone %1 is down").arg(zone);
    painter->setFont(theme::font(20, QFont::Bold));
    painter->setPen(theme::kDanger);
    painter->drawText(viewport()->rect().adjusted(14, 8, 0, 0), Qt::AlignLeft | Qt::AlignTop, zones.join('\n'));
    if (!m_scene.nodeItems().empty()) return;
    painter->setFont(theme::font(20));
    painter->setPen(theme::kMuted);
    painter->drawText(viewport()->rect(), Qt::AlignCenter,
                      tr("Drag Fans and an App here from the palette,\nthen drag from one's port to the other."));
}

}  // namespace scalelab
