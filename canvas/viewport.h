#pragma once

#include <QGraphicsView>

#include "canvas/design_scene.h"
#include "canvas/lit_path.h"

namespace scalelab::canvas {

/// Shows a design's scene: panning, zooming, viewpoints and the spotlight. It edits nothing.
class Viewport : public QGraphicsView {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);

    DesignScene& design() { return m_scene; }
    /// `scenario` is the document, with whatever settings its timeline has changed so far.
    void showDesign(const Scenario& scenario, const std::optional<MemberPath>& openCell = {});

    /// While presenting, `fit` reshapes the cards to fill the view, and a drag pans and moves nothing.
    void setPresenting(bool presenting);
    bool isPresenting() const { return m_isPresenting; }

    /// Shows everything, and keeps doing so until the user pans or zooms. Where everything would be too small for an
    /// audience, it shows the nodes under the spotlight.
    void fit();
    /// The same for one area.
    void fit(const QRectF& area);
    void zoomBy(double factor);
    void panBy(QPointF sceneOffset);
    /// Pans no more than it takes.
    void scrollToShow(const QRectF& area);
    QRectF visibleArea() const { return mapToScene(viewport()->rect()).boundingRect(); }
    /// The same in the document's coordinates, which is what `fit` takes.
    QRectF viewpoint() const;

    /// Dims everything else. With none, nothing is dimmed.
    void setSpotlight(std::vector<NodeId> nodes);
    const std::vector<NodeId>& spotlight() const { return m_spotlight; }
    /// Lights one hop or several, in place of those that were lit. With none, nothing is.
    void setLitPath(LitPath path);
    const LitPath& litPath() const { return m_litPath; }

protected:
    /// The lesson whose settings the cards of `scenario` show.
    virtual const Lesson& lessonOf(const Scenario& scenario) const { return scenario.lesson; }
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// A text over the scene, in the view's pixels.
    struct Overlay {
        TextBlock text;
        QColor colour;
    };

    void paintEvent(QPaintEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void wheelEvent(QWheelEvent* event) override;
    void changeEvent(QEvent* event) override;
    void refit();
    /// Fits the frames of `nodes`, or with none the whole design, and the labels of the wires among them.
    void fitNodes(const std::vector<NodeId>& nodes);
    void setZoom(double zoom);
    std::vector<Overlay> overlays() const;
    void zoomAbout(QPoint pixel, double factor);
    void paintSpotlight(QPainter& painter, const QRectF& rect) const;

    DesignScene m_scene;
    bool m_isPresenting = false;
    bool m_keepsFitted = true;
    std::optional<QRectF> m_fitted;
    std::vector<NodeId> m_spotlight;
    LitPath m_litPath;
};

}  // namespace scalelab::canvas
