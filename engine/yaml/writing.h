#pragma once

#include <span>

#include "engine/model/scenario.h"
#include "engine/yaml/tree.h"

// What the writers of a scenario's parts share.

namespace scalelab::yaml {

YamlNode treeOf(const SettingSpec& spec, const Value& value);
/// Adds those that were written down to `map`, in the order of `specs`.
void addSettings(YamlNode& map, std::span<const SettingSpec> specs, const Settings& settings);
/// A node's kind, settings and place, without what a cell holds.
YamlNode treeOf(const Node& node);
YamlNode treeOf(const std::vector<Expectation>& lines);

/// A list of what `describe` gives for each element: a text or a tree.
YamlNode listOf(const auto& elements, const auto& describe, bool isFlow = false) {
    YamlNode list = YamlNode::list(isFlow);
    for (const auto& element : elements) list.append(std::invoke(describe, element));
    return list;
}

}  // namespace scalelab::yaml
