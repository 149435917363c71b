#pragma once

#include "engine/model/catalog.h"

namespace scalelab {

/// The box office and every kind of component, in the order of the palette.
const Catalog& standardCatalog();

}  // namespace scalelab
