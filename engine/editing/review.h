#pragma once

#include <vector>

#include "engine/model/load_estimate.h"

namespace scalelab::editing {

/// Something about a design that will run, but probably not as its author means.
struct Warning {
    /// Unnamed when it concerns the whole design.
    NodeId node;
    Message text;

    Message describe() const;
};

std::vector<Warning> reviewDesign(const Plan& plan, const LoadEstimate& estimate);

/// The nodes and wires that no traffic reaches, and the settings that cannot act. Whatever a change on the timeline or
/// the lesson puts to use is left out.
std::vector<Warning> findUnused(const Plan& plan, const LoadEstimate& estimate);

}  // namespace scalelab::editing
