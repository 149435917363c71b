#include "app/window/pane_maximiser.h"

#include <QSplitter>
#include <utility>

namespace scalelab::app {

void PaneMaximiser::toggle(QWidget& pane) {
    const bool wasMaximised = m_maximised == &pane;
    restore();
    if (wasMaximised) return;
    m_maximised = &pane;
    pane.setFocus();
    QWidget* kept = &pane;
    while (auto* splitter = qobject_cast<QSplitter*>(kept->parentWidget())) {
        for (int i = 0; i < splitter->count(); ++i) {
            if (splitter->widget(i) != kept && !splitter->widget(i)->isHidden()) m_hidden << splitter->widget(i);
        }
        kept = splitter;
    }
    for (QWidget* other : std::as_const(m_hidden)) other->hide();
    emit changed();
}

void PaneMaximiser::restore() {
    if (std::exchange(m_maximised, nullptr) == nullptr) return;
    for (QWidget* other : std::exchange(m_hidden, {})) other->show();
    emit changed();
}

}  // namespace scalelab::app
