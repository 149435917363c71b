#pragma once

#include <QGraphicsView>

#include "canvas/gestures.h"

namespace scalelab {

/// The type of a drag whose data is the key of a kind.
inline constexpr const char* kKindMimeType = "application/x-scalelab-kind";

/// Turns the mouse and drops into edits of a document, and into requests to act on its run.
class CanvasView final : public QGraphicsView {
    Q_OBJECT

public:
    explicit CanvasView(Document& document, QWidget* parent = nullptr);
    ~CanvasView() override;

    DesignScene& design() { return m_scene; }

    /// `scenario` is the document, with whatever settings its timeline has changed so far.
    void showDesign(const Scenario& scenario, const std::optional<MemberPath>& openCell = {});

    /// Adds a node under the design, for those who do not drag.
    void addBelow(const Kind& kind);
    void deleteSelection();
    void wrapSelection();

    /// Shows everything, and keeps doing so until the user pans or zooms.
    void fit();
    void zoomBy(double factor);
    void panBy(QPointF sceneOffset);

signals:
    void resizeRequested(const scalelab::NodeId& node, int change);
    void actionRequested(const scalelab::Action& action);
    void wrapped();
    /// As DotField::requestNear gives it.
    void dotClicked(std::int64_t request);
    /// To look into one copy of a cell, or with nothing into all of them again.
    void openRequested(const std::optional<scalelab::MemberPath>& cell);
    /// Why an edit was refused, or the wire being drawn would be. Empty when that no longer holds.
    void objected(const QString& reason);

private:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

    void pressItem(QGraphicsItem& item, QPointF point, bool toggles);
    bool pressDot(QPointF point);
    void endGesture();
    bool apply(const Edit& edit);
    void add(const Kind& kind, const Place& place);
    const Kind* draggedKind(const QDropEvent& event) const;

    void zoomAbout(QPoint pixel, double factor);

    Document& m_document;
    DesignScene m_scene;
    std::unique_ptr<Gesture> m_gesture;
    bool m_keepsFitted = true;
};

}  // namespace scalelab
