#pragma once

#include <QString>

#include "engine/model/scenario.h"

namespace scalelab::app {

/// Every ASCII sign becomes an entity, so that no text can be read as Mermaid, Markdown or HTML.
QString escapedForMermaid(const QString& text);
/// The design as a Mermaid flowchart, with each cell a subgraph.
QString toMermaid(const Scenario& scenario);

}  // namespace scalelab::app
