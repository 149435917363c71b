#pragma once

#include "canvas/editor.h"
#include "canvas/gestures.h"
#include "canvas/viewport.h"

namespace scalelab::canvas {

/// The type of a drag whose data is the key of a kind.
inline constexpr const char* kKindMimeType = "application/x-scalelab-kind";

/// Turns the mouse, the keys and drops into edits of a document, and into requests to act on its run.
class CanvasView final : public Viewport {
    Q_OBJECT

public:
    explicit CanvasView(Document& document, QWidget* parent = nullptr);
    ~CanvasView() override;

    Editor& editor() { return m_editor; }

    /// These are for the selection, and are how the keyboard does what the mouse does by pointing.
    void editText();
    void offerActions();
    void offerCallees();
    /// Where the pointer is, if it is over the canvas and over no item.
    std::optional<QPointF> freePoint() const;

signals:
    void resizeRequested(const scalelab::NodeId& node, int change);
    void actionRequested(const scalelab::Action& action);
    /// The keyboard is to go to the settings of what is selected.
    void inspectRequested();
    /// As DotField::requestNear gives it.
    void dotClicked(std::int64_t request);
    /// To look into one copy of a cell, or with nothing into all of them again.
    void openRequested(const std::optional<scalelab::MemberPath>& cell);
    /// Why an edit was refused, or the wire being drawn would be. Empty when that no longer holds.
    void refused(const QString& reason);

private:
    /// A step's run has no lesson, but the document has.
    const Lesson& lessonOf(const Scenario&) const override { return m_document.scenario().lesson; }
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dragLeaveEvent(QDragLeaveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;

    void pressItem(QGraphicsItem& item, QPointF point, bool toggles);
    bool pressDot(QPointF point);
    void endGesture();
    bool pressHandle(QPointF point);
    void showMenu(QGraphicsItem* item, QPointF point, bool listsMembers);
    const Kind* draggedKind(const QDropEvent& event) const;
    const WireItem* wireToSplice(const Kind& kind, QPointF point) const;
    void announce(const Selection& selection);

    Document& m_document;
    DesignScene& m_scene = design();
    Editor m_editor{m_document, m_scene};
    std::unique_ptr<Gesture> m_gesture;
};

}  // namespace scalelab::canvas
