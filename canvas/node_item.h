#pragma once

#include <QCoreApplication>
#include <QGraphicsItem>

#include <set>
#include "canvas/member_grid.h"
#include "engine/model/load_estimate.h"

namespace scalelab::canvas {

/// Whether `painter` draws so small that only shapes and the largest words can be made out.
bool isTooSmallToRead(const QPainter& painter);

/// What the loads on the cards are.
enum class CardFigures : std::uint8_t { Planned, LastSecond, WholeRun };

/// A node's card, or a cell's frame. It only shows things: the view decides what a click means.
class NodeItem final : public QGraphicsItem {
    Q_DECLARE_TR_FUNCTIONS(NodeItem)

public:
    enum class Part : std::uint8_t { Body, InPort, OutPort, Fewer, More };
    enum class Hint : std::uint8_t { None, Accepts, Refuses };
    static constexpr int Type = UserType + 1;

    explicit NodeItem(Node node);

    const Node& node() const { return m_design.node; }
    const NodeId& id() const { return node().id; }
    bool isCell() const { return node().kind->isContainer(); }

    struct Capacity {
        double perSecond = 0;
        int members = 1;
    };
    struct Design {
        Node node;
        /// The load estimate of the node's busiest copy.
        NodeEstimate estimate{};
        /// Whether its copies are offered different loads.
        bool isUneven = false;
        /// For each copy, on show or not.
        std::vector<Capacity> capacities{};
        QStringList warnings{};
        /// For a cell and the nodes inside it, the copy that is being looked into.
        std::optional<int> openNumber{};
        /// For a cell, the copies that have settings of their own.
        std::set<int> customised{};
        /// Dollars an hour at the planned load, for one copy. For a cell, all that is inside them all.
        double price = 0;
        /// The part of it that is for calls, and not for members.
        double priceOfCalls = 0;
    };
    void setDesign(Design design);
    /// For a picture: in full at any size, with no buttons, and with `members` ready.
    void prepareForPrint(int members);
    void setView(const runtime::NodeView& view, CardFigures figures);
    void setHint(Hint hint);
    /// For a cell: the room that its contents need.
    void setInterior(QSizeF size);

    /// These are in the scene's coordinates.
    QRectF frame() const { return mapRectToScene(card()); }
    QPointF centreOf(Part part) const;
    /// Where calls leave a cell.
    QPointF exit() const;
    Part partAt(QPointF point) const;
    std::optional<MemberPath> memberAt(QPointF point) const;
    MemberPath pathOf(const runtime::MemberView& member) const;
    const runtime::MemberView* viewOfMemberAt(QPointF point) const;
    QPointF centreOfMember(std::size_t place) const { return mapToScene(grid().square(place).center()); }
    /// The squares of those of its members that `members` picks.
    std::vector<QRectF> framesOfMembers(const MemberPath& members) const;
    QString toolTipAt(QPointF point) const;

    /// All the members that it shows.
    MemberPath path() const { return {id(), id().isInner() ? m_design.openNumber : std::nullopt}; }
    const runtime::NodeView& view() const { return m_view; }
    /// Its label, or else its own part of its id.
    QString name() const;
    /// The small line under the name: its kind, or which of its copies it shows.
    QString caption() const;
    /// Such as "4,000 of 4,500/s".
    QString loadText() const;
    /// The card's bottom line: the node's fault or failure if it has one, or else how many requests wait.
    QString footText() const;

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    bool has(Part part) const;
    bool hasStarted() const { return m_figures != CardFigures::Planned; }
    bool showsOneOfMany() const { return m_design.capacities.size() > 1 && !m_design.openNumber; }
    bool hasCapacity() const { return m_design.estimate.capacity != kUnlimited; }
    bool isDown() const { return m_view.dead > 0 && m_view.ready == 0; }
    bool hasFault() const;
    bool isSelfDriven() const { return !node().kind->wiring.serves && !node().kind->isSource(); }
    bool queues() const { return m_view.load.utilization || node().kind->wiring.serves == Protocol::Publish; }
    QRectF card() const;
    double footTop() const;
    /// The status lines that hang below the foot.
    std::span<const Message> extraLines() const;
    QRectF rectOf(Part part) const;
    MemberGrid grid() const;
    QString nameOfCopy(int number) const;
    QString priceText() const;

    void paintCard(QPainter& painter) const;
    void paintZoomedOut(QPainter& painter) const;
    QColor loadColour() const;
    double busyShare() const;
    bool isSaturated() const;
    void paintHeader(QPainter& painter) const;
    void paintLoad(QPainter& painter) const;
    void paintControls(QPainter& painter) const;

    Design m_design;
    runtime::NodeView m_view;
    CardFigures m_figures = CardFigures::Planned;
    bool m_isForPrint = false;
    Hint m_hint = Hint::None;
    QSizeF m_interior;
};

}  // namespace scalelab::canvas
