#pragma once

#include <QGraphicsScene>
#include <QGraphicsView>

namespace scalelab::app {

/// Lays a widget out on a logical screen 480 high, and magnifies that to its own size. Text of 12 px is then a fortieth
/// of the height at any resolution.
class Magnifier final : public QGraphicsView {
    Q_OBJECT

public:
    /// It takes `content` over.
    explicit Magnifier(QWidget& content);

private:
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

    QGraphicsScene m_scene;
    QGraphicsProxyWidget* m_proxy = nullptr;
};

}  // namespace scalelab::app
