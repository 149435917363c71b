#pragma once

#include <QStringList>

#include "engine/model/scenario.h"

namespace scalelab::test {

/// The figures in `text` that `runs` do not vouch for. A run vouches for what its `expect` lines hold to: a bound, or
/// anything between two bounds of one field that are within 30% of it. It also vouches for its own inputs: the values
/// of its settings and of its timeline, and the capacities on its cards. A figure must match in its unit too.
QStringList unbackedFigures(const std::string& text, const std::vector<const Scenario*>& runs);

}  // namespace scalelab::test
