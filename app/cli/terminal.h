#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "app/cli/commands.h"
#include "engine/experiments/executor.h"
#include "engine/model/value_text.h"
#include "engine/text/problem.h"

namespace scalelab::app {

/// To standard output, without control characters. Throws BadInput if it cannot be written.
void print(std::string_view text);

using Cells = std::vector<std::string>;

/// A table for a terminal. The first `labels` columns, and the last, keep to the left.
std::string aligned(const std::vector<Cells>& rows, std::size_t labels);

/// What `parse` gives. A BadInput from it names `option`.
auto parseOption(const std::string& option, const auto& parse) {
    try {
        return parse();
    } catch (const BadInput& error) {
        throw BadInput(error.cause(), {option});
    }
}

/// What was given to `--KEY`, or else the default.
template <class T>
T valueOf(const Setting<T>& option, const std::optional<std::string>& text) {
    if (!text) return option.initial;
    return parseOption("--" + std::string(option.key), [&] { return fromValue<T>(parseValue(option, *text)); });
}

/// From then on Ctrl-C and SIGTERM do not end the program, and `isInterrupted` says whether one has come.
void catchInterrupts();
bool isInterrupted();

/// Does `work` on `--jobs` threads, with a progress bar if standard error is a terminal.
/// On Ctrl-C or SIGTERM it calls `onInterrupt`, while `work` may still be going on, and ends the program.
/// With no `onInterrupt` it says that `--to` was not written.
void runWithProgress(const Options& options, const std::function<void(const experiments::ExperimentExecutor&)>& work,
                     const std::function<void()>& onInterrupt = {});

}  // namespace scalelab::app
