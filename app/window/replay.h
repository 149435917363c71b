#pragma once

#include <QString>
#include <optional>

#include "engine/model/result.h"
#include "engine/model/scenario.h"

class QWidget;

namespace scalelab {

/// Runs a scenario from zero on another thread, behind a progress dialog. Gives nothing if the user cancels.
std::optional<Result> replayWithProgress(QWidget& parent, const Scenario& scenario, const QString& label);

}  // namespace scalelab
