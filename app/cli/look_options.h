#pragma once

#include "app/cli/commands.h"
#include "app/window/preferences.h"

namespace scalelab::app {

/// With `--theme` and `--language`. Throws BadInput.
Preferences withOptions(Preferences preferences, const Options& options);

}  // namespace scalelab::app
