#include "engine/yaml/overrides.h"

#include <algorithm>
#include <span>

#include "engine/model/ids.h"
#include "engine/text/names.h"

namespace scalelab {
namespace {

struct Step {
    std::string key;
    /// An id must exist and match exactly. Any other key is matched by its clean form, and added if it is missing.
    bool isId = false;
};

Yaml replaced(const Yaml& tree, std::span<const Step> path, const Yaml& value, const Origin& origin) {
    if (path.empty()) return value;
    // What is neither a map nor empty is wrong whatever is set in it, and the reader will say so.
    if (tree->type != YamlNode::Type::Map && tree->type != YamlNode::Type::Null) return tree;

    YamlNode copy = *tree;
    copy.type = YamlNode::Type::Map;
    const Step& step = path.front();
    auto entry = std::ranges::find_if(copy.entries, [&](const YamlNode::Entry& candidate) {
        return (step.isId ? candidate.key : cleanName(candidate.key)) == step.key;
    });
    if (entry == copy.entries.end()) {
        if (step.isId) throw BadInput(unknownName(SL_TEXT("node"), step.key, keysOf(copy.entries)), origin);
        entry = copy.entries.insert(entry, {step.key, origin, std::make_shared<YamlNode>(YamlNode{.origin = origin})});
    }
    if (path.size() == 1) entry->origin = origin;
    entry->value = replaced(entry->value, path.subspan(1), value, origin);
    return std::make_shared<YamlNode>(std::move(copy));
}

}  // namespace

Yaml withOverride(const Catalog& catalog, const Yaml& root, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    const Origin origin{"--set " + std::string(assignment.substr(0, equals))};
    if (equals == std::string_view::npos) {
        throw BadInput(SL_TEXT("write SETTING=VALUE, as in api.replicas=9"), origin);
    }
    const SettingPath setting = SettingPath::parse(assignment.substr(0, equals));

    std::vector<Step> path;
    if (!setting.owner.isInner() && cleanName(setting.owner.name) == catalog.domain.key) {
        path.push_back({std::string(catalog.domain.key)});
    } else {
        for (const std::string& id : {setting.owner.cell, setting.owner.name}) {
            if (!id.empty()) path.insert(path.end(), {{"nodes"}, {id, true}});
        }
    }
    path.push_back({setting.key});
    return replaced(root, path, parseYaml(assignment.substr(equals + 1), origin.source, false), origin);
}

}  // namespace scalelab
