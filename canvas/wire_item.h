#pragma once

#include <QCoreApplication>
#include <QGraphicsItem>
#include <QPainterPath>
#include <set>
#include <string>

#include "canvas/label_placing.h"
#include "canvas/node_item.h"
#include "engine/runtime/snapshot.h"

namespace scalelab::canvas {

/// A wire, or the fixed line from a cell's ingress to its entry.
class WireItem final : public QGraphicsItem {
    Q_DECLARE_TR_FUNCTIONS(WireItem)

public:
    static constexpr int Type = UserType + 2;

    /// A wire that leaves a cell goes through the ingress of `left`.
    WireItem(const NodeItem& from, const NodeItem& to, const NodeItem* left, QString label);

    WireId id() const { return {m_from.id(), m_to.id()}; }
    const QPainterPath& path() const { return m_path; }
    /// Points along the path at even distances, from end to end.
    const QPolygonF& track() const { return m_track; }
    /// Where it is gripped, while it is selected, to give it another caller or callee.
    QPointF handle(bool isAtCaller) const { return isAtCaller ? m_track[3] : m_track.back(); }
    /// Whether to show it as the target of a drag.
    void setHinted(bool hinted);
    /// Follows its nodes to where they are now, round `cards`.
    void reroute(std::span<const QRectF> cards);
    void setZoom(Zoom zoom);
    /// Whether it has a label or an alarm to show.
    bool hasWords() const { return !m_label.isEmpty() || !alarm().isEmpty(); }
    /// These put the text beside the wire and add it to `obstacles`, or leave it out if there is no room.
    void placeAlarm(LabelObstacles& obstacles);
    void placeLabel(LabelObstacles& obstacles);
    /// Each is null if it is not shown.
    QRectF labelFrame() const { return m_placedLabel.frame; }
    QRectF alarmFrame() const { return m_placedAlarm.frame; }
    QRectF breakerFrame() const;
    /// What would hide a part of a text.
    void setObstacles(std::vector<QRectF> obstacles) { m_obstacles = std::move(obstacles); }

    const runtime::WireView& view() const { return m_view; }
    /// Says whether it has changed, in which case its words are to be placed again.
    bool setView(const runtime::WireView& view);
    /// What its breakers and its faults are doing, or nothing if all is well.
    QString alarm() const;

    /// The main ones of the settings that have been changed, and those that a lesson is about, a line each.
    static QString labelFor(const Settings& wire, const std::set<std::string>& keysOfLesson = {});

    int type() const override { return Type; }
    QRectF boundingRect() const override;
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    struct PlacedText {
        TextBlock block;
        /// In the scene's coordinates.
        QRectF frame;
    };

    QPainterPath route(std::span<const QRectF> cards) const;
    PlacedText place(const QString& text, const TextStyle& style, Side side, LabelObstacles& obstacles);
    void paintWords(QPainter& painter, const PlacedText& text, const QColor& colour) const;
    void paintBreaker(QPainter& painter, QPointF centre) const;

    const NodeItem& m_from;
    const NodeItem& m_to;
    const NodeItem* m_left;
    QString m_label;
    PlacedText m_placedLabel;
    PlacedText m_placedAlarm;
    Zoom m_zoom;
    std::vector<QRectF> m_obstacles;
    QPainterPath m_path;
    QPolygonF m_track;
    bool m_isHinted = false;
    runtime::WireView m_view;
};

}  // namespace scalelab::canvas
