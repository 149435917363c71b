#pragma once

#include "engine/model/scenario.h"
#include "engine/text/names.h"
#include "engine/yaml/reading.h"

namespace scalelab::yaml {

// A cell's `overrides`: for each of some copies, by number, the settings in which it differs from the rest.
//     overrides: {1: {pilot: true, api.replicas: 4}}

inline constexpr std::string_view kOverridesKey = "overrides";

/// The key that a setting of one copy has there: `pilot` or `api.replicas`.
inline std::string overrideKey(const SettingPath& path) {
    return path.owner.isInner() ? path.owner.name + '.' + path.key : path.key;
}

/// The reverse, from a key as it was typed.
inline SettingPath overridePath(const std::string& cell, int number, std::string_view key) {
    const std::size_t dot = key.rfind('.');
    if (dot == std::string_view::npos) return {{{}, cell}, cleanName(key), number};
    return {{cell, std::string(trimmed(key.substr(0, dot)))}, cleanName(key.substr(dot + 1)), number};
}

/// From `3`, or `shop#3`. Throws BadInput.
inline int overriddenCell(const std::string& cell, std::string_view key) {
    const bool isNumber = trimmed(key).find_first_not_of("0123456789") == std::string_view::npos;
    const MemberPath path = MemberPath::parse((isNumber ? cell + '#' : "") + std::string(trimmed(key)));
    if (path.number && path.node == NodeId{{}, cell}) return *path.number;
    throw BadInput(Message(SL_TEXT("'{text}' is not one of the cells; give its number, as in 1: {example}"))
                       .with("text", key)
                       .with("example", "{api.replicas: 4}"));
}

/// The cell and its nodes must be in `scenario` already.
inline void readOverrides(Scenario& scenario, const std::string& cell, const YamlNode& map, ProblemList& problems) {
    const auto readSetting = [&](int number, const YamlNode::Entry& entry) {
        const SettingPath path = overridePath(cell, number, entry.key);
        if (entry.value->type == YamlNode::Type::Map && scenario.findNode({cell, entry.key}) != nullptr) {
            throw BadInput(Message(SL_TEXT("join the node and its setting with a dot, as in {node}.work: 5ms"))
                               .with("node", entry.key));
        }
        const SettingSpec& spec = scenario.specOf(path);
        Settings& own = scenario.findNode(path.owner)->overrides[number];
        if (own.find(spec.key) != nullptr) throw BadInput(repeatedKey(entry.key));
        own.set(spec.key, readValue(spec, *entry.value));
    };
    for (const YamlNode::Entry& copy : entriesOf(map)) {
        problems.attempt(copy.origin, [&] {
            const int number = overriddenCell(cell, copy.key);
            for (const YamlNode::Entry& entry : entriesOf(*copy.value))
                problems.attempt(entry.origin, [&] { readSetting(number, entry); });
        });
    }
}

}  // namespace scalelab::yaml
