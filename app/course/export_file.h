#pragma once

#include "app/course/params.h"

namespace scalelab::course {

/// A node, an edge or a frame as the file has it, before anything is checked.
struct Item {
    Params fields;
    Params params;

    std::string text(std::string_view key) const { return fields.text(key); }
};

struct ExportFile {
    std::string scenario;
    Params settings;
    std::vector<Item> nodes;
    std::vector<Item> edges;
    std::vector<Item> frames;
};

inline constexpr std::size_t kMostValues = 200'000;

/// Throws BadInput.
ExportFile parseExport(std::string_view bytes, const std::string& source);

}  // namespace scalelab::course
