#pragma once

#include <span>

#include "engine/model/rules.h"
#include "engine/yaml/tree.h"

// What the readers of a scenario's parts share. Each function throws BadInput.

namespace scalelab {

/// Collects the mistakes in a file, so that they can all be reported at once.
class Mistakes {
public:
    /// Runs `read`. A BadInput from it is noted, at `origin` unless it has a place of its own.
    bool attempt(const Origin& origin, const std::function<void()>& read);
    void throwIfAny();
    bool any() const { return !m_problems.empty(); }

private:
    std::vector<Problem> m_problems;
};

void require(const Refusal& refusal);

/// An empty value counts as an empty list or map.
const std::string& textOf(const YamlNode& node);
const std::vector<Yaml>& itemsOf(const YamlNode& node);
const std::vector<YamlNode::Entry>& entriesOf(const YamlNode& node);

const YamlNode& requiredField(const YamlNode& map, std::string_view key);

Value readValue(const SettingSpec& spec, const YamlNode& node);

/// Reads the entries of `map` that `specs` describe. Any other key must be one of `otherKeys`, and is left alone.
Settings readSettings(const YamlNode& map, std::span<const SettingSpec> specs,
                      const std::vector<std::string>& otherKeys, Mistakes& mistakes);

}  // namespace scalelab
