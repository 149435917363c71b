#pragma once

#include <QLabel>

#include "app/serve/shop_port.h"
#include "app/window/session.h"

namespace scalelab {

/// Opens and closes the port for real clients, and while it is open shows its address in a corner of the canvas.
class PortSwitch final : public QLabel {
    Q_OBJECT

public:
    PortSwitch(QWidget& canvas, Session& session, QAction& toggle);

private:
    void open();

    Session& m_session;
    QAction& m_toggle;
    std::optional<ShopPort> m_port;
    int m_number = kPort.initial;
};

}  // namespace scalelab
