#pragma once

#include <vector>

#include "components/cells/directory.h"
#include "components/cells/federation_view.h"

namespace scalelab::cells {

// Reading these changes nothing in the run.

NodeState readNode(const Component& component);
/// Leaves out the cell's tenants and its outbox.
CellState readCell(const CellCopy& cell);
/// The nodes outside the router's cells that those call.
std::vector<NodeState> readSharedNodes(const World& world, const PlanNode& router);

}  // namespace scalelab::cells
