#pragma once

#include <QGraphicsItem>
#include <QPainterPath>

#include "canvas/node_item.h"

namespace scalelab {

/// A wire, or the fixed line from a cell's gateway to its entry.
class WireItem final : public QGraphicsItem {
public:
    static constexpr int Type = UserType + 2;

    /// A wire that leaves a cell goes through the gateway of `left`.
    WireItem(const NodeItem& from, const NodeItem& to, const NodeItem* left, QString label);

    WireId id() const { return {m_from.id(), m_to.id()}; }
    const QPainterPath& path() const { return m_path; }
    /// Follows its nodes to where they are now, round `cards`.
    void reroute(std::span<const QRectF> cards);

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    const NodeItem& m_from;
    const NodeItem& m_to;
    const NodeItem* m_left;
    QString m_label;
    QPainterPath m_path;
};

}  // namespace scalelab
