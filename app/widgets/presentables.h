#pragma once

#include <QWidget>
#include <vector>

#include "app/widgets/presentable.h"

namespace scalelab::app {

/// `widget` and the widgets inside it, as far as they are Presentable. With `onlyVisible`, only those on show.
inline std::vector<Presentable*> presentablesIn(QWidget& widget, bool onlyVisible = false) {
    std::vector<Presentable*> found;
    for (QWidget* part : QWidgetList{&widget} + widget.findChildren<QWidget*>()) {
        auto* presentable = dynamic_cast<Presentable*>(part);
        if (presentable != nullptr && (!onlyVisible || part->isVisible())) found.push_back(presentable);
    }
    return found;
}

}  // namespace scalelab::app
