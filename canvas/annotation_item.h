#pragma once

#include <QGraphicsItem>
#include <vector>

#include "canvas/zoom.h"
#include "engine/model/design.h"

namespace scalelab::canvas {

QRectF toRect(const Area& area);
/// In whole units.
Area toArea(const QRectF& rect);

/// A note, or a frame. A frame is gripped only by its title and its outline, so that what is inside can be reached.
class AnnotationItem final : public QGraphicsItem {
public:
    static constexpr int Type = UserType + 3;
    static constexpr double kTitleHeight = 44;

    AnnotationItem(Annotation annotation, std::size_t place);

    const Annotation& annotation() const { return m_annotation; }
    /// Its index among the scenario's annotations.
    std::size_t place() const { return m_place; }
    bool isFrame() const { return m_annotation.type == Annotation::Type::Frame; }

    /// These are in the scene's coordinates.
    QRectF frame() const { return {pos(), m_size}; }
    QRectF textArea() const;
    bool isOnGrip(QPointF point) const { return grip().contains(point - pos()); }
    void setSize(QSizeF size);
    void setZoom(Zoom zoom);
    /// Goes to where the document has it, with heights and vertical distances multiplied by `stretch`.
    void setStretch(double stretch);
    /// What would hide a part of its text.
    void setObstacles(std::vector<QRectF> obstacles) { m_obstacles = std::move(obstacles); }

    int type() const override { return Type; }
    QRectF boundingRect() const override { return QRectF({}, m_size).adjusted(-8, -8, 8, 8); }
    QPainterPath shape() const override;
    void paint(QPainter* painter, const QStyleOptionGraphicsItem* option, QWidget* widget) override;

private:
    /// The corner that resizes it.
    QRectF grip() const { return {m_size.width() - 22, m_size.height() - 22, 28, 28}; }

    Annotation m_annotation;
    std::size_t m_place;
    QSizeF m_size;
    double m_stretch = 1;
    Zoom m_zoom;
    std::vector<QRectF> m_obstacles;
};

}  // namespace scalelab::canvas
