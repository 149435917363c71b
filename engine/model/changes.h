#pragma once

#include <vector>

#include "engine/model/scenario.h"

namespace scalelab {

/// How one scenario would run differently from another. Titles, positions and expectations make no difference.
struct Changes {
    /// Nodes, wires, wire settings or the timeline differ.
    bool structure = false;
    /// Settings that a run under way can take on.
    std::vector<ChangeSetting> live;
    /// Settings that it cannot.
    std::vector<ChangeSetting> fixed;

    bool needsRestart() const { return structure || !fixed.empty(); }
};

Changes changesBetween(const Scenario& before, const Scenario& after);

}  // namespace scalelab
