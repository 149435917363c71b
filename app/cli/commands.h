#pragma once

#include <cstdint>
#include <string>
#include <vector>

// What each form of the command line does. They throw BadInput.

namespace scalelab {

enum class ExitStatus : std::uint8_t { Fine, ExpectationFailed, BadInput };

struct Options {
    std::string file;
    std::vector<std::string> files;
    std::vector<std::string> overrides;
    bool json = false;
    std::string databaseFolder;
    std::string to;
    std::string at = "0s";
    std::string size = "1600x900";
    std::vector<std::string> panels;
};

ExitStatus runCommand(const Options& options);
ExitStatus checkCommand(const Options& options);
ExitStatus exportCommand(const Options& options);

// Only these two create a Qt application.
ExitStatus windowCommand(const Options& options);
ExitStatus screenshotCommand(const Options& options);

}  // namespace scalelab
