#pragma once

#include <functional>
#include <string_view>

#include "app/cli/commands.h"
#include "engine/experiments/effort.h"
#include "engine/text/problem.h"

namespace scalelab {

/// To standard output. Throws BadInput if it cannot be written.
void print(std::string_view text);

/// What `parse` gives. A BadInput from it names `option`.
auto parseOption(const std::string& option, const auto& parse) {
    try {
        return parse();
    } catch (const BadInput& error) {
        throw BadInput(error.cause(), {option});
    }
}

/// The command's FILE, with `--set` and `--step` applied.
Scenario scenarioOf(const Options& options);

/// Does `work` on `--jobs` threads, with a progress bar if standard error is a terminal.
/// On Ctrl-C or SIGTERM it calls `onInterrupt`, while `work` may still be going on, and ends the program.
void attend(
    const Options& options, const std::function<void(const Effort&)>& work,
    const std::function<void()>& onInterrupt = [] {});

}  // namespace scalelab
