#pragma once

#include <string>
#include <vector>

#include "engine/yaml/tree.h"

namespace scalelab::yaml {

/// One value of a file as the user wrote it, as it was in canonical form, and as it is to be. Each may be missing.
struct Versions {
    Yaml written{};
    Yaml before{};
    Yaml after{};
    /// What it is to be filed under, if it is in a map.
    std::string key{};
    bool isRenamed = false;

    bool isUnchanged() const;
    bool isGone() const { return !after && before; }
    /// Whether all three are lists, or all three maps.
    bool hasParts() const;
    /// One for each entry or item that was written, in that order, with the new ones among them.
    std::vector<Versions> parts() const;
    /// `after`, in the spellings of `written`.
    YamlNode merged() const;
};

/// Versions::parts for a list of wires, in which a chain stands for several, and one may be named more than once.
std::vector<Versions> wireVersions(const Versions& list);

}  // namespace scalelab::yaml
