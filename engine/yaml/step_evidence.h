#pragma once

#include "engine/yaml/reading.h"

namespace scalelab::yaml {

/// Reads the step's lists of names from `map`, and checks all that chooses its evidence. `run` is what the step runs,
/// or null if the design has mistakes of its own.
void readEvidence(LessonStep& step, const YamlNode& map, const Catalog& catalog, const Scenario* run,
                  ProblemList& problems);

}  // namespace scalelab::yaml
