#pragma once

#include "engine/model/race.h"
#include "engine/yaml/reading.h"

namespace scalelab::yaml {

/// Its SQL is not checked.
Race raceOf(const YamlNode& map, ProblemList& problems);
/// `source` names the file in messages. Throws BadInput with every mistake that it finds.
Race readRace(std::string_view bytes, const std::string& source);

YamlNode treeOf(const Race& race);

}  // namespace scalelab::yaml
