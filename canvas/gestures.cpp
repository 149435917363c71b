#include "canvas/gestures.h"

#include <QPainter>

#include "canvas/canvas_view.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "canvas/wire_path.h"

namespace scalelab::canvas {
namespace {

class PanGesture final : public Gesture {
public:
    PanGesture(CanvasView& view, QPointF start) : m_view(view), m_grabbed(start) {}

    void moveTo(QPointF point) override { m_view.panBy(m_grabbed - point); }

private:
    CanvasView& m_view;
    QPointF m_grabbed;
};

class BandGesture final : public Gesture {
public:
    BandGesture(DesignScene& scene, QPointF start, Selection kept)
        : m_scene(scene), m_band(start, start), m_kept(std::move(kept)) {}

    void moveTo(QPointF point) override {
        m_band.setBottomRight(point);
        Selection all = m_scene.selectionIn(m_band.normalized());
        all.wires = m_kept.wires;
        std::ranges::copy(m_kept.nodes, std::back_inserter(all.nodes));
        std::ranges::copy(m_kept.annotations, std::back_inserter(all.annotations));
        m_scene.select(all);
    }

    void paint(QPainter& painter) const override {
        painter.setPen(QPen(theme::kAccent, 0));
        painter.setBrush(theme::translucent(theme::kAccent, 0.1));
        painter.drawRect(m_band.normalized());
    }

private:
    DesignScene& m_scene;
    QRectF m_band;
    Selection m_kept;
};

class ResizeGesture final : public Gesture {
public:
    ResizeGesture(AnnotationItem& item, QPointF start) : m_item(item), m_before(item.frame().size()), m_start(start) {}
    ~ResizeGesture() override { m_item.setSize(m_before); }

    void moveTo(QPointF point) override {
        const QPointF growth = QPointF(((point - m_start) / kGrid).toPoint()) * kGrid;
        m_item.setSize((m_before + QSizeF(growth.x(), growth.y())).expandedTo({80, 50}));
    }
    std::optional<Edit> finish(QPointF point) override {
        moveTo(point);
        Annotation resized = m_item.annotation();
        resized.area = toArea(m_item.frame());
        return Edits::changeAnnotations({{m_item.place(), resized}});
    }

private:
    AnnotationItem& m_item;
    QSizeF m_before;
    QPointF m_start;
};

class WireGesture final : public Gesture {
public:
    WireGesture(DesignScene& scene, const Document& document, const NodeItem& node, NodeItem::Part port,
                std::optional<WireId> replaced)
        : m_scene(scene),
          m_document(document),
          m_node(node.id()),
          m_isBackwards(port == NodeItem::Part::InPort),
          m_port(node.centreOf(port)),
          m_end(m_port),
          m_replaced(std::move(replaced)) {}
    ~WireGesture() override { m_scene.hint(nullptr, NodeItem::Hint::None); }

    void moveTo(QPointF point) override {
        const NodeItem* other = m_scene.nodeUnder(point);
        // A node's own cell is no target: the wire only crosses it.
        if (other != nullptr && (other->id() == m_node || other->id().contains(m_node))) other = nullptr;
        m_wire.reset();
        if (other != nullptr) m_wire = m_isBackwards ? WireId{other->id(), m_node} : WireId{m_node, other->id()};
        m_refusal = m_wire && m_wire != m_replaced ? refuseWire(m_document.scenario(), *m_wire) : std::nullopt;
        const bool snaps = other != nullptr && !m_refusal;
        m_end = snaps ? other->centreOf(m_isBackwards ? NodeItem::Part::OutPort : NodeItem::Part::InPort) : point;
        m_scene.hint(other, m_refusal ? NodeItem::Hint::Refuses : NodeItem::Hint::Accepts);
    }

    std::optional<Edit> finish(QPointF point) override {
        moveTo(point);
        if (!m_wire) return std::nullopt;
        return m_replaced ? Edits::reattach(*m_replaced, *m_wire) : Edits::addWire(*m_wire);
    }

    void paint(QPainter& painter) const override {
        const QPen pen(m_refusal ? theme::kDanger : theme::kAccent, 3,
                       m_wire && !m_refusal ? Qt::SolidLine : Qt::DashLine);
        if (m_end != m_port) painter.strokePath(m_isBackwards ? wirePath(m_end, m_port) : wirePath(m_port, m_end), pen);
    }

    QString refusal() const override { return m_refusal ? display(*m_refusal) : QString(); }

private:
    DesignScene& m_scene;
    const Document& m_document;
    NodeId m_node;
    bool m_isBackwards;
    QPointF m_port;
    QPointF m_end;
    std::optional<WireId> m_replaced;
    std::optional<WireId> m_wire;
    Refusal m_refusal;
};

}  // namespace

std::unique_ptr<Gesture> makePanGesture(CanvasView& view, QPointF start) {
    return std::make_unique<PanGesture>(view, start);
}

std::unique_ptr<Gesture> makeBandGesture(DesignScene& scene, QPointF start, Selection kept) {
    return std::make_unique<BandGesture>(scene, start, std::move(kept));
}

std::unique_ptr<Gesture> makeResizeGesture(AnnotationItem& item, QPointF start) {
    return std::make_unique<ResizeGesture>(item, start);
}

std::unique_ptr<Gesture> makeWireGesture(DesignScene& scene, const Document& document, const NodeItem& node,
                                         NodeItem::Part port, const std::optional<WireId>& replaced) {
    return std::make_unique<WireGesture>(scene, document, node, port, replaced);
}

}  // namespace scalelab::canvas
