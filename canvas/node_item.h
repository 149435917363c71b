#pragma once

#include <QCoreApplication>
#include <QGraphicsItem>

#include "canvas/card_model.h"
#include "canvas/card_shape.h"
#include "canvas/cell_copies.h"
#include "canvas/member_grid.h"

namespace scalelab::canvas {

/// A node's card, or a cell's frame. It only shows things: the view decides what a click means.
class NodeItem final : public QGraphicsItem {
    Q_DECLARE_TR_FUNCTIONS(NodeItem)

public:
    enum class Part : std::uint8_t { Body, InPort, OutPort, Fewer, More };
    enum class Hint : std::uint8_t { None, Accepts, Refuses };
    static constexpr int Type = UserType + 1;

    explicit NodeItem(Node node);

    const Node& node() const { return m_model.node(); }
    const NodeId& id() const { return node().id; }
    bool isCell() const { return m_model.isCell(); }

    void setDesign(CardDesign design);
    /// For a picture: with no buttons, and with `members` ready.
    void prepareForPrint(int members);
    void setView(const runtime::NodeView& view, CardFigures figures);
    void setForecastHidden(bool hidden);
    void setZoom(Zoom zoom);
    /// Only a presentation has one. Its cards keep their size whatever they say, and have buttons only when selected.
    void setShape(const std::optional<CardShape>& shape);
    /// What would hide a part of a text, in the scene's coordinates.
    void setObstacles(std::vector<QRectF> obstacles);
    void setHint(Hint hint);
    /// For a cell: the room that its contents need.
    void setInterior(QSizeF size);

    /// These are in the scene's coordinates.
    QRectF frame() const { return mapRectToScene(card()); }
    QPointF centreOf(Part part) const;
    /// For a cell: where its contents start, and the part above them.
    QPointF interiorCorner() const { return mapToScene(editing::kCellInterior.x, headHeight()); }
    QRectF head() const { return {pos(), QSizeF(card().width(), headHeight())}; }
    /// Where calls leave a cell.
    QPointF exit() const;
    Part partAt(QPointF point) const;
    std::optional<MemberPath> memberAt(QPointF point) const;
    MemberPath pathOf(const runtime::MemberView& member) const;
    const runtime::MemberView* viewOfMemberAt(QPointF point) const;
    QPointF centreOfMember(std::size_t place) const { return frameOfMember(place).center(); }
    /// The squares of those of its members that `members` picks.
    std::vector<QRectF> framesOfMembers(const MemberPath& members) const;
    QString toolTipAt(QPointF point) const;

    /// All the members that it shows.
    MemberPath path() const { return {id(), id().isInner() ? m_model.design.openNumber : std::nullopt}; }
    const runtime::NodeView& view() const { return m_model.view; }
    const CardModel& model() const { return m_model; }

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    QVariant itemChange(GraphicsItemChange change, const QVariant& value) override;
    /// To be called after any change of what the card says, or of its size.
    void refresh();
    bool has(Part part) const;
    CardShape cardShape() const { return m_shape.value_or(CardShape()); }
    double headHeight() const { return editing::kCellInterior.y * cardShape().stretch; }
    QRectF card() const { return {{}, m_size}; }
    QSizeF neededSize() const;
    const CardLayout& layout() const;
    QRectF fromLayout(const QRectF& rect) const;
    QRectF rectOf(Part part) const;
    MemberGrid grid() const;
    /// Nothing unless it is a cell with room to name its copies.
    std::optional<CellCopies> namedCopies() const;
    QRectF frameOfMember(std::size_t place) const;

    void paintCard(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;
    void paintFace(QPainter& painter) const;
    void paintMembers(QPainter& painter, const TextPainter& text) const;
    void paintButton(QPainter& painter, const QRectF& rect, Part button) const;

    CardModel m_model;
    Zoom m_zoom;
    std::optional<CardShape> m_shape;
    std::vector<QRectF> m_obstacles;
    bool m_isForPrint = false;
    Hint m_hint = Hint::None;
    QSizeF m_interior;
    QSizeF m_size;
    /// Worked out when it is first needed, since most cards of a large design are out of sight.
    mutable std::optional<CardLayout> m_layout;
};

}  // namespace scalelab::canvas
