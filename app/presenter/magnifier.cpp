#include "app/presenter/magnifier.h"

#include <QGraphicsProxyWidget>
#include <QHideEvent>
#include <algorithm>
#include <cmath>

namespace scalelab::app {

Magnifier::Magnifier(QWidget& content) {
    // Menus and dialogs stay windows of their own, since the logical screen is too small for them.
    content.setParent(this, Qt::Window | Qt::BypassGraphicsProxyWidget);
    m_proxy = m_scene.addWidget(&content);
    m_proxy->hide();
    m_scene.setStickyFocus(true);
    setScene(&m_scene);
    setFrameShape(NoFrame);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
    setAccessibleName(tr("Presentation"));
}

// A key that the content ignores goes on to its parent, which is this view, and must not be sent in again.
bool Magnifier::event(QEvent* event) {
    if (!event->isInputEvent()) return QGraphicsView::event(event);
    const QEvent::Type type = event->type();
    if (!m_typesBeingSent.insert(type).second) return false;
    const bool isHandled = QGraphicsView::event(event);
    m_typesBeingSent.erase(type);
    return isHandled;
}

void Magnifier::resizeEvent(QResizeEvent* event) {
    constexpr double kLogicalHeight = 480;
    constexpr double kLeastLogicalWidth = 640;
    const double factor = std::max(0.1, std::min(height() / kLogicalHeight, width() / kLeastLogicalWidth));
    const QSizeF logical = QSizeF(size()) / factor;
    m_proxy->setGeometry({0, 0, std::ceil(logical.width() - 0.01), std::ceil(logical.height() - 0.01)});
    setSceneRect({{}, logical});
    setTransform(QTransform::fromScale(factor, factor));
    QGraphicsView::resizeEvent(event);
}

void Magnifier::showEvent(QShowEvent* event) {
    QGraphicsView::showEvent(event);
    m_proxy->show();
    m_proxy->setFocus();
}

void Magnifier::hideEvent(QHideEvent* event) {
    QGraphicsView::hideEvent(event);
    if (!event->spontaneous()) m_proxy->hide();
}

}  // namespace scalelab::app
