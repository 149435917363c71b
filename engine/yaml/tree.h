#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/text/problem.h"

namespace scalelab {

inline constexpr std::size_t kMaxFileBytes = std::size_t{4} << 20U;

struct YamlNode;
using Yaml = std::shared_ptr<const YamlNode>;

/// A YAML value that remembers where it was written. Aliases share their anchor's node.
struct YamlNode {
    enum class Type : std::uint8_t { Null, Scalar, List, Map };
    struct Entry {
        std::string key;
        Origin origin;
        Yaml value;
    };

    Type type = Type::Null;
    Origin origin{};
    std::string text{};
    std::vector<Yaml> items{};
    std::vector<Entry> entries{};

    /// The entry whose key has the clean form `key`, or null.
    const Entry* find(std::string_view key) const;
};

Message repeatedKey(std::string_view key);

/// Parses one document within the limits on size, depth and values, and resolves merge keys. Throws BadInput.
/// Lines are counted only if `source` is a file.
Yaml parseYaml(std::string_view bytes, const std::string& source, bool isFile = true);

}  // namespace scalelab
