#pragma once

#include <QObject>
#include <QWidgetList>

namespace scalelab::app {

/// Gives one pane of the window all the room, by hiding what stands beside it in the splitters.
class PaneMaximiser final : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Maximises `pane`, or restores the window if it is maximised already.
    void toggle(QWidget& pane);
    void restore();
    const QWidget* maximised() const { return m_maximised; }

signals:
    void changed();

private:
    QWidget* m_maximised = nullptr;
    QWidgetList m_hidden;
};

}  // namespace scalelab::app
