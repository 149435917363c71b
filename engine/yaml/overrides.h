#pragma once

#include "engine/model/catalog.h"
#include "engine/yaml/tree.h"

namespace scalelab {

/// Applies one `SETTING=YAML` of the command line to a file's tree, before anything is validated. Throws BadInput.
Yaml withOverride(const Catalog& catalog, const Yaml& root, std::string_view assignment);

}  // namespace scalelab
