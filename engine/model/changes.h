#pragma once

#include <vector>

#include "engine/model/scenario.h"

namespace scalelab {

/// How one design differs from another. Titles, positions, expectations and the timeline are not part of it.
struct Changes {
    /// Nodes, wires or wire settings differ.
    bool structure = false;
    /// Settings that a run under way can take on.
    std::vector<ChangeSetting> live;
    /// Settings that it cannot.
    std::vector<ChangeSetting> fixed;

    bool needsRestart() const { return structure || !fixed.empty(); }
};

Changes changesBetween(const Scenario& before, const Scenario& after);
/// Those of the settings alone, whatever else differs, for the nodes that both have.
Changes changesOfSettings(const Scenario& before, const Scenario& after);

}  // namespace scalelab
