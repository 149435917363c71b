#pragma once

#include <fmt/format.h>
#include <chrono>
#include <fstream>
#include <sstream>

#include "components/catalog.h"
#include "engine/runtime/run.h"
#include "engine/yaml/scenario_reader.h"

namespace scalelab::bench {

using Overrides = std::vector<std::string>;

inline Scenario lesson(const char* name, const Overrides& overrides) {
    std::stringstream text;
    text << std::ifstream(fmt::format("{}/{}.yaml", SCALELAB_SCENARIOS, name)).rdbuf();
    return readScenario(standardCatalog(), text.str(), name, overrides);
}

inline double secondsOf(const auto& work) {
    const auto started = std::chrono::steady_clock::now();
    work();
    return toSeconds(std::chrono::steady_clock::now() - started);
}

inline bool judge(const std::string& figure, bool isMet) {
    fmt::print("  {}: {}\n", figure, isMet ? "met" : "MISSED");
    std::fflush(stdout);
    return isMet;
}

// Each says whether all its targets were met.
bool measureWholeRuns();
bool compareWithPeers();
bool measureScaling();

}  // namespace scalelab::bench
