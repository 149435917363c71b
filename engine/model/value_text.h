#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/model/setting.h"

// A setting's value as text, the same in files, on the command line and in the inspector.

namespace scalelab {

/// Throws BadInput for text that is not of the setting's type or is outside its range.
Value parseValue(const SettingSpec& spec, std::string_view text);

/// From pairs of a choice and its share, both as typed.
Mix parseMix(const SettingSpec& spec, const std::vector<std::pair<std::string, std::string>>& shares);

std::vector<std::string> chosenKeys(const SettingSpec& spec, ChoiceSet chosen);
std::string formatValue(const SettingSpec& spec, const Value& value);

}  // namespace scalelab
