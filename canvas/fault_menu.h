#pragma once

#include <functional>

#include "canvas/node_item.h"

class QMenu;

namespace scalelab {

/// Adds what can be done to `node` during a run: first to the member at `point`, if there is one, then to all of it.
void addFaultActions(QMenu& menu, const NodeItem& node, QPointF point,
                     const std::function<void(const Action&)>& perform);

}  // namespace scalelab
