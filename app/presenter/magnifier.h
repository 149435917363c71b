#pragma once

#include <QEvent>
#include <QGraphicsScene>
#include <QGraphicsView>
#include <set>

namespace scalelab::app {

/// Lays a widget out on a logical screen 480 high, and magnifies that to its own size. Text of 12 px is then a fortieth
/// of the height at any resolution.
class Magnifier final : public QGraphicsView {
    Q_OBJECT

public:
    /// It takes `content` over.
    explicit Magnifier(QWidget& content);

private:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QGraphicsScene m_scene;
    QGraphicsProxyWidget* m_proxy = nullptr;
    std::set<QEvent::Type> m_typesBeingSent;
};

}  // namespace scalelab::app
