#include "canvas/gestures.h"

#include <QPainter>

#include "canvas/canvas_view.h"
#include "canvas/display.h"
#include "canvas/theme.h"
#include "canvas/wire_path.h"

namespace scalelab {
namespace {

class PanGesture final : public Gesture {
public:
    PanGesture(CanvasView& view, QPointF start) : m_view(view), m_grabbed(start) {}

    void moveTo(QPointF point) override { m_view.panBy(m_grabbed - point); }
    std::optional<Edit> finish(QPointF) override { return std::nullopt; }

private:
    CanvasView& m_view;
    QPointF m_grabbed;
};

class MoveGesture final : public Gesture {
public:
    MoveGesture(DesignScene& scene, QPointF start) : m_scene(scene), m_start(start) {
        for (const NodeItem* item : scene.nodeItems()) {
            const NodeItem* cell = item->id().isInner() ? scene.nodeItem(item->id().enclosingCell()) : nullptr;
            const bool isCarried = cell != nullptr && cell->isSelected();
            if (item->isSelected() || isCarried) m_moved.push_back({item->id(), item->pos(), isCarried});
        }
    }
    ~MoveGesture() override {
        shift({});
        m_scene.hint(nullptr, NodeItem::Hint::None);
    }

    void moveTo(QPointF point) override {
        constexpr double kTremor = 5;
        m_isDragging = m_isDragging || (point - m_start).manhattanLength() > kTremor;
        if (!m_isDragging) return;
        shift(point - m_start);
        const NodeItem* cell = m_scene.cellUnder(point);
        m_scene.hint(cell != nullptr && !cell->isSelected() ? cell : nullptr, NodeItem::Hint::Accepts);
    }

    std::optional<Edit> finish(QPointF point) override {
        moveTo(point);
        if (!m_isDragging) return std::nullopt;
        std::vector<std::pair<NodeId, Place>> moves;
        for (const Moved& moved : m_moved) {
            const NodeItem& item = *m_scene.nodeItem(moved.id);
            const QPointF anchor = m_moved.size() == 1 ? point : item.frame().center();
            if (!moved.isCarried) moves.emplace_back(moved.id, m_scene.placeFor(*item.node().kind, item.pos(), anchor));
        }
        return Edits::moveNodes(moves);
    }

private:
    struct Moved {
        NodeId id;
        QPointF from;
        /// Inside a cell that is itself being moved.
        bool isCarried;
    };

    void shift(QPointF offset) {
        for (const Moved& moved : m_moved) m_scene.nodeItem(moved.id)->setPos(moved.from + offset);
        m_scene.rerouteWires();
    }

    DesignScene& m_scene;
    QPointF m_start;
    std::vector<Moved> m_moved;
    bool m_isDragging = false;
};

class WireGesture final : public Gesture {
public:
    WireGesture(DesignScene& scene, const Document& document, const NodeItem& node, NodeItem::Part port)
        : m_scene(scene),
          m_document(document),
          m_node(node.id()),
          m_isBackwards(port == NodeItem::Part::InPort),
          m_port(node.centreOf(port)),
          m_end(m_port) {}
    ~WireGesture() override { m_scene.hint(nullptr, NodeItem::Hint::None); }

    void moveTo(QPointF point) override {
        const NodeItem* other = m_scene.nodeUnder(point);
        // The inside of a node's own cell is only the ground that the wire crosses.
        if (other != nullptr && (other->id() == m_node || other->id().contains(m_node))) other = nullptr;
        m_wire.reset();
        if (other != nullptr) m_wire = m_isBackwards ? WireId{other->id(), m_node} : WireId{m_node, other->id()};
        m_refusal = m_wire ? refuseWire(m_document.scenario(), *m_wire) : std::nullopt;
        const bool snaps = other != nullptr && !m_refusal;
        m_end = snaps ? other->centreOf(m_isBackwards ? NodeItem::Part::OutPort : NodeItem::Part::InPort) : point;
        m_scene.hint(other, m_refusal ? NodeItem::Hint::Refuses : NodeItem::Hint::Accepts);
    }

    std::optional<Edit> finish(QPointF point) override {
        moveTo(point);
        return m_wire ? std::optional(Edits::addWire(*m_wire)) : std::nullopt;
    }

    void paint(QPainter& painter) const override {
        const QPen pen(m_refusal ? theme::kDanger : theme::kAccent, 3,
                       m_wire && !m_refusal ? Qt::SolidLine : Qt::DashLine);
        if (m_end != m_port) painter.strokePath(m_isBackwards ? wirePath(m_end, m_port) : wirePath(m_port, m_end), pen);
    }

    QString objection() const override { return m_refusal ? display(*m_refusal) : QString(); }

private:
    DesignScene& m_scene;
    const Document& m_document;
    NodeId m_node;
    bool m_isBackwards;
    QPointF m_port;
    QPointF m_end;
    std::optional<WireId> m_wire;
    Refusal m_refusal;
};

}  // namespace

std::unique_ptr<Gesture> makePanGesture(CanvasView& view, QPointF start) {
    return std::make_unique<PanGesture>(view, start);
}

std::unique_ptr<Gesture> makeMoveGesture(DesignScene& scene, QPointF start) {
    return std::make_unique<MoveGesture>(scene, start);
}

std::unique_ptr<Gesture> makeWireGesture(DesignScene& scene, const Document& document, const NodeItem& node,
                                         NodeItem::Part port) {
    return std::make_unique<WireGesture>(scene, document, node, port);
}

}  // namespace scalelab
