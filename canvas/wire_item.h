#pragma once

#include <QGraphicsItem>
#include <QPainterPath>

#include <QCoreApplication>
#include "canvas/node_item.h"
#include "engine/runtime/snapshot.h"

namespace scalelab {

/// A wire, or the fixed line from a cell's gateway to its entry.
class WireItem final : public QGraphicsItem {
    Q_DECLARE_TR_FUNCTIONS(WireItem)

public:
    static constexpr int Type = UserType + 2;

    /// A wire that leaves a cell goes through the gateway of `left`.
    WireItem(const NodeItem& from, const NodeItem& to, const NodeItem* left, QString label);

    WireId id() const { return {m_from.id(), m_to.id()}; }
    const QPainterPath& path() const { return m_path; }
    /// Follows its nodes to where they are now, round `cards`.
    void reroute(std::span<const QRectF> cards);

    const WireView& view() const { return m_view; }
    void setView(const WireView& view);
    /// What its breakers and its faults are doing, or nothing if all is well.
    QString alarm() const;

    /// The main ones of the settings that have been changed, a line each.
    static QString labelFor(const Settings& wire);

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    void paintBreaker(QPainter& painter, QPointF centre) const;

    const NodeItem& m_from;
    const NodeItem& m_to;
    const NodeItem* m_left;
    QString m_label;
    QPainterPath m_path;
    WireView m_view;
};

}  // namespace scalelab
